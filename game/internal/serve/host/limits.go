package host

import (
	"errors"
	"time"

	"countersign/internal/lang"
)

// Limits bound what visitors can use. docs/serving.md explains each.
type Limits struct {
	Visitors   int // with a game in memory
	PerAddress int // visitors, from which an address's other limits follow; 0 lifts them all

	Idle      time.Duration // after which a game is closed
	GuestLife time.Duration // after which an absent guest's games are removed

	VisitorBytes, DiskBytes int64

	Hints, ModelCalls int // at once
}

// DefaultLimits suit two cores and a gigabyte.
var DefaultLimits = Limits{
	Visitors: 1500, PerAddress: 20,
	Idle: 15 * time.Minute, GuestLife: 30 * 24 * time.Hour,
	VisitorBytes: 64 << 20, DiskBytes: 10 << 30,
	Hints: 1, ModelCalls: 4,
}

// The limits that are the same on every host.
const (
	MostLine = 4 << 10  // bytes of a typed line
	MostBody = 32 << 10 // bytes of a request's body

	connectionsEach = 8 // for each visitor that an address may have: a browser opens six
	leastMoveRate   = 10
	requestsAMove   = 5
	burstSeconds    = 20

	hintWait    = 3 * time.Second  // for another's hint to end
	longestHint = 20 * time.Second // on a busy machine
	crowdedIdle = time.Minute      // after which a game is closed to make room
	lookerLife  = 24 * time.Hour   // of a guest who began a game and made no move
	sweepEvery  = time.Minute
	surveyEvery = time.Hour
)

// ErrRefused is in the error for anything that is past a limit. It may be tried again later.
var ErrRefused = errors.New("refused")

func refusal(why lang.Message) error { return lang.Mark(why, ErrRefused) }

// errFailed stands for any error that may name the host's files. The log has the cause.
var errFailed error = lang.M("host.failed")

// CheckLine refuses a typed line that is too long.
func CheckLine(line string) error {
	if len(line) > MostLine {
		return lang.M("host.long_line", lang.Number("count", MostLine))
	}
	return nil
}
