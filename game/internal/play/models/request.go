package models

import (
	"strings"

	"countersign/game/internal/play/profile"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// none is the name that turns a remembered model off.
const none = "none"

// A Request is a player's choice of model, as they typed it. Any may be "".
type Request struct {
	Name, Endpoint string
	Hear           string // an embedding model, on the same server
}

// Options checks a request, and takes the rest from the player's environment.
func (r Request) Options(p *profile.Profile) (o Options, err error) {
	o = Options{Choice: Choice{text.Line(r.Name), strings.TrimSpace(r.Endpoint)}, Host: p.Getenv(HostVariable), Printer: p.Printer}
	if o.Endpoint != "" {
		if _, err := parseEndpoint(o.Endpoint); err != nil {
			return o, err
		}
		if o.Name == "" && r.Hear == "" {
			return o, lang.M("models.endpoint_alone")
		}
		o.Key = strings.TrimSpace(p.Getenv(KeyVariable))
	}
	o.Timeout, err = parseTimeout(p.Getenv(TimeoutVariable))
	hearing := o
	if hearing.Name = text.Line(r.Hear); hearing.Name != "" && !strings.EqualFold(hearing.Name, none) {
		o.Embedder = NewEmbedder(hearing, p.Cache)
	}
	if o.Name == "" || strings.EqualFold(o.Name, none) {
		o.Choice, o.Key = Choice{}, ""
	}
	return o, err
}

// OrRemembered is Options, with the remembered model if the request names none.
// That comes with no key: the one in the environment today may be meant for another server.
func (r Request) OrRemembered(p *profile.Profile) (Options, error) {
	o, err := r.Options(p)
	if r.Name == "" {
		s, _ := p.Settings() // opening a game reports settings that cannot be read
		o.Choice = Choice{Name: text.Line(s.Model), Endpoint: s.Endpoint}
	}
	return o, err
}

// Play returns the Link to play with, and remembers every choice of model from this one on.
func (r Request) Play(p *profile.Profile) (link *Link, notices []string, err error) {
	o, err := r.OrRemembered(p)
	if err != nil {
		return nil, nil, err
	}
	o.Ahead = p.Terminal.In // nobody reads between the lines of a pipe
	o.Remember = func(c Choice) error {
		return p.Update(func(s *profile.Settings) { s.Model, s.Endpoint = c.Name, c.Endpoint })
	}
	if r.Name != "" {
		if err := o.Remember(o.Choice); err != nil { // which is no reason not to play
			notices = []string{text.Line(p.Printer.Say("models.not_remembered", lang.Cause("cause", err)))}
		}
	}
	return New(o), notices, nil
}
