package serve

import (
	"bytes"
	"os"
	"testing"

	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/durable"
)

func TestARegressorLearnsDurablyFromEveryFormOfTarget(t *testing.T) {
	model, file := trained(t, host.Regressor, "x,kind\n0,0.5\n1,2.5\n2,4.5\n3,6.5\n4,8.5\n", host.Options{})
	f := start(t, file, learning)
	f.expect("GET /info", "", 200, `"predicts":"number"`)
	f.expect("POST /predict", "[2]", 200, `{"predictions":[4.`)
	f.expect("POST /predict", "x\n2\n", 200, "prediction\n4.", asCSV...)
	f.expect("POST /step", `{"rows":[[5]],"labels":[10.5]}`, 200, `"learned":1`)
	f.expect("POST /step", `{"rows":[[6],[0],[7]],"targets":[12.5,null,"14.5"]}`, 200, `"learned":2`)
	f.expect("POST /step?label=kind", `{"x":8,"kind":16.5}`, 200, `"learned":1`)
	f.expect("POST /step?label=kind", "x;kind\n9;18,5\n", 200, "learned\n1", asCSV...)
	f.expect("POST /step", `{"rows":[[5]],"labels":["tall"]}`, 400, "is not a number")
	for x := 5.0; x <= 9; x++ {
		row := host.Row(x)
		row.Targets = []float64{2*x + 0.5}
		check(t, model.Step(t.Context(), row))
	}
	want, err := model.Save(t.Context())
	check(t, err)
	if onDisk, _ := os.ReadFile(f.config.Path); !bytes.Equal(onDisk, file) {
		t.Fatal("the rows are not in the log alone")
	}
	recovered, err := durable.Load(t.Context(), hebb, f.config.Path, t.Errorf)
	check(t, err)
	got, err := recovered.Save(t.Context())
	check(t, err)
	if !bytes.Equal(got, want) {
		t.Error("the file and its log give another model than the steps")
	}
}

func TestClustersAndAnomalies(t *testing.T) {
	_, file := trained(t, host.VQ, "x,y\n0,0\n1,0\n0,1\n1,1\n9,5\n8,5\n9,4\n8,4\n", host.Options{Prototypes: 2})
	f := start(t, file, Config{})
	f.expect("POST /predict", "[0,0]", 200, `{"clusters":[`)
	f.expect("POST /isAnomaly", "[[0.5,0.5],[500,-90]]", 200, `{"anomalies":[false,true]}`)
	f.expect("POST /isAnomaly", "x,y\n500,-90\n", 200, "is_anomaly\ntrue\n", asCSV...)
	f.expect("POST /residual", "[0,0]", 400, "has no residual")
}
