package grammar

import "math/big"

// A Tool is what a grammar may know of the call whose arguments it is finding.
type Tool struct {
	Params   []Param
	Wordings []Phrase
}

// A Param is one of a tool's parameters.
type Param struct {
	ID       string
	Choices  []string // nil for a number
	Min, Max int64
}

// An Amount is a number in a line that could be an argument.
type Amount struct {
	Said  string   // its words, and any that put it in doubt, to quote to the player
	Value *big.Rat // nil unless it has one value, and nothing in the line could change that
	For   []string // the parameters that the line names it for
}

// A Figure is a number by which one claim could differ from another.
type Figure struct {
	Value string // in digits; "" if it is too vague or too common to tell by
	Hour  bool   // it may be a time of day
}
