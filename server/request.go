package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"usher.example/usher/graph"
)

// request is an operation as HTTP and WebSocket both carry it.
type request struct {
	Query         string         `json:"query"`
	OperationName string         `json:"operationName"`
	Variables     map[string]any `json:"variables"`
	Extensions    map[string]any `json:"extensions"`
}

func (r request) params() (*graphql.RawParams, *gqlerror.Error) {
	if r.Query == "" && r.Extensions["persistedQuery"] == nil {
		return nil, graph.Problem(graph.BadRequest, "The request has no query.")
	}
	if len(r.Query) > maxQueryBytes {
		return nil, graph.Problem(graph.LimitExceeded, "A query may have at most %d bytes. Send large inputs as variables.", maxQueryBytes)
	}
	return &graphql.RawParams{Query: r.Query, OperationName: r.OperationName, Variables: r.Variables, Extensions: r.Extensions}, nil
}

// decodeJSON keeps numbers as they were written, and takes nothing after the value.
func decodeJSON(text []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(into); err != nil {
		return err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return errors.New("more follows the JSON value")
	}
	return nil
}

// unreadable is an HTTP request that holds no operation.
type unreadable struct {
	status  int
	problem *gqlerror.Error
}

func badRequest(status int, sentence string) *unreadable {
	return &unreadable{status, graph.Problem(graph.BadRequest, "%s", sentence)}
}

func readRequest(w http.ResponseWriter, r *http.Request, maxBytes int64) (request, *unreadable) {
	switch r.Method {
	case http.MethodGet:
		return readURL(r)
	case http.MethodPost:
		return readBody(w, r, maxBytes)
	}
	w.Header().Set("Allow", "GET, POST, OPTIONS")
	return request{}, badRequest(http.StatusMethodNotAllowed, "Use POST, or GET for a query.")
}

func readURL(r *http.Request) (request, *unreadable) {
	values := r.URL.Query()
	req := request{Query: values.Get("query"), OperationName: values.Get("operationName")}
	for name, into := range map[string]*map[string]any{"variables": &req.Variables, "extensions": &req.Extensions} {
		if text := values.Get(name); text != "" && decodeJSON([]byte(text), into) != nil {
			return req, badRequest(http.StatusBadRequest, "The parameter "+name+" must be a JSON object.")
		}
	}
	return req, nil
}

func readBody(w http.ResponseWriter, r *http.Request, maxBytes int64) (req request, _ *unreadable) {
	mediaType, parameters, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if isUpload(r) {
		return readMultipart(w, r)
	}
	if charset := parameters["charset"]; mediaType != plainJSON || charset != "" && !strings.EqualFold(charset, "utf-8") {
		return req, badRequest(http.StatusUnsupportedMediaType, "Send the request as Content-Type: application/json, in UTF-8.")
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return req, &unreadable{http.StatusRequestEntityTooLarge, graph.Problem(graph.LimitExceeded, "A request may have at most %d bytes.", maxBytes)}
	}
	if err != nil || decodeJSON(body, &req) != nil {
		return req, badRequest(http.StatusBadRequest,
			"The body must be one JSON object, with query and operationName as strings, and variables and extensions as objects.")
	}
	return req, nil
}
