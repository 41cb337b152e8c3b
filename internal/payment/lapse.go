package payment

import (
	"context"
	"slices"

	"usher.example/usher/ent/order"
	"usher.example/usher/internal/sale"
)

// Overdue is an unpaid order whose due date and grace have passed, with what keeps it from lapsing.
type Overdue struct {
	OrderID int
	// Missing has the days that no statement covers.
	Missing    []Period
	PartlyPaid bool
	// MayBePaid says that an unmatched credit is probably for it.
	MayBePaid bool

	spared bool
}

// Overdue returns the account's oldest overdue orders.
func (p *Payments) Overdue(ctx context.Context, a *Account, first int) ([]Overdue, error) {
	if err := checkPageSize(first); err != nil {
		return nil, err
	}
	b, err := p.currentBook(ctx, a)
	if err != nil {
		return nil, err
	}
	overdue := b.overdue()
	return overdue[:min(first, len(overdue))], nil
}

func (b *book) overdue() (overdue []Overdue) {
	mayBePaid := anyCreditResembles(b.unmatched)
	for _, o := range b.orders {
		if o.status == order.StatusPending && o.lacks > 0 && !o.awaitsCard && o.period.Through.Before(b.today) {
			overdue = append(overdue, Overdue{OrderID: o.id, Missing: b.missing(o), PartlyPaid: o.hasMoney, MayBePaid: mayBePaid(o), spared: o.spared})
		}
	}
	return overdue
}

func (b *book) missing(o *standingOrder) []Period { return o.period.missingFrom(b.covered[o.currency]) }

// lapsable returns the orders that the bank has proven unpaid: no day is missing, and no money could be theirs.
func (b *book) lapsable() (ids []int) {
	for _, o := range b.overdue() {
		if len(o.Missing) == 0 && !o.PartlyPaid && !o.MayBePaid && !o.spared {
			ids = append(ids, o.OrderID)
		}
	}
	return ids
}

// lapsedWithoutProof returns the lapsed orders for which a day is missing, as after a withdrawn import.
func (b *book) lapsedWithoutProof() (ids []int) {
	for _, o := range b.orders {
		if o.status == order.StatusLapsed && len(b.missing(o)) > 0 {
			ids = append(ids, o.id)
		}
	}
	return ids
}

// settleLapses lapses what is proven unpaid, and restores what has lost its proof.
func (p *Payments) settleLapses(ctx context.Context, a *Account, anyWithdrawn bool) (lapsed []int, err error) {
	b, err := p.currentBook(ctx, a)
	if err != nil {
		return nil, err
	}
	if lapsed, err = p.whichBecome(ctx, order.StatusLapsed, b.lapsable(), lapseIfStillUnpaid); err != nil {
		return nil, err
	}
	// Another node may have withdrawn the proof meanwhile, and found these orders still pending.
	if len(lapsed) > 0 {
		if b, err = p.currentBook(ctx, a); err != nil {
			return nil, err
		}
	}
	unproven := slices.DeleteFunc(b.lapsedWithoutProof(), func(id int) bool { return !anyWithdrawn && !isAmong(lapsed)(id) })
	err = p.eachOrder(ctx, unproven, func(ctx context.Context, o *sale.LockedOrder) error { return o.Restore(ctx) })
	return slices.DeleteFunc(lapsed, isAmong(unproven)), err
}

func lapseIfStillUnpaid(ctx context.Context, o *sale.LockedOrder) error {
	if err := followLedger(ctx, o); err != nil || o.Paid > o.Refunded || *o.PaymentMethod != order.PaymentMethodBankTransfer {
		return err
	}
	return o.Lapse(ctx)
}
