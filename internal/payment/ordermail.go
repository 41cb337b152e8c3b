package payment

import (
	"context"
	"fmt"
	"slices"

	"usher.example/usher/ent/order"
	"usher.example/usher/internal/bank"
	"usher.example/usher/internal/jobs"
	"usher.example/usher/internal/mail"
	"usher.example/usher/internal/sale"
	"usher.example/usher/internal/ticket"
)

// letter is how one piece of news is told. Its subject takes the event's name.
type letter struct {
	subject, heading, text string
	// onlyWhile, if set, is the status that the order must still have: otherwise a later mail has overtaken this one.
	onlyWhile order.Status
}

var letters = map[jobs.OrderNews]letter{
	jobs.OrderPlaced: {"Your order for %s: how to pay", "Your places are reserved",
		"Thank you for your order. It is complete once your transfer arrives.", order.StatusPending},
	jobs.OrderReminder: {"Reminder: your payment for %s is due soon", "Your payment is due soon",
		"We have not seen your transfer yet. If you have sent it in the last few days, you need do nothing.", order.StatusPending},
	jobs.OrderPartlyPaid: {"Part of your payment for %s has arrived", "Part of your payment has arrived",
		"Thank you. Your tickets come as soon as the rest does.", order.StatusPending},
	jobs.OrderUnpaidAgain: {"Your order for %s awaits payment", "Your order awaits payment",
		"The organiser has corrected a bank statement. Your places are reserved, and no tickets are valid until the order is paid. If you have paid, please tell the organiser.", order.StatusPending},
	jobs.OrderPaid: {"Your tickets for %s", "The places are yours",
		"Your order is paid, and there is nothing more to pay. Your tickets are attached, and on the order's page.", order.StatusPaid},
	jobs.OrderLapsed: {"Your order for %s has lapsed", "Your order has lapsed",
		"No payment came in time, so its places go back on sale. If your money is on its way, you get the places back if they are still free, and a refund if not.", order.StatusLapsed},
	jobs.OrderCancelled: {"Your order for %s is cancelled", "Your order is cancelled",
		"It has no places or valid tickets any more. Please do not pay for it.", ""},
	jobs.OrderPlacesCancelled: {"Part of your order for %s is cancelled", "Some of your places are cancelled",
		"The organiser has cancelled the places that are marked below. Your other tickets stay valid.", ""},
	jobs.OrderRefundDue: {"A refund is due for %s", "You get money back",
		"A payment has come for an order that was paid already, or has no places any more.", ""},
	jobs.OrderDueLater: {"More time to pay for %s", "You have more time to pay",
		"The organiser has moved the due date. Your places stay reserved.", order.StatusPending},
	jobs.OrderPaysLater: {"Your tickets for %s, and how to pay", "The places are yours",
		"The organiser lets you pay later. Your tickets are valid already: they are attached, and on the order's page.", order.StatusPending},
	jobs.OrderCorrected: {"Your order for %s has a new link", "Your order is corrected",
		"The organiser has corrected the name or the address. Please use only this mail from now on: the old link no longer works.", ""},
	jobs.OrderMoved: {"A new seat for %s", "You have a new seat",
		"The organiser has moved one of your places. If it had a ticket, please use the new one: the old code no longer opens the door.", ""},
	jobs.OrderResent: {"Your order for %s", "Here is your order again",
		"The organiser has sent it once more. Nothing has changed.", ""},
}

var newsWithTickets = []jobs.OrderNews{jobs.OrderPaid, jobs.OrderPaysLater, jobs.OrderCorrected, jobs.OrderMoved, jobs.OrderResent}

