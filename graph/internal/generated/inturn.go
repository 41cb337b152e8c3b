package generated

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
)

// marshalInTurn is put in place of gqlgen's own function for lists (graph/graph.go). That starts a goroutine for each
// element, whose stack then has to grow. Usher's lists are in memory by now, so there is nothing to wait for side by side.
func marshalInTurn(ctx context.Context, length int, marshal func(context.Context, int) graphql.Marshaler) graphql.Array {
	elements := make(graphql.Array, length)
	for i := range elements {
		elements[i] = marshal(graphql.WithFieldContext(ctx, &graphql.FieldContext{Index: new(i)}), i)
	}
	return elements
}
