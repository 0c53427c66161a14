package english

import (
	"strconv"
	"strings"

	"countersign/engine/world"
	"countersign/game/internal/play/hear/grammar"
	"countersign/internal/rules"
)

const noon world.Clock = 12 * 60

var clockWords = grammar.Pattern(`^(about |around |the |this )?<half past |half |quarter past |quarter to >?<\S+ ><thirty |fifteen |forty five >?(oclock )?<am |pm |a \. m |p \. m |in the (morning|afternoon|evening) >?$`)

var endOfDay = set("dusk evening sunset nightfall")

var minutes = map[string]world.Clock{"half past": 30, "half": 30, "quarter past": 15, "quarter to": -15, "thirty": 30, "fifteen": 15, "forty five": 45}

// readClock reads a time as it is spoken, or returns "".
func readClock(beats []world.Clock, spoken string) string {
	if length, ok := strings.CutPrefix(spoken, "for "); ok && strings.Trim(length, "0123456789") != "" && numerals[length] == 0 {
		spoken = length // "for noon" is a time, but "for two" may be hours
	}
	m := clockWords().FindStringSubmatch(spoken + " ")
	if m == nil || len(beats) == 0 {
		return ""
	}
	hour := strings.TrimSpace(m[2])
	switch n, spelled := numerals[hour]; {
	case spelled:
		hour = strconv.FormatInt(n, 10)
	case hour == "noon" || hour == "midday":
		hour = "12"
	case hour == "midnight":
		hour, m[4] = "12", "am"
	case endOfDay[hour]:
		return beats[len(beats)-1].String()
	case len(hour) == 4 && strings.Trim(hour, "0123456789") == "":
		hour = hour[:2] + ":" + hour[2:]
	}
	if strings.HasPrefix(m[4], "a") || strings.Contains(m[4], "morning") {
		hour += "am"
	} else if m[4] != "" {
		hour += "pm"
	}
	clock, err := world.ParseClock(hour)
	if err != nil {
		return ""
	}
	clock += minutes[strings.TrimSpace(m[1])] + minutes[strings.TrimSpace(m[3])]
	// "Three" is in the afternoon if the day begins after three in the morning.
	halfGiven := strings.HasSuffix(hour, "m") || hour[0] == '0'
	switch crosses := rules.CrossesMidnight(beats); {
	case crosses && clock < 0: // a quarter to midnight
		clock += 2 * noon
	case halfGiven:
	case crosses:
		clock = rules.NightHour(beats, clock)
	case clock < min(beats[0], noon):
		clock += noon
	}
	if clock < 0 || clock >= 2*noon {
		return ""
	}
	return clock.String()
}

var span = grammar.Pattern(`^(for )?(a <couple >of |<\S+ >)hours? $`)

// readSpan reads "for two hours" as the time at which they end, or returns "".
func readSpan(now *world.Clock, spoken string) string {
	_, count, ok := grammar.Join(spoken).Cut(span)
	hours, err := strconv.ParseInt(count, 10, 8)
	if err != nil {
		hours = numerals[strings.Replace(count, "couple", "two", 1)]
	}
	if !ok || now == nil || hours <= 0 || hours >= 24 {
		return ""
	}
	return ((*now + world.Clock(hours)*60) % (2 * noon)).String()
}
