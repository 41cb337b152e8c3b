package graph

import (
	"context"
	"math"

	"usher.example/usher/graph/internal/model"
)

func (m mutation) JoinQueue(ctx context.Context, input model.JoinQueueInput) (*model.JoinQueuePayload, error) {
	place, err := m.Sale.JoinQueue(ctx, sessionOf(ctx), model.EventID.Row(input.EventID))
	if err != nil {
		refused, err := model.UserErrors(nil, err)
		return &model.JoinQueuePayload{Errors: refused}, err
	}
	shown := &model.QueuePlace{Admitted: place.Admitted, OpensAt: model.OptionalTime(place.OpensAt), AskAgainIn: int(place.AskAgainIn.Seconds())}
	if place.Position > 0 {
		shown.Position, shown.WaitSeconds = &place.Position, new(int(math.Ceil(place.Wait.Seconds())))
	}
	return &model.JoinQueuePayload{Place: shown}, nil
}
