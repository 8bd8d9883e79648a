package option

import "github.com/hebb-ml/hebb/core/jsonval"

// Metric holds the matrices of a quadratic norm, in one of three forms. A matrix of one row, where a
// square one is due, gives its diagonal.
type Metric struct {
	M     [][]float64 // N(x) = xᵀ·M·x
	Q, R  [][]float64 // N(X) = tr(Q·X·R·Xᵀ), for samples that are matrices
	Omega [][]float64 // N(x) = ‖Ω·x‖²
	// Gamma, from a classifier with a kernel distance, asks for the kernel exp(−Gamma·N(x)).
	Gamma float64
}

func (m *Metric) matrices() map[string]*[][]float64 {
	return map[string]*[][]float64{"M": &m.M, "Q": &m.Q, "R": &m.R, "omega": &m.Omega}
}

// JSONValue returns the matrices that are set.
func (m Metric) JSONValue() any {
	object := jsonval.Object{}
	for name, rows := range m.matrices() {
		if *rows != nil {
			object[name] = *rows
		}
	}
	if m.Gamma > 0 {
		object["gamma"] = m.Gamma
	}
	return object
}

// parseMetric reads an object of matrices. A bare matrix is M.
func parseMetric(value any) (m Metric, ok bool) {
	object, isObject := value.(jsonval.Object)
	if !isObject {
		object = jsonval.Object{"M": value}
	}
	forms := len(object)
	for name, member := range object {
		if gamma, _ := member.(float64); name == "gamma" && gamma > 0 {
			m.Gamma = gamma
			forms--
			continue
		}
		rows, known := m.matrices()[name]
		if !known {
			return m, false
		}
		if *rows, ok = parseMatrix(member); !ok {
			return m, false
		}
	}
	if m.Q != nil || m.R != nil {
		return m, m.Q != nil && m.R != nil && forms == 2
	}
	return m, forms == 1
}
