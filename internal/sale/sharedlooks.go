package sale

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// sharedLooks gathers the seats that are asked about while one look is under way, and looks at all of them next.
// Nobody gets the answer to a look that began before they asked.
type sharedLooks struct {
	looking sync.Mutex

	mu   sync.Mutex
	next *look
}

type look struct {
	owners map[int]string
	done   chan struct{}
}

// ask returns the seats' owners, among others. read gives them with spaces between, or nothing.
func (s *sharedLooks) ask(seatIDs []int, read func(seatIDs []int) string) map[int]string {
	s.mu.Lock()
	leads := s.next == nil
	if leads {
		s.next = &look{owners: map[int]string{}, done: make(chan struct{})}
	}
	own := s.next
	for _, id := range seatIDs {
		own.owners[id] = ""
	}
	s.mu.Unlock()

	if leads {
		s.lead(own, read)
	}
	<-own.done
	return own.owners
}

func (s *sharedLooks) lead(l *look, read func([]int) string) {
	defer close(l.done)
	s.looking.Lock()
	defer s.looking.Unlock()
	s.mu.Lock()
	s.next = nil
	s.mu.Unlock()

	all := slices.Collect(maps.Keys(l.owners))
	for i, owner := range strings.Split(read(all), " ") {
		l.owners[all[i]] = owner
	}
}
