package main

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// unknownSize is the size of work whose end is not known.
const unknownSize = -1

// progressBar shows work on a terminal, and nowhere else. Clear it before stderrMutex anything.
func (a *app) progressBar(title string, size int) *progressbar.ProgressBar {
	out := io.Discard
	if file, ok := a.stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		out = file
	}
	options := []progressbar.Option{
		progressbar.OptionSetWriter(out),
		progressbar.OptionSetDescription(title),
		progressbar.OptionThrottle(100 * time.Millisecond),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionClearOnFinish(),
	}
	if size == unknownSize {
		options = append(options, progressbar.OptionShowCount())
	}
	return progressbar.NewOptions(size, options...)
}

// showFraction starts a bar for work that reports the share of it that is done.
func (a *app) showFraction(title string) (show func(fraction float64), finish func()) {
	const whole = 1000
	bar := a.progressBar(title, whole)
	return func(fraction float64) { _ = bar.Set(int(fraction * whole)) }, func() { _ = bar.Finish() }
}
