package server

import (
	"maps"
	"net"
	"net/http"
	"slices"
	"sync"

	"github.com/99designs/gqlgen/graphql"
	"github.com/gorilla/websocket"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"usher.example/usher/graph"
)

// socketTransport is a gqlgen transport for both WebSocket subprotocols. Unlike the stock one it
// bounds what a client can hold, and executes each distinct seatMap subscription once for all (stream.go).
type socketTransport struct {
	useCases *graph.UseCases
	proxies  proxies
	gate     *gate
	upgrader websocket.Upgrader
	streams  streams
	serving  sync.WaitGroup

	mu     sync.Mutex
	open   map[*socket]bool
	closed bool
}

func newSocketTransport(useCases *graph.UseCases, trusted proxies, gate *gate) *socketTransport {
	return &socketTransport{
		useCases: useCases,
		proxies:  trusted,
		gate:     gate,
		open:     map[*socket]bool{},
		streams:  streams{byKey: map[streamKey]*stream{}},
		upgrader: websocket.Upgrader{
			Subprotocols: []string{currentProtocol.name, legacyProtocol.name},
			// Subscribers say little and are idle between frames, so they share their write buffers.
			ReadBufferSize:  512,
			WriteBufferSize: 8 << 10,
			WriteBufferPool: &sync.Pool{},
			// The route has checked the origin already.
			CheckOrigin: func(*http.Request) bool { return true },
		},
	}
}

func (t *socketTransport) Supports(r *http.Request) bool { return websocket.IsWebSocketUpgrade(r) }

func (t *socketTransport) Do(w http.ResponseWriter, r *http.Request, executor graphql.GraphExecutor) {
	if t.count() >= maxSockets {
		refuse(w, r, gqlerror.List{graph.TryLater(graph.Overloaded, retryPause)})
		return
	}
	conn, err := t.upgrader.Upgrade(w, r, nil)
	if err != nil {
		return
	}
	if tcp, ok := conn.NetConn().(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(socketSendBuffer)
	}
	s := &socket{
		transport: t, executor: executor, conn: conn, protocol: protocols[conn.Subprotocol()],
		address: t.proxies.clientAddress(r), authorization: r.Header.Get("Authorization"), language: languageOf(r),
		operations: map[string]*operation{},
	}
	if s.protocol == nil {
		s.close(closeUnknownProtocol, "Subprotocol not acceptable")
	} else if !t.start(s) {
		s.close(websocket.CloseGoingAway, "Server is stopping")
	}
}

// start serves the socket on a goroutine of its own, so that the request's memory and stack are freed.
func (t *socketTransport) start(s *socket) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed {
		return false
	}
	t.open[s] = true
	t.serving.Go(func() {
		s.serve()
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.open, s)
	})
	return true
}

func (t *socketTransport) count() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.open)
}

func (t *socketTransport) closeAll() {
	t.mu.Lock()
	t.closed = true
	open := slices.Collect(maps.Keys(t.open))
	t.mu.Unlock()
	for _, s := range open {
		t.serving.Go(func() { s.close(websocket.CloseGoingAway, "Server is stopping") })
	}
	t.serving.Wait()
}
