package e2e

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"sync/atomic"

	"nqueens/web"
)

// A Server serves on loopback, with a handler that can be swapped while a page is open.
type Server struct {
	URL     string
	Site    http.Handler // what it serves at first
	handler atomic.Pointer[http.Handler]
}

// Serve serves the Site until the test ends.
func Serve(t T) *Server {
	t.Helper()
	return ServeFiles(t, Site(t))
}

// ServeFiles serves a site until the test ends.
func ServeFiles(t T, site fs.FS) *Server {
	t.Helper()
	s := &Server{Site: web.Handler(site)}
	s.Use(s.Site)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*s.handler.Load()).ServeHTTP(w, r) }))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	s.URL = server.URL + "/"
	return s
}

// Use swaps the handler.
func (s *Server) Use(handler http.Handler) { s.handler.Store(&handler) }
