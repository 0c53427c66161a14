package world

import (
	"slices"
	"sync"

	"countersign/internal/inside"
)

// A Kind is one of a domain's lists.
type Kind uint8

// The kinds that have ids.
const (
	single Kind = iota // no list: a field with one row or column
	Places
	People
	Topics
	Facts
	Variables
	Tools
	Scenes
	Endings
	Props
	Tables
	Postings
	Harms
	audited // one row if the domain is Audited, and otherwise none
	beats
	errands
	passages
	symbols
	kinds
)

// Seal builds the domain's indices and lays out its State. Call it once, when
// every list is complete.
func (d *Domain) Seal() {
	d.buildIndices()
	d.played = new(played)
}

// played is the copy that games play on, made when the first needs it.
type played struct {
	once sync.Once
	copy *Domain
}

// own returns the copy that games play on. A lent domain never leaves this module, so it needs none.
func (d *Domain) own() *Domain {
	if d.shown != nil || inside.Behind(&d.door).Lent {
		return d
	}
	d.played.once.Do(func() { d.played.copy = d.copy() })
	if d.played.copy.shown == d {
		return d.played.copy
	}
	return d.copy() // d was assigned from the one that was sealed
}

func (d *Domain) copy() *Domain {
	own := inside.Copy(d)
	own.listScenes() // Timed and Waiting hand these out; the other indices cannot be reached
	own.shown, own.keyring = d, newKeyring()
	return own
}

func (d *Domain) buildIndices() {
	for k := Places; k < kinds; k++ {
		d.index[k] = make(map[string]int, d.count(k))
		for i := range d.count(k) {
			d.index[k][d.ID(k, i)] = i
		}
	}
	for i := range d.Tables {
		d.sealTable(&d.Tables[i])
	}
	inside.Fields(d).HasExits = slices.ContainsFunc(d.Places, func(p Place) bool { return p.Exits != nil })
	d.layOut()
	d.listScenes()
}

func (d *Domain) listScenes() {
	d.timed = make([][]int, len(d.Beats))
	d.placed = make([][]int, len(d.Places)+1)
	for i, scene := range d.Scenes {
		if scene.Beat != None {
			d.timed[scene.Beat] = append(d.timed[scene.Beat], i)
		} else {
			d.placed[scene.Place+1] = append(d.placed[scene.Place+1], i)
		}
	}
}

// Find returns the index of an id, or None.
func (d *Domain) Find(k Kind, id string) int {
	if i, ok := d.index[k][id]; ok {
		return i
	}
	return None
}

// ID returns the id at an index, or "" for None.
func (d *Domain) ID(k Kind, i int) string {
	switch {
	case i == None:
		return ""
	case k == beats:
		return d.Beats[i].String()
	case k == audited:
		return "today"
	case k == passages:
		return d.Passages[i]
	case k == errands:
		return inside.Fields(d).Errands[i]
	case k == symbols:
		return d.Symbols[i]
	default:
		return d.thing(k, i).ID
	}
}

// NameOf returns what the player reads for an id, or the id if there is no such thing.
func (d *Domain) NameOf(k Kind, id string) string {
	if i := d.Find(k, id); i != None {
		return d.thing(k, i).Name
	}
	return id
}

// Timed lists the scenes set for a beat.
func (d *Domain) Timed(beat int) []int { return d.timed[beat] }

// Waiting lists the untimed scenes at a place or, for None, those with no place.
func (d *Domain) Waiting(place int) []int { return d.placed[place+1] }

func (d *Domain) thing(k Kind, i int) *Thing {
	switch k {
	case Places:
		return &d.Places[i].Thing
	case People:
		return &d.People[i].Thing
	case Topics:
		return &d.Topics[i].Thing
	case Facts:
		return &d.Facts[i].Thing
	case Variables:
		return &d.Variables[i].Thing
	case Tables:
		return &d.Tables[i].Thing
	case Props:
		return &d.Props[i].Thing
	case Postings:
		return &d.Postings[i].Thing
	case Harms:
		return &d.Harms[i].Thing
	case Tools:
		return &d.Tools[i].Thing
	case Scenes:
		return &d.Scenes[i].Thing
	default:
		return &d.Endings[i].Thing
	}
}

func (d *Domain) count(k Kind) int {
	more := inside.Fields(d)
	return [kinds]int{
		single: 1, Places: len(d.Places), People: len(d.People), Topics: len(d.Topics), Props: len(d.Props),
		Facts: len(d.Facts), Variables: len(d.Variables), Tools: len(d.Tools),
		Scenes: len(d.Scenes), Endings: len(d.Endings), beats: len(d.Beats),
		passages: len(d.Passages), symbols: len(d.Symbols), Tables: len(d.Tables), errands: len(more.Errands),
		Postings: len(d.Postings), Harms: len(d.Harms), audited: int(truth(more.Audited)),
	}[k]
}
