package world

import (
	"context"
	"encoding/json"
)

// A Model answers a prompt with JSON. Nothing that it returns is trusted.
type Model interface {
	Answer(ctx context.Context, p Prompt) (json.RawMessage, error)
}

// A Role is a kind of decision that a model can make.
type Role string

// The roles.
const (
	RoleDayPlanner Role = "day_planner"
	RoleAgent      Role = "agent"
	RoleReplan     Role = "replan"
	RoleAdvisor    Role = "advisor"
	RoleEvaluator  Role = "evaluator"
	RoleHear       Role = "hear"
	RoleTask       Role = "task" // fills in a call; its person may be out of the player's sight
)

// A Prompt is one question for a model.
type Prompt struct {
	Role     Role
	Person   string // the id of whoever is thinking, if anyone
	Messages []Message
	Schema   json.RawMessage // a JSON Schema that the answer must meet
	Seed     int64
}

// A Message is one turn of a prompt.
type Message struct {
	From string // "system", "user", "assistant" or "tool"
	Text string
	Tool string // for a tool's result, its name
}
