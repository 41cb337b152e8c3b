package server

import (
	"context"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"golang.org/x/sync/semaphore"

	"usher.example/usher/graph"
)

func TestLargeAnswersInTheMakingShareOneBudgetAndSmallOnesNeedNone(t *testing.T) {
	b := budget{shared: semaphore.NewWeighted(100)}
	// answer makes one of so many values, and returns the code of its refusal.
	answer := func(values int, meanwhile func()) any {
		response := b.InterceptResponse(t.Context(), func(ctx context.Context) *graphql.Response {
			_, _ = b.InterceptField(ctx, func(context.Context) (any, error) { return string(make([]byte, values*bytesPerValue)), nil })
			meanwhile()
			return &graphql.Response{}
		})
		if len(response.Errors) == 0 {
			return nil
		}
		return response.Errors[0].Extensions["code"]
	}
	expect := func(want any, values int, meanwhile func()) {
		if got := answer(values, meanwhile); got != want {
			t.Errorf("%d values: got %v, want %v", values, got, want)
		}
	}
	expect(nil, smallAnswerValues+100, func() {
		expect(nil, smallAnswerValues, func() {})
		expect(graph.Overloaded, smallAnswerValues+1, func() {})
	})
	expect(nil, smallAnswerValues+100, func() {})
}
