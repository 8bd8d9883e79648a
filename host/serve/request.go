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
	hasQuery        bool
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
	q.hasQuery = r.URL.RawQuery != ""
	if q.hasQuery {
		if q.options, err = readQuery(r.URL.RawQuery); err != nil {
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

func readQuery(query string) (options table.Options, err error) {
	values, err := url.ParseQuery(query)
	if err != nil {
		return options, fault.New(fault.Option, "the query is unreadable: %v", err)
	}
	for name := range values {
		switch value := values.Get(name); name {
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
				return options, fault.New(fault.Option, "header must be true or false, not %.40q", value)
			}
			options.Header = &header
		default:
			return options, fault.New(fault.Option, "unknown parameter %.40q: use label, ignore, header, separator or decimal", name)
		}
	}
	return options, nil
}

// rows reads the body as the columns of a model.
func (q *request) rows(info *host.Info, labelled bool) (_ host.Batch, err error) {
	if !q.isCSV && !q.hasQuery && !labelled {
		if row, ok := plainRow(q.body, info); ok {
			return row, nil
		}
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
