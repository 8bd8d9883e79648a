package main

import (
	"context"

	"github.com/hebb-ml/hebb/host"
)

// samplePiece is some of a file's samples, and a link in the list of them all.
type samplePiece struct {
	host.Batch
	next *samplePiece
}

// windowFollower is one worker's place in the samples of a file, for a model with windows. A window can depend on any
// sample before it, so a follower skips through the pieces that the other workers answer.
type windowFollower struct {
	model *host.Model // its own, since the streams of one model answer one at a time
	// streams has one for each operation, since all take the same samples. It is nil until they are needed.
	streams map[string]*host.Model
	passed  *samplePiece
}

// restart empties the windows, so that none spans two files. The next file's samples follow start.
func (f *windowFollower) restart(start *samplePiece) {
	for _, stream := range f.streams {
		stream.Dispose()
	}
	f.streams = nil
	f.passed = start
}

// reach returns streams that have had all the samples before a piece. The caller must give them that piece.
func (f *windowFollower) reach(ctx context.Context, piece *samplePiece, original *host.Model, wanted map[string]bool) (map[string]*host.Model, error) {
	if f.streams == nil {
		if err := f.open(ctx, original, wanted); err != nil {
			return nil, err
		}
	}
	for f.passed = f.passed.next; f.passed != piece; f.passed = f.passed.next {
		for _, stream := range f.streams {
			if err := stream.Skip(ctx, f.passed.Batch); err != nil {
				return nil, err
			}
		}
	}
	return f.streams, nil
}

func (f *windowFollower) open(ctx context.Context, original *host.Model, wanted map[string]bool) error {
	if f.model == nil {
		file, err := original.Save(ctx)
		if err != nil {
			return err
		}
		if f.model, err = original.Runtime().Load(ctx, file); err != nil {
			return err
		}
	}
	f.streams = map[string]*host.Model{}
	for name, isWanted := range wanted {
		if !isWanted {
			continue
		}
		stream, err := f.model.Stream(ctx)
		if err != nil {
			return err
		}
		f.streams[name] = stream
	}
	return nil
}
