package server

import (
	"context"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// textCache is bounded by the length of its queries as well as their number, since a parsed query can be a hundred
// times the size of its text.
type textCache[Value any] struct {
	length func(key string, value Value) int

	mu      sync.Mutex
	entries *simplelru.LRU[string, Value]
	bytes   int
}

func newTextCache[Value any](length func(key string, value Value) int) *textCache[Value] {
	c := &textCache[Value]{length: length}
	c.entries, _ = simplelru.NewLRU(cachedQueries, func(key string, value Value) { c.bytes -= length(key, value) }) // Only a size below 1 fails.
	return c
}

func (c *textCache[Value]) Get(_ context.Context, key string) (Value, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.entries.Get(key)
}

func (c *textCache[Value]) Add(_ context.Context, key string, value Value) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(key)
	c.entries.Add(key, value)
	for c.bytes += c.length(key, value); c.bytes > cachedQueryBytes; {
		c.entries.RemoveOldest()
	}
}
