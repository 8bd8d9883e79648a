package main

import (
	"context"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/serve"
)

func (a *app) serveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "serve MODEL",
		Short: "Answer over HTTP, in JSON or CSV",
		Long: `Answer over HTTP, in JSON or CSV.

POST rows to ` + strings.Join(serve.OperationPaths(), ", ") + `, and with --learn to /step.
GET /healthz, /info or /metrics. SIGHUP reloads the file. SIGINT and SIGTERM finish the requests
under way, save what was learned, and stop.

For a model with --window-size, /predict?stream=NAME takes its rows as the next samples of that stream.

--learn, and any address but loopback, needs a token: in HEBB_TOKEN, or in a file.`,
		Example: `  hebb serve iris.safetensors
  curl localhost:8080/predict -H 'Content-Type: application/json' -d '[5.1, 3.5, 1.4, 0.2]'
  hebb serve iris.safetensors --learn --token-file token`,
		Args: takes(1, 1),
	}
	config := serve.Config{Log: a.stderr}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&config.Address, "listen", serve.DefaultAddress, "The `address` and port to listen on. Port 0 takes any that is free.")
	tokenFile := flags.String("token-file", "", "A `file` that holds the token that clients must send. Default: the variable HEBB_TOKEN.")
	flags.BoolVar(&config.Learn, "learn", false, "Learn from the rows sent to /step, and put them on the disk before answering.")
	flags.DurationVar(&config.SaveEvery, "save-every", serve.DefaultSaveEvery, "The `time` between saves that fold the log into MODEL.")
	flags.Int64Var(&config.MaxBody, "max-body", serve.DefaultMaxBody, "Most `bytes` in a request.")
	flags.IntVar(&config.MaxRequests, "max-requests", serve.DefaultMaxRequests, "Most `requests` worked on at once. Others wait.")
	flags.DurationVar(&config.Timeout, "timeout", serve.DefaultTimeout, "Most `time` for one request.")
	flags.IntVar(&config.MaxStreams, "max-streams", serve.DefaultMaxStreams, "Most named `streams` that keep a window at once.")
	flags.DurationVar(&config.StreamIdle, "stream-idle", serve.DefaultStreamIdle, "The `time` without a request after which a stream ends.")
	command.RunE = a.action(func(ctx context.Context, args []string) (err error) {
		config.Path = args[0]
		if config.Path == standard {
			return fault.New(fault.Option, "serve needs a model file, which it can read again")
		}
		if config.Token, err = readToken(*tokenFile); err != nil {
			return err
		}
		return a.serve(ctx, config)
	})
	return command
}

// readToken has no flag for the token itself, since other users can read a command line.
func readToken(path string) (string, error) {
	if path == "" {
		return strings.TrimSpace(os.Getenv("HEBB_TOKEN")), nil
	}
	content, err := os.ReadFile(path)
	token := strings.TrimSpace(string(content))
	if err == nil && token == "" {
		err = fault.New(fault.Option, "the token file %s is empty", path)
	}
	return token, err
}

func (a *app) serve(ctx context.Context, config serve.Config) error {
	// Listening for SIGHUP comes first, since one that came during the start would end the process.
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	defer signal.Stop(hangups)
	ignoreBrokenPipe()

	hebb, err := host.Open(ctx, a.config)
	if err != nil {
		return err
	}
	defer discard(hebb)
	server, err := serve.Listen(ctx, hebb, config)
	if err != nil {
		return err
	}
	var reloading sync.WaitGroup
	defer reloading.Wait()
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	a.say("serving %s on %s", config.Path, server.URL())
	reloading.Go(func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-hangups:
				_ = server.Reload(ctx) // it logs a failure, and keeps the old model
			}
		}
	})
	return server.Serve(ctx)
}
