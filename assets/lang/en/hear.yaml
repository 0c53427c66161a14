# Why an amount in free text was not read. {name} is the parameter's, such as "amount" or "salary".
amount_missing: "The {name} is missing. Say it again with a number, such as {example}."
amount_several: "More than one number could be the {name}. Give just one, such as {example}."
amount_unnamed: "It is not clear which number is the {name}. Put each after its name, as in “{name} {example}”."
amount_unclear: "“{said}” is not clear as the {name}. Write the exact number in digits, such as {example}."
amount_fraction: "“{said}” is not a whole number. Write the {name} as one, such as {example}."
amount_low: "“{said}” is too little. The {name} must be at least {least}."
amount_high: "“{said}” is too much. The {name} can be at most {most}."

# Why a call cannot be played as it is written.
unsaid: "it needs the {name}: say it again, and give that"
zero_group: "“{said}” could be a fraction or a whole number; write the {name} as a whole number with no leading zero"

# Why a row in free text was not read. {name} is the parameter's, such as "invoice".
row_missing: "It is not clear which {name} you mean. Give its key, as `show` lists it, or write `{argument}=KEY`."
row_unclear: "It is not clear which {name} you mean. Give its key; the nearest are {keys}."

# What is said when a line's kind is clear, and the rest is not.
whereabouts: "You do not know where {name} is. Where will you look?"
here_already: "{name} is here already."
answer_first: A call is waiting for your answer. Nothing is signed without a plain yes.
raise: "That cost nothing. You can ask {name} about: {topics}. `talk {name}` lists all that you can raise."
raise_nothing: "That cost nothing. `talk {name}` lists all that you can raise with {name}."
nothing_to_see: there is no more to that than you have read; `look` describes the place
repeat_nothing: there is no move to repeat
repeat_costs: "`g` repeats only what costs no {voice}; type that move again if you mean it"
