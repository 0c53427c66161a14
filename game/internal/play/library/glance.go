package library

import (
	"context"

	"countersign/engine"
	"countersign/game/internal/play/session"
	"countersign/internal/present"
	"countersign/oracle"
)

// Glance opens a story in memory, to be read and not played. If it has draws, the lot picks its seed.
func (l *Library) Glance(ctx context.Context, scenario string, lot uint32) (*session.Session, error) {
	d, _, err := l.Load(scenario)
	if err != nil {
		return nil, err
	}
	seed := int64(1)
	if hasDraws(d) {
		seed = 2 + int64(lot)%(mostSeed-1)
	}
	p, err := engine.Open(ctx, d, engine.Options{Seed: seed, Oracle: oracle.Memory{}})
	if err != nil {
		return nil, err
	}
	present.SetPrinter(p, l.player.Printer)
	s := session.New(p)
	s.Printer = l.player.Printer
	return s, nil
}
