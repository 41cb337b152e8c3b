package sale

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"usher.example/usher/internal/live"
	"usher.example/usher/internal/postgres"
)

// edit is a change to a cart: all of it happens, or none.
type edit struct {
	add  []place
	drop []Hold
}

// wish is one session's request for an edit, and once it is done its outcome.
type wish struct {
	session Session
	// seats and zones are all that decide may add or drop.
	seats, zones []int
	decide       func(*standing) (edit, error)

	cart *Cart
	err  error
}

// errLater is the outcome of a wish that depends on what an earlier one in its transaction did.
var errLater = errors.New("the wish must wait for the next transaction")

// editCart lets the wish say what changes, checks the rules that bind every change, and writes.
func (s *Sale) editCart(ctx context.Context, e *Event, w wish) (*Cart, error) {
	for w.err = errLater; errors.Is(w.err, errLater); {
		s.convoys.carry(ctx, s, e, &w)
	}
	return w.cart, w.err
}

// grant decides on the wishes of different sessions one by one, and writes them all in one transaction.
func (s *Sale) grant(ctx context.Context, e *Event, wishes []*wish) error {
	return s.DB.InTx(ctx, func(ctx context.Context, tx *postgres.Tx) error {
		var all carts
		var seats, zones []int
		now := s.Clock.Now()
		for _, w := range wishes {
			w.cart = s.newCart(e, w.session, now)
			all, seats, zones = append(all, w.cart), append(seats, w.seats...), append(zones, w.zones...)
		}
		stored, err := all.lockAndRead(ctx, tx, scope{places: places{seats: listed(seats), zones: listed(zones)}})
		if err != nil {
			return err
		}
		var granted grants
		for _, w := range wishes {
			w.err = granted.consider(w, &standing{Cart: w.cart, tx: tx, stored: stored})
		}
		if len(granted.added)+len(granted.dropped) == 0 {
			return nil
		}
		return s.write(ctx, &standing{Cart: all[0], tx: tx, stored: stored}, &granted)
	})
}

// grants are the edits that one transaction has decided on.
type grants struct {
	// carts are as they will be once the edits are written.
	carts          carts
	added, dropped []Hold
	// owners has the cart of each added hold, and ids where its id belongs.
	owners carts
	ids    []*int
}

func (g *grants) consider(w *wish, st *standing) error {
	isWishedFor := func(h Hold) bool { return slices.Contains(w.seats, h.SeatID) }
	if slices.ContainsFunc(g.added, isWishedFor) || slices.ContainsFunc(g.dropped, isWishedFor) ||
		slices.ContainsFunc(g.carts, func(c *Cart) bool { return c.holder.key == st.holder.key }) {
		return errLater
	}
	change, err := w.decide(st)
	if err != nil || len(change.add)+len(change.drop) == 0 {
		return err
	}
	dropped := holdIDs(change.drop)
	kept := st.holdsWhere(func(h Hold) bool { return !slices.Contains(dropped, h.ID) })
	added, refused := st.admit(kept, change.add)
	if refused != nil {
		return refused
	}
	if st.deadline, st.Holds = st.nextDeadline(), slices.Concat(kept, added); len(st.Holds) == 0 {
		st.deadline = time.Time{}
	}
	for i := range added {
		g.owners, g.ids = append(g.owners, st.Cart), append(g.ids, &st.Holds[len(kept)+i].ID)
	}
	g.carts, g.added, g.dropped = append(g.carts, st.Cart), append(g.added, added...), append(g.dropped, change.drop...)
	return nil
}

// endHolds moves holds into the past: those with the ids $1, and those that ran out before $2 on the seats $3,
// in the zones $4 or in the event $5. Whoever reuses the place or the share of a hold that has run out must
// end it. Otherwise its own checkout, having read the clock a moment earlier, could still succeed.
const endHolds = `
WITH ended AS (
  DELETE FROM holds WHERE id = ANY(ARRAY(
    SELECT id FROM holds
    WHERE id = ANY($1) OR expires_at <= $2 AND (seat_id = ANY($3) OR zone_id = ANY($4) OR event_id = $5)
    ORDER BY id FOR UPDATE))
  RETURNING *
)
INSERT INTO past_holds (event_id, cart_id, holder, seat_id, zone_id, held_at, ended_at, deadline)
SELECT DISTINCT event_id, cart_id, holder, seat_id, zone_id, held_at, least(expires_at, $2), expires_at FROM ended`

