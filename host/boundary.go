package host

//go:generate go tool mockgen -source boundary.go -destination mock_test.go -package host

// export identifies a function of the module. docs/module.md describes each.
type export uint8

const (
	exportABI export = iota
	exportReply
	exportInput
	exportLimit
	exportCreate
	exportLoad
	exportSave
	exportDispose
	exportInfo
	exportProperty
	exportDeclare
	exportBegin
	exportFeed
	exportTrain
	exportCancel
	exportStep
	exportProject
	exportReconstruct
	exportScore
	exportPredict
	exportProbabilities
	exportExplain
	exportMetric
	exportCount
)

var exportNames = [exportCount]string{
	exportABI: "abi", exportReply: "reply", exportInput: "input", exportLimit: "limit",
	exportCreate: "create", exportLoad: "load", exportSave: "save", exportDispose: "dispose",
	exportInfo: "info", exportProperty: "property", exportDeclare: "declare",
	exportBegin: "begin", exportFeed: "feed", exportTrain: "train", exportCancel: "cancel", exportStep: "step",
	exportProject: "project", exportReconstruct: "reconstruct", exportScore: "score",
	exportPredict: "predict", exportProbabilities: "probabilities", exportExplain: "explain", exportMetric: "metric",
}

// instantiator makes instances of the compiled module.
type instantiator interface {
	Instantiate() (boundary, error)
	Close() error
}

// boundary is all that the host knows of one running instance.
type boundary interface {
	// Call takes the arguments from stack and leaves the result in stack[0]. An error is a trap.
	Call(function export, stack []uint64) error
	// Memory is a view of the whole memory, valid until the next Call.
	Memory() []byte
	Close() error
}
