package sale

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// What tells one device from another is kept until this long after an event starts.
const keptAfterStart = 12 * time.Hour

const eventsOver = "(SELECT id FROM events WHERE starts_at < $1)"

// Rows that a sale has locked are left for the next time.
var afterTheEvent = []string{
	"DELETE FROM holds WHERE id IN (SELECT id FROM holds WHERE event_id IN " + eventsOver + " AND expires_at < $2 FOR UPDATE SKIP LOCKED)",
	"DELETE FROM past_holds WHERE event_id IN " + eventsOver + " OR ended_at < $2::timestamptz - interval '25 hours'",
	"DELETE FROM carts WHERE event_id IN " + eventsOver + " AND (expires_at IS NULL OR expires_at < $2)",
}

const forgetBuyers = `
UPDATE orders SET mailbox = NULL, holder = CASE WHEN holder LIKE 'code:%' THEN holder END
WHERE id IN (SELECT id FROM orders WHERE mailbox IS NOT NULL AND event_id IN ` + eventsOver + ` FOR NO KEY UPDATE SKIP LOCKED)`

// Tidy deletes what no rule needs any more, and with it every hash of a device once its event is over.
// Nothing in a sale depends on when it runs.
func (s *Sale) Tidy(ctx context.Context) error {
	now := s.Clock.Now()
	over := now.Add(-keptAfterStart)
	var batch pgx.Batch
	for _, statement := range afterTheEvent {
		batch.Queue(statement, over, now)
	}
	batch.Queue(forgetBuyers, over)
	for _, table := range []string{"waiters", "queue_places", "queues"} {
		batch.Queue("DELETE FROM "+table+" WHERE event_id IN "+eventsOver, over)
	}
	batch.Queue("DELETE FROM email_confirmations WHERE expires_at < $1", now)
	return s.DB.Send(ctx, &batch)
}
