package sale

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"usher.example/usher/internal/live"
	"usher.example/usher/internal/postgres"
)

// edit is a change to a cart: all of it happens, or none.
type edit struct {
	add  []place
	drop []Hold
}

// editCart locks the places, lets decide say what changes, checks the rules that bind every change, and writes.
func (s *Sale) editCart(ctx context.Context, e *Event, session Session, p places, decide func(*standing) (edit, error)) (cart *Cart, err error) {
	err = s.underLocks(ctx, e, session, scope{places: p}, func(ctx context.Context, st *standing) error {
		cart = st.Cart
		change, err := decide(st)
		if err != nil || len(change.add)+len(change.drop) == 0 {
			return err
		}
		dropped := holdIDs(change.drop)
		kept := st.holdsWhere(func(h Hold) bool { return !slices.Contains(dropped, h.ID) })
		added, refused := st.admit(kept, change.add)
		if refused != nil {
			return refused
		}
		return s.write(ctx, st, kept, added, change.drop)
	})
	return cart, err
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

const insertHold = `
INSERT INTO holds (event_id, cart_id, holder, seat_id, zone_id, wave_id, ticket_type_id, prices, held_at, expires_at)
VALUES ($1, $2, $3, nullif($4::bigint, 0), nullif($5::bigint, 0), nullif($6::bigint, 0), $7, $8, $9, $10) RETURNING id`

const saveCart = `
INSERT INTO carts (id, event_id, expires_at) VALUES ($1, $2, $3)
ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at`

func (s *Sale) write(ctx context.Context, st *standing, kept, added, dropped []Hold) error {
	var batch pgx.Batch
	st.queueEnding(&batch, added, dropped)
	for i, h := range added {
		batch.Queue(insertHold, st.Event.ID, st.id, st.holder.key, h.SeatID, h.ZoneID, h.waveID, h.TicketTypeID, h.prices, st.now, h.ExpiresAt).
			QueryRow(scanInto(&added[i].ID))
	}
	deadline := st.nextDeadline()
	if len(kept)+len(added) == 0 {
		deadline = time.Time{}
	}
	st.queueDeadline(&batch, deadline)
	s.queuePublish(st.tx, &batch, st.Event, placesOfHolds(slices.Concat(added, dropped)))
	if err := st.tx.SendLast(ctx, &batch); err != nil {
		return err
	}
	st.Holds = slices.Concat(kept, added)
	return nil
}

func (st *standing) queueEnding(batch *pgx.Batch, added, dropped []Hold) {
	sharesOf := 0
	if st.Event.Settings.Capacity != nil || len(st.waveLeft) > 0 {
		sharesOf = st.Event.ID
	}
	ids := append(holdIDs(dropped), st.holder.unswept...)
	seatsWereHeld := slices.ContainsFunc(st.stored.Seats, func(seat live.Seat) bool { return seat.HeldUntil != 0 })
	zones := pluck(st.stored.Zones, func(zone live.Zone) int { return zone.ID })
	if seatsWereHeld || len(ids)+len(zones) > 0 || sharesOf != 0 {
		batch.Queue(endHolds, ids, st.now, seatIDs(added), zones, sharesOf)
	}
}

func (c *Cart) queueDeadline(batch *pgx.Batch, deadline time.Time) {
	if !deadline.Equal(c.deadline) {
		batch.Queue(saveCart, c.id, c.Event.ID, postgres.NullTime(deadline))
		c.deadline = deadline
	}
}

func placesOfHolds(holds []Hold) movement {
	return movement{seats: seatIDs(holds), zones: zoneIDs(holds)}
}
