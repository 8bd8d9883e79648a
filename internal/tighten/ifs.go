package main

// formIfs turns each block whose first use is a conditional branch to its own end into an if that opens there.
// The branches before it then cross one label less, and so the jump table becomes more regular.
func formIfs(code []instruction) []instruction {
	for {
		opensAt := findIfs(code)
		if len(opensAt) == 0 {
			return code
		}
		var out []instruction
		walkLabels(code, func(at int, open []int) {
			isPending := func(label int) bool { return at < opensAt[label] }
			branch, isIf := opensAt[open[len(open)-1]]
			switch {
			case isPending(at): // the block itself is left out
			case isIf && at == branch:
				out = append(out, instruction{op: opI32IsZero}, instruction{op: opIf, bytes: []byte{emptyType}})
			default:
				out = append(out, code[at].withoutLabels(open, isPending))
			}
		})
		code = out
	}
}

// findIfs maps the position of each such block to that of its branch.
func findIfs(code []instruction) map[int]int {
	used := map[int]bool{}
	opensAt := map[int]int{}
	walkLabels(code, func(at int, open []int) {
		for _, depth := range code[at].depths() {
			label := open[len(open)-1-depth]
			if !used[label] && label >= 0 && code[label].op == opBlock && code[at].op == opBrIf && depth == 0 {
				opensAt[label] = at
			}
			used[label] = true
		}
	})
	return opensAt
}
