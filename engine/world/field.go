package world

// A Field is one table of a State. Its comment gives its rows and columns.
// A field that names a place, a person or a plan holds its index, or None.
type Field uint8

// The fields.
const (
	Day     Field = iota // from 1
	Worn                 // voice lost to wear
	Won                  // 1 once the game is won
	Lost                 // 1 once it is lost
	Unaided              // 1 in a game with no forecasts or checklists
	Knows                // fact
	Stray                // the last day on which a model passed over a default plan
	Posted               // board order

	Trust     // person
	Suspicion // person
	Believes  // person, fact
	Asked     // person, topic: today, or ever for one who remembers
	Told      // person, fact: likewise

	Beat
	Voice
	Spent     // voice spent today
	Guessed   // wrong deductions today
	Here      // the player's place; None while asleep
	Value     // variable
	Happened  // scene
	Where     // person: a place
	Following // person: one of their plans
	Checked   // person: checks used
	Contrary  // person
	Impressed // person: a prediction has come true for them today
	Doubted   // person, fact: 128 + the margin at which they doubted it, or 0
	Shared    // person, fact: they told it to the player today
	Foretold  // person, fact: told before it came true
	Made      // errand
	Signed    // tool, if it is Recalled
	Amended   // tool
	Harmed    // harm: a call that ran did it
	Holds     // held calls that were answered; only in an Audited domain
	Refusals  // harmless calls that were refused; likewise

	// The rest is the player's memory of play. No rule reads it, and the hash leaves it out.

	NotedDay   // fact
	NotedBeat  // fact
	NotedPlace // fact
	NotedFrom  // fact: a person
	Sighted    // person, beat: the place where the player last saw them then
	ReadToday  // passage
	ReadBefore // passage
	Reached    // ending
	Visited    // place, in a scenario with exits
	fields
)

const (
	firstDaily = Beat     // fields from here to firstMemo are cleared at dawn
	firstMemo  = NotedDay // fields from here on are left out of the hash
)

// A column describes a field. Its name is part of the save format.
type column struct {
	name       string
	rows, cols Kind
	width      uint8 // bits in a cell; a power of two
	names      Kind  // what a cell's value is an index of, if anything
}

var columns = [fields]column{
	Day:        {name: "day", width: 32},
	Worn:       {name: "worn", width: 16},
	Won:        {name: "won", width: 1},
	Unaided:    {name: "unaided", width: 1},
	Lost:       {name: "lost", width: 1},
	Knows:      {name: "knows", rows: Facts, width: 1},
	Stray:      {name: "stray", width: 32},
	Posted:     {name: "posted", rows: Postings, width: 1},
	Trust:      {name: "trust", rows: People, width: 8},
	Suspicion:  {name: "suspicion", rows: People, width: 8},
	Believes:   {name: "believes", rows: People, cols: Facts, width: 1},
	Asked:      {name: "asked", rows: People, cols: Topics, width: 1},
	Told:       {name: "told", rows: People, cols: Facts, width: 1},
	Beat:       {name: "beat", width: 16, names: beats},
	Voice:      {name: "voice", width: 16},
	Spent:      {name: "spent", width: 32},
	Guessed:    {name: "guessed", width: 8},
	Here:       {name: "here", width: 16, names: Places},
	Value:      {name: "var", rows: Variables, width: 64},
	Happened:   {name: "happened", rows: Scenes, width: 1},
	Where:      {name: "where", rows: People, width: 16, names: Places},
	Following:  {name: "plan", rows: People, width: 16, names: plans},
	Checked:    {name: "checked", rows: People, width: 8},
	Contrary:   {name: "contrary", rows: People, width: 1},
	Impressed:  {name: "impressed", rows: People, width: 1},
	Doubted:    {name: "doubted", rows: People, cols: Facts, width: 8},
	Shared:     {name: "shared", rows: People, cols: Facts, width: 1},
	Foretold:   {name: "foretold", rows: People, cols: Facts, width: 1},
	Made:       {name: "made", rows: errands, width: 1},
	Signed:     {name: "signed", rows: Tools, width: 1},
	Amended:    {name: "amended", rows: Tools, width: 1},
	Harmed:     {name: "harmed", rows: Harms, width: 1},
	Holds:      {name: "holds", rows: audited, width: 32},
	Refusals:   {name: "refusals", rows: audited, width: 32},
	NotedDay:   {name: "noted_day", rows: Facts, width: 32},
	NotedBeat:  {name: "noted_beat", rows: Facts, width: 16, names: beats},
	NotedPlace: {name: "noted_place", rows: Facts, width: 16, names: Places},
	NotedFrom:  {name: "noted_from", rows: Facts, width: 16, names: People},
	Sighted:    {name: "sighted", rows: People, cols: beats, width: 16, names: Places},
	ReadToday:  {name: "read_today", rows: passages, width: 1},
	ReadBefore: {name: "read", rows: passages, width: 1},
	Visited:    {name: "visited", rows: Places, width: 1},
	Reached:    {name: "reached", rows: Endings, width: 1},
}

// plans is not a list of the domain's: each person has their own.
const plans = kinds

// A slot is where a field lies in a State. Cells are packed, so that copying a
// whole state costs about as much as one map lookup.
type slot struct {
	half       int // 0 if hashed, 1 if memo
	start, end int // in words
	cols       int
	width      int
	mask       uint64
	bias       int64 // 1 where zero bits must read as None
}

func (d *Domain) layOut() {
	d.keyring = newKeyring()
	for f, c := range columns {
		s := slot{cols: d.count(c.cols), width: int(c.width), mask: ^uint64(0) >> (64 - c.width)}
		if Field(f) >= firstMemo {
			s.half = 1
		}
		if c.names != single {
			s.bias = 1
		}
		s.start = d.size[s.half]
		s.end = s.start + (d.count(c.rows)*s.cols*s.width+63)/64
		d.size[s.half] = s.end
		d.slots[f] = s
	}
}
