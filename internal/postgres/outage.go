package postgres

import (
	"context"
	"database/sql/driver"
	"errors"
	"io"
	"net"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"usher.example/usher/internal/clock"
)

const (
	watchInterval = 500 * time.Millisecond
	silenceLimit  = 5 * time.Second
)

// IsOutage tells whether an error says that the database cannot be reached, and not that a statement was wrong.
func IsOutage(err error) bool {
	const connectionFailed, shuttingDown = "08", "57P"
	if refused, ok := errors.AsType[*pgconn.PgError](err); ok && (strings.HasPrefix(refused.Code, connectionFailed) || strings.HasPrefix(refused.Code, shuttingDown)) {
		return true
	}
	_, cannotConnect := errors.AsType[*pgconn.ConnectError](err)
	_, cutOff := errors.AsType[net.Error](err)
	return cannotConnect || cutOff || errors.Is(err, driver.ErrBadConn) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed)
}

// Silent tells whether the database has stopped answering without hanging up, so that each request would wait in vain.
// One that refuses connections needs no such watch. It is known only while Watch runs.
func (db *DB) Silent() bool { return db.silent.Load() }

// Watch pings the database until ctx ends, on a connection of its own: a busy pool is no outage.
func (db *DB) Watch(ctx context.Context) {
	var own *pgx.Conn
	clock.Every(ctx, watchInterval, func() {
		ctx, cancel := context.WithTimeout(ctx, silenceLimit)
		defer cancel()
		var err error
		if own == nil || own.IsClosed() {
			own, err = db.Dial(ctx)
		} else {
			err = own.Ping(ctx)
		}
		db.silent.Store(err != nil && ctx.Err() != nil)
	})
	if own != nil {
		_ = own.Close(ctx)
	}
}
