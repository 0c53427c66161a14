# What a move would cost.
free: free
voice: "{count} {voice}"
until: until {time}
ends_day: ends the {day}
as_before: costs what the moves did

# How it would go. A brief form leaves out the person, for a list in which all are the same.
repeat: you would get an answer that you have had before
citable: nothing new, but they won't mind being cited on it today
unwilling: "{person} won't do it now, but may say why"
unwilling.brief: won't do it now, but may say why
torn: "{person} is in two minds"
torn.brief: is in two minds
willing: "{person} will try"
willing.brief: will try
believes: "{person} will believe this"
believes.brief: will believe this
if_backed: "{person} will believe this if {source} backs you up"
if_backed.brief: will believe this if {source} backs you up
nearly: "{person} is nearly ready to believe this ({short} short)"
nearly.brief: is nearly ready to believe this ({short} short)
nearly_backed: "{person} is nearly ready to believe this, even if {source} backs you up"
nearly_backed.brief: is nearly ready to believe this, even if {source} backs you up
doubts: "{person} won't believe this yet ({short} short)"
doubts.brief: won't believe this yet ({short} short)
doubts_backed: "{person} won't believe this yet, even if {source} backs you up"
doubts_backed.brief: won't believe this yet, even if {source} backs you up
foretold: "{person} will doubt this until it comes true"
foretold.brief: will doubt this until it comes true

# How it would backfire.
rise: "+{amount} {why}"
rises: "{first}; {next}"
warning: "{person}'s {suspicion} would go from {before} to {after} ({rises})."
warning_turns: "{person}'s {suspicion} would go from {before} to {after} ({rises}). At {limit} they turn against you for the {day}."
