package server

import (
	"context"
	"reflect"
	"runtime"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"golang.org/x/sync/semaphore"

	"usher.example/usher/graph"
)

// budget limits the complexity of an answer. A query's text cannot tell that, since a hall may have 50 seats or 100,000.
// So each list is charged when its length is known, and before any of it is written.
type budget struct {
	useCases *graph.UseCases
	// shared has the values that the public's large answers may have in the making, all together.
	shared *semaphore.Weighted
}

func newBudget(useCases *graph.UseCases) budget {
	return budget{useCases, semaphore.NewWeighted(maxValues * int64(max(1, runtime.GOMAXPROCS(0)/4)))}
}

// spending is what one answer has cost so far.
type spending struct {
	// Beyond own, it borrows from what is shared.
	own, most       int64
	spent, borrowed atomic.Int64
	crowdedOut      atomic.Bool
}

type spendingKey struct{}

// A long text counts as one value for each so many bytes.
const bytesPerValue = 16

func (budget) ExtensionName() string                   { return "Budget" }
func (budget) Validate(graphql.ExecutableSchema) error { return nil }

func (b budget) InterceptResponse(ctx context.Context, next graphql.ResponseHandler) *graphql.Response {
	s := &spending{own: smallAnswerValues, most: maxValues}
	if graphql.HasOperationContext(ctx) && b.useCases.IsTrusted(ctx) {
		s.own, s.most = maxStaffValues, maxStaffValues
	}
	defer func() {
		if borrowed := s.borrowed.Load(); borrowed > 0 {
			b.shared.Release(borrowed)
		}
	}()
	response := next(context.WithValue(ctx, spendingKey{}, s))
	switch {
	case s.spent.Load() > s.most:
		return &graphql.Response{Errors: gqlerror.List{graph.Problem(graph.LimitExceeded,
			"An answer may have at most %d values. Ask for fewer fields, or for a large plan as packedSeats.", s.most)}}
	case s.crowdedOut.Load():
		return &graphql.Response{Errors: gqlerror.List{graph.TryLater(graph.Overloaded, retryPause)}}
	}
	return response
}

func (b budget) InterceptField(ctx context.Context, next graphql.Resolver) (any, error) {
	result, err := next(ctx)
	var cost int
	switch value := reflect.Indirect(reflect.ValueOf(result)); value.Kind() {
	case reflect.String:
		cost = value.Len() / bytesPerValue
	case reflect.Slice:
		if cost = value.Len(); cost > 0 {
			var size measure
			size.add(graphql.GetFieldContext(ctx).Field.Selections, 1)
			cost *= max(size.fields, 1) + size.aliasBytes/bytesPerValue
		}
	}
	if cost > 1 {
		if s, ok := ctx.Value(spendingKey{}).(*spending); ok && !b.charge(s, int64(cost)) {
			return nil, graph.Problem(graph.LimitExceeded, "The answer is too large.")
		}
	}
	return result, err
}

func (b budget) charge(s *spending, cost int64) (allowed bool) {
	spent := s.spent.Add(cost)
	switch beyond := min(cost, spent-s.own); {
	case spent > s.most || s.crowdedOut.Load():
		return false
	case beyond <= 0:
	case b.shared.TryAcquire(beyond):
		s.borrowed.Add(beyond)
	default:
		s.crowdedOut.Store(true)
		return false
	}
	return true
}
