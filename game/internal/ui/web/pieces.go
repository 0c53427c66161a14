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

func (p *pieces[T]) one(value T) (template.HTML, error) {
	p.mu.Lock()
	piece, known := p.drawn[value]
	p.mu.Unlock()
	if known {
		return piece, nil
	}
	var b strings.Builder
	err := p.tongue.pages.ExecuteTemplate(&b, p.name, value)
	piece = template.HTML(b.String()) //nolint:gosec // it comes from html/template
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

func (p *pieces[T]) all(values []T) (template.HTML, error) {
	drawn := make([]string, len(values))
	for i, value := range values {
		piece, err := p.one(value)
		if err != nil {
			return "", err
		}
		drawn[i] = string(piece)
	}
	return template.HTML(strings.Join(drawn, "")), nil //nolint:gosec // each comes from html/template
}
