package llm

import (
	"bytes"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"sync"
)

// Habits are how one model on one server differs from the usual. None can be
// asked for beforehand, so each is learned from a failed request, which is then made again.
type habits struct {
	reasons       bool // it thinks before it answers, whatever it is told, and needs room to
	newLimit      bool // it takes max_completion_tokens, and not max_tokens
	noTemperature bool
	noSeed        bool
	noEffort      bool // it cannot be told to think little
	underV1       bool // its address was given without the /v1
}

// learned has the habits of each model that this process has used, by address and name.
var learned sync.Map

// mostLessons is one request for each habit, and one that works.
const mostLessons = 7

// adapt calls try until it succeeds or its failure teaches nothing. Only habits that worked are kept.
func adapt(model string, try func(*habits) (string, error)) (answer string, err error) {
	var h habits
	if known, ok := learned.Load(model); ok {
		h = known.(habits)
	}
	for range mostLessons {
		before := h
		if answer, err = try(&h); err == nil {
			learned.Store(model, h)
		}
		if err == nil || h == before {
			break
		}
	}
	return answer, err
}

// heed takes up the first setting that a refusal names.
func (h *habits) heed(err error) {
	refusal, ok := errors.AsType[refusal](err)
	if !ok || refusal.status != http.StatusBadRequest && refusal.status != http.StatusUnprocessableEntity {
		return
	}
	names := func(setting string) bool { return bytes.Contains(refusal.body, []byte(setting)) }
	switch {
	case names("max_tokens") && !h.newLimit:
		h.newLimit, h.reasons = true, true // only reasoning models refuse it
	case names("temperature") && !h.noTemperature:
		h.noTemperature = true
	case names("seed") && !h.noSeed:
		h.noSeed = true
	case (names("reasoning") || names("think")) && h.reasons:
		h.noEffort = true
	}
}

// finish returns the answer in what a server sent, or learns what it can from the lack of one.
func (h *habits) finish(content, reason string, err error) (string, error) {
	switch answer := bare(content); {
	case err != nil:
		h.heed(err)
		return "", err
	case reason == "stop" && len(content) <= mostAnswer:
		return answer, nil
	case reason == "length" && spentOnThought(content):
		h.reasons = true
	}
	return "", ErrGarbled
}

// room is how many tokens an answer may take.
func (h *habits) room() int {
	if h.reasons {
		return mostTokens + reasoningTokens
	}
	return mostTokens
}

var fenced = regexp.MustCompile("(?s)^```[a-zA-Z]*\\s*(.*?)\\s*```$")

// bare takes off the reasoning before an answer, and a Markdown fence about it.
// Some templates write the opening tag themselves, so only the closing one is looked for.
func bare(content string) string {
	if _, after, thought := strings.Cut(content, "</think>"); thought && !strings.HasPrefix(strings.TrimSpace(content), "{") {
		content = after
	}
	return fenced.ReplaceAllString(strings.TrimSpace(content), "$1")
}

// spentOnThought reports whether an answer that ran out of room never began.
func spentOnThought(content string) bool { return !strings.HasPrefix(bare(content), "{") }
