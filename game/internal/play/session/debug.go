package session

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/game/internal/tools/inspect"
	"countersign/internal/scenario"
	"countersign/internal/text"
)

// Debug is a line for the debugger, which only a watched game has. It begins with
// this sign and not with a word, since any word may be a story's own.
const Debug Free = "/"

// The debugger is for authors, so its words are not in the catalogue.
var debugHelp = []string{
	"/state [WORDS]: the whole state, secrets too, or its lines with those words",
	"/if CONDITION: its value, and that of each of its parts",
	"/why PERSON, /why PLAN: which plan is followed, and why not the others",
	"/why PERSON TOPIC, /why PERSON TOOL: which answer they give, or whether they agree",
	"/why ENDING, /why " + inspect.Endings + ": why the day ended as it did, and how it would end now",
	"/why SCENE, /why TOPIC, /why TOOL: what it waits for, and the orders on a tool",
	"/save FILE: keep this game for replay, diff or export, marked as an author's",
}

func (s *Session) readDebug(typed string) (Reading, bool) {
	words, ok := strings.CutPrefix(text.Line(typed), string(Debug))
	return Reading{Free: Debug, Text: strings.TrimSpace(words)}, ok && s.watcher != nil
}

// Debugged answers the Text of a Debug reading. Lines are indented to show what is part of what.
func (s *Session) Debugged(ctx context.Context, words string) []string {
	lines, err := s.debug(ctx, words)
	if err != nil {
		return []string{"/" + words + ": " + s.Printer.Explain(err)}
	}
	return lines
}

func (s *Session) debug(ctx context.Context, words string) ([]string, error) {
	state := s.Planner.State()
	word, rest, _ := strings.Cut(words, " ")
	switch strings.ToLower(word) {
	case "", "help":
		return debugHelp, nil
	case "state":
		if lines := inspect.State(state, rest); lines != nil {
			return lines, nil
		}
		return nil, errors.New("nothing in the state has those words; what is false or zero may be left out")
	case "if":
		e, err := scenario.Expectation(state.Domain(), rest, s.past)
		if err != nil {
			return nil, err
		}
		return inspect.Parts(state, e), nil
	case "why":
		return inspect.Why(state, s.dusk, rest)
	case "save":
		return s.saveWatched(ctx, strings.Trim(rest, `"`))
	default:
		return append([]string{fmt.Sprintf("The debugger has no /%s. It has:", word)}, debugHelp...), nil
	}
}

func (s *Session) saveWatched(ctx context.Context, path string) ([]string, error) {
	if path == "" {
		return nil, errors.New("name a new file, as in /save draft.save")
	}
	hash, err := s.watcher.Save(ctx, path)
	lines := []string{"Saved as " + path + ", and marked as an author's game."}
	if hash != s.Hash() {
		lines = append(lines, "Its moves were played again without the model, so it differs from the game here.")
	}
	return lines, err
}

func (s *Session) debugReply(ctx context.Context, words string) (reply Reply) {
	for _, line := range s.Debugged(ctx, words) {
		reply.Lines = append(reply.Lines, info(line))
	}
	return reply
}

// noteDusk keeps how a day ended, which the night wipes out.
func (s *Session) noteDusk(result engine.Result) {
	if id, _, ended := result.Ending(); ended {
		s.dusk = inspect.Dusk{State: result.Dusk(), Ending: id}
	}
}

// Redo makes a move that was made before a reload, and asks and shows nothing.
func (s *Session) Redo(ctx context.Context, c world.Command) error {
	result, err := s.Planner.Dispatch(ctx, c)
	if err == nil {
		s.now = moment{}
		s.noteDusk(result)
	}
	return err
}
