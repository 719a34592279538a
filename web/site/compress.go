package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"

	"nqueens/web"
)

// Compress adds a .br and a .gz beside each file. Brotli takes seconds a
// megabyte, so assets that an earlier build compressed are taken from there.
func (f Files) Compress(earlier fs.FS) (err error) {
	const largestWindow = 24 // in bits
	compressors := map[string]func(io.Writer) io.WriteCloser{
		".br": func(w io.Writer) io.WriteCloser {
			options := brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: largestWindow}
			return brotli.NewWriterOptions(w, options)
		},
		".gz": func(w io.Writer) io.WriteCloser {
			compressor, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // the level is valid
			return compressor
		},
	}
	var running sync.WaitGroup
	var adding sync.Mutex
	for name, content := range maps.Clone(f) {
		if path.Ext(name) == ".png" {
			continue // it is compressed already
		}
		for suffix, compressor := range compressors {
			running.Go(func() {
				compressed, failed := fs.ReadFile(earlier, name+suffix)
				// Only a name with a hash in it shows that the content is the same as before.
				reusable := failed == nil && strings.HasPrefix(name, web.Hashed)
				if !reusable {
					var out bytes.Buffer
					w := compressor(&out)
					_, failed = w.Write(content)
					failed = errors.Join(failed, w.Close())
					compressed = out.Bytes()
				}
				adding.Lock()
				defer adding.Unlock()
				f[name+suffix] = compressed
				err = errors.Join(err, failed)
			})
		}
	}
	running.Wait()
	return err
}
