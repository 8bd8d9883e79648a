package alarm

// A stream scores its first rows one by one, and later ones at intervals that grow to maxInterval.
const rowsPerInterval, maxInterval = 512, 32

func interval(count int64) int64 {
	if count >= rowsPerInterval*maxInterval {
		return maxInterval
	}
	return 1 + count/rowsPerInterval
}

// Due reports whether a stream should score the row that comes after count others. The choice follows the
// golden ratio, so that it keeps step with no cycle in the rows.
func Due(count int64) bool {
	const goldenFraction = 0x9e3779b9
	return count > 1 && int64(uint32(count)*goldenFraction)*interval(count) < 1<<32
}

// Follow adds the score of a row that was Due. Earlier scores fade, because they came from a model that knew
// less. They also fade at the model's forget rate, as long as that leaves enough of them.
func (s *Sketch) Follow(score float64, count int64, forgetRate float64) {
	const ageing, leastRows = 3, 128
	rows := float64(interval(count))
	s.Forget(1 - max(ageing*rows/float64(count+ageing), min(rows*forgetRate, 1.0/leastRows)))
	s.Add(score)
}

// Pool makes s the sketch of a merged model, in which each part counts by the rows that it has learned.
// One of the parts may be s itself.
func (s *Sketch) Pool(parts []*Sketch, learned []int64) {
	var scores, rows float64
	for i, part := range parts {
		scores += part.Rows()
		rows += float64(learned[i])
	}
	var pooled Sketch
	for i, part := range parts {
		pooled.Merge(part, scores/part.Rows()*float64(learned[i])/rows)
	}
	*s = pooled
}
