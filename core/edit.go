package core

import (
	"maps"
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/spelling"
)

// maxListedClasses keeps the message about an unknown class short.
const maxListedClasses = 20

// RemoveClass makes a classifier forget a class, and drops the class from option classWeights.
// The later classes move down by one.
func (m *Model) RemoveClass(label Label) error {
	class, err := m.classToEdit(label)
	if err != nil {
		return err
	}
	labels := m.state.classes.labels
	if len(labels) == 1 {
		return fault.New(fault.Label, "cannot remove %s, which is the only class: start a new model instead", quote(label))
	}
	remaining := without(labels, class)
	return m.editClasses(remaining, moveWeight(m.options.ClassWeights, labels[class], remaining), func(e learn.Editor) {
		e.RemoveClass(class)
	})
}

// RenameClass gives a class another label, and its weight in option classWeights goes with it. If
// another class has that label, the two become that class, and the classes after from move down by one.
func (m *Model) RenameClass(from, to Label) error {
	class, err := m.classToEdit(from)
	if err != nil {
		return err
	}
	labels := m.state.classes.labels
	weights := m.options.ClassWeights
	if into, known := m.state.classes.find(to, false); known && into != class {
		remaining := without(labels, class)
		return m.editClasses(remaining, moveWeight(weights, labels[class], remaining), func(e learn.Editor) {
			e.JoinClasses(into, class)
		})
	}
	if err := checkLength(to); err != nil {
		return err
	}
	renamed := slices.Clone(labels)
	renamed[class] = to
	return m.editClasses(renamed, moveWeight(weights, labels[class], renamed, to), nil)
}

// classToEdit returns the class of a label, if the model's classes can be changed now.
func (m *Model) classToEdit(label Label) (int, error) {
	switch {
	case !m.supervised || m.regresses:
		return 0, fault.New(fault.Usage, "a %s model has no classes, since it is not a classifier", m.kind)
	case m.source != nil:
		return 0, errStream
	case m.fit != nil || m.backup.inForce:
		return 0, errBusy
	case m.learned() == nil:
		return 0, m.errUntrained()
	}
	class, known := m.state.classes.find(label, false)
	if known {
		return class, nil
	}
	labels := m.state.classes.labels
	listed := jsonval.Append(nil, jsonval.Array(labels[:min(len(labels), maxListedClasses)]))
	if len(labels) > maxListedClasses {
		listed = append(listed, " and more"...)
	}
	return 0, fault.New(fault.Label, "the model has no class %s: its classes are %s", quote(label), listed)
}

// editClasses gives the model other labels and weights, after any change to its learner. A failure undoes it all.
func (m *Model) editClasses(labels []Label, weights *option.Weights, change func(learn.Editor)) (err error) {
	m.keepBackup()
	defer m.cancelOn(&err)
	oldWeights := m.options.ClassWeights
	defer func() {
		if m.backup.inForce {
			m.options.ClassWeights = oldWeights
		}
	}()
	s := m.state
	if change != nil {
		editor, ok := s.Learner.(learn.Editor)
		if !ok {
			return fault.New(fault.Usage, "this %s model cannot remove or join classes", m.kind)
		}
		change(editor)
	}
	s.classes.labels = labels
	m.options.ClassWeights = weights
	// Loading the state again drops all that was worked out from the old labels and weights.
	edited := backup{notes: len(m.notes)}
	edited.keep(s)
	size := m.growth.size
	if err := edited.restore(m); err != nil {
		return err
	}
	// The next rows may take the room that the edit has freed, even where the memory allows no growth.
	m.growth.size = max(m.growth.size, size)
	m.backup.inForce = false
	return nil
}

// moveWeight returns option classWeights for the labels that are left once a label has gone. Its
// weight passes to its successor, if it has one. Other models may share the weights, so it copies them.
func moveWeight(weights *option.Weights, gone Label, left []Label, successor ...Label) *option.Weights {
	if weights == nil || weights.Balanced {
		return weights
	}
	spelt := spelling.Canonical(gone.String())
	// The classes 3 and "3" share a weight.
	stillUsed := slices.ContainsFunc(left, func(label Label) bool { return spelling.Canonical(label.String()) == spelt })
	moved := maps.Clone(weights.ByLabel)
	for _, name := range slices.Sorted(maps.Keys(moved)) {
		if spelling.Canonical(name) != spelt {
			continue
		}
		if !stillUsed {
			delete(moved, name)
		}
		for _, label := range successor {
			moved[label.String()] = weights.ByLabel[name]
		}
	}
	return &option.Weights{ByLabel: moved}
}

// without copies the labels but one, since a backup may share them.
func without(labels []Label, class int) []Label {
	return append(labels[:class:class], labels[class+1:]...)
}

// quote spells a label as JSON does, which tells 3 from "3".
func quote(label Label) []byte { return jsonval.Append(nil, label) }
