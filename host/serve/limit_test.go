package serve

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/hebb-ml/hebb/host"
)

func TestAModelThatOutgrowsItsMemoryKeepsEveryAcceptedRow(t *testing.T) {
	const cols, firstRows = 5000, 2
	limited, err := host.Open(t.Context(), host.Config{MemoryLimit: 128})
	check(t, err)
	shared := hebb
	hebb = limited
	t.Cleanup(func() {
		hebb = shared
		check(t, limited.Close())
	})
	random := rand.New(rand.NewPCG(1, 2))
	row := func() string {
		cells := make([]string, cols)
		for j := range cells {
			cells[j] = fmt.Sprint(random.IntN(100))
		}
		return strings.Join(cells, ",")
	}
	var header strings.Builder
	for j := range cols {
		fmt.Fprintf(&header, "x%d,", j)
	}
	header.WriteString("kind\n")
	first := row()
	_, file := trained(t, host.LVQ, header.String()+first+",first\n"+row()+",second\n", host.Options{})
	f := start(t, file, Config{Learn: true, Token: token})

	accepted := firstRows
	for {
		body := fmt.Sprintf(`{"rows":[[%s]],"labels":["class %d"]}`, row(), accepted)
		request, err := http.NewRequest(http.MethodPost, f.URL()+"/step", strings.NewReader(body))
		check(t, err)
		request.Header.Set("Content-Type", jsonType)
		request.Header.Set("Authorization", "Bearer "+token)
		response, err := f.client.Do(request)
		check(t, err)
		answer, err := io.ReadAll(response.Body)
		check(t, err)
		check(t, response.Body.Close())
		if response.StatusCode != http.StatusOK {
			if !strings.Contains(string(answer), `"limit"`) || accepted < 100 {
				t.Fatalf("row %d got %d %s", accepted+1, response.StatusCode, answer)
			}
			break
		}
		accepted++
	}
	f.expect("POST /predict", `{"rows":[[`+first+`]]}`, http.StatusOK, "first")
	check(t, f.stop())

	file, err = os.ReadFile(f.config.Path)
	check(t, err)
	model, err := limited.Load(t.Context(), file)
	check(t, err)
	info, err := model.Info(t.Context())
	check(t, err)
	if int(info.Rows) != accepted || len(info.Classes) != accepted {
		t.Errorf("the file has %d rows and %d classes, want %d of each", info.Rows, len(info.Classes), accepted)
	}
}
