package game

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"countersign/game/internal/play/library"
	"countersign/game/internal/play/profile"
	"countersign/game/internal/ui/madeup"
)

// The app and --plain are played to the end beside their own code. Here are `run`, and what opening a game adds to them.
func TestNoCommandForAPlayerHasEnglishOfItsOwn(t *testing.T) {
	reader, dir := madeup.NewReader(t), t.TempDir()
	story, save := filepath.Join(dir, "1.yaml"), filepath.Join(dir, "1.save")
	if err := os.WriteFile(story, madeup.Story(), 0o644); err != nil {
		t.Fatal(err)
	}
	player := &profile.Profile{Data: profile.Folder{Path: dir}, Config: profile.Folder{Path: dir}, Scratch: dir, Environ: []string{}, Printer: reader.Printer}
	read := func(shown string) { reader.Read(strings.ReplaceAll(shown, dir, ""), "countersign", "yaml", "save") }
	command := func(input string, args ...string) {
		var out strings.Builder
		player.In, player.Out, player.Err = strings.NewReader(input), &out, &out
		root := rootCommand(&out, &out)
		root.SetIn(player.In)
		root.SetArgs(args)
		if err := root.ExecuteContext(withPlayer(t.Context(), player)); err != nil {
			out.WriteString(reader.Printer.Explain(err))
		}
		read(out.String())
	}
	command(strings.Join(madeup.Lines(), "\n"), "run", story, "-")
	command("wait\n", "run", story, "-", "--save", save)
	command("wait\n", "run", story, "-", "--save", save, "--strict")
	command("", "run", story, filepath.Join(dir, "2"))
	command("", "play", "--plain", "--save", save)
	command("sleep\n", "play", "--plain", story)
	command("", "play", "--plain")
	command("", "play", "--plain", story, "--new")

	choices, err := library.New(player, new(library.Stories)).Shelf(1).List()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range choices {
		if c.Save != "" { // the others are bundled stories, with English titles
			read(fmt.Sprintln(c.Title, c.About))
		}
	}
	reader.Saw("session.rejected", "session.advisor", "hold.call", "line.day", "reject.won", "transcript.stopped", "transcript.no_script", "plain.welcome")
}
