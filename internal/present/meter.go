package present

import (
	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

var causes = terms{
	rules.ByStart:    lang.M("meter.start"),
	rules.ByResidue:  lang.M("meter.residue"),
	rules.ByMemory:   lang.M("meter.residue"),
	rules.ByWear:     lang.M("meter.wear"),
	rules.BySpeaking: lang.M("meter.spent"),
	rules.ByBelief:   lang.M("meter.belief"),
	rules.ByDoubt:    lang.M("meter.doubt"),
	rules.ByExposure: lang.M("meter.exposure"),
	rules.ByDenial:   lang.M("meter.denial"),
	rules.ByConsult:  lang.M("meter.consult"),
	rules.ByForetell: lang.M("meter.foretold"),
	rules.ByLoop:     lang.M("meter.loop"),
	rules.BySigning:  lang.M("meter.signed"),
	rules.ByRefusing: lang.M("meter.refused"),
	rules.ByTheStory: lang.M("meter.story"),
	rules.ByHolding:  lang.M("board.holding"),
}

// cause says why a meter moved, as it happens.
func cause(rule string) lang.Message {
	if v := rules.VerbOf(world.Verb(rule)); v != nil && v.Because.ID != "" { // "wear" is a verb, and another cause
		return v.Because
	}
	return causes.of(rule)
}

// Why says why a meter moved, looking back. The move is the one being made at the time.
func (p Presenter) Why(e *world.Event, move *world.Command) string {
	switch {
	case e.Hidden:
		return p.Say("meter.unseen")
	case e.Rule == rules.BySpeaking && move != nil:
		return p.Label(move)
	case e.Rule == rules.ByTheStory:
		return p.Say("meter.seen")
	case e.Fact != "":
		return p.Say("meter.over_fact", lang.Nested("why", cause(e.Rule)), lang.Text("fact", p.Domain.NameOf(world.Facts, e.Fact)))
	default:
		return p.Print(cause(e.Rule))
	}
}

func (p Presenter) meterName(e *world.Event) string {
	meter := p.Domain.Words.Suspicion
	switch e.Subject {
	case world.MeterVoice:
		return p.Domain.Words.Voice
	case world.MeterTrust:
		meter = p.Domain.Words.Trust
	}
	return p.Say("meter.of_person", lang.Text("person", p.person(e.Person)), lang.Text("meter", meter))
}
