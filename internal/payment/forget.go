package payment

import (
	"context"
	"strings"

	entmovement "usher.example/usher/ent/movement"
	"usher.example/usher/ent/sighting"
	"usher.example/usher/internal/postgres"
)

// ForgetPayers erases who sent the transfers of some orders. The references stay, by which a statement that
// shows one of them again is known as a repeat.
func ForgetPayers(ctx context.Context, tx *postgres.Tx, orderIDs []int) error {
	credits, err := tx.Ent().Movement.Query().Where(postgres.Among(entmovement.FieldOrderID, orderIDs)).QueryCredit().All(ctx)
	if err != nil {
		return err
	}
	ids := make([]int, len(credits))
	for i, credit := range credits {
		ids[i] = credit.ID
		if err := credit.Update().SetName("").SetAccount("").SetEndToEndID("").SetMessage(strings.Join(referencesIn(credit), " ")).Exec(ctx); err != nil {
			return err
		}
	}
	return tx.Ent().Sighting.Update().Where(postgres.Among(sighting.FieldCreditID, ids)).SetAccount("").Exec(ctx)
}
