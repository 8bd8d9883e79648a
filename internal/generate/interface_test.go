package main

import (
	"context"
	"slices"
	"testing"

	"github.com/tetratelabs/wazero"

	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/host/module"
	"github.com/hebb-ml/hebb/internal/abi"
)

func TestModuleHasTheDeclaredExports(t *testing.T) {
	ctx := context.Background()
	runtime := wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfigInterpreter())
	defer runtime.Close(ctx)
	compiled, err := runtime.CompileModule(ctx, module.Wasm)
	if err != nil {
		t.Fatal(err)
	}
	functions := compiled.ExportedFunctions()
	delete(functions, "_initialize")
	for _, export := range abi.Exports() {
		function, ok := functions[export.Name]
		if !ok {
			t.Errorf("%s is declared, but the module lacks it", export.Name)
			continue
		}
		if got := len(function.ParamTypes()); got != len(export.Params) || got > abi.MaxParams {
			t.Errorf("%s has %d parameters, but %d are declared and %d allowed", export.Name, got, len(export.Params), abi.MaxParams)
		}
		delete(functions, export.Name)
	}
	for name := range functions {
		t.Errorf("the module exports %s, which is not declared", name)
	}
}

// The kinds of a family share one generated class, so they must agree on all that it holds.
func TestEveryKindHasOneFamily(t *testing.T) {
	var kinds []string
	for _, family := range families {
		kinds = append(kinds, family.Kinds...)
		first := family.Kinds[0]
		for _, kind := range family.Kinds {
			if abi.Predicts(kind) != abi.Predicts(first) {
				t.Errorf("%s and %s predict different things", first, kind)
			}
			for _, operation := range abi.Operations {
				if operation.OfferedBy(kind) != operation.OfferedBy(first) {
					t.Errorf("only one of %s and %s offers %s", first, kind, operation.Name)
				}
			}
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(kinds)), slices.Sorted(slices.Values(option.Kinds))) {
		t.Errorf("the families hold %v, but the kinds are %v", kinds, option.Kinds)
	}
}
