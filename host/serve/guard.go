package serve

import (
	"crypto/sha256"
	"crypto/subtle"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/hebb-ml/hebb/core/fault"
)

// minToken is the shortest token, in characters. Nothing slows down guessing, so a word will not do.
const minToken = 16

// guard decides who gets an answer.
type guard struct {
	digest []byte // of the token, so that a comparison does not give away its length; nil for none
}

func newGuard(config Config, listening net.IP) (guard, error) {
	const how = "needs a token: put one in HEBB_TOKEN, or in a file named by --token-file"
	switch token := config.Token; {
	case token == "" && config.Learn:
		return guard{}, fault.New(fault.Option, "learning over HTTP %s", how)
	case token == "" && !listening.IsLoopback():
		return guard{}, fault.New(fault.Option, "%s is not a loopback address, so it %s", config.Address, how)
	case token == "":
		return guard{}, nil
	case len(token) < minToken || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }):
		return guard{}, fault.New(fault.Option, "the token must be %d or more ASCII characters without spaces, as from: openssl rand -hex 32", minToken)
	}
	return guard{digest: digest(config.Token)}, nil
}

func digest(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// admit checks a request. A public route needs no token.
func (g guard) admit(w http.ResponseWriter, r *http.Request, public bool) error {
	if g.digest == nil {
		return admitLocal(r)
	}
	if public {
		return nil
	}
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") || subtle.ConstantTimeCompare(digest(strings.TrimSpace(token)), g.digest) != 1 {
		w.Header().Set("WWW-Authenticate", "Bearer")
		return refuse(http.StatusUnauthorized, unauthorized, "send the server's token in the header Authorization: Bearer TOKEN")
	}
	return nil
}

// admitLocal keeps out web pages, which a browser lets reach loopback too: directly, which shows in
// Origin or Sec-Fetch-Site, or under a name of their own that they point here, which shows in Host.
func admitLocal(r *http.Request) error {
	name := (&url.URL{Host: r.Host}).Hostname()
	if !strings.EqualFold(name, "localhost") && !net.ParseIP(name).IsLoopback() {
		return refuse(http.StatusForbidden, forbidden, "without a token the server answers only as localhost or a loopback address, not as %.80q", r.Host)
	}
	if site := r.Header.Get("Sec-Fetch-Site"); r.Header.Get("Origin") != "" || site != "" && site != "none" {
		return refuse(http.StatusForbidden, forbidden, "without a token the server does not answer web pages")
	}
	return nil
}
