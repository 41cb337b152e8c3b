package sale

import (
	"sync"
	"time"
)

// Orders that follow each other more closely than this, for half a second's worth, are a rush.
const calmInterval = 20 * time.Millisecond

// pace is a leaking bucket of this node's orders.
type pace struct {
	mu      sync.Mutex
	emptyAt time.Time
}

func (p *pace) count() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.emptyAt = time.Now().Add(min(max(time.Until(p.emptyAt), 0)+calmInterval, time.Second))
}

// SellsFast tells whether this node is taking more than 50 orders a second.
func (s *Sale) SellsFast() bool {
	s.pace.mu.Lock()
	defer s.pace.mu.Unlock()
	return time.Until(s.pace.emptyAt) > time.Second/2
}
