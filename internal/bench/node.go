package bench

import (
	"bufio"
	"io"
	"log/slog"
	"net/http"
	"os"
	"runtime/pprof"

	"github.com/99designs/gqlgen/graphql/handler"
	"github.com/99designs/gqlgen/graphql/handler/transport"

	"usher.example/usher/graph"
)

const (
	// ServerCommand is the hidden subcommand of bench that is serve with ProfileOnRequest.
	ServerCommand = "server"
	// StockFlag makes that command serve WithStockTransport.
	StockFlag = "stock"

	stockPath = "/stock/graphql"
)

// ProfileOnRequest writes a CPU profile to the file that a line names, until the next line comes.
func ProfileOnRequest(requests io.Reader) {
	for lines := bufio.NewScanner(requests); lines.Scan(); {
		file, err := os.Create(lines.Text())
		if err == nil {
			err = pprof.StartCPUProfile(file)
		}
		if err != nil {
			slog.Error("no CPU profile is taken", "error", err)
		}
		lines.Scan()
		pprof.StopCPUProfile()
		_ = file.Close()
	}
}

// WithStockTransport also serves the schema through gqlgen's own WebSocket transport.
func WithStockTransport(useCases *graph.UseCases, rest http.Handler) http.Handler {
	stock := handler.New(useCases.Schema())
	stock.AddTransport(transport.Websocket{})
	routes := http.NewServeMux()
	routes.Handle(stockPath, stock)
	routes.Handle("/", rest)
	return routes
}
