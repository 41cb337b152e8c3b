package sale

import (
	"maps"
	"slices"
	"sync"
)

// sharedLooks gathers the keys that are asked about while one look is under way, and looks at all of them next.
// Nobody gets the answer to a look that began before they asked.
type sharedLooks[Key comparable, Answer any] struct {
	looking sync.Mutex

	mu   sync.Mutex
	next *look[Key, Answer]
}

type look[Key comparable, Answer any] struct {
	keys   map[Key]bool
	answer Answer
	done   chan struct{}
}

// ask returns what read makes of a list that has the keys among others. The answer is shared.
func (s *sharedLooks[Key, Answer]) ask(keys []Key, read func([]Key) Answer) Answer {
	s.mu.Lock()
	leads := s.next == nil
	if leads {
		s.next = &look[Key, Answer]{keys: map[Key]bool{}, done: make(chan struct{})}
	}
	own := s.next
	for _, key := range keys {
		own.keys[key] = true
	}
	s.mu.Unlock()

	if leads {
		s.lead(own, read)
	}
	<-own.done
	return own.answer
}

func (s *sharedLooks[Key, Answer]) lead(l *look[Key, Answer], read func([]Key) Answer) {
	defer close(l.done)
	s.looking.Lock()
	defer s.looking.Unlock()
	s.mu.Lock()
	s.next = nil
	s.mu.Unlock()
	l.answer = read(slices.Collect(maps.Keys(l.keys)))
}
