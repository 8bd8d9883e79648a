package serve

import (
	"io"
	"mime"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/table"
	"github.com/hebb-ml/hebb/host"
	"github.com/hebb-ml/hebb/host/internal/charset"
	"github.com/hebb-ml/hebb/host/internal/modeltable"
)

const (
	jsonType = "application/json"
	csvType  = "text/csv"
	tsvType  = "text/tab-separated-values"

	maxRows = 100_000
	// maxSparseValues bounds a table that has more cells than its body has bytes, as objects that lack members do.
	maxSparseValues = 1 << 22
)

var errTooManyRows = fault.New(fault.Limit, "a request holds at most %d rows", maxRows)

// request is a body that holds rows, and how to read it.
type request struct {
	body            []byte
	isCSV, wantsCSV bool
	hasOptions      bool   // the query says how to read the rows
	stream          string // the name of the stream that the rows continue, or empty
	options         table.Options
	charset         string      // of a CSV body
	notes           []host.Note // on how the rows were read and learned
}

func readRequest(w http.ResponseWriter, r *http.Request, maxBody int64) (q *request, err error) {
	q = &request{}
	switch mediaType(r.Header.Get("Content-Type")) {
	case jsonType:
	case csvType, tsvType:
		q.isCSV = true
		if _, parameters, err := mime.ParseMediaType(r.Header.Get("Content-Type")); err == nil {
			q.charset = parameters["charset"]
		}
	default:
		return nil, refuse(http.StatusUnsupportedMediaType, fault.Usage, "the header Content-Type must be %s or %s", jsonType, csvType)
	}
	accepted := mediaType(r.Header.Get("Accept"))
	q.wantsCSV = accepted == csvType || q.isCSV && accepted != jsonType
	if r.URL.RawQuery != "" {
		if err := q.readQuery(r.URL.RawQuery); err != nil {
			return nil, err
		}
	}
	q.body, err = readBody(w, r, maxBody)
	return q, err
}

// mediaType gives the first type of a header, without its parameters.
func mediaType(header string) string {
	if end := strings.IndexAny(header, ";,"); end >= 0 {
		header = header[:end]
	}
	return strings.ToLower(strings.TrimSpace(header))
}

func readBody(w http.ResponseWriter, r *http.Request, limit int64) (body []byte, err error) {
	if r.ContentLength > limit {
		return nil, &http.MaxBytesError{Limit: limit}
	}
	if r.ContentLength < 0 {
		body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	} else {
		body = make([]byte, r.ContentLength)
		_, err = io.ReadFull(r.Body, body)
	}
	if err != nil && httpErrorOf(err).status == http.StatusInternalServerError { // the client's doing, not the server's
		err = fault.New(fault.Input, "the request's body did not arrive whole: %v", err)
	}
	return body, err
}

func (q *request) readQuery(query string) error {
	options := &q.options
	values, err := url.ParseQuery(query)
	if err != nil {
		return fault.New(fault.Option, "the query is unreadable: %v", err)
	}
	for name := range values {
		q.hasOptions = q.hasOptions || name != "stream"
		switch value := values.Get(name); name {
		case "stream":
			if value == "" || len(value) > maxStreamName {
				return fault.New(fault.Option, "the name of a stream must have from 1 to %d bytes, not %d", maxStreamName, len(value))
			}
			q.stream = value
		case "groups":
			options.Groups.Name = value
		case "label":
			options.Label.Name = value
		case "ignore":
			for column := range strings.SplitSeq(strings.Join(values[name], ","), ",") {
				options.Ignore = append(options.Ignore, table.Column{Name: column})
			}
		case "separator":
			options.Separator = value
		case "decimal":
			options.Decimal = value
		case "header":
			header, err := strconv.ParseBool(value)
			if err != nil {
				return fault.New(fault.Option, "header must be true or false, not %.40q", value)
			}
			options.Header = &header
		default:
			return fault.New(fault.Option, "unknown parameter %.40q: use label, ignore, header, separator, decimal, groups or stream", name)
		}
	}
	return nil
}

// rows reads the body as the columns of a model.
func (q *request) rows(info *host.Info, labelled bool) (_ host.Batch, err error) {
	if !q.isCSV && !q.hasOptions && !labelled {
		if row, ok := plainRow(q.body, info); ok {
			return row, nil
		}
	}
	if q.options.Groups.Name != "" && info.Signal == nil {
		return host.Batch{}, fault.New(fault.Option, "groups is for a model of a signal; to leave a column out, use ignore")
	}
	options := modeltable.Options(q.options, info)
	options.EmptyRows = !labelled
	options.MaxValues = max(len(q.body), maxSparseValues)
	if options.Label.Name != "" && !labelled { // the column is only left out, so that a row without a label still counts
		if q.isCSV { // JSON may lack the member, and one that the model does not use is passed over anyway
			options.Ignore = append(options.Ignore, options.Label)
		}
		options.Label = table.Column{}
	}
	var rows table.Table
	if q.isCSV {
		rows, err = q.readCSV(options, labelled)
	} else {
		rows, err = q.readJSON(info, options, labelled)
	}
	if rows.Rows > maxRows {
		return host.Batch{}, errTooManyRows
	}
	q.notes = rows.Notes
	modeltable.FindGroups(&rows.Batch, info)
	if modeltable.HoldsRecordings(&rows.Batch, info) && !modeltable.HasGroups(&rows.Batch) { // the request is one recording
		rows.Groups = make([]int32, rows.Rows)
	}
	return rows.Batch, err
}

func (q *request) readCSV(options table.Options, labelled bool) (table.Table, error) {
	if labelled && options.Label.Name == "" {
		return table.Table{}, fault.New(fault.Label, "name the column of classes or targets, as in /step?label=species")
	}
	decoder, err := charset.Decoder(q.charset)
	if err != nil {
		return table.Table{}, httpError{err, http.StatusUnsupportedMediaType}
	}
	text := q.body
	if decoder != nil {
		if text, err = decoder.Bytes(text); err != nil {
			return table.Table{}, fault.New(fault.Table, "the body is not %s text: %v", q.charset, err)
		}
	}
	return table.Parse(text, options)
}
