package sale

import (
	"context"
	"crypto/rand"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"usher.example/usher/ent"
	"usher.example/usher/ent/order"
	"usher.example/usher/internal/field"
	"usher.example/usher/internal/jobs"
	"usher.example/usher/internal/language"
	"usher.example/usher/internal/postgres"
	"usher.example/usher/internal/refusal"
	"usher.example/usher/internal/ticket"
)

// Purchase is a buyer's request to check out.
type Purchase struct {
	EventID        int
	Name, Email    string
	IdempotencyKey string
	// HoldIDs, unless nil, is the cart as the buyer saw it.
	HoldIDs []int
}

// Terms say how an order is to be paid. What does not apply is nil.
type Terms struct {
	Method                 *order.PaymentMethod
	BankAccountID          *int
	Reference              *string
	DueDate, LapsesAfter   *time.Time
	RemindAt, CardDeadline *time.Time
}

// OfferTerms gives the terms for a cart that costs something, or refuses. It runs inside the transaction.
type OfferTerms func(cart *Cart, now time.Time) (Terms, error)

// Checkout turns the cart into an order, in one transaction. Repeated, it returns the same order.
func (s *Sale) Checkout(ctx context.Context, session Session, purchase Purchase, offer OfferTerms) (*Order, error) {
	if err := purchase.clean(); err != nil {
		return nil, err
	}
	id, err := withPublicEvent(ctx, s, purchase.EventID, func(e *Event) (orderID int, err error) {
		locked := scope{mailbox: s.mailboxKey(e.ID, purchase.Email), places: placesToCheckOut(session.cartID(e.ID))}
		err = s.underLocks(ctx, e, session, locked, func(ctx context.Context, st *standing) (err error) {
			if orderID, err = st.earlierOrder(ctx, purchase.IdempotencyKey); !ent.IsNotFound(err) {
				return err
			}
			terms, err := st.checkPurchase(purchase, offer)
			if err != nil {
				return err
			}
			if orderID, err = s.sell(ctx, st, purchase, terms); err != nil {
				return err
			}
			return s.confirm(ctx, st.tx, orderID, terms)
		})
		return orderID, err
	})
	if err != nil {
		return nil, err
	}
	return s.findOrder(ctx, order.ID(id))
}

func (st *standing) earlierOrder(ctx context.Context, idempotencyKey string) (int, error) {
	return st.tx.Ent().Order.Query().Where(order.CartID(st.id), order.IdempotencyKey(idempotencyKey)).OnlyID(ctx)
}

// confirm mails the buyer, unless they are on their way to pay by card and will hear of that in a moment.
func (s *Sale) confirm(ctx context.Context, tx *postgres.Tx, orderID int, terms Terms) error {
	switch {
	case terms.Method == nil:
		return s.Jobs.Add(ctx, tx, jobs.NewOrderMail(orderID, jobs.OrderPaid))
	case terms.Reference != nil:
		return s.Jobs.Add(ctx, tx, jobs.NewOrderMail(orderID, jobs.OrderPlaced))
	}
	return nil
}

// CardDeadline is when an unpaid card order of this cart would lapse. It counts as a hold, so it ends
// no later than its holder's time on any of the places does.
func (c *Cart) CardDeadline() time.Time {
	left := seconds(c.Event.Settings.CardPaymentSeconds)
	for _, hold := range c.Holds {
		spent, _ := timeSpent(spansOn(c.holder.spans, place{hold.SeatID, hold.ZoneID}), c.now)
		left = min(left, seconds(c.Event.Settings.HoldBudgetSeconds)-spent)
	}
	return c.now.Add(left)
}

func (p *Purchase) clean() error {
	var form refusal.Form
	p.Name = form.Clean("name", p.Name, field.Name)
	p.Email = form.Clean("email", p.Email, field.Email)
	p.IdempotencyKey = form.Clean("idempotencyKey", p.IdempotencyKey, field.Name)
	return form.Err()
}

