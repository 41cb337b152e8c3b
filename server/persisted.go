package server

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"usher.example/usher/graph"
)

const persistedQueryNotFound = "PERSISTED_QUERY_NOT_FOUND"

// persistedQueries is gqlgen's, with a code on every error. Each node learns the queries by itself.
type persistedQueries struct {
	extension.AutomaticPersistedQuery
}

func (p persistedQueries) MutateOperationParameters(ctx context.Context, params *graphql.RawParams) *gqlerror.Error {
	problem := p.AutomaticPersistedQuery.MutateOperationParameters(ctx, params)
	if problem != nil && problem.Extensions["code"] == nil {
		return graph.Problem(graph.BadRequest, "extensions.persistedQuery needs version 1, and the query's SHA-256 as sha256Hash.")
	}
	return problem
}
