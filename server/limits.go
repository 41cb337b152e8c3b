package server

import "time"

// docs/api.md states these.
const (
	maxBodyBytes = 256 << 10
	// Staff may send a stadium's plan, and a scanner a whole evening's scans.
	maxStaffBodyBytes = 32 << 20
	maxUploadBytes    = 51 << 20
	maxMessageBytes   = 128 << 10
	maxQueryBytes     = 128 << 10
	maxQueryTokens    = 15_000
	maxQueryFields    = 1_000
	maxQueryAliases   = 100
	maxQueryDepth     = 20
	maxPublicSteps    = 10
	cachedQueries     = 500
	cachedQueryBytes  = 512 << 10
	// Enough for every seat of the largest hall, with its state, place and price.
	maxValues, maxStaffValues = 1_500_000, 10_000_000
	// The public's larger answers share what a node has, both while they are made and while they are sent.
	smallAnswerValues, smallAnswerBytes = 20_000, 1 << 20
	maxUnsentBytes                      = 64 << 20

	// DefaultSessionRate is how many requests a session may make in ten seconds.
	DefaultSessionRate = 300
	// A device may be a whole school with the same phones. It has the rate of this many sessions.
	sessionsPerDevice = 30
	// DefaultMaxWait is the longest queue, in time, that a request joins.
	DefaultMaxWait = 2 * time.Second
	retryPause     = 2 * time.Second

	maxSockets = 100_000
	// Each distinct seatMap subscription is executed for every frame, and stays in memory.
	maxStreams                                   = 1_000
	maxSubscriptionBytes, maxSubscriptionAliases = 2 << 10, 10

	maxOperationsPerSocket = 50
	maxOperationIDBytes    = 200
	initTimeout            = 10 * time.Second
	writeTimeout           = 10 * time.Second
	pingInterval           = 20 * time.Second
	// A socket that has not answered three pings is closed.
	readTimeout = 3*pingInterval + 5*time.Second
	// What the kernel may queue for a slow client. Left alone, it would queue megabytes of stale changes.
	socketSendBuffer = 64 << 10
)
