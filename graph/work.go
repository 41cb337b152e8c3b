package graph

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"usher.example/usher/graph/internal/model"
)

// Work is a kind of operation, by whom it may delay.
type Work int

// An operation with several root fields is of the last kind that any of them has.
const (
	// Finishing is what someone who has places must be able to do, however busy the server is.
	Finishing Work = iota
	// Looking is answered mostly from memory.
	Looking
	Picking
	SigningIn
	// Serving is all that staff and scanners do.
	Serving
)

var workOfField = map[string]Work{
	"checkout": Finishing, "cart": Finishing, "chooseTicketType": Finishing, "order": Finishing, "switchPaymentMethod": Finishing,
	"now": Finishing, "buyer": Finishing, "cardProvider": Finishing,
	"signIn": SigningIn, "createOwner": SigningIn, "setPassword": SigningIn,
	"event": Looking, "events": Looking, "startSession": Looking, "__typename": Looking, "__schema": Looking, "__type": Looking,
}

// WorkOf is for an operation that has been authorised.
func WorkOf(ctx context.Context, operation *graphql.OperationContext) (work Work) {
	if callerOf(ctx).isTrusted() {
		return Serving
	}
	for _, field := range rootFields(operation) {
		own, listed := workOfField[field.Name]
		if !listed {
			own = Picking
		}
		work = max(work, own)
	}
	return work
}

// StepsOf counts an operation's root fields that may ask the database.
func StepsOf(operation *graphql.OperationContext) (steps int) {
	for _, field := range rootFields(operation) {
		if field.Name != "now" && !strings.HasPrefix(field.Name, "__") {
			steps++
		}
	}
	return steps
}

// SessionKeys returns what a buyer's requests are counted by.
func SessionKeys(ctx context.Context) (session, device [16]byte, isBuyer bool) {
	if s := callerOf(ctx).session; s != nil {
		session, device = s.Keys()
		return session, device, true
	}
	return session, device, false
}

// IsPublic tells whether an authorised operation has the same answer for every visitor, so that it may be cached.
func IsPublic(ctx context.Context, operation *graphql.OperationContext) bool {
	return callerOf(ctx).token == "" && operation.Operation.Operation == ast.Query &&
		!slices.ContainsFunc(rootFields(operation), func(f graphql.CollectedField) bool {
			return f.Name != "event" && f.Name != "events" && f.Name != "cardProvider"
		})
}

// IsTrusted tells whether the caller is staff or a scanner, before or after their operation is read.
func (u *UseCases) IsTrusted(ctx context.Context) bool {
	c := callerOf(ctx)
	return u.recognise(ctx, c) == nil && c.isTrusted()
}

// A revoked scanner may be in anyone's hands.
func (c *caller) isTrusted() bool {
	return c.member != nil || c.scanner != nil && c.scanner.RevokedAt == nil
}

// RefusalIn returns the code of the first entry in a mutation's errors, or the empty text.
func RefusalIn(payload any) string {
	if refused := reflect.ValueOf(payload).Elem().FieldByName("Errors").Interface().([]*model.UserError); len(refused) > 0 {
		return string(refused[0].Code())
	}
	return ""
}