const insertHolds = `
INSERT INTO holds (event_id, held_at, cart_id, holder, seat_id, zone_id, wave_id, ticket_type_id, prices, expires_at)
SELECT $1, $2, cart, holder, nullif(seat, 0), nullif(zone, 0), nullif(wave, 0), kind, prices, until
FROM unnest($3::uuid[], $4::text[], $5::bigint[], $6::bigint[], $7::bigint[], $8::bigint[], $9::jsonb[], $10::timestamptz[])
  AS added (cart, holder, seat, zone, wave, kind, prices, until)
RETURNING id`

const saveDeadlines = `
INSERT INTO carts (event_id, id, expires_at) SELECT $1, * FROM unnest($2::uuid[], $3::timestamptz[])
ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at WHERE carts.expires_at IS DISTINCT FROM excluded.expires_at`

// write is the transaction's second round trip, which commits it.
func (s *Sale) write(ctx context.Context, st *standing, g *grants) error {
	ended := holdIDs(g.dropped)
	for _, c := range g.carts {
		ended = append(ended, c.holder.unswept...)
	}
	var batch pgx.Batch
	st.queueEnding(&batch, g.added, ended)
	if len(g.added) > 0 {
		g.queueInsert(&batch)
	}
	g.carts.queueDeadlines(&batch)
	s.queuePublish(st.tx, &batch, st.Event, placesOfHolds(slices.Concat(g.added, g.dropped)))
	return st.tx.SendLast(ctx, &batch)
}

func (g *grants) queueInsert(batch *pgx.Batch) {
	var holders []string
	var seats, zones, waves, kinds []int
	var prices []map[int]int64
	var deadlines []time.Time
	for i, h := range g.added {
		holders, seats, zones, waves = append(holders, g.owners[i].holder.key), append(seats, h.SeatID), append(zones, h.ZoneID), append(waves, h.waveID)
		kinds, prices, deadlines = append(kinds, h.TicketTypeID), append(prices, h.prices), append(deadlines, h.ExpiresAt)
	}
	ids, _ := g.owners.keys()
	batch.Queue(insertHolds, g.owners[0].Event.ID, g.owners[0].now, ids, holders, seats, zones, waves, kinds, prices, deadlines).Query(func(rows pgx.Rows) error {
		for i := 0; rows.Next(); i++ {
			if err := rows.Scan(g.ids[i]); err != nil {
				return err
			}
		}
		return rows.Err()
	})
}

// queueEnding ends the holds with the given ids, and those that have run out whose place or share is reused.
func (st *standing) queueEnding(batch *pgx.Batch, added []Hold, ids []int) {
	sharesOf := 0
	if st.Event.Settings.Capacity != nil || len(st.waveLeft) > 0 {
		sharesOf = st.Event.ID
	}

	seatsWereHeld := slices.ContainsFunc(st.stored.Seats, func(seat live.Seat) bool { return seat.HeldUntil != 0 })
	zones := pluck(st.stored.Zones, func(zone live.Zone) int { return zone.ID })
	if seatsWereHeld || len(ids)+len(zones) > 0 || sharesOf != 0 {
		batch.Queue(endHolds, ids, st.now, seatIDs(added), zones, sharesOf)
	}
}

func (cs carts) queueDeadlines(batch *pgx.Batch) {
	ids, _ := cs.keys()
	deadlines := make([]pgtype.Timestamptz, len(cs))
	for i, c := range cs {
		deadlines[i] = postgres.NullTime(c.deadline)
	}
	batch.Queue(saveDeadlines, cs[0].Event.ID, ids, deadlines)
}

func placesOfHolds(holds []Hold) movement {
	return movement{seats: seatIDs(holds), zones: zoneIDs(holds)}
}
