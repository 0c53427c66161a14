package hear

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/language"

	"countersign/engine/world"
)

// babble strings together the mill's own words, slips of them and the grammar's.
func babble(r *rand.Rand) string {
	words := strings.Fields(`the the is is not don't axle axel cracked craked grain loft wheel house sluice open ring bell rats cellar
		bank owe 400 5m -1 half a million and acme north farm send to Ines Okafor boy , . ? ask tell about says saw it
		go wait until 3pm please can you what yes hello 's @1 차를 ' - 1.2.3`)
	line := make([]string, r.IntN(9))
	for i := range line {
		line[i] = words[r.IntN(len(words))]
	}
	return strings.Join(line, " ")
}

func TestOnlyMovesInScopeAreHeardAndThreeAreOffered(t *testing.T) {
	d, r := mill(), rand.New(rand.NewPCG(1, 1))
	ear, understood := New(d, language.English), 0
	for range 60 {
		share := r.Float64()
		in := without(Everything(d), func(world.Command) bool { return r.Float64() > share })
		for range 30 {
			line := babble(r)
			got := ear.Hear(line, in)
			if len(got.Candidates) != min(offered, len(in.Moves)) {
				t.Fatalf("%q offers %q out of %d moves", line, got.Candidates, len(in.Moves))
			}
			if got.Move.Verb != "" && got.Move.Verb != world.VerbSay {
				understood++
				if !reflect.DeepEqual(got.Move, got.Candidates[0]) {
					t.Fatalf("%q is heard as %q but offers %q", line, got.Move, got.Candidates)
				}
			}
			for _, c := range got.Candidates {
				if !slices.ContainsFunc(in.Moves, func(m world.Command) bool {
					return m.Verb == c.Verb && m.Person == c.Person && m.Subject == c.Subject
				}) {
					t.Fatalf("%q offers %q, which is out of scope", line, c)
				}
			}
		}
	}
	if understood < 50 {
		t.Errorf("only %d lines were understood, too few to show anything", understood)
	}
}

func TestWhatIsOutOfScopeSwaysNothing(t *testing.T) {
	secret, blank := mill(), mill()
	for _, i := range []int{0, 3} {
		blank.Facts[i] = world.Fact{Thing: world.Thing{ID: secret.Facts[i].ID}, Topic: world.None}
	}
	blank.Tools[0].Thing = world.Thing{ID: "open_sluice"}
	in := without(Everything(secret), func(c world.Command) bool {
		return c.Subject == "axle" || c.Subject == "rats" || c.Subject == "open_sluice"
	})
	a, b, r := New(secret, language.English), New(blank, language.English), rand.New(rand.NewPCG(2, 2))
	a.Hear("the axle is cracked", Everything(secret)) // nor does a wider scope heard earlier
	for range 1000 {
		line := babble(r)
		if got, want := a.Hear(line, in), b.Hear(line, in); !reflect.DeepEqual(got, want) {
			t.Fatalf("%q is heard as %v, but as %v if the secrets were never written", line, got, want)
		}
	}
}

func TestOneEarServesManyScopesAtOnce(t *testing.T) {
	d := mill()
	ear, all := New(d, language.English), Everything(d)
	var group sync.WaitGroup
	for i := range 8 {
		in := without(all, func(c world.Command) bool { return i%2 == 0 && c.Subject == "axle" })
		group.Go(func() {
			for range 20 {
				if told := ear.Hear("the axle is cracked", in).Move.Subject == "axle"; told != (i%2 == 1) {
					t.Errorf("scope %d: told = %v", i, told)
				}
			}
		})
	}
	group.Wait()
}

// crowded invents topics whose examples mix common words with a few of their own, as real ones do.
func crowded(topics, examples int) (d *world.Domain, lines []string) {
	r := rand.New(rand.NewPCG(3, 3))
	vocabulary := make([]string, 2000+topics)
	for i := range vocabulary {
		for range 2 + r.IntN(3) {
			vocabulary[i] += string("bcdfghlmnprst"[r.IntN(13)]) + string("aeiou"[r.IntN(5)])
		}
	}
	common := rand.NewZipf(r, 1.2, 2, 1999)
	d = &world.Domain{People: mill().People[2:]}
	for i := range topics {
		var all []string
		for range examples + 1 {
			words := []string{"what is the", vocabulary[2000+i]}
			for range 6 {
				words = append(words, vocabulary[common.Uint64()])
			}
			all = append(all, strings.Join(words, " "))
		}
		d.Topics = append(d.Topics, world.Topic{Thing: world.Thing{ID: fmt.Sprint("t", i), Examples: all[1:]}})
		lines = append(lines, all[0])
	}
	d.Seal()
	return d, lines
}

func BenchmarkHear(b *testing.B) {
	for _, topics := range []int{150, 10_000} {
		d, lines := crowded(topics, 10)
		ear, in := New(d, language.English), Everything(d)
		b.Run(fmt.Sprintf("examples=%d/first", 10*topics), func(b *testing.B) {
			for b.Loop() {
				ear = New(d, language.English)
				ear.Hear(lines[0], in)
			}
		})
		b.Run(fmt.Sprintf("examples=%d/rescoped", 10*topics), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				ear.Hear(lines[0], Scope{To: in.To, Moves: in.Moves[1-i%2:]})
			}
		})
		b.Run(fmt.Sprintf("examples=%d/line", 10*topics), func(b *testing.B) {
			ear.Hear(lines[0], in)
			for i := 0; b.Loop(); i++ {
				ear.Hear(lines[i%len(lines)], in)
			}
		})
	}
}
