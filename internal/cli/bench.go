package cli

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"usher.example/usher/internal/bench"
)

const (
	maxBenchSeats       = 100_000
	maxBenchSubscribers = 50_000
	maxBenchConnections = 2_000
	maxBenchDuration    = 5 * time.Minute
)

func benchCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "bench",
		Short: "Measure Usher through its API, each figure beside a baseline",
		Long: "Starts a scratch installation, loads it through the public API, and removes it afterwards.\n" +
			"With --database-url it works in a schema of its own, and leaves an installation there untouched.",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(benchHoldsCommand(), benchFanoutCommand(), &cobra.Command{
		Use:    bench.BareCommand,
		Hidden: true,
		RunE: func(command *cobra.Command, _ []string) error {
			return bench.ServeBare(command.Context(), command.OutOrStdout())
		},
	})
	return command
}

func benchHoldsCommand() *cobra.Command {
	var flags benchFlags
	var seats int
	command := &cobra.Command{
		Use:   "holds",
		Short: "Holds, purchases and lost races a second, in one event",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := errors.Join(flags.check(), within("--seats", seats, 2, maxBenchSeats)); err != nil {
				return err
			}
			return bench.Holds{Duration: flags.duration, Seats: seats, Connections: flags.connections}.Run(command.Context(), flags.setting(command))
		},
	}
	flags.addTo(command)
	command.Flags().IntVar(&seats, "seats", 40_000, "`number` of seats in the hall; a measurement ends early when it is full")
	return command
}

func benchFanoutCommand() *cobra.Command {
	var flags benchFlags
	var subscribers, rate int
	command := &cobra.Command{
		Use:   "fanout",
		Short: "Delay, CPU and memory of the live map, during holds at a fixed rate",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			fanout := bench.Fanout{Duration: flags.duration, Subscribers: subscribers, Rate: rate, Connections: flags.connections}
			err := errors.Join(flags.check(), within("--subscribers", subscribers, 1, maxBenchSubscribers), within("--rate", rate, 1, maxBenchSeats))
			if err := cmp.Or(err, within("--rate times the seconds of --duration", fanout.Holds(), 1, maxBenchSeats)); err != nil {
				return err
			}
			return fanout.Run(command.Context(), flags.setting(command))
		},
	}
	flags.addTo(command)
	command.Flags().IntVar(&subscribers, "subscribers", 2_000, "`number` of live maps")
	command.Flags().IntVar(&rate, "rate", 200, "`number` of holds a second")
	return command
}

// benchFlags are those of every benchmark.
type benchFlags struct {
	databaseURL, redisURL string
	duration              time.Duration
	connections           int
}

func (f *benchFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.databaseURL, "database-url", "", "`URL` of PostgreSQL (default: an embedded one in a temporary folder)")
	flags.StringVar(&f.redisURL, "redis-url", "", "`URL` of Redis (default: none)")
	flags.DurationVar(&f.duration, "duration", 8*time.Second, "`time` that each measurement takes")
	flags.IntVar(&f.connections, "connections", 32, "`number` of requests under way at once")
}

func (f *benchFlags) check() error {
	return errors.Join(
		within("--duration", f.duration, 100*time.Millisecond, maxBenchDuration),
		within("--connections", f.connections, 1, maxBenchConnections))
}

func (f *benchFlags) setting(command *cobra.Command) bench.Setting {
	return bench.Setting{DatabaseURL: f.databaseURL, RedisURL: f.redisURL, Out: command.OutOrStdout(), Progress: command.ErrOrStderr()}
}

func within[T cmp.Ordered](flag string, value, least, most T) error {
	if value < least || value > most {
		return fmt.Errorf("%s must be from %v to %v, not %v", flag, least, most, value)
	}
	return nil
}
