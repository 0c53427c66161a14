package session

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"countersign/engine"
	"countersign/engine/world"
	"countersign/internal/lang"
	"countersign/internal/rules"
)

// compass spells out the short words for ways.
var compass = map[string]string{
	"n": "north", "s": "south", "e": "east", "w": "west", "u": "up", "d": "down",
	"ne": "northeast", "nw": "northwest", "se": "southeast", "sw": "southwest",
}

func isCompass(word string) bool {
	for short, long := range compass {
		if word == short || word == long {
			return true
		}
	}
	return false
}

// walk reads a line as a way out of a place that has exits: by its word, or by where it leads.
func (s *Session) walk(typed, line string) (Reading, bool) {
	exits := rules.Exits(s.Planner.State())
	if exits == nil {
		return Reading{}, false
	}
	word, going := strings.CutPrefix(line, "go ")
	if _, err := parse(line); !going && err == nil { // it is a move of its own
		return Reading{}, false
	}
	word = strings.TrimPrefix(word, "to ")
	joined := strings.NewReplacer("_", "", "-", "", " ", "").Replace
	way := cmp.Or(compass[word], joined(word))
	goes := func(subject string) (Reading, bool) {
		return s.typedAs(typed, world.Command{Verb: world.VerbGo, Subject: subject}), true
	}
	for _, e := range exits {
		if e.Word == word || cmp.Or(compass[e.Word], joined(e.Word)) == way {
			return goes(e.Word)
		}
	}
	if isCompass(way) {
		return goes(way)
	}
	// A place's text names its neighbours before the player has been to them.
	for _, e := range exits {
		if e.To == world.None || !going {
			continue
		}
		if to := &s.domain().Places[e.To]; noun(to.ID) == noun(word) || noun(to.Name) == noun(word) {
			if r, _ := goes(to.ID); r.Problem == "" {
				return r, true
			}
		}
	}
	return Reading{}, false
}

// A Region is what a map says of one place.
type Region struct {
	Name   string      // marked, if the player is there
	Ways   [][2]string // each exit's word, and where it leads as far as the player knows
	People string      // who is there or was at this hour, as a phrase; "" is nobody
}

// Regions makes the map of what a player knows.
func Regions(p *lang.Printer, v *engine.View) (all []Region) {
	for _, place := range v.Places {
		r, here := Region{Name: lang.Capital(place.Name)}, place.ID == v.Place.ID
		for _, way := range v.Ways {
			if way.From == place.ID {
				r.Ways = append(r.Ways, [2]string{way.Word, cmp.Or(placeName(v, way.To), p.Say("map.unexplored"))})
			}
		}
		var people []string
		for _, who := range v.People {
			if here && who.Present || !here && !who.Present && who.Seen[v.Beat] == place.ID {
				people = append(people, who.Name)
			}
		}
		switch {
		case people == nil:
		case here:
			r.People = p.Say("map.present", lang.Text("people", p.List(people)))
		default:
			r.People = p.Say("map.seen", lang.Text("time", v.Time.String()), lang.Text("people", p.List(people)))
		}
		if here {
			r.Name = p.Say("map.here", lang.Text("place", r.Name))
		}
		all = append(all, r)
	}
	return all
}

// placeName is "" for a place that the player does not know.
func placeName(v *engine.View, id string) string {
	if i := slices.IndexFunc(v.Places, func(p engine.Place) bool { return p.ID == id }); i >= 0 {
		return v.Places[i].Name
	}
	return ""
}

func (s *Session) drawMap(context.Context, string) (Reply, error) {
	r := s.report()
	for _, region := range Regions(s.Printer, s.View()) {
		r.lines = append(r.lines, info(region.Name))
		for _, way := range region.Ways {
			r.indent(s.Plain(engine.Line{Label: way[0], Text: way[1]}))
		}
		if region.People != "" {
			r.indent(region.People)
		}
	}
	return Reply{Lines: r.lines}, nil
}

// WaysOut words the exits of the player's place. It is nil if that leads anywhere.
func WaysOut(p *lang.Printer, v *engine.View) (ways []string) {
	for _, way := range v.Ways {
		if way.From == v.Place.ID {
			ways = append(ways, WayOut(p, v, way))
		}
	}
	return ways
}

// WayOut words one exit, with where it leads if the player knows.
func WayOut(p *lang.Printer, v *engine.View, way engine.Way) string {
	if way.To == "" {
		return way.Word
	}
	return p.Say("map.way", lang.Text("way", way.Word), lang.Text("place", placeName(v, way.To)))
}

func (s *Session) inventory(context.Context, string) (Reply, error) {
	r := s.report()
	var carried, worn []string
	for _, t := range r.v.Things {
		switch {
		case t.Worn:
			worn = append(worn, t.Name)
		case t.Carried:
			carried = append(carried, t.Name)
		}
	}
	if carried != nil {
		r.add(lang.M("thing.carrying", lang.Text("things", r.List(carried))))
	}
	if worn != nil {
		r.add(lang.M("thing.wearing", lang.Text("things", r.List(worn))))
	}
	if r.lines == nil {
		r.add(lang.M("thing.empty_handed"))
	}
	return Reply{Lines: r.lines}, nil
}

// Has reports whether the story being played has a verb.
func (s *Session) Has(verb world.Verb) bool { return rules.VerbOf(verb).Has(s.domain()) }
