package main

import (
	"fmt"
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

// reflectedCalls matches what calls a method that reflection has picked. The linker keeps it for fmt, which picks none.
var reflectedCalls = regexp.MustCompile(`^reflect\.(\(\*)?(makeMethodValue|callMethod|methodReceiver|storeRcvr|funcLayout|newAbiDesc|abiSeq|addTypeBits|moveMakeFuncArgPtrs)(\)|\.|$)`)

// requests matches the functions by which a program asks for any of them.
var requests = regexp.MustCompile(`^(runtime\.StartTrace$|runtime/(trace|pprof)\.[A-Z]|internal/synctest\.Run$|plugin\.|reflect\.(MakeFunc|Value\.(Method|call))$)`)

// dropDiagnostics blanks the functions that nothing in the module can ask for.
func dropDiagnostics(p *program, records []*record) error {
	for index, r := range records {
		if requests.MatchString(r.name) {
			return fmt.Errorf("the module has %s, which needs code that the pass %s removes", r.name, passDiagnostics)
		}
		if diagnostics.MatchString(r.name) || reflectedCalls.MatchString(r.name) {
			blank(p.functions[index], r)
		}
	}
	return nil
}

// blank replaces a function by one that traps.
func blank(f *function, r *record) {
	*f = function{signature: f.signature, code: []instruction{{op: opUnreachable}, {op: opEnd}}}
	r.frames = pcTable{0}
	r.stackMaps = nil
	r.data = nil
}
