package session

import (
	"slices"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// voiceSpent says that a move took the last of the player's voice, unless the day ended or the story has said so.
func (s *Session) voiceSpent(before int, result engine.Result) string {
	if before == 0 || s.voice() > 0 || !result.Changed {
		return ""
	}
	if _, _, ended := result.Ending(); ended || slices.ContainsFunc(result.Step.Events, s.isSceneOfVoice) {
		return ""
	}
	return s.Printer.Say("session.voice_spent", lang.Text("voice", s.domain().Words.Voice))
}

func (s *Session) voice() int { return s.Planner.State().Get(world.Voice) }

// isSceneOfVoice is true of a scene that the player saw, and that waited for their voice to be 0.
func (s *Session) isSceneOfVoice(e world.Event) (is bool) {
	if e.Kind != world.EventScene || e.Hidden {
		return false
	}
	d := s.domain()
	i := slices.IndexFunc(d.Scenes, func(scene world.Scene) bool { return scene.ID == e.Subject })
	if i < 0 || d.Scenes[i].When == nil {
		return false
	}
	rules.EachTerm(d.Scenes[i].When, func(term, comparison *world.Expr) {
		if cell, ok := rules.Reads(term); ok && cell.Field == world.Voice && comparison != nil {
			is = is || slices.ContainsFunc(comparison.Args, func(bound *world.Expr) bool { return bound.Op == world.OpConst && bound.N <= 1 })
		}
	})
	return is
}
