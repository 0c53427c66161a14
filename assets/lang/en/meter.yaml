of_person: "{person}: {meter}"

# Why a meter moved.
start: where it starts
residue: left over from last time
wear: worn by so much talk
spent: spent
belief: believed something hard
doubt: doubted you
exposure: how could you know that?
denial: your source denied it
consult: named as your source, without telling you so today
foretold: what you foretold came true
loop: you said you have lived this before
signed: you countersigned
refused: you refused
story: what just happened
unseen: something out of your sight
seen: something that you saw happen
over_fact: "{why} ({fact})"
