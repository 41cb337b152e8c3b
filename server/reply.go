package server

import (
	"encoding/json"
	"net/http"
	"strconv"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"usher.example/usher/graph"
)

const (
	plainJSON   = "application/json"
	graphqlJSON = "application/graphql-response+json"
)

func setRetryAfter(w http.ResponseWriter, problem *gqlerror.Error) (isSet bool) {
	seconds, isSet := problem.Extensions["retryAfter"].(int)
	if isSet {
		w.Header().Set("Retry-After", strconv.Itoa(seconds))
	}
	return isSet
}

var statusOfCode = map[any]int{
	graph.Unauthenticated: http.StatusUnauthorized,
	graph.Forbidden:       http.StatusForbidden,
	graph.Internal:        http.StatusInternalServerError,
	graph.RateLimited:     http.StatusTooManyRequests,
	graph.Overloaded:      http.StatusServiceUnavailable,
	graph.Unavailable:     http.StatusServiceUnavailable,
	// It is a step of the protocol, which browsers should not log as a failure.
	persistedQueryNotFound: http.StatusOK,
}

// refuse answers a well-formed request whose operation did not run. Clients of the older media
// type cannot tell such an answer from a proxy's unless its status is 200.
func refuse(w http.ResponseWriter, r *http.Request, problems gqlerror.List) {
	status, known := statusOfCode[problems[0].Extensions["code"]]
	switch {
	case setRetryAfter(w, problems[0]):
	case responseType(r) == plainJSON:
		status = http.StatusOK
	case status == http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case !known:
		status = http.StatusBadRequest
	}
	reply(w, r, status, failure(problems...))
}

// failure has no data entry, which says that nothing was executed.
func failure(problems ...*gqlerror.Error) []byte {
	body, _ := json.Marshal(map[string]any{"errors": problems})
	return body
}

func encodeResponse(response *graphql.Response) []byte {
	if len(response.Errors) == 0 && len(response.Extensions) == 0 && len(response.Data) > 0 {
		// The usual answer needs no second pass through the encoder.
		body := append(make([]byte, 0, len(response.Data)+len(`{"data":}`)), `{"data":`...)
		return append(append(body, response.Data...), '}')
	}
	body, _ := json.Marshal(response)
	return body
}

func reply(w http.ResponseWriter, r *http.Request, status int, body []byte) {
	write(w, r, status, "no-store", body)
}

func write(w http.ResponseWriter, r *http.Request, status int, cacheControl string, body []byte) {
	w.Header().Set("Content-Type", responseType(r)+"; charset=utf-8")
	w.Header().Set("Cache-Control", cacheControl)
	w.WriteHeader(status)
	_, _ = w.Write(body)
}

// responseType is whichever of the two media types the client names first.
func responseType(r *http.Request) string {
	if before, _, named := strings.Cut(r.Header.Get("Accept"), graphqlJSON); named && !strings.Contains(before, plainJSON) {
		return graphqlJSON
	}
	return plainJSON
}
