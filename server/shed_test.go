package server

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"usher.example/usher/graph"
)

func TestOnlyHoldsAreShedAndOnlyWhileTheirLaneIsFull(t *testing.T) {
	picking := newLane("picking", 1, time.Second)
	g := &gate{lanes: map[graph.Work]*lane{graph.Picking: picking}, metrics: newMetrics()}
	echo := g.shed(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) }))
	send := func(body string) string {
		answer := httptest.NewRecorder()
		echo.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "/graphql", strings.NewReader(body)))
		return fmt.Sprint(answer.Code, " ", answer.Header().Get("Retry-After"), " ", answer.Body)
	}
	picking.usual.Store(int64(100 * time.Millisecond))
	for _, c := range []struct {
		waiting    int64
		body, want string
	}{{10, "holdSeats(", "200  holdSeats("}, {11, "checkout(", "200  checkout("}, {11, "holdSeats(", `503 2 {"errors":[{"message":"Very many people`}} {
		if picking.waiting.Store(c.waiting); !strings.HasPrefix(send(c.body), c.want) {
			t.Errorf("%+v: got %s", c, send(c.body))
		}
	}
}

func TestRefusalsBeyondTheirPaceWaitButNeverLong(t *testing.T) {
	p, now := pacer{interval: 10 * time.Millisecond}, time.Now()
	var waits []time.Duration
	for range 1_000 {
		waits = append(waits, max(p.wait(now), 0))
	}
	if waits[10] != 0 || waits[20] != 100*time.Millisecond || waits[999] != retryPause || p.wait(now.Add(3*time.Second)) > 0 {
		t.Errorf("the waits are %v, %v and %v", waits[10], waits[20], waits[999])
	}
}
