package signal

import (
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/program"
)

// Lower makes a program take recordings, whose columns are the channels.
func (s *Stage) Lower(p *program.Program, o *option.Set) {
	p.Signal = s.Bank.Lower()
	p.Signal.WindowSize = o.WindowSize
	p.Signal.Hop = o.Hop
	p.Columns = make([]program.Column, s.Channels)
	for j := range p.Columns {
		p.Columns[j] = program.Column{Value: j, Empty: program.None, Other: program.None}
		if s.Long && s.Names != nil {
			p.Columns[j].Name = s.Names[j]
		}
	}
}