// MailOrder is the worker of jobs.OrderMail.
func (p *Payments) MailOrder(ctx context.Context, job jobs.OrderMail) error {
	l, known := letters[job.News]
	if !known {
		return fmt.Errorf("this version has no mail for the news %q", job.News)
	}
	o, err := p.Sale.OrderByID(ctx, job.OrderID)
	if err != nil {
		return err
	}
	late := job.News == jobs.OrderReminder && o.Event.Day(p.Sale.Clock.Now()).After(dayOf(*o.DueDate))
	if o.Email == "" || late || l.onlyWhile != "" && o.Status != l.onlyWhile {
		return nil
	}
	message := mail.Message{
		To: o.Email, ToName: o.Name, Key: job.Key, Subject: fmt.Sprintf(l.subject, o.Event.Name),
		Blocks: []mail.Block{mail.Heading(l.heading), mail.Paragraph(l.text)},
	}
	if job.News == jobs.OrderCancelled && o.Event.Cancelled {
		message.Blocks = append(message.Blocks, mail.Paragraph("We are sorry: the organiser has called off the event."))
	}
	details, err := howToPay(o)
	if err != nil {
		return err
	}
	message.Blocks = slices.Concat(message.Blocks, details, refundNotice(o), orderSummary(o, p.Sale.PublicURL))
	if o.HasTickets() && slices.Contains(newsWithTickets, job.News) {
		if message.Attachments, err = p.Tickets.Attachments(ctx, o.Event.Event, o.Edges.Lines, ticket.Buyer); err != nil {
			return err
		}
	}
	return p.Mail.Send(ctx, message)
}

func howToPay(o *sale.Order) ([]mail.Block, error) {
	transfer := AwaitedTransfer(o)
	if transfer == nil {
		return nil, nil
	}
	facts := []string{"Amount", transfer.Amount.String()}
	if domestic := bank.DomesticAccount(transfer.IBAN); domestic != "" {
		facts = append(facts, "Account", domestic)
	}
	facts = append(facts, "IBAN", transfer.IBAN)
	if transfer.Holder != "" {
		facts = append(facts, "Account holder", transfer.Holder)
	}
	blocks := []mail.Block{
		mail.Paragraph("Please pay by bank transfer by " + o.DueDate.Format("Monday 2 January 2006") + ". The payment reference tells us that the money is yours."),
		mail.Facts(append(facts, "Payment reference (variable symbol)", transfer.Reference)...),
	}
	text := transfer.QRText()
	if text == "" {
		return blocks, nil
	}
	png, err := bank.QRImage(text)
	return append(blocks, mail.Picture("QR code for your banking app", "payment.png", png)), err
}

func refundNotice(o *sale.Order) (blocks []mail.Block) {
	say := func(format string, args ...any) {
		blocks = append(blocks, mail.Paragraph(fmt.Sprintf(format, args...)))
	}
	due := DueByTransfer(o)
	if toCard := o.RefundDue() - due; toCard > 0 {
		say("A refund of %s goes back to your card.", o.Money(toCard))
	} else if o.Refunded > 0 && due == 0 {
		say("%s has been refunded to you.", o.Money(o.Refunded))
	}
	if NeedsRefundAccount(o) {
		say("A refund of %s is due. Please open your order, and tell us to which account it is to go.", o.Money(due))
	} else if due > 0 {
		say("A refund of %s is due, and the organiser will send it to the account %s.", o.Money(due), RefundAccount(o))
	}
	return blocks
}

func orderSummary(o *sale.Order, publicURL string) []mail.Block {
	e := o.Event
	facts := []string{"Event", e.Name, "When", e.When(e.StartsAt)}
	if e.Venue != "" {
		facts = append(facts, "Where", e.Venue)
	}
	places := make([]string, len(o.Edges.Lines))
	for i, line := range o.Edges.Lines {
		places[i] = fmt.Sprintf("%s: %s, %s", e.Plan.PlaceName(line.SeatID, line.ZoneID), e.TicketType(line.TicketTypeID).Name, o.Money(line.Price))
		if line.CancelledAt != nil {
			places[i] += " (cancelled)"
		}
	}
	return []mail.Block{
		mail.Facts(facts...),
		mail.List(places...),
		mail.Button("Open your order", o.Link(publicURL)),
		mail.Paragraph("Keep this link to yourself: it is the key to your order."),
	}
}
