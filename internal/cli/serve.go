package cli

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"usher.example/usher/internal/clock"
	"usher.example/usher/internal/node"
	"usher.example/usher/internal/postgres"
	"usher.example/usher/internal/postgres/embedded"
)

const shutdownTimeout = 15 * time.Second

func serveCommand() *cobra.Command {
	var flags serveFlags
	command := &cobra.Command{
		Use:     "serve",
		Short:   "Migrate the database and run Usher",
		Example: "  usher serve --listen :8080 --public-url https://tickets.example.org",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return serve(command.Context(), command.OutOrStdout(), &flags, extras{})
		},
	}
	flags.addTo(command)
	return command
}

// extras are what demo adds to serve.
type extras struct {
	// startClockAt is zero for the real time.
	startClockAt time.Time
	// prepare runs before the first request.
	prepare func(context.Context, *node.Node) error
	// alongside runs while the node serves, and is given the address at which it does.
	alongside func(ctx context.Context, url string)
}

func serve(ctx context.Context, out io.Writer, flags *serveFlags, more extras) error {
	listener, err := net.Listen("tcp", flags.listen)
	if err != nil {
		return fmt.Errorf("cannot listen on %s (choose another address with --listen): %w", flags.listen, err)
	}
	defer func() { _ = listener.Close() }()
	config, err := flags.config(listener.Addr())
	if err != nil {
		return err
	}
	if config.Secret, err = flags.readSecret(); err != nil {
		return err
	}
	config.Demo = more.prepare != nil
	config.Log = slog.New(slog.NewTextHandler(os.Stderr, nil))

	return flags.withDatabase(ctx, embedded.Start, func(db *postgres.DB) error {
		var background sync.WaitGroup
		defer background.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()

		databaseClock, err := postgres.NewClock(ctx, db)
		if err != nil {
			return err
		}
		background.Go(func() { databaseClock.Run(ctx) })
		config.DB, config.Clock = db, databaseClock
		if !more.startClockAt.IsZero() {
			config.Clock = clock.StartingAt(databaseClock, more.startClockAt)
		}
		mount, err := standInForStripe(ctx, &config, localURL(listener.Addr()), flags.dataDir)
		if err != nil {
			return err
		}
		n, err := node.Start(ctx, config)
		if err != nil {
			return err
		}
		defer n.Stop()
		if more.prepare != nil {
			if err := more.prepare(ctx, n); err != nil {
				return err
			}
		}
		if err := printAddresses(ctx, out, n, config); err != nil {
			return err
		}
		if more.alongside != nil {
			background.Go(func() { more.alongside(ctx, localURL(listener.Addr())) })
		}
		return serveHTTP(ctx, listener, mount(n.Server), config.Log)
	})
}

func printAddresses(ctx context.Context, out io.Writer, n *node.Node, config node.Config) error {
	if !config.API {
		_, err := fmt.Fprintf(out, "Usher's worker is running.\n  Health: %s/readyz\n", config.PublicURL)
		return err
	}
	text := fmt.Sprintf("Usher is running. Ctrl-C stops it.\n  Shop: %[1]s\n  Console: %[1]s/admin\n  Scanner: %[1]s/scan\n  API and explorer: %[1]s/graphql\n", config.PublicURL)
	if config.Mail.SMTPURL == "" {
		text += fmt.Sprintf("  Mail is not sent, but saved in %s\n", config.Mail.Dir)
	}
	if config.Stripe.StandIn {
		text += "  Card payments are pretended, on a stand-in for Stripe.\n"
	}
	needsOwner, err := n.Staff.NeedsOwner(ctx)
	if err != nil {
		return err
	}
	if needsOwner {
		text += fmt.Sprintf("Nobody can sign in to the console yet. This link works for 30 minutes.\n  Create the owner: %s/admin#setup=%s\n",
			config.PublicURL, n.Staff.SetupToken())
	}
	_, err = io.WriteString(out, text)
	return err
}

// serveHTTP serves until ctx ends, and then lets the requests under way finish.
func serveHTTP(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 15 * time.Second,
		ReadTimeout:       2 * time.Minute,
		WriteTimeout:      3 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	log.Info("stopping")
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		log.Warn("some requests did not end in time")
		return server.Close()
	}
	return nil
}