func (st *standing) checkPurchase(purchase Purchase, offer OfferTerms) (Terms, error) {
	switch {
	case st.ranOut():
		return Terms{}, holdExpired()
	case len(st.Holds) == 0:
		return Terms{}, refusal.New(refusal.CartEmpty, "Your cart is empty. Please pick your places first.")
	case purchase.HoldIDs != nil && !slices.Equal(slices.Sorted(slices.Values(purchase.HoldIDs)), holdIDs(st.Holds)):
		return Terms{}, refusal.New(refusal.HoldExpired, "Your cart has changed since you last saw it. Please look at it again.").At("lineIds")
	}
	if warnings := st.Warnings(); len(warnings) > 0 {
		return Terms{}, warnings[0]
	}
	if st.Total().Minor == 0 {
		return Terms{}, nil
	}
	return offer(st.Cart, st.now)
}

// ranOut tells a cart whose time ran out from one that was emptied or never filled.
func (c *Cart) ranOut() bool { return len(c.Holds) == 0 && !c.deadline.IsZero() }

func holdExpired() *refusal.Error {
	return refusal.New(refusal.HoldExpired, "Your time ran out, so the places went back on sale. Please pick them again.")
}

// Only what this statement itself deletes is sold: a hold that another buyer has reclaimed is not there.
const insertOrder = `
WITH bought AS (
  DELETE FROM holds WHERE id = ANY(ARRAY(SELECT id FROM holds WHERE id = ANY(@holds) ORDER BY id FOR UPDATE)) RETURNING *
), placed AS (
  INSERT INTO orders (event_id, cart_id, idempotency_key, secret, status, name, email, search_text, currency, total, created_at, holder, mailbox, language,
                      payment_method, bank_account_id, payment_reference, due_date, lapses_after, remind_at, card_deadline)
  VALUES (@event, @cart, @key, @secret, @status, @name, @email, @search, @currency, @total, @now, @holder, @mailbox, @language,
          @method, @account, @reference, @due, @lapses, @remind, @cardDeadline)
  RETURNING id
)
INSERT INTO order_lines (order_id, seat_id, zone_id, wave_id, held_at, ticket_type_id, price)
SELECT placed.id, seat_id, zone_id, wave_id, held_at, ticket_type_id, (prices ->> ticket_type_id::text)::bigint
FROM bought, placed ORDER BY bought.id
RETURNING order_id, id`

func (s *Sale) sell(ctx context.Context, st *standing, purchase Purchase, terms Terms) (orderID int, err error) {
	total, status := st.Total(), order.StatusPending
	if total.Minor == 0 {
		status = order.StatusPaid
	}
	var batch pgx.Batch
	var lineIDs []int
	batch.Queue(insertOrder, pgx.StrictNamedArgs{
		"holds": holdIDs(st.Holds), "event": st.Event.ID, "cart": [16]byte(st.id), "key": purchase.IdempotencyKey,
		"secret": rand.Text(), "status": status, "name": purchase.Name, "email": purchase.Email, "search": searchText(purchase.Name, purchase.Email),
		"currency": total.Currency, "total": total.Minor, "now": st.now, "method": terms.Method,
		"holder": st.holder.key, "mailbox": s.mailboxKey(st.Event.ID, purchase.Email), "language": language.ShownOr(ctx, st.Event.Language),
		"account": terms.BankAccountID, "reference": terms.Reference, "due": terms.DueDate, "lapses": terms.LapsesAfter,
		"remind": terms.RemindAt, "cardDeadline": terms.CardDeadline,
	}).Query(func(rows pgx.Rows) error {
		var lineID int
		_, err := pgx.ForEachRow(rows, []any{&orderID, &lineID}, func() error { lineIDs = append(lineIDs, lineID); return nil })
		if err == nil && len(lineIDs) != len(st.Holds) {
			return holdExpired()
		}
		return err
	})
	st.deadline = time.Time{}
	carts{st.Cart}.queueDeadlines(&batch)
	moved := movement{seats: seatIDs(st.Holds), zones: zoneIDs(st.Holds), sold: 1}
	if err := s.publish(ctx, st.tx, &batch, st.Event, moved); err != nil || status != order.StatusPaid {
		return orderID, err
	}
	return orderID, ticket.Issue(ctx, st.tx, lineIDs, st.now)
}
