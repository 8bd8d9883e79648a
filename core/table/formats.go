package table

import (
	"bytes"

	"github.com/hebb-ml/hebb/core/cell"
)

var byteOrderMark = []byte("\ufeff")

const imageAdvice = " image: decode it first, and give its pixels as a row of a .npy or CSV file"

// otherFormats are files that people mistake for CSV, by their first bytes.
var otherFormats = []struct{ start, advice string }{
	{"\xff\xfe", `UTF-16 text: set encoding to "utf-16le", or save it as CSV in UTF-8`},
	{"\xfe\xff", `UTF-16 text: set encoding to "utf-16be", or save it as CSV in UTF-8`},
	{"PK\x03\x04", "a spreadsheet or a zip archive: save it as CSV"},
	{"\xd0\xcf\x11\xe0", "a spreadsheet: save it as CSV"},
	{"\x1f\x8b", "compressed with gzip: unpack it first"},
	{"\xff\xd8\xff", "a JPEG" + imageAdvice},
	{"\x89PNG", "a PNG" + imageAdvice},
	{"%PDF-", "a PDF document: copy its table into a spreadsheet, and save that as CSV"},
	{"PAR1\x15", "Parquet: convert it to CSV, as with pandas.read_parquet(path).to_csv(…)"},
}

// checkText refuses what is not a table, and drops a byte-order mark.
func checkText(text []byte) ([]byte, error) {
	for _, format := range otherFormats {
		if len(text) > 0 && text[0] == format.start[0] && bytes.HasPrefix(text, []byte(format.start)) {
			return nil, tableError("the file is %s", format.advice)
		}
	}
	text = bytes.TrimPrefix(text, byteOrderMark)
	switch line := firstStatement(text); {
	case hasKeyword(line, "@relation"):
		return nil, tableError("the file is ARFF: save it as CSV in Weka, or keep only the lines below @data")
	case hasKeyword(line, "@problemname"):
		return nil, tableError("the file is in the .ts format of time series: load it with sktime or aeon, and save one series a row as .npy or CSV")
	case isSparse(line):
		return nil, tableError("the file is in LIBSVM's sparse format: load it with scikit-learn's load_svmlight_file, and save it dense as .npy or CSV")
	}
	return text, nil
}

// firstStatement returns the first line that is neither blank nor a comment.
func firstStatement(text []byte) []byte {
	for len(text) > 0 {
		switch {
		case text[0] <= ' ':
			text = text[1:]
		case text[0] == '%' || text[0] == '#':
			text = text[lineLength(text):]
		default:
			return text[:lineLength(text)]
		}
	}
	return nil
}

// hasKeyword reports whether a line starts with a lower-case keyword, in any letter case, and then a space.
func hasKeyword(line []byte, keyword string) bool {
	n := len(keyword)
	return len(line) > n && line[0] == keyword[0] && line[n] <= ' ' && string(bytes.ToLower(line[:n])) == keyword
}

// isSparse recognises a label and then pairs such as 3:0.5, unless they may all be times of day.
func isSparse(line []byte) bool {
	size, _ := cell.LeadingDecimal(bytes.TrimPrefix(line, []byte("+")), ',')
	if size == 0 || size+1 >= len(line) || line[size] > ' ' && line[size+1] > ' ' {
		return false
	}
	sparse := false
	for pair := range bytes.FieldsSeq(line[size+1:]) {
		index, value, _ := bytes.Cut(pair, []byte(":"))
		if pair[0] == '#' {
			break
		}
		if cell.FormOf(index) != cell.Whole && string(index) != "qid" || !cell.FormOf(value).IsNumber() {
			return false
		}
		_, isTime := cell.ParseDate(string(pair))
		sparse = sparse || !isTime
	}
	return sparse
}
