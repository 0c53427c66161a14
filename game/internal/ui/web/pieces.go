package web

import (
	"html/template"
	"strings"
	"sync"
)

const (
	mostPieces   = 4096    // of one kind, in one language
	largestPiece = 2 << 10 // bytes
)

// pieces keeps what one small template made of each value. A page has the same
// lines and buttons as the one before, but for a few, and they are most of its cost.
type pieces[T comparable] struct {
	tongue *tongue
	name   string

	mu    sync.Mutex
	drawn map[T]template.HTML
}

func piecesOf[T comparable](t *tongue, name string) *pieces[T] {
	return &pieces[T]{tongue: t, name: name}
}

func (t *tongue) piece(name string, data any) (template.HTML, error) {
	var b strings.Builder
	err := t.pages.ExecuteTemplate(&b, name, data)
	return template.HTML(b.String()), err //nolint:gosec // it comes from html/template
}

func (p *pieces[T]) one(value T) (template.HTML, error) {
	p.mu.Lock()
	piece, known := p.drawn[value]
	p.mu.Unlock()
	if known {
		return piece, nil
	}
	piece, err := p.tongue.piece(p.name, value)
	if err != nil || len(piece) > largestPiece {
		return piece, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.drawn == nil || len(p.drawn) == mostPieces {
		p.drawn = map[T]template.HTML{}
	}
	p.drawn[value] = piece
	return piece, nil
}

func (p *pieces[T]) all(values []T) (template.HTML, error) { return joined(values, p.one) }

func joined[T any](values []T, draw func(T) (template.HTML, error)) (template.HTML, error) {
	drawn := make([]string, len(values))
	for i, value := range values {
		piece, err := draw(value)
		if err != nil {
			return "", err
		}
		drawn[i] = string(piece)
	}
	return template.HTML(strings.Join(drawn, "")), nil //nolint:gosec // each comes from html/template
}

// A drawnFold is a fold whose ways have been drawn, so that it can be a piece.
type drawnFold struct {
	Label, Brief string
	Ways         template.HTML
}

type folding struct {
	buttons *pieces[button]
	folds   *pieces[drawnFold]
}

func (f folding) all(folds []fold) (template.HTML, error) {
	return joined(folds, func(one fold) (template.HTML, error) {
		if one.Ways == nil {
			return f.buttons.one(one.Button)
		}
		ways, err := f.buttons.all(one.Ways)
		if err != nil {
			return "", err
		}
		return f.folds.one(drawnFold{one.Button.Label, one.Button.Brief, ways})
	})
}
