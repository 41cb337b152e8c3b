package staff_test

import (
	"testing"

	"usher.example/usher/internal/node/nodetest"
)

func TestSignInThatIsUnderWayDoesNotOutliveAChangeOfPassword(t *testing.T) {
	usher, token := withOwner(t)
	var late nodetest.Outcome
	usher.QueueBehind("SELECT FROM members FOR UPDATE",
		func() {
			usher.Visitor.WithToken(token).Mutate("changePassword", vars{"oldPassword": password, "password": chosenPassword}).OK()
		},
		func() { late = usher.Visitor.Mutate("signIn", vars{"email": email, "password": password}) })
	late.Refused("SIGN_IN_REFUSED")
	equal(t, "sign-ins", usher.Int("SELECT count(*) FROM sign_ins"), 1)
}
