// Hebb trains and runs models on tables. Every command computes in the WebAssembly module.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/internal/stubcache"
)

// The exit codes.
const (
	exitFailure = 1 // the work could not be done
	exitUsage   = 2 // the command line is wrong
)

// app is what the commands share.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	config         host.Config
	json           bool // --json was given
	notesAsJSON    bool // the result is no one object, so each note is a line of JSON on standard error
	notes          []host.Note
	stderrMutex    sync.Mutex
	started        bool // the command line was accepted
}

func main() {
	a := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	os.Exit(a.run(context.Background(), os.Args[1:]))
}

func (a *app) run(ctx context.Context, args []string) (exitCode int) {
	root := a.rootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteContextC(stubcache.Use(ctx))
	if err == nil {
		return 0
	}
	a.say("hebb: %v", err)
	if a.started && fault.From(err).Code != fault.Option {
		return exitFailure
	}
	a.say("See '%s --help'.", command.CommandPath())
	return exitUsage
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "hebb",
		Short: "Learn classes, numbers, clusters and components from tables",
		Long: `Learn classes, numbers, clusters and components from tables in CSV, JSON and .npy files, also packed as .gz.

Answers go to standard output, and notes to standard error. A file named - is standard input.
The exit code is 0 for success, 1 for a failure and 2 for a wrong command line.`,
		Example: `  hebb train lvq iris.csv --label species -o iris.safetensors
  hebb predict iris.safetensors new.csv
  hebb step iris.safetensors < more.csv
  hebb info iris.safetensors`,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetGlobalNormalizationFunc(normalizeFlag)
	root.PersistentFlags().IntVar(&a.config.MemoryLimit, "memory-limit", host.DefaultMemoryLimit, "Most memory that the model may use, in `MiB`.")
	root.PersistentFlags().IntVar(&a.config.Threads, "threads", 0, "Most threads to work on, a `number` that changes no result. Default: the cores.")
	root.AddCommand(a.trainCommand(), a.stepCommand(), a.classesCommand(), a.mergeCommand(), a.exportCommand(), a.infoCommand())
	root.AddCommand(a.answerCommands()...)
	root.AddCommand(a.evalCommand(), a.reportCommand(), a.serveCommand())
	return root
}

// action adapts a command's work, so that its errors are told apart from those of the command line.
func (a *app) action(work func(ctx context.Context, args []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		a.started = true
		if command.Flags().Changed("threads") {
			if a.config.Threads < 1 || a.config.Threads > host.MaxThreads {
				return fault.New(fault.Option, "--threads must be from 1 to %d, not %d", host.MaxThreads, a.config.Threads)
			}
			// This also binds the compiler, the garbage collector and the server's requests.
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(min(a.config.Threads, runtime.GOMAXPROCS(0))))
		}
		return work(command.Context(), args)
	}
}

// threads is the most threads that the command works on.
func (a *app) threads() int { return cmp.Or(a.config.Threads, runtime.GOMAXPROCS(0)) }

// noLimit is the most arguments of a command that takes any number of files.
const noLimit = math.MaxInt

// takes checks the number of arguments.
func takes(least, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return errors.New("usage: " + command.UseLine())
		}
		return nil
	}
}

// say writes a line to standard error, where a failure to write has nowhere to be reported.
func (a *app) say(format string, args ...any) {
	a.stderrMutex.Lock()
	defer a.stderrMutex.Unlock()
	_, _ = fmt.Fprintf(a.stderr, format+"\n", args...)
}

// ignoreBrokenPipe keeps a log whose reader has gone from ending the process before its last save.
func ignoreBrokenPipe() { signal.Ignore(syscall.SIGPIPE) }

// withModel loads a model file for the length of use.
func (a *app) withModel(ctx context.Context, path string, use func(*host.Model, host.Info) error) error {
	hebb, err := host.Open(ctx, a.config)
	if err != nil {
		return err
	}
	defer discard(hebb)
	model, err := a.loadModel(ctx, hebb, path)
	if err != nil {
		return err
	}
	info, err := model.Info(ctx)
	if err != nil {
		return err
	}
	return use(model, info)
}
