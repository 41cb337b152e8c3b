package e2e

import (
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/redis/go-redis/v9"

	"usher.example/usher/internal/testserver"
)

// runBench fails the test if, in the end, the benchmark has left a temporary file.
func runBench(t *testing.T, args ...string) *process {
	testserver.NeedPostgres(t)
	temporary := t.TempDir()
	t.Cleanup(func() {
		if left, _ := os.ReadDir(temporary); len(left) > 0 {
			t.Errorf("left %v", left)
		}
	})
	return launch(t, []string{"TMPDIR=" + temporary}, append([]string{"bench"}, args...)...)
}

func hasFiguresWithRatios(t *testing.T, printed string, names ...string) {
	t.Helper()
	for _, name := range names {
		if !regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(name) + `( +[\d.]+){3} +\S`).MatchString(printed) {
			t.Errorf("no figure, baseline and ratio for %s in:\n%s", name, printed)
		}
	}
}

const schemasAndTables = `
SELECT format('%s schemas, %s tables', (SELECT count(*) FROM pg_namespace), (SELECT count(*) FROM pg_tables))`

func TestBenchHoldsPrintsItsFiguresAndLeavesDatabaseAndRedisAsTheyWere(t *testing.T) {
	t.Parallel()
	usher, redisURL := install(t), testserver.Redis(t).URL
	usher.run("check").succeeds()
	before := usher.text(schemasAndTables)
	printed := runBench(t, "holds", "--duration", "200ms", "--seats", "80", "--connections", "4",
		"--database-url", usher.databaseURL, "--redis-url", redisURL).succeeds()
	hasFiguresWithRatios(t, printed, "Holds a second", "Hold, p99 (ms)", "Purchases a second", "Losers answered a second")

	equal(t, "the database", usher.text(schemasAndTables), before)
	equal(t, "events of the installation in it", usher.text("SELECT count(*) FROM events"), "0")
	client := redis.NewClient(&redis.Options{Addr: strings.TrimPrefix(redisURL, "redis://")})
	defer client.Close()
	keys, err := client.DBSize(t.Context()).Result()
	must(t, err)
	equal(t, "keys in Redis", keys, 0)
}

func TestBenchFanoutPrintsItsFiguresOnADurableDatabaseOfItsOwn(t *testing.T) {
	t.Parallel()
	printed := runBench(t, "fanout", "--duration", "300ms", "--subscribers", "20", "--rate", "50").succeeds()
	hasFiguresWithRatios(t, printed, "From commit to the last subscriber, p99 (ms)", "Hold, p99 (ms)", "Reconnecting, until all are current (ms)")
	for _, text := range []string{"fsync on and synchronous_commit on", "Server CPU per message", "Live memory per subscriber"} {
		equal(t, "it prints "+text, strings.Contains(printed, text), true)
	}
}

func TestAnInterruptedBenchCleansUp(t *testing.T) {
	t.Parallel()
	usher := install(t)
	before := usher.text(schemasAndTables)
	bench := runBench(t, "fanout", "--duration", "5m", "--rate", "1", "--database-url", usher.databaseURL)
	bench.await(&bench.stderr, "no one watching")
	equal(t, "the exit code", bench.stop(syscall.SIGINT), 1)
	bench.await(&bench.stderr, "interrupted")
	equal(t, "the database", usher.text(schemasAndTables), before)
}
