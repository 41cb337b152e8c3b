package server

import (
	"context"
	"sync/atomic"
	"time"
)

// lane lets so many operations run at once, and the rest wait in order. Whoever would wait too long is refused
// at once, so that the server spends itself on those whom it can still answer in time.
type lane struct {
	name     string
	running  chan struct{}
	patience time.Duration

	waiting atomic.Int64
	// usual is a moving average of the nanoseconds that an operation takes.
	usual atomic.Int64
}

// A queue of this many for each place is always taken, since a few slow operations are no overload.
const alwaysQueued = 4

func newLane(name string, width int, patience time.Duration) *lane {
	return &lane{name: name, running: make(chan struct{}, width), patience: patience}
}

// enter returns nil when the operation is refused, and otherwise what ends it.
func (l *lane) enter(ctx context.Context) (leave func()) {
	select {
	case l.running <- struct{}{}:
	default:
		if !l.wait(ctx) {
			return nil
		}
	}
	began := time.Now()
	return func() {
		<-l.running
		usual := l.usual.Load()
		l.usual.Store(usual + (int64(min(time.Since(began), l.patience))-usual)/32)
	}
}

// isFull tells whether a newcomer would wait too long.
func (l *lane) isFull() bool {
	ahead, width := l.waiting.Load(), int64(cap(l.running))
	return ahead >= alwaysQueued*width && time.Duration(ahead*l.usual.Load()/width) > l.patience
}

func (l *lane) wait(ctx context.Context) bool {
	if l.isFull() {
		return false
	}
	l.waiting.Add(1)
	defer l.waiting.Add(-1)
	// The average knows nothing of operations that are stuck.
	giveUp := time.NewTimer(5 * l.patience)
	defer giveUp.Stop()
	select {
	case l.running <- struct{}{}:
		return true
	case <-giveUp.C:
	case <-ctx.Done():
	}
	return false
}
