package game

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"countersign/engine/world"
	"countersign/game/internal/play/models"
	"countersign/game/internal/play/settings"
	"countersign/internal/draft"
	"countersign/internal/text"
)

func init() { register(doctorCommand) }

// A diagnosis is one line of the doctor's report.
type diagnosis struct{ grade, text string }

// Only a fault fails the command: the game can be played in spite of a note.
const (
	gradeOK    = "ok"
	gradeNote  = "note"
	gradeFault = "fault"
)

func diagnosef(grade, format string, args ...any) diagnosis {
	return diagnosis{grade, fmt.Sprintf(format, args...)}
}

func doctorCommand() *cobra.Command {
	var flags modelFlags
	c := &cobra.Command{
		Use:   "doctor",
		Short: "Check the terminal, the folders and the model server",
		Long: "Check the terminal, the folders and the model server, and say what mends each fault.\n" +
			"The model checked is the one that `play` would use. The game needs none.",
		Example: "  countersign doctor\n  countersign doctor --model smollm2:1.7b",
		Args:    cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error {
			o, err := flags.options()
			if err != nil {
				return err
			}
			if flags.name == "" {
				o.Choice = recall()
			}
			report := func(subject string, d diagnosis) {
				fmt.Fprintf(c.OutOrStdout(), "%-5s  %-8s  %s\n", d.grade, subject, text.Line(d.text))
				if d.grade == gradeFault {
					err = errReported
				}
			}
			report("terminal", diagnoseTerminal())
			report("saves", diagnoseFolder(settings.DataDir, "XDG_DATA_HOME"))
			report("settings", diagnoseSettings())
			report("model", diagnoseModel(c.Context(), models.New(o)))
			return err
		},
	}
	flags.add(c)
	return c
}

func diagnoseTerminal() diagnosis {
	width, height, err := term.GetSize(os.Stdout.Fd())
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG"))
	switch unix := runtime.GOOS != "windows"; {
	case err != nil || !term.IsTerminal(os.Stdin.Fd()):
		return diagnosef(gradeNote, "this is not a terminal, so play would be line by line; run `countersign` in one for the full screen")
	case unix && cmp.Or(os.Getenv("TERM"), "dumb") == "dumb":
		return diagnosef(gradeNote, "TERM says that it cannot draw; `export TERM=xterm-256color`, or use `countersign play --plain`")
	case width < 80 || height < 24:
		return diagnosef(gradeNote, "%d×%d is under 80×24; enlarge the window, or use `countersign play --plain`", width, height)
	case unix && !strings.Contains(strings.ToLower(locale), "utf"):
		return diagnosef(gradeNote, "the locale is not UTF-8; if meters look garbled, `export LC_ALL=C.UTF-8`")
	default:
		return diagnosef(gradeOK, "%d×%d", width, height)
	}
}

// diagnoseFolder tries a write in the folder or, if it is yet to be made, where it would be.
func diagnoseFolder(find func() (string, error), variable string) diagnosis {
	dir, err := find()
	if err != nil {
		return diagnosef(gradeFault, "%v", err)
	}
	for at := dir; ; at = filepath.Dir(at) {
		probe, err := draft.Create(at, ".doctor-")
		if errors.Is(err, fs.ErrNotExist) && at != filepath.Dir(at) {
			continue
		}
		if err == nil {
			_, err = probe.WriteString("room")
			err = errors.Join(err, probe.Close(), draft.Remove(probe))
		}
		if path, ok := errors.AsType[*fs.PathError](err); ok {
			err = path.Err
		}
		switch {
		case errors.Is(err, fs.ErrPermission):
			return diagnosef(gradeFault, "%s is read-only; `chmod u+w %q`, or set %s to another folder", at, at, variable)
		case err != nil:
			return diagnosef(gradeFault, "cannot write in %s: %v; set %s to another folder", at, err, variable)
		default:
			return diagnosef(gradeOK, "%s", dir)
		}
	}
}

func diagnoseSettings() diagnosis {
	d := diagnoseFolder(settings.ConfigDir, "XDG_CONFIG_HOME")
	if _, err := settings.Load(); err != nil && d.grade == gradeOK {
		return diagnosef(gradeFault, "%v", err)
	}
	return d
}

func diagnoseModel(ctx context.Context, link *models.Link) diagnosis {
	if link.Name() == "" {
		return diagnosef(gradeNote, "none is chosen, so people speak their authored lines; %s", offerModel(ctx, link))
	}
	start := time.Now()
	raw, err := link.Direct().Answer(ctx, world.Prompt{
		Role:     world.RoleHear,
		Messages: []world.Message{{From: "user", Text: "Are you ready? Answer in JSON."}},
		Schema: json.RawMessage(`{"type":"object","properties":{"state":{"type":"string","enum":["ready"]}},` +
			`"required":["state"],"additionalProperties":false}`),
	})
	var answer struct{ State string }
	switch {
	case err != nil:
		return diagnosef(gradeFault, "%v, or play without it: `countersign --model %s`", err, noModel)
	case json.Unmarshal(raw, &answer) != nil || answer.State != "ready":
		return diagnosef(gradeFault, "%s does not keep to a JSON schema; update its server, or choose another with --model", link.Name())
	default:
		return diagnosef(gradeOK, "%s answered in %.1f s; `countersign eval` measures how well it plays", link.Name(), time.Since(start).Seconds())
	}
}

// offerModel gives the next step towards playing with one.
func offerModel(ctx context.Context, link *models.Link) string {
	names, err := link.List(ctx)
	_, missing := exec.LookPath("ollama")
	switch {
	case err != nil && missing != nil && os.Getenv(models.HostVariable) == "":
		return "for a model, install Ollama from https://ollama.com/download, then `ollama pull " + models.Suggested + "`"
	case err != nil:
		return err.Error()
	case len(names) == 0:
		return "Ollama has no model; fetch one with `ollama pull " + models.Suggested + "`"
	default:
		return "Ollama has " + strings.Join(names, ", ") + "; choose one with `countersign --model " + names[0] + "`"
	}
}
