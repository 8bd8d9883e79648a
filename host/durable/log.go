package durable

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"hash/crc32"
	"path/filepath"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/host/modelfile"
)

// The layout of a log, which docs/model-file.md describes.
const (
	logSuffix   = ".wal"
	logMagic    = "HEBBWAL"
	logVersion  = '1'
	saltBytes   = 8
	digestStart = len(logMagic) + 1
	headerBytes = digestStart + sha256.Size + saltBytes
	frameBytes  = 12 // before each record: its length, the complement of that, and the checksum
)

// The first byte of a record is its kind.
const (
	kindRows  = 'R'
	kindSaved = 'S' // the digest of a model file that holds all the rows before it
)

// digest identifies a model file by its content.
type digest = [sha256.Size]byte

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func logPath(modelPath string) string { return modelfile.Resolve(modelPath) + logSuffix }

// parsedLog is what a log holds for one model file.
type parsedLog struct {
	batches [][]byte // encoded, and not yet in that file
	problem string   // why the log may hold rows that are neither there nor in batches
}

// parseLog reads the records up to the first that is cut short or fails its checksum.
func parseLog(content []byte, model digest) (log parsedLog, err error) {
	if len(content) < headerBytes || isZero(content) {
		return log, nil
	}
	if !bytes.HasPrefix(content, []byte(logMagic)) {
		return parsedLog{problem: "is not a log of rows"}, nil
	}
	if content[len(logMagic)] != logVersion {
		return log, fault.New(fault.File, "the log has a format that this release cannot read")
	}
	checksum := crc32.Checksum(content[:headerBytes], castagnoli)
	saved := false
	for rest := content[headerBytes:]; len(rest) >= frameBytes; {
		length := littleEndian.Uint32(rest)
		sound := length > 0 && littleEndian.Uint32(rest[4:]) == ^length
		if sound && uint64(length) > uint64(len(rest)-frameBytes) || !sound && isZero(rest) {
			break // a crash cut this write short, so its rows were never acknowledged
		}
		var record []byte
		if sound {
			record = rest[frameBytes:][:length]
			checksum = crc32.Update(checksum, castagnoli, record)
		}
		if !sound || checksum != littleEndian.Uint32(rest[8:]) || record[0] != kindRows && record[0] != kindSaved {
			log.problem = "is damaged, and only the rows before the damage are used"
			break
		}
		saved = record[0] == kindSaved && bytes.Equal(record[1:], model[:])
		if record[0] == kindRows {
			log.batches = append(log.batches, record[1:])
		}
		rest = rest[frameBytes+len(record):]
	}
	switch {
	case saved:
		return parsedLog{}, nil
	case digest(content[digestStart:]) != model:
		return parsedLog{problem: "belongs to another model file, so its rows are not used"}, nil
	}
	return log, nil
}

// isZero recognises space that a file system gave to a file, but had not filled when the power was cut.
func isZero(content []byte) bool { return len(bytes.TrimLeft(content, "\x00")) == 0 }

// logWriter builds a log in memory, and appends what is new to its file.
type logWriter struct {
	disk      modelfile.Disk
	modelPath string
	file      modelfile.File // nil before the first commit
	content   []byte
	checksum  uint32 // of the header and all the records, so that none is valid in another place or log
	committed int    // bytes of content that are on the disk
}

func newLogWriter(disk modelfile.Disk, modelPath string, model digest) *logWriter {
	salt := make([]byte, saltBytes)
	rand.Read(salt)
	header := append([]byte(logMagic), logVersion)
	header = append(header, model[:]...)
	header = append(header, salt...)
	return &logWriter{disk: disk, modelPath: modelPath, content: header, checksum: crc32.Checksum(header, castagnoli)}
}

// add puts a record in memory.
func (w *logWriter) add(kind byte, appendBody func([]byte) []byte) {
	start := len(w.content)
	w.content = append(w.content, make([]byte, frameBytes)...)
	w.content = appendBody(append(w.content, kind))
	record := w.content[start+frameBytes:]
	w.checksum = crc32.Update(w.checksum, castagnoli, record)
	littleEndian.PutUint32(w.content[start:], uint32(len(record)))
	littleEndian.PutUint32(w.content[start+4:], ^uint32(len(record)))
	littleEndian.PutUint32(w.content[start+8:], w.checksum)
}

// commit writes and syncs what is new in content, which is w.content or its start. Records may be added
// meanwhile. If it fails, it cuts what it wrote off the file, and must not be called again: after a failed
// sync, a later one can succeed without having written anything.
func (w *logWriter) commit(content []byte) (err error) {
	if w.file == nil {
		if w.file, err = modelfile.CreateLike(w.disk, w.modelPath+logSuffix, w.modelPath); err != nil {
			return err
		}
	}
	if _, err = w.file.Write(content[w.committed:]); err == nil {
		err = w.file.Sync()
	}
	if err == nil && w.committed == 0 {
		err = w.disk.SyncFolder(filepath.Dir(w.modelPath))
	}
	if err != nil {
		return errors.Join(err, w.file.Truncate(int64(w.committed)), w.file.Sync())
	}
	w.committed = len(content)
	return nil
}

func (w *logWriter) close() {
	if w.file != nil {
		_ = w.file.Close() // all that counts has been synced
		w.file = nil
	}
}
