package main

import (
	"regexp"
	"strings"
)

// diagnostics matches the functions of Go's runtime, with their closures, that run only if a program
// asks for them. The module imports no package that does, and its hosts give it no environment.
var diagnostics = regexp.MustCompile(`^runtime\.(\(\*)?(` + strings.Join([]string{
	// The execution tracer, apart from the tests of whether it is on.
	`traceLocker\.([A-Z]\w*|eventWriter|startPC|emitUnblockStatus)|trace(Event)?Writer|trace(Stack|String|Type)Table`,
	`trace(Map|RegionAlloc|Buf|BufFlush|Advance|AdvancerState|SchedResourceState|Stack|SyncBatch|RegisterLabelsAndReasons)`,
	`trace(ReadCPU|StopReadCPU|CPUFlush)|dump(Stacks|Types)Rec|makeTraceFrames?|startPCForTrace|goStatusToTraceGoStatus`,
	// The profiles of the processor and of goroutines, and testing/synctest.
	`profBuf|doRecordGoroutineProfile|findGoroutineLeaks|findMaybeRunnableGoroutines|setSyncObjectsUntraceable|synctestBubble`,
	// Settings of GODEBUG.
	`schedtrace|(run|set)Checkmark|(start|end)Checkmarks|checkFinalizersAndCleanups|dumpScanStats|printScavTrace|printAncestorTraceback\w*`,
	// Plugins, and traces through C.
	`typesEqual|print(One)?CgoTraceback|expandCgoFrames|callCgoSymbolizer`,
}, "|") + `)(\)|\.|$)`)

func isDiagnostic(name string) bool { return diagnostics.MatchString(name) }

// blank replaces a function by one that traps.
func blank(f *function, r *record) {
	*f = function{signature: f.signature, code: []instruction{{op: opUnreachable}, {op: opEnd}}}
	r.frames = pcTable{0}
	r.stackMaps = nil
	r.data = nil
}
