# The app's mornings, nights and last pages. {day}, {night} and {voice} are the scenario's own words for those.
tip: Tip
tip.again: "“again” relives the last {day}'s moves, and “again until {time}” stops early." # what is quoted is typed, and stays as it is
stayed: What stayed
kept: "Your notebook, with {known} of {total} facts"
kept.foretellable: "Your notebook, with {known} of {total} facts; {count} of them you could foretell"

night: "{night} {number}"
night.bitter: "{night} {number} · a bitter ending"
learned: What was new
learned.count: {one: "{count} fact", other: "{count} facts"}
learned.nothing: Nothing. Try a place marked +, another answer to a request, or `hint`.
stays: What stays
stays.notebook: "Your notebook, with {known} of {total} facts, and a little of how each person felt about you."
chain: How it came to this
chain.known: {one: "you know {known} of {count} link", other: "you know {known} of {count} links"}
chain.blank: A blank is something to find out then and there, with what you know now.

end: The end
end.lost: "You lost on {when}."
end.won: "You won on {when}, with {left} {voice} to spare."
end.learned: {one: "You learned {known} of {count} fact.", other: "You learned {known} of {count} facts."}
end.seen: "Endings seen: {endings}"
end.thanks: Thank you for playing.
