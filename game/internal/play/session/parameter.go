package session

import "countersign/engine/world"

// TableOf returns the id of the table whose row an argument of a tool names, or "".
func (s *Session) TableOf(tool, argument string) string {
	d := s.Planner.State().Domain()
	for _, p := range d.Tools[d.Find(world.Tools, tool)].Params {
		if table := p.Row.Table(); p.ID == argument && table != world.None {
			return d.Tables[table].ID
		}
	}
	return ""
}
