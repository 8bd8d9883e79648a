package evaluate

import (
	"context"
	"fmt"
	"runtime"
	"sync"

	"github.com/hebb-ml/hebb/host"
)

// sharedValues bounds the values in the folds that run at once, since each works on copies of its rows.
const sharedValues = 16_000_000

// validation is one run of CrossValidate.
type validation struct {
	hebb  *host.Runtime
	plan  Plan
	all   host.Batch
	folds []int // of each row

	mutex   sync.Mutex // guards what follows
	result  *Result
	started int     // folds
	done    float64 // folds' worth of training
	failure error   // of the earliest fold that failed, so that the message does not depend on timing
	failed  int     // that fold
}

func (v *validation) testAll(ctx context.Context) error {
	var workers sync.WaitGroup
	for range max(1, min(runtime.GOMAXPROCS(0), v.plan.Folds, sharedValues/max(1, v.all.Rows*v.all.Cols))) {
		workers.Go(func() {
			for fold, more := v.next(); more; fold, more = v.next() {
				if err := v.test(ctx, fold); err != nil {
					v.fail(fold, err)
				}
			}
		})
	}
	workers.Wait()
	return v.failure
}

func (v *validation) next() (fold int, more bool) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.started++
	return v.started - 1, v.started <= v.plan.Folds && v.failure == nil
}

func (v *validation) fail(fold int, err error) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.failure == nil || fold < v.failed {
		v.failure, v.failed = fmt.Errorf("fold %d of %d: %w", fold+1, v.plan.Folds, err), fold
	}
}

func (v *validation) test(ctx context.Context, fold int) error {
	model, err := v.hebb.New(ctx, host.LVQ, v.plan.Options)
	if err != nil {
		return err
	}
	defer model.Dispose()
	train, test := Split(v.all, v.folds, fold)
	var done float64
	_, err = model.TrainWithProgress(ctx, train, func(p host.Progress) {
		v.progress(p.Fraction - done)
		done = p.Fraction
	})
	if err != nil {
		return err
	}
	answers, err := model.Predict(ctx, test)
	v.mutex.Lock()
	defer v.mutex.Unlock()
	for i, answer := range answers {
		v.result.add(fold, test.Classes[test.Codes[i]], answer)
	}
	return err
}

func (v *validation) progress(gain float64) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.done += gain; v.plan.OnProgress != nil {
		v.plan.OnProgress(min(1, v.done/float64(v.plan.Folds)))
	}
}
