package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/durable"
)

// stepRun is one run of hebb step.
type stepRun struct {
	kind    string // empty if not given
	path    string
	inputs  []string
	every   time.Duration
	flags   *pflag.FlagSet
	reading *tableFlags
}

func (a *app) stepCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "step [KIND] MODEL [DATA.csv...]",
		Short: "Learn on from a stream of rows, and save as it goes",
		Long: `Learn on from a stream of rows, and save as it goes.

With a KIND (` + strings.Join(option.Kinds, ", ") + `), a MODEL that does not exist is started, and takes the options of
'hebb train KIND'. One that exists goes on with its own. A bad row is reported and skipped.
SIGTERM and SIGINT save and stop. Without DATA.csv the rows come from standard input.`,
		Example: `  hebb step model.safetensors < stream.csv
  sensor | hebb step lvq new.safetensors --label state --save-every 1m`,
		Args: takes(1, noLimit),
	}
	s := stepRun{flags: command.Flags()}
	s.flags.StringVar(&s.kind, "kind", "", "The `kind` of a new model, in place of KIND.")
	s.flags.DurationVar(&s.every, "save-every", 2*time.Second, "The `time` between saves that fold the log into MODEL.")
	s.reading = addTableFlags(s.flags, "The `column` of classes or targets, by name or number from 1. Default: the one that the model does not use.").addSelectionFlags().addGroupsFlag()
	a.addJSONFlag(s.flags, "Print the counts of rows learned and skipped, and the notes, as JSON.")
	addOptionFlags(s.flags, "")
	command.RunE = a.action(func(ctx context.Context, args []string) error {
		if s.kind == "" && len(args) > 1 && slices.Contains(option.Kinds, args[0]) {
			s.kind = args[0]
			args = args[1:]
		}
		s.path = args[0]
		s.inputs = inputsOrStandard(args[1:])
		switch {
		case s.path == standard:
			return fault.New(fault.Option, "step saves to its model, which must be a file")
		case s.every <= 0:
			return fault.New(fault.Option, "--save-every must be more than 0, such as 30s")
		}
		if err := s.reading.checkInputs(s.inputs); err != nil {
			return err
		}
		return a.step(ctx, &s)
	})
	return command
}

func (a *app) step(ctx context.Context, s *stepRun) error {
	stop, unwatch := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer unwatch()
	ignoreBrokenPipe()
	hebb, err := host.Open(ctx, a.config)
	if err != nil {
		return err
	}
	defer discard(hebb)
	create := func() (*host.Model, error) { return a.startModel(ctx, hebb, s) }
	store, err := durable.Open(ctx, hebb, durable.Config{Path: s.path, Warn: a.warn, Create: create})
	if err != nil {
		return err
	}
	l := &learner{app: a, store: store, model: store.Model(), run: s}
	info, err := l.model.Info(ctx)
	if err == nil {
		err = s.checkAgainst(info)
	}
	if err == nil {
		err = s.reading.checkGroups(&info.Options)
	}
	if err == nil {
		l.bar = a.progressBar("rows", unknownSize)
		err = a.whileSaving(ctx, store, s.every, func() error { return l.learnInputs(ctx, stop) })
	}
	if err == nil {
		info, err = l.model.Info(ctx)
	}
	if err := errors.Join(err, store.Close(context.WithoutCancel(ctx))); err != nil {
		return err
	}
	a.say("learned %s and skipped %d", plural(l.learned, "row"), l.skipped)
	return a.printJSON(jsonval.Object{"kind": info.Kind, "learned": l.learned, "skipped": l.skipped, "rows": info.Rows, "notes": a.notesJSON()})
}

// startModel makes the model of a file that does not exist yet.
func (a *app) startModel(ctx context.Context, hebb *host.Runtime, s *stepRun) (*host.Model, error) {
	if s.kind == "" {
		return nil, fmt.Errorf("%s: no such file; to start a model, name its kind: hebb step lvq %[1]s --label COLUMN", s.path)
	}
	options, err := a.readOptionFlags(ctx, s.flags, s.kind)
	if err != nil {
		return nil, err
	}
	return hebb.New(ctx, s.kind, options)
}

// checkAgainst lets the command that started a model resume it, but not change it.
func (s *stepRun) checkAgainst(info host.Info) error {
	if s.kind != "" && s.kind != info.Kind {
		return fault.New(fault.Option, "%s holds a model of kind %s, not %s", s.path, info.Kind, s.kind)
	}
	if info.Rows == 0 && info.Cols == 0 && s.kind != "" {
		return nil
	}
	held := info.Options.Object()
	for _, field := range option.Fields() {
		flag := s.flags.Lookup(field.Name)
		if !flag.Changed || field.Type == option.Matrices {
			continue
		}
		var given option.Set
		if err := putOption(&given, info.Kind, field, flag.Value.String()); err != nil {
			return err
		}
		want := jsonval.Append(nil, given.Object()[field.Name])
		has := jsonval.Append(nil, held[field.Name])
		if !slices.Equal(want, has) {
			return fault.New(fault.Option, "%s has --%s %.60s, which step cannot change: leave the flag out, or start a new model", s.path, flag.Name, has)
		}
	}
	return nil
}
