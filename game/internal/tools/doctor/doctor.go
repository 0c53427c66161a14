// Package doctor checks a player's terminal, folders and model server, and says what mends each fault.
package doctor

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/models"
	"countersign/game/internal/play/profile"
	"countersign/game/internal/tools/eval"
	"countersign/internal/draft"
	"countersign/internal/lang"
	"countersign/internal/text"
)

// A Doctor examines one player's set-up.
type Doctor struct {
	Player    *profile.Profile
	Link      *models.Link
	HasOllama bool // the program is installed, whether or not it is running
}

// A diagnosis is one line of the report.
type diagnosis struct{ grade, text string }

// A grade is its message's id. The game can be played in spite of a note.
const (
	ok    = "doctor.grade.ok"
	note  = "doctor.grade.note"
	fault = "doctor.grade.fault"
)

// Report prints each line as it is known, and reports whether none is a fault.
func (d Doctor) Report(ctx context.Context) (sound bool) {
	sound, say := true, d.Player.Printer
	report := func(subject string, found diagnosis) {
		fmt.Fprintf(d.Player.Out, "%-5s  %-8s  %s\n", say.Say(found.grade), subject, text.Line(found.text))
		sound = sound && found.grade != fault
	}
	report(say.Say("doctor.terminal"), d.terminal())
	report(say.Say("doctor.saves"), d.folder(d.Player.Data, "XDG_DATA_HOME"))
	report(say.Say("doctor.settings"), d.settings())
	report(say.Say("doctor.model"), d.model(ctx))
	report(say.Say("embedder.doctor"), d.hearing(ctx))
	if _, on := d.Link.Embedder(); on {
		report(say.Say("embedder.doctor.cache"), d.folder(d.Player.Cache, "XDG_CACHE_HOME"))
	}
	return sound
}

func (d Doctor) hearing(ctx context.Context) diagnosis {
	e, on := d.Link.Embedder()
	if !on {
		return d.finds(note, lang.M("embedder.doctor.none", lang.Text("model", models.SuggestedEmbedder)))
	}
	size, took, err := e.Try(ctx)
	if err != nil {
		return d.finds(fault, err)
	}
	return d.finds(ok, lang.M("embedder.doctor.answered", lang.Text("model", e.Name()), lang.Int("ms", int(took.Milliseconds())), lang.Int("size", size)))
}

func (d Doctor) finds(grade string, what error) diagnosis {
	return diagnosis{grade, d.Player.Printer.Explain(what)}
}

func (d Doctor) terminal() diagnosis {
	p, t := d.Player, d.Player.Terminal
	locale := cmp.Or(p.Getenv("LC_ALL"), p.Getenv("LC_CTYPE"), p.Getenv("LANG"))
	switch unix := runtime.GOOS != "windows"; {
	case !t.In || !t.Out:
		return d.finds(note, lang.M("doctor.terminal.none"))
	case unix && cmp.Or(p.Getenv("TERM"), "dumb") == "dumb":
		return d.finds(note, lang.M("doctor.terminal.dumb"))
	case t.Width < 80 || t.Height < 24:
		return d.finds(note, lang.M("doctor.terminal.small", lang.Int("width", t.Width), lang.Int("height", t.Height)))
	case unix && !strings.Contains(strings.ToLower(locale), "utf"):
		return d.finds(note, lang.M("doctor.terminal.locale"))
	default:
		return d.finds(ok, lang.M("doctor.terminal.size", lang.Int("width", t.Width), lang.Int("height", t.Height)))
	}
}

// folder tries a write in the folder or, if it is yet to be made, where it would be.
func (d Doctor) folder(f profile.Folder, variable string) diagnosis {
	if f.Missing != nil {
		return d.finds(fault, f.Missing)
	}
	at := f.Path
	err := probe(at)
	for errors.Is(err, fs.ErrNotExist) && at != filepath.Dir(at) {
		at = filepath.Dir(at)
		err = probe(at)
	}
	switch {
	case errors.Is(err, fs.ErrPermission):
		return d.finds(fault, lang.M("doctor.folder.read_only", lang.Text("folder", at), lang.Text("quoted", strconv.Quote(at)), lang.Text("variable", variable)))
	case err != nil:
		return d.finds(fault, lang.M("doctor.folder.unwritable", lang.Text("folder", at), lang.Cause("cause", err), lang.Text("variable", variable)))
	default:
		return diagnosis{ok, f.Path}
	}
}

func probe(dir string) error {
	file, err := draft.Create(dir, ".doctor-")
	if err == nil {
		_, err = file.WriteString("room")
		err = errors.Join(err, file.Close(), draft.Remove(file))
	}
	if path, named := errors.AsType[*fs.PathError](err); named {
		return path.Err // the probe's name would only puzzle
	}
	return err
}

func (d Doctor) settings() diagnosis {
	found := d.folder(d.Player.Config, "XDG_CONFIG_HOME")
	if _, err := d.Player.Settings(); err != nil && found.grade == ok {
		return d.finds(fault, err)
	}
	return found
}

func (d Doctor) model(ctx context.Context) diagnosis {
	name := d.Link.Name()
	if name == "" {
		return d.finds(note, d.offer(ctx))
	}
	model := d.Link.Direct()
	raw, err := model.Answer(ctx, world.Prompt{
		Role:     world.RoleHear,
		Messages: []world.Message{{From: "user", Text: "Are you ready? Answer in JSON."}},
		Schema: json.RawMessage(`{"type":"object","properties":{"state":{"type":"string","enum":["ready"]}},` +
			`"required":["state"],"additionalProperties":false}`),
	})
	var answer struct{ State string }
	switch {
	case err != nil:
		return d.finds(fault, lang.M("doctor.model.failed", lang.Cause("cause", err)))
	case json.Unmarshal(raw, &answer) != nil || answer.State != "ready":
		return d.finds(fault, lang.M("doctor.model.unruly", lang.Text("model", name)))
	default:
		return d.reply(ctx, model, name)
	}
}

// reply times one real decision, now that the model is loaded.
func (d Doctor) reply(ctx context.Context, model world.Model, name string) diagnosis {
	took, usable, err := eval.Sample(ctx, model)
	switch seconds := fmt.Sprintf("%.1f", took.Seconds()); {
	case err != nil:
		return d.finds(fault, lang.M("doctor.model.failed", lang.Cause("cause", err)))
	case !usable:
		return d.finds(note, lang.M("doctor.model.unusable", lang.Text("model", name), lang.Text("seconds", seconds)))
	default:
		return d.finds(ok, lang.M("doctor.model.answered", lang.Text("model", name), lang.Text("seconds", seconds)))
	}
}

// offer gives the next step towards playing with a model.
func (d Doctor) offer(ctx context.Context) lang.Message {
	switch names, err := d.Link.List(ctx); {
	case err != nil && !d.HasOllama && d.Player.Getenv(models.HostVariable) == "":
		return lang.M("doctor.model.install", lang.Text("model", models.Suggested))
	case err != nil:
		return lang.M("doctor.model.unlisted", lang.Cause("cause", err))
	case len(names) == 0:
		return lang.M("doctor.model.pull", lang.Text("model", models.Suggested))
	default:
		return lang.M("doctor.model.choose", lang.Text("models", d.Player.Printer.List(names)), lang.Text("model", names[0]))
	}
}
