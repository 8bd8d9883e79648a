package data

// TemperShares shrinks, in place, the shares of an explanation where large ones cancel. They still sum
// to 1, and keep their signs and their order.
//
// The total size N of the negative shares stays as it is up to ½. Beyond that it becomes 1 − 1/(4N), which
// has the same value and slope at ½, and tends to 1.
func TemperShares[T float32 | float64](shares []T) {
	var positive, negative float64
	for _, share := range shares {
		if share > 0 {
			positive += float64(share)
		} else {
			negative -= float64(share)
		}
	}
	if negative <= 0.5 {
		return
	}
	tempered := 1 - 1/(4*negative)
	for j, share := range shares {
		if share > 0 {
			shares[j] = T(float64(share) / positive * (1 + tempered))
		} else {
			shares[j] = T(float64(share) / negative * tempered)
		}
	}
}
