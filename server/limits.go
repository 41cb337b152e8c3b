package server

import "time"

// docs/api.md states these.
const (
	maxBodyBytes = 4 << 20
	// Staff may send a stadium's plan.
	maxStaffBodyBytes = 32 << 20
	maxUploadBytes    = 51 << 20
	maxMessageBytes   = 128 << 10
	maxQueryBytes     = 128 << 10
	maxQueryTokens    = 15_000
	maxQueryFields    = 1_000
	maxQueryAliases   = 100
	maxQueryDepth     = 20
	cachedQueries     = 500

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
