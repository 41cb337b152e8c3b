package model

import (
	"usher.example/usher/internal/event"
	"usher.example/usher/internal/live"
	"usher.example/usher/internal/picture"
)

// Plan is the hall from above.
type Plan struct {
	*event.Plan
	event *Event
}

func (p *Plan) Groups() []*SeatGroup {
	return Each(p.Plan.Groups, func(group *event.Group) *SeatGroup { return &SeatGroup{Group: group, event: p.event} })
}

func (p *Plan) PackedSeats() string { return p.Plan.PackedSeats() }

func (p *Plan) Background() *PlanBackground {
	if b := p.Plan.Background; b != nil {
		return &PlanBackground{Picture: picture.Route + b.Picture, Outline: &b.Outline}
	}
	return nil
}

// SeatGroup is a table or a row.
type SeatGroup struct {
	*event.Group
	event *Event
}

func (g *SeatGroup) ID() string     { return GroupID.Of(g.Group.ID) }
func (g *SeatGroup) Size() int      { return len(g.Group.Seats) }
func (g *SeatGroup) Seats() []*Seat { return Each(g.Group.Seats, g.event.seat) }

// Seat takes its state from the node's picture, which each use case brings up to what it read or wrote.
type Seat struct {
	*event.Seat
	priced
	hall *live.Hall
}

func (e *Event) seat(seat *event.Seat) *Seat {
	return &Seat{Seat: seat, priced: priced{seat.Category}, hall: e.Hall}
}

func (e *Event) seatByID(id int) *Seat {
	if seat := e.Event.Plan.OrderedSeat(id); seat != nil {
		return e.seat(seat)
	}
	return nil
}

// SeatsByID returns those of the seats that the event knows.
func (e *Event) SeatsByID(ids []int) (seats []*Seat) {
	if e == nil {
		return nil
	}
	for _, id := range ids {
		if seat := e.seatByID(id); seat != nil {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (s *Seat) ID() string                 { return SeatID.Of(s.Seat.ID) }
func (s *Seat) GroupKind() event.GroupKind { return s.Group.Kind }
func (s *Seat) GroupLabel() string         { return s.Group.Label }
func (s *Seat) State() SeatState           { return seatStates[s.hall.State(s.Seat.ID)] }

var seatStates = map[live.State]SeatState{
	live.Free:            SeatStateFree,
	live.Held:            SeatStateHeld,
	live.Sold:            SeatStateSold,
	live.AwaitingRelease: SeatStateAwaitingRelease,
	live.Blocked:         SeatStateBlocked,
}

// Zone is an area with a number of places.
type Zone struct {
	*event.Zone
	priced
	Available int
}

func (e *Event) zoneByID(id int) *Zone {
	if zone := e.Event.Plan.OrderedZone(id); zone != nil {
		return &Zone{Zone: zone, priced: priced{zone.Category}, Available: e.Hall.Available(id)}
	}
	return nil
}

func (z *Zone) ID() string { return ZoneID.Of(z.Zone.ID) }
