package server

import (
	"encoding/json"
	"net/http"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"usher.example/usher/graph"
)

const (
	plainJSON   = "application/json"
	graphqlJSON = "application/graphql-response+json"
)

// httpTransport follows GraphQL over HTTP, from whose status codes gqlgen's own transports depart.
type httpTransport struct {
	useCases *graph.UseCases
	proxies  proxies
}

func (httpTransport) Supports(*http.Request) bool { return true }

func (t httpTransport) Do(w http.ResponseWriter, r *http.Request, executor graphql.GraphExecutor) {
	ctx := graph.WithCaller(r.Context(), r.Header.Get("Authorization"), t.proxies.clientAddress(r))
	if isUpload(r) {
		// Nobody else may make the server read this much.
		if problem := t.useCases.RequireStaff(ctx); problem != nil {
			refuse(w, r, executor.DispatchError(ctx, gqlerror.List{problem}).Errors)
			return
		}
	}
	maxBytes := int64(maxBodyBytes)
	if (r.ContentLength > maxBytes || r.ContentLength < 0) && t.useCases.RequireStaff(ctx) == nil {
		maxBytes = maxStaffBodyBytes
	}
	req, bad := readRequest(w, r, maxBytes)
	if bad != nil {
		reply(w, r, bad.status, failure(bad.problem))
		return
	}
	params, problem := req.params()
	if problem != nil {
		reply(w, r, http.StatusBadRequest, failure(problem))
		return
	}
	operation, problems := executor.CreateOperationContext(ctx, params)
	switch {
	case problems != nil:
		refuse(w, r, executor.DispatchError(ctx, problems).Errors)
	case operation.Operation.Operation == ast.Subscription:
		refuse(w, r, gqlerror.List{graph.Problem(graph.BadRequest, "Subscriptions need a WebSocket, on this same path.")})
	case operation.Operation.Operation == ast.Mutation && r.Method != http.MethodPost:
		w.Header().Set("Allow", "POST")
		reply(w, r, http.StatusMethodNotAllowed, failure(graph.Problem(graph.BadRequest, "Mutations need POST.")))
	default:
		responses, ctx := executor.DispatchOperation(ctx, operation)
		if response := responses(ctx); response != nil {
			reply(w, r, http.StatusOK, encodeResponse(response))
		}
	}
}

var statusOfCode = map[any]int{
	graph.Unauthenticated: http.StatusUnauthorized,
	graph.Forbidden:       http.StatusForbidden,
	graph.Internal:        http.StatusInternalServerError,
}

// refuse answers a well-formed request whose operation did not run. Clients of the older media
// type cannot tell such an answer from a proxy's unless its status is 200.
func refuse(w http.ResponseWriter, r *http.Request, problems gqlerror.List) {
	status, known := statusOfCode[problems[0].Extensions["code"]]
	switch {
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
	w.Header().Set("Content-Type", responseType(r)+"; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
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
