package server

import (
	"context"
	"reflect"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"usher.example/usher/graph"
)

// budget limits the complexity of an answer. A query's text cannot tell that, since a hall may have 50 seats or 100,000.
// So each list is charged when its length is known, and before any of it is written.
type budget struct{ useCases *graph.UseCases }

type valuesLeftKey struct{}

// A long text counts as one value for each so many bytes.
const bytesPerValue = 16

func (budget) ExtensionName() string                   { return "Budget" }
func (budget) Validate(graphql.ExecutableSchema) error { return nil }

func (b budget) InterceptResponse(ctx context.Context, next graphql.ResponseHandler) *graphql.Response {
	most := int64(maxValues)
	if graphql.HasOperationContext(ctx) && b.useCases.IsTrusted(ctx) {
		most = maxStaffValues
	}
	var left atomic.Int64
	left.Store(most)
	response := next(context.WithValue(ctx, valuesLeftKey{}, &left))
	if left.Load() < 0 {
		return &graphql.Response{Errors: gqlerror.List{graph.Problem(graph.LimitExceeded,
			"An answer may have at most %d values. Ask for fewer fields, or for a large plan as packedSeats.", most)}}
	}
	return response
}

func (budget) InterceptField(ctx context.Context, next graphql.Resolver) (any, error) {
	result, err := next(ctx)
	var cost int
	switch value := reflect.Indirect(reflect.ValueOf(result)); value.Kind() {
	case reflect.String:
		cost = value.Len() / bytesPerValue
	case reflect.Slice:
		if cost = value.Len(); cost > 0 {
			var size measure
			size.add(graphql.GetFieldContext(ctx).Field.Selections, 1)
			cost *= max(size.fields, 1)
		}
	}
	if cost > 1 {
		if left, ok := ctx.Value(valuesLeftKey{}).(*atomic.Int64); ok && left.Add(-int64(cost)) < 0 {
			return nil, graph.Problem(graph.LimitExceeded, "The answer is too large.")
		}
	}
	return result, err
}
