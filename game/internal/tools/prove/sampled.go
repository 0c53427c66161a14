package prove

import (
	"slices"

	"countersign/engine/world"
	"countersign/internal/rules"
)

// sampledTools lists the tools that the player can call, ask for or amend, with arguments that no search tries.
func (s *searcher) sampledTools() []string {
	var ids []string
	for i := range s.sites {
		if site := &s.sites[i]; site.Kind == rules.AtUse || site.Kind == rules.AtRequest {
			if !s.samplesCover(s.d.Tools[site.Index].Params) {
				ids = append(ids, s.d.Tools[site.Index].ID)
			}
		} else if site.Kind == rules.AtHold && !s.amendmentsCover(s.d.Tools[site.Index].Params) {
			ids = append(ids, s.d.Tools[site.Index].ID)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (s *searcher) samplesCover(params []world.Param) bool {
	calls := 1
	for i := range params {
		offered, all := s.offers(&params[i])
		if calls *= offered; !all || calls > mostSamples {
			return false
		}
	}
	return true
}

// amendmentsCover is false of two arguments, as they are amended one at a time, and the call between may fail.
func (s *searcher) amendmentsCover(params []world.Param) bool {
	open := slices.DeleteFunc(slices.Clone(params), func(p world.Param) bool { return !p.Amend })
	return len(open) <= 1 && s.samplesCover(open)
}

// offers says how many values an argument is given at most, and whether those are all that it takes.
func (s *searcher) offers(p *world.Param) (values int, all bool) {
	distinct := len(slices.Compact(slices.Sorted(slices.Values(p.Samples))))
	table := p.Row.Table()
	if table == world.None {
		return len(p.Samples), distinct == len(p.Choices) || (p.Choices == nil && p.Max-p.Min == int64(distinct-1))
	}
	rows := rowsIn(s.blank, table)
	return max(rows, len(p.Samples)), !s.grows(table) && (p.Samples == nil || distinct == rows)
}

func (s *searcher) grows(table int) bool {
	inserts := func(w rules.Write) bool {
		return w.Step != nil && w.Step.Action == world.Insert && w.Step.Table == table
	}
	return slices.ContainsFunc(s.sites, func(site rules.Site) bool { return slices.ContainsFunc(site.Writes, inserts) })
}
