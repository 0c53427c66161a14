package saves

import (
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/json"
	"io"
	"strings"
	"sync"

	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/squeeze"
)

// A Header is what is settled when a game begins.
type Header struct {
	Story         string `json:"story"` // the scenario's id
	Title         string `json:"title"`
	Origin        string `json:"origin,omitempty"` // where its files were read from
	Seed          int64  `json:"seed"`
	Unaided       bool   `json:"unaided,omitempty"`
	Watched       bool   `json:"watched,omitempty"`       // played by an author, who could see its secrets
	Authenticator []byte `json:"authenticator,omitempty"` // names a secret that is kept elsewhere
}

type headerBody struct {
	Header
	Scenario []byte `json:"scenario"` // its digest
}

type stepBody struct {
	world.Step
	State uint32 `json:"state"`          // the checksum of the state after it, less its rows
	Rows  uint32 `json:"rows,omitempty"` // the sum of those rows' checksums
}

func digest(scenario []byte) []byte { sum := sha256.Sum256(scenario); return sum[:] }

func (r *record) header() (h headerBody, err error) {
	body, err := r.current()
	if err == nil && json.Unmarshal(body, &h) != nil {
		err = damage(lang.M("saves.why.header"))
	}
	return h, err
}

func stepRecord(step world.Step, state []byte, rows, link uint32) (record, error) {
	text, err := json.Marshal(stepBody{unworded(step), checksum(state), rows})
	if len(text) > mostBody {
		err = lang.M("saves.step_too_big", lang.Int("most", mostBody>>20))
	}
	return record{kind: stepKind, day: uint32(step.Day), n: uint32(step.N), link: link, body: squeeze.Bytes(text)}, err
}

func (r *record) step() (s stepBody, err error) {
	text, err := r.inflate()
	if err != nil {
		return s, err
	}
	if json.Unmarshal(text, &s) != nil || s.N != int(r.n) || s.Day != int(r.day) {
		return s, damage(lang.M("saves.why.step", lang.Int("step", int(r.n))))
	}
	return s, nil
}

// encodeState ends each key and each value with a zero byte, which neither can hold.
func encodeState(entries []world.Entry) []byte {
	size := 0
	for _, e := range entries {
		size += len(e.Key) + len(e.Value) + 2
	}
	data := make([]byte, 0, size)
	for _, e := range entries {
		data = append(append(append(append(data, e.Key...), 0), e.Value...), 0)
	}
	return data
}

func (r *record) state() ([]world.Entry, error) {
	body, err := r.current()
	parts := strings.Split(string(body), "\x00")
	entries := make([]world.Entry, len(parts)/2)
	for i := range entries {
		entries[i] = world.Entry{Key: parts[2*i], Value: parts[2*i+1]}
	}
	return entries, err
}

var readers = sync.Pool{New: func() any { return flate.NewReader(nil) }}

func (r *record) inflate() ([]byte, error) {
	body, err := r.current()
	if err != nil {
		return nil, err
	}
	reader := readers.Get().(io.Reader)
	defer readers.Put(reader)
	_ = reader.(flate.Resetter).Reset(bytes.NewReader(body), nil) // it reads nothing yet
	data, err := io.ReadAll(io.LimitReader(reader, mostBody+1))
	if err != nil || len(data) > mostBody {
		return nil, damage(lang.M("saves.why.packing"))
	}
	return data, nil
}
