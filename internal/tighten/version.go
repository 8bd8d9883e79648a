package main

import (
	"errors"
	"fmt"
	"go/version"
)

// knownGo is the release of Go whose layout of functions and runtime tables the passes rely on.
// docs/building.md says what to check before changing it.
const knownGo = "go1.27"

// checkGoVersion refuses a module from any other release, which the passes could silently corrupt.
func checkGoVersion(sections []section) error {
	built := goVersion(sections)
	if built == "" {
		return errors.New("the module does not say which version of Go built it")
	}
	if version.Lang(built) != knownGo {
		return fmt.Errorf("the module was built by %s, but only the layout of %s is known: see docs/building.md", built, knownGo)
	}
	return nil
}

// goVersion reads the custom section "producers", which holds fields that each list names with
// their versions. It returns the empty string if Go is not among the languages.
func goVersion(sections []section) string {
	for _, s := range sections {
		r := &reader{s.body}
		if s.id != customSection || string(r.sized()) != "producers" {
			continue
		}
		for range r.unsigned() {
			field := string(r.sized())
			for range r.unsigned() {
				name := string(r.sized())
				release := string(r.sized())
				if field == "language" && name == "Go" {
					return release
				}
			}
		}
	}
	return ""
}
