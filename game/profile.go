package game

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/adrg/xdg"
	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"countersign/game/internal/play/profile"
	"countersign/internal/lang"
)

// localProfile is that of whoever started the process. out and errs stand for its standard streams.
func localProfile(out, errs io.Writer) *profile.Profile {
	data := dataFolder()
	p := &profile.Profile{
		Data:    data,
		Config:  profile.Folder{Path: filepath.Join(xdg.ConfigHome, "countersign")},
		Scratch: os.TempDir(),
		Environ: environ(),
		In:      os.Stdin, Out: out, Err: errs,
		Printer:     lang.English,
		OwnsProcess: true,
	}
	if err := homeless("XDG_CONFIG_HOME"); err != nil {
		p.Config = profile.Folder{Missing: lang.M("profile.no_home_for_settings", lang.Cause("cause", err))}
	}
	if p.Cache.Missing = homeless("XDG_CACHE_HOME"); p.Cache.Missing == nil {
		p.Cache.Path = filepath.Join(xdg.CacheHome, "countersign")
	}
	p.Terminal = profile.Terminal{In: term.IsTerminal(os.Stdin.Fd()), Out: term.IsTerminal(os.Stdout.Fd()), Err: term.IsTerminal(os.Stderr.Fd())}
	p.Terminal.Width, p.Terminal.Height, _ = term.GetSize(os.Stdout.Fd()) // zero unless it is one
	return p
}

// dataFolder holds the saves and the installed stories of whoever started the process.
func dataFolder() profile.Folder {
	xdg.Reload() // a Go program may have set the variables before it called Main
	if err := homeless("XDG_DATA_HOME"); err != nil {
		return profile.Folder{Missing: lang.M("profile.no_home_for_saves", lang.Cause("cause", err))}
	}
	return profile.Folder{Path: filepath.Join(xdg.DataHome, "countersign")}
}

// homeless says why xdg would fall back on the root of the disk for a folder, if it would.
func homeless(variable string) error {
	if filepath.IsAbs(os.Getenv(variable)) {
		return nil
	}
	_, err := os.UserHomeDir()
	return err
}

// environ spells the names in capitals on Windows, where their case does not count.
func environ() []string {
	all := os.Environ()
	if runtime.GOOS == "windows" {
		for i, entry := range all {
			name, value, _ := strings.Cut(entry, "=")
			all[i] = strings.ToUpper(name) + "=" + value
		}
	}
	return all
}

type profileKey struct{}

func withPlayer(ctx context.Context, p *profile.Profile) context.Context {
	return context.WithValue(ctx, profileKey{}, p)
}

// player returns the profile that a command runs for.
func player(c *cobra.Command) *profile.Profile {
	return c.Context().Value(profileKey{}).(*profile.Profile)
}
