package main

import (
	"github.com/spf13/pflag"

	"github.com/hebb-ml/hebb/core/jsonval"
)

func (a *app) addJSONFlag(flags *pflag.FlagSet, help string) {
	flags.BoolVar(&a.json, "json", false, help)
}

// printJSON writes a result as one line, if --json asks for it.
func (a *app) printJSON(result jsonval.Object) error {
	if !a.json {
		return nil
	}
	_, err := a.stdout.Write(append(jsonval.Append(nil, result), '\n'))
	return err
}
