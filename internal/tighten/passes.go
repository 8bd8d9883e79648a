package main

import (
	"fmt"
	"strings"
)

// The passes, by the names that -skip takes.
const (
	passOffsets     = "offsets"
	passBranches    = "branches"
	passExits       = "exits"
	passBases       = "bases"
	passFences      = "fences"
	passSplats      = "splats"
	passAddresses   = "addresses"
	passIdioms      = "idioms"
	passLabels      = "labels"
	passTraces      = "traces"
	passColumns     = "columns"
	passSegments    = "segments"
	passBarriers    = "barriers"
	passLocals      = "locals"
	passChecks      = "checks"
	passExtremes    = "extremes"
	passIfs         = "ifs"
	passPositions   = "positions"
	passPanics      = "panics"
	passDiagnostics = "diagnostics"
	passNames       = "names"
	passOrder       = "order"
)

var allPasses = []string{
	passDiagnostics, passOffsets, passBranches, passExits, passExtremes, passBarriers, passLocals, passChecks, passPositions,
	passBases, passFences, passSplats, passAddresses, passLabels, passIfs, passIdioms, passPanics,
	passNames, passTraces, passOrder, passColumns, passSegments,
}

// passSet holds the passes that run.
type passSet map[string]bool

// passesExcept returns every pass but those in a list with commas.
func passesExcept(skip string) (passSet, error) {
	enabled := passSet{}
	for _, name := range allPasses {
		enabled[name] = true
	}
	if skip == "" {
		return enabled, nil
	}
	for name := range strings.SplitSeq(skip, ",") {
		if _, known := enabled[name]; !known {
			return nil, fmt.Errorf("there is no pass %q: the passes are %s", name, strings.Join(allPasses, ", "))
		}
		enabled[name] = false
	}
	return enabled, nil
}
