package cli

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"nqueens/web"
)

func serveCommand(site Site) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the gallery, and print its URL",
		Example: `  nqueens serve
  nqueens serve --addr 127.0.0.1:0`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	address := cmd.Flags().String("addr", "127.0.0.1:8000", "`host:port` to listen on; port 0 picks a free one")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		files, err := site()
		if err != nil {
			return err
		}
		listener, err := net.Listen("tcp", *address)
		if err != nil {
			return fmt.Errorf("%w; choose another address, as in --addr 127.0.0.1:8001, or port 0 for any free one", err)
		}
		idle(cmd)
		cmd.Printf("http://%s/\n", reachable(listener.Addr().(*net.TCPAddr)))
		return serve(cmd.Context(), listener, web.Handler(files))
	}
	return cmd
}

// reachable turns "all interfaces" into an address that a browser can open.
func reachable(address *net.TCPAddr) string {
	if address.IP.IsUnspecified() {
		return fmt.Sprint("localhost:", address.Port)
	}
	return address.String()
}

func serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadTimeout: 10 * time.Second, WriteTimeout: 5 * time.Minute, IdleTimeout: time.Minute}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	closing, cancel := context.WithTimeout(context.Background(), grace/2)
	defer cancel()
	if err := server.Shutdown(closing); err != nil {
		return server.Close()
	}
	return nil
}
