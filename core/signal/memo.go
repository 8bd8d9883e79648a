package signal

import (
	"math"
	"math/bits"

	"github.com/hebb-ml/hebb/core/filterbank"
)

// maxMemoValues bounds the samples and features in a Memo: 2 MiB.
const maxMemoValues = 1 << 18

// Memo keeps the features from one call of an operation, so that other operations on the same recordings need not
// filter them again. A model that is only ever asked for one operation keeps none.
type Memo struct {
	revision int  // of the model
	known    uint // a bit for each operation that has been asked for
	served   uint // and for each that has had the present entries
	entries  []memoEntry
	next     int       // the entry that the present call is at
	values   []float64 // of each entry, its samples and then its features
}

type memoEntry struct{ length, sampleStride, from, featuresAt, end int }

// Begin starts a call of an operation. An operation that has already used the entries most likely brings new
// recordings, so the entries are then dropped, as they are when the model has changed.
func (m *Memo) Begin(operation, revision int) {
	bit := uint(1) << operation
	if m.served&bit != 0 || revision != m.revision {
		m.entries = m.entries[:0]
		m.served = 0
		m.revision = revision
	}
	m.known |= bit
	m.served |= bit
	m.next = 0
}

// Apply is bank.Apply for the next recording of the call.
func (m *Memo) Apply(bank *filterbank.Bank, dst []float64, r filterbank.Recording) {
	at := m.next
	m.next++
	if at < len(m.entries) {
		e := m.entries[at]
		if e.length == r.Length && e.sampleStride == r.SampleStride && sameBits(m.values[e.from:e.featuresAt], r.Values) {
			copy(dst, m.values[e.featuresAt:e.end])
			return
		}
		m.entries = m.entries[:at]
	}
	bank.Apply(dst, r)
	if bits.OnesCount(m.known) > 1 && at == len(m.entries) {
		m.add(r, dst[:bank.Width()])
	}
}

func (m *Memo) add(r filterbank.Recording, features []float64) {
	e := memoEntry{length: r.Length, sampleStride: r.SampleStride}
	if len(m.entries) > 0 {
		e.from = m.entries[len(m.entries)-1].end
	}
	e.featuresAt = e.from + len(r.Values)
	e.end = e.featuresAt + len(features)
	if e.end > maxMemoValues {
		return
	}
	if e.end > len(m.values) {
		larger := resize(nil, min(2*e.end, maxMemoValues))
		copy(larger, m.values)
		m.values = larger
	}
	copy(m.values[e.from:], r.Values)
	copy(m.values[e.featuresAt:], features)
	m.entries = append(m.entries, e)
}

func sameBits(a, b []float64) bool {
	if len(a) != len(b) {
		return false
	}
	for i, value := range a {
		if math.Float64bits(value) != math.Float64bits(b[i]) {
			return false
		}
	}
	return true
}
