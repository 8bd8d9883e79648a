package main

import (
	"cmp"
	"compress/gzip"
	"io"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host/internal/charset"
	"github.com/hebb-ml/hebb/host/modelfile"
)

// largeText is the size from which a file's memory is worth returning to the system once it is parsed.
const largeText = 16 << 20

// inputsOrStandard gives standard input where no file is named.
func inputsOrStandard(paths []string) []string {
	if len(paths) == 0 {
		return []string{standard}
	}
	return paths
}

// cutExtension removes an extension in any letter case.
func cutExtension(path, extension string) (string, bool) {
	if found := filepath.Ext(path); strings.EqualFold(found, extension) {
		return strings.TrimSuffix(path, found), true
	}
	return path, false
}

// classOfFile is a file's name without its folder, .gz and extension. Other periods stay, as in dose-0.5.csv.
func classOfFile(path string) string {
	name, _ := cutExtension(filepath.Base(path), ".gz")
	extension := filepath.Ext(name)
	if extension == name || strings.Trim(extension, ".0123456789") == "" {
		return name
	}
	return strings.TrimSuffix(name, extension)
}

// decode unpacks a file whose name ends in .gz, and turns text of an encoding into UTF-8.
func decode(path string, source io.Reader, encoding string) (io.Reader, error) {
	decoder, err := charset.Decoder(encoding)
	if err != nil {
		return nil, err
	}
	name, packed := cutExtension(path, ".gz")
	if packed {
		if source, err = gzip.NewReader(source); err != nil {
			return nil, inFile(path, fault.New(fault.Table, "the name ends in .gz, but the file is not gzip: %v", err))
		}
	}
	if _, isArray := cutExtension(name, ".npy"); decoder == nil || isArray {
		return source, nil
	}
	return decoder.Reader(source), nil
}

func (a *app) readDecoded(path, encoding string) ([]byte, error) {
	file, err := a.open(path)
	if err != nil {
		return nil, err
	}
	defer discard(file)
	source, err := decode(path, file, encoding)
	if err != nil {
		return nil, err
	}
	return modelfile.ReadAll(source, displayName(path))
}

// readTables reads whole tables, one below another.
func (a *app) readTables(paths []string, reading *tableFlags, options table.Options) (table.Table, error) {
	rows, _, err := a.readFiles(paths, reading, options)
	return rows, err
}

// readFiles is readTables that also counts the rows of each file.
func (a *app) readFiles(paths []string, reading *tableFlags, options table.Options) (_ table.Table, sizes []int, err error) {
	if reading.labelFile != "" {
		if options.Labels, err = a.readDecoded(reading.labelFile, reading.encoding); err != nil {
			return table.Table{}, nil, err
		}
	}
	tables := make([]table.Table, len(paths))
	options.Threads = a.threads() // also for several files, since one of them may be most of the text
	var bytes atomic.Int64
	err = forEach(len(paths), a.threads(), func(i int) error {
		text, err := a.readDecoded(paths[i], reading.encoding)
		if err != nil {
			return err
		}
		bytes.Add(int64(len(text)))
		if tables[i], err = table.Parse(text, options); err != nil {
			return inFile(paths[i], err)
		}
		if reading.labelFromName {
			tables[i].SetClass(classOfFile(paths[i]))
		}
		return nil
	})
	if err != nil {
		return table.Table{}, nil, err
	}
	names := make([]string, len(paths))
	for i, path := range paths {
		names[i] = displayName(path)
		sizes = append(sizes, tables[i].Rows)
	}
	rows, err := table.Join(tables, names)
	if bytes.Load() >= largeText {
		// The module's memory is apart from Go's heap, so it could not reuse that of the text.
		debug.FreeOSMemory()
	}
	return rows, sizes, err
}

// forEach calls do for the numbers below count, in order on each of some threads. It returns the error of the least number.
func forEach(count, threads int, do func(i int) error) error {
	errs := make([]error, count)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(count, threads) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				if errs[i] = do(i); errs[i] != nil {
					next.Store(int64(count))
				}
			}
		})
	}
	workers.Wait()
	return cmp.Or(errs...)
}

// checkInputs finds the mistakes in how the flags go with the files of rows. The others are files that are also read.
func (f *tableFlags) checkInputs(paths []string, others ...string) error {
	all := slices.Concat(paths, others, []string{f.labelFile})
	switch first := slices.Index(all, standard); {
	case first >= 0 && slices.Contains(all[first+1:], standard):
		return fault.New(fault.Option, "two files cannot both come from standard input")
	case f.labelFile != "" && len(paths) > 1:
		return fault.New(fault.Option, "--labels goes with one file of rows, not %d", len(paths))
	case f.labelFromName && (f.label != "" || f.labelFile != ""):
		return fault.New(fault.Option, "--label-from-name takes the place of --label and --labels; to leave a column out, use --ignore")
	case f.labelFromName && slices.Contains(paths, standard):
		return fault.New(fault.Option, "--label-from-name needs files, since standard input has no name")
	}
	_, err := charset.Decoder(f.encoding)
	return err
}
