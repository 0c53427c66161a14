package session

import (
	"context"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/oracle"
)

// A farsighted Link can put questions to its model before play comes to them.
type farsighted interface {
	Ahead(play func(context.Context, world.Model))
}

// thinkAhead has the likely next moves tried on forks, for the sake of their prompts.
func (s *Session) thinkAhead(last world.Command) {
	link, able := s.link.(farsighted)
	if !able || s.link.Model() == nil {
		return
	}
	var likely []world.Command
	switch hold := s.Planner.State().Hold(); {
	case hold != nil:
		tool := s.Planner.State().Domain().Tools[hold.Call.Tool].ID
		likely = []world.Command{{Verb: world.VerbRefuse}, {Verb: world.VerbApprove, Subject: tool}}
	case last.Person == "": // in a talk, another prompt would put this person's out of the server's cache
		likely = []world.Command{{Verb: world.VerbWait}}
	}
	here := s.Planner.Fork(&engine.Options{Oracle: oracle.Memory{}, Model: s.link.Model()})
	link.Ahead(func(ctx context.Context, model world.Model) {
		for _, c := range likely {
			// A move that fails here will fail when it is made, and be reported then.
			_, _ = here.Fork(&engine.Options{Oracle: oracle.Memory{}, Model: model}).Dispatch(ctx, c)
		}
	})
}
