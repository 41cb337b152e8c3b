package server

import (
	"math"
	"time"
)

// A large audience is told in cohorts, which take turns round a period. Told all at once, it would take the
// processor from every buyer for as long as that lasts, and its last member would wait that much longer.
const (
	cohortSize, mostCohorts = 700, 20
	// The period grows with the audience, in steps, so that a few who come and go do not move the turns.
	viewersPerStep, periodStep = 1_250, 50 * time.Millisecond
	longestPeriod              = 400 * time.Millisecond
)

// untilTurn is how long a cohort waits with a change. A small audience does not wait.
func untilTurn(cohort, audience int, now time.Time) time.Duration {
	period := min(time.Duration(audience/viewersPerStep)*periodStep, longestPeriod)
	if period == 0 {
		return 0
	}
	// Multiples of the golden ratio spread evenly, however many there are.
	_, phase := math.Modf(float64(cohort) * math.Phi)
	return period - (time.Duration(now.UnixNano())+time.Duration(phase*float64(period)))%period
}
