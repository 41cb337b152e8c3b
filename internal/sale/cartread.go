package sale

import (
	"context"
	"math"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"usher.example/usher/ent"
	"usher.example/usher/internal/event"
	"usher.example/usher/internal/live"
)

// Cart returns the session's cart, which may have no holds.
func (s *Sale) Cart(ctx context.Context, session Session, eventID int) (*Cart, error) {
	return withPublicEvent(ctx, s, eventID, func(e *Event) (*Cart, error) { return s.readCart(ctx, e, session) })
}

func (s *Sale) readCart(ctx context.Context, e *Event, session Session) (*Cart, error) {
	cart := s.newCart(e, session)
	var batch pgx.Batch
	var stored live.Change
	batch.Queue("SELECT " + planOnceWithIndexes)
	cart.queueRead(&batch)
	placesToCheckOut(cart.id).queueRead(&batch, &stored)
	if err := s.DB.Send(ctx, &batch); err != nil {
		return nil, err
	}
	e.Hall.Apply(stored)
	return cart, nil
}

func (s *Sale) newCart(e *Event, session Session) *Cart {
	return &Cart{
		Event: e, id: session.cartID(e.ID), now: s.Clock.Now(),
		device: s.hashedKey(ByDevice, e.ID, session.device[:]), capacityLeft: math.MaxInt32,
	}
}

const (
	readCart = `
SELECT e.revision, c.expires_at, coalesce(c.person, $2), coalesce(c.confirmed_email, ''),
       coalesce(a.id, 0), coalesce(a.name, ''), coalesce(a.quota, 0)
FROM events e LEFT JOIN carts c ON c.id = $1 LEFT JOIN access_codes a ON a.id = c.access_code_id WHERE e.id = $3`

	holdColumns = "id, coalesce(seat_id, 0), coalesce(zone_id, 0), coalesce(wave_id, 0), ticket_type_id, prices, expires_at"
	readHolds   = "SELECT " + holdColumns + " FROM holds WHERE cart_id = $1 AND expires_at > $2 ORDER BY id"

	heldByOthers     = "SELECT count(*) FROM holds WHERE event_id = $1 AND expires_at > $2 AND cart_id <> $3"
	readCapacityLeft = "SELECT capacity - sold - (" + heldByOthers + ") FROM capacities WHERE event_id = $1"
	readWaveTaken    = "SELECT (" + heldByOthers + " AND wave_id = $4) + (SELECT count(*) FROM " + countedLines + " WHERE l.wave_id = $4)"
)

// queueRead reads the cart, and all that its limits depend on.
func (c *Cart) queueRead(batch *pgx.Batch) {
	e := c.Event
	batch.Queue(readCart, c.id, c.device, e.ID).QueryRow(c.scan)
	batch.Queue(readHolds, c.id, c.now).Query(collectHolds(&c.Holds))
	c.queueHolder(batch)
	c.queueTurns(batch)
	if e.Settings.Capacity != nil {
		batch.Queue(readCapacityLeft, e.ID, c.now, c.id).QueryRow(scanInto(&c.capacityLeft))
	}
	c.waveLeft = map[int]int{}
	for _, wave := range e.sharedQuotas(c.now) {
		batch.Queue(readWaveTaken, e.ID, c.now, c.id, wave.ID).QueryRow(func(row pgx.Row) error {
			var taken int
			err := row.Scan(&taken)
			c.waveLeft[wave.ID] = *wave.Quota - taken
			return err
		})
	}
}

func (c *Cart) scan(row pgx.Row) error {
	var revision int
	var deadline pgtype.Timestamptz
	var code ent.AccessCode
	if err := row.Scan(&revision, &deadline, &c.holder.key, &c.ConfirmedEmail, &code.ID, &code.Name, &code.Quota); err != nil {
		return err
	}
	if c.deadline = deadline.Time; code.ID != 0 {
		c.holder.code = &code
	}
	if revision != c.Event.Revision {
		return event.ErrStale
	}
	return nil
}

func (h *Hold) columns() []any {
	return []any{&h.ID, &h.SeatID, &h.ZoneID, &h.waveID, &h.TicketTypeID, &h.prices, &h.ExpiresAt}
}

func collectHolds(into *[]Hold) func(pgx.Rows) error {
	return func(rows pgx.Rows) (err error) {
		*into, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (h Hold, err error) {
			err = row.Scan(h.columns()...)
			return h, err
		})
		return err
	}
}
