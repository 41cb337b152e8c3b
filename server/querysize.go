package server

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"usher.example/usher/graph"
)

// querySize refuses an operation that is too wide or deep, before it costs anything to run.
type querySize struct{}

func (querySize) ExtensionName() string                   { return "QuerySize" }
func (querySize) Validate(graphql.ExecutableSchema) error { return nil }

// MutateOperationContext comes after validation, and counts a fragment each time that it is used.
func (querySize) MutateOperationContext(_ context.Context, operation *graphql.OperationContext) *gqlerror.Error {
	var size measure
	size.add(operation.Operation.SelectionSet, 1)
	if operation.Operation.Operation == ast.Subscription && (len(operation.RawQuery) > maxSubscriptionBytes || size.aliases > maxSubscriptionAliases) {
		return graph.Problem(graph.LimitExceeded, "A subscription may have at most %d bytes and %d aliases.", maxSubscriptionBytes, maxSubscriptionAliases)
	}
	return size.excess()
}

type measure struct{ fields, aliases, aliasBytes, depth int }

func (m *measure) add(selections ast.SelectionSet, depth int) {
	for _, selection := range selections {
		if m.fields++; m.fields > maxQueryFields {
			return
		}
		switch s := selection.(type) {
		case *ast.Field:
			if m.depth = max(m.depth, depth); s.Alias != s.Name {
				m.aliases++
				m.aliasBytes += len(s.Alias)
			}
			m.add(s.SelectionSet, depth+1)
		case *ast.InlineFragment:
			m.add(s.SelectionSet, depth)
		case *ast.FragmentSpread:
			if s.Definition != nil {
				m.add(s.Definition.SelectionSet, depth)
			}
		}
	}
}

func (m *measure) excess() *gqlerror.Error {
	if m.fields <= maxQueryFields && m.aliases <= maxQueryAliases && m.depth <= maxQueryDepth {
		return nil
	}
	return graph.Problem(graph.LimitExceeded, "A query may have at most %d fields and %d aliases, and be %d deep.",
		maxQueryFields, maxQueryAliases, maxQueryDepth)
}
