package payment

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"usher.example/usher/ent"
	entmovement "usher.example/usher/ent/movement"
	"usher.example/usher/internal/sale"
)

// The kinds and methods of a movement.
const (
	payment    = entmovement.KindPayment
	refund     = entmovement.KindRefund
	byTransfer = entmovement.MethodBankTransfer
	byCard     = entmovement.MethodCard
)

// movement is a row to add to the ledger. A negative amount takes back an earlier row of its kind.
type movement struct {
	kind   entmovement.Kind
	method entmovement.Method
	amount int64
	// externalID, if set, is booked at most once.
	externalID string
	// by is the member of staff who entered it by hand.
	by string
}

// book adds a movement to a locked order's ledger, and makes the order follow.
func (p *Payments) book(ctx context.Context, o *sale.LockedOrder, m movement) error {
	create := o.Tx.Ent().Movement.Create().SetOrderID(o.ID).SetKind(m.kind).SetMethod(m.method).SetAmount(m.amount).SetRecordedBy(m.by).SetRecordedAt(o.Now)
	if m.externalID != "" {
		if slices.ContainsFunc(o.Edges.Movements, func(row *ent.Movement) bool { return row.ExternalID != nil && *row.ExternalID == m.externalID }) {
			return nil
		}
		create.SetExternalID(m.externalID)
	}
	row, err := create.Save(ctx)
	if err != nil {
		return err
	}
	o.Edges.Movements = append(o.Edges.Movements, row)
	return followLedger(ctx, o)
}

// followLedger can be repeated at any time, since it goes by the sums.
func followLedger(ctx context.Context, o *sale.LockedOrder) error {
	sums := map[entmovement.Kind]int64{}
	for _, row := range o.Edges.Movements {
		sums[row.Kind] += row.Amount
	}
	return o.SetMoney(ctx, sums[payment], sums[refund])
}

// onCard is the money that came by card and can still go back there. A card that has bounced one refund takes no other.
func onCard(o *sale.Order) (amount int64) {
	for _, row := range o.Edges.Movements {
		if row.Method == byCard && row.Kind == refund && row.Amount < 0 {
			return 0
		}
		if row.Method == byCard && row.Kind == payment {
			amount += row.Amount
		} else if row.Method == byCard {
			amount -= row.Amount
		}
	}
	return amount
}

// So many orders are changed at once: enough to share commits, and few enough to leave a sale its connections.
const ordersAtOnce = 4

// eachOrder changes each order in a transaction of its own: one for all of them would deadlock with a checkout.
// One that fails does not stop the others.
func (p *Payments) eachOrder(ctx context.Context, ids []int, change func(context.Context, *sale.LockedOrder) error) error {
	var group errgroup.Group
	group.SetLimit(ordersAtOnce)
	for _, id := range ids {
		group.Go(func() error { return p.Sale.WithOrder(ctx, id, change) })
	}
	return group.Wait()
}
