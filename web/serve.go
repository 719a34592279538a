package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Hashed is the folder of the files that are named by their content, and so never change.
const Hashed = "assets/"

// The system's table of MIME types differs between machines, so these are fixed.
func contentType(name string) string {
	return map[string]string{
		".html":        "text/html; charset=utf-8",
		".css":         "text/css; charset=utf-8",
		".js":          "text/javascript; charset=utf-8",
		".json":        "application/json",
		".wasm":        "application/wasm",
		".webmanifest": "application/manifest+json",
		".svg":         "image/svg+xml",
		".png":         "image/png",
	}[path.Ext(name)]
}

// Handler serves a site, compressed if the client accepts that.
func Handler(site fs.FS) http.Handler {
	var tags sync.Map
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "only GET and HEAD", http.StatusMethodNotAllowed)
			return
		}
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
		file, encoding, err := open(site, name, r.Header.Get("Accept-Encoding"))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		defer file.Close()
		content, tag, err := tagged(file, name+" "+encoding, &tags)
		if err != nil {
			http.Error(w, "the file can't be read", http.StatusInternalServerError)
			return
		}
		h := w.Header()
		h.Set("Content-Type", contentType(name))
		h.Set("Content-Security-Policy", Policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Vary", "Accept-Encoding")
		h.Set("ETag", tag)
		h.Set("Cache-Control", "no-cache")
		if strings.HasPrefix(name, Hashed) {
			h.Set("Cache-Control", "public, max-age=31536000, immutable") // a year
		}
		if encoding != "" {
			h.Set("Content-Encoding", encoding)
		}
		http.ServeContent(w, r, name, time.Time{}, content)
	})
}

// open picks the compressed copy that the client likes best, or else the file itself.
func open(site fs.FS, name, accepted string) (file fs.File, encoding string, err error) {
	if contentType(name) == "" {
		return nil, "", fs.ErrNotExist
	}
	type compression struct{ encoding, suffix string }
	compressions := []compression{{"br", ".br"}, {"gzip", ".gz"}} // the smaller comes first, and wins a tie
	slices.SortStableFunc(compressions, func(a, b compression) int {
		return cmp.Compare(weight(accepted, b.encoding), weight(accepted, a.encoding))
	})
	for _, c := range compressions {
		q := weight(accepted, c.encoding)
		welcome := q > 0 && q >= weight(accepted, "identity")
		if !welcome {
			continue
		}
		if file, err := site.Open(name + c.suffix); err == nil {
			return file, c.encoding, nil
		}
	}
	file, err = site.Open(name)
	return file, "", err
}

// weight returns how much an Accept-Encoding header likes an encoding, from 0 to 1.
func weight(header, encoding string) (q float64) {
	header = strings.ToLower(strings.ReplaceAll(header, " ", ""))
	for item := range strings.SplitSeq(header, ",") {
		name, stated, _ := strings.Cut(item, ";q=")
		if name == encoding || name == "*" {
			q, _ = strconv.ParseFloat(cmp.Or(stated, "1"), 64)
		}
		if name == encoding {
			break // its own entry counts, whatever a later "*" says
		}
	}
	return q
}

// tagged returns a file's content and its ETag. The content is streamed and the
// tag remembered, so a slow client holds no copy of it.
func tagged(file fs.File, name string, tags *sync.Map) (content io.ReadSeeker, tag string, err error) {
	info, err := file.Stat()
	if err != nil {
		return nil, "", err
	}
	content, seeks := file.(io.ReadSeeker)
	if !seeks {
		all, err := io.ReadAll(file)
		if err != nil {
			return nil, "", err
		}
		content = bytes.NewReader(all)
	}
	version := fmt.Sprint(name, info.Size(), info.ModTime())
	if known, found := tags.Load(version); found {
		return content, known.(string), nil
	}
	sum := sha256.New()
	if _, err := io.Copy(sum, content); err != nil {
		return nil, "", err
	}
	tag = fmt.Sprintf(`"%.8x"`, sum.Sum(nil))
	tags.Store(version, tag)
	return content, tag, nil // ServeContent seeks to the start
}
