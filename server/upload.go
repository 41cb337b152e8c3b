package server

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"net/http"
	"strings"

	"github.com/99designs/gqlgen/graphql"

	"usher.example/usher/graph"
)

func isUpload(r *http.Request) bool {
	mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	return r.Method == http.MethodPost && mediaType == "multipart/form-data"
}

// readMultipart follows the GraphQL multipart request convention: the parts operations and map, and the files.
func readMultipart(w http.ResponseWriter, r *http.Request) (req request, _ *unreadable) {
	r.Body = http.MaxBytesReader(w, r.Body, maxUploadBytes)
	parts, err := readParts(r)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge || r.ContentLength > maxUploadBytes {
		return req, &unreadable{http.StatusRequestEntityTooLarge, graph.Problem(graph.LimitExceeded, "%s", languageOf(r).Say("A file may have at most 50 MB."))}
	}
	var paths map[string][]string
	if err != nil || decodeJSON(parts["operations"].content, &req) != nil || decodeJSON(parts["map"].content, &paths) != nil {
		return req, badRequest(http.StatusBadRequest, "A multipart request needs the parts operations and map, each a JSON object, and its files.")
	}
	for name, places := range paths {
		for _, path := range places {
			file, sent := parts[name]
			if !sent || !setVariable(req.Variables, path, file.upload()) {
				return req, badRequest(http.StatusBadRequest, "The part map must pair each file with a variable, such as variables.input.file.")
			}
		}
	}
	return req, nil
}

type formPart struct {
	filename string
	content  []byte
}

func (p formPart) upload() graphql.Upload {
	return graphql.Upload{File: bytes.NewReader(p.content), Filename: p.filename, Size: int64(len(p.content))}
}

func readParts(r *http.Request) (map[string]formPart, error) {
	const mostParts = 10
	reader, err := r.MultipartReader()
	if err != nil || r.ContentLength > maxUploadBytes {
		return nil, err
	}
	parts := map[string]formPart{}
	for range mostParts {
		part, err := reader.NextPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF means that the body was cut short.
			return parts, nil
		}
		if err != nil {
			return nil, err
		}
		content, err := io.ReadAll(part)
		if err != nil {
			return nil, err
		}
		parts[part.FormName()] = formPart{filename: part.FileName(), content: content}
	}
	return nil, errors.New("too many parts")
}

// setVariable follows a path through objects. No input of the API takes a list of files.
func setVariable(variables map[string]any, path string, file graphql.Upload) bool {
	path, ok := strings.CutPrefix(path, "variables.")
	steps := strings.Split(path, ".")
	for _, step := range steps[:len(steps)-1] {
		variables, _ = variables[step].(map[string]any)
	}
	if ok = ok && variables != nil; ok {
		variables[steps[len(steps)-1]] = file
	}
	return ok
}
