package main

import (
	"context"
	"sync"
	"time"

	"github.com/hebb-ml/hebb/host/durable"
)

// commitEvery is the longest that a learned row waits for the log. Nobody waits for a stream's rows to be
// acknowledged, so it can spare the disk a sync for each.
const commitEvery = 100 * time.Millisecond

// whileSaving commits and saves what learn teaches a store. It outlasts a failing disk and keeps the rows,
// since a stream cannot send them again, and the disk may be cleared while they are still in memory.
func (a *app) whileSaving(ctx context.Context, store *durable.Store, saveEvery time.Duration, learn func() error) error {
	var saving sync.WaitGroup
	defer saving.Wait()
	done := make(chan struct{})
	defer close(done)
	saving.Go(func() {
		commits := time.Tick(commitEvery)
		saves := time.Tick(saveEvery)
		for {
			var err error
			select {
			case <-done:
				return
			case <-saves:
				err = store.Save(ctx)
			case <-commits:
				reported := store.Err() != nil // and the saves will report it again
				if err = store.Flush(ctx); reported {
					continue
				}
			}
			if err != nil {
				a.warn("%v; trying again within %v", err, saveEvery)
			}
		}
	})
	return learn()
}
