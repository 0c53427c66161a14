package models

import (
	"context"
	"errors"
	"time"

	"countersign/internal/lang"
)

// turnWait is how long a question waits for others' to be answered.
const turnWait = 3 * time.Second

var errCrowded = errors.New("too many questions at once")

// A Loan is a server that several players' Links share and that none of them owns.
type Loan struct {
	turns  chan struct{}
	report func(error)
}

// NewLoan allows so many questions at once. An outage is explained to the owner, by report, and not to the players.
func NewLoan(atOnce int, report func(error)) *Loan {
	return &Loan{make(chan struct{}, atOnce), report}
}

// Cover puts an Embedder's calls on the loan too, before its first. It may be nil.
func (l *Loan) Cover(e *Embedder) {
	if e != nil {
		e.server.loan = l
	}
}

// Borrowed reports whether the model is on loan, and so not the player's to choose.
func (l *Link) Borrowed() bool { return l != nil && l.current().loan != nil }

func (l *Loan) take(ctx context.Context) bool {
	if l == nil {
		return true
	}
	select {
	case l.turns <- struct{}{}:
		return true
	case <-ctx.Done():
	case <-time.After(turnWait):
	}
	return false
}

func (l *Loan) giveBack() {
	if l != nil {
		<-l.turns
	}
}

// discreet is what a player is told of a fault, which may name the server's address.
func (l *Loan) discreet(fault error) error {
	if l == nil || errors.Is(fault, errCrowded) {
		return fault
	}
	l.report(fault)
	return lang.M("models.lent_away")
}
