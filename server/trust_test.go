package server_test

import (
	"net/http"
	"strings"
	"testing"

	"usher.example/usher/internal/node/nodetest"
)

func TestRevokedScannerHasTheLimitsOfThePublic(t *testing.T) {
	t.Parallel()
	usher := nodetest.Start(t)
	scanner := usher.Scanner(usher.CreateEvent(), "Main")
	large, token := strings.Repeat(" ", 256<<10)+operation("{ now }"), headers{"Authorization": "Bearer " + scanner.API.Token}
	equal(t, "a scanner's large request", post(t, usher.Node, large, token).status, http.StatusOK)
	scanner.Revoke()
	equal(t, "once it is revoked", post(t, usher.Node, large, token).status, http.StatusRequestEntityTooLarge)
}
