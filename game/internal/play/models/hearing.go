package models

import (
	"context"

	"countersign/internal/lang"
	"countersign/internal/text"
)

// SuggestedEmbedder is all-MiniLM-L6-v2, by its name in Ollama.
const SuggestedEmbedder = "all-minilm"

// Embedder returns the model that helps to hear free text, or nil, and whether the player has it on.
func (l *Link) Embedder() (e *Embedder, on bool) {
	if l == nil {
		return nil, false
	}
	return l.embedder, l.embedder != nil && !l.unembedded.Load()
}

// UseEmbedder turns it on or off.
func (l *Link) UseEmbedder(on bool) { l.unembedded.Store(!on) }

// Known is the Embedder's, if that is on. examples is called only then.
func (l *Link) Known(examples func() []string, line string) (all map[string][]float32, vector []float32) {
	if e, on := l.Embedder(); on {
		return e.Known(examples(), line)
	}
	return nil, nil
}

// Fetch is the Embedder's, for a line that Known had no vector of.
func (l *Link) Fetch(ctx context.Context, line string, patient bool) bool {
	return l.embedder.Fetch(ctx, line, patient)
}

// embedderNotice is given once, however often the server comes and goes. The caller holds l.mu.
func (l *Link) embedderNotice() string {
	e, on := l.Embedder()
	if !on || l.toldOfEmbedder {
		return ""
	}
	fault := e.Fault()
	if fault == nil {
		return ""
	}
	l.toldOfEmbedder = true
	return text.Line(l.printer.Say("embedder.outage", lang.Cause("cause", l.server.loan.discreet(fault))))
}
