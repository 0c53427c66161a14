# A small story that can already be won. It shows each idea once: change
# anything, and after each change run
#
#   countersign check FOLDER    to find mistakes
#   countersign prove FOLDER    to find out whether it can still be won
#   countersign play FOLDER     to play it
#
# Indent with spaces. Put "quotes" round text that starts with a sign or has
# ": " in it. Between [ ] or { }, quote anything that has a comma in it.
# As it grows, split it up: every .yaml file in this folder is read.
format: 1

story:
  id: starter
  title: The Wedding Loaf
  opening: |
    You mind the shop at Pell's bakery. Nothing out of the ordinary is done here
    without your initials.

    At noon a wedding sends for its bread.
  goal: Send the wedding a loaf that has risen.
  morning: Six o'clock, and the same wedding on the order spike.
  start: shop
  # The day is these beats. Going somewhere or waiting takes one.
  beats: [06:00, 08:00, 10:00, 12:00]

# Every number in the rules can be changed. Voice is how many things the player
# can say in a day.
rules:
  voice: 6

# Each entry has an id (shop, bakehouse), by which the rest of the file names it.
places:
  shop:
    name: the shop
    text: Bare shelves, and a bell over the door.
  bakehouse:
    name: the bakehouse
    # Text can be a list. The first line whose `when` holds is the one read.
    text:
      - when: dough == fresh
        text: Heat, flour, and a sour, lively smell.
      - Heat and flour. The dough lies very still.
  yard:
    name: the yard
    text: Cobbles, and the sun already on the wall.

# Anyone can be asked about any topic. Typed speech is matched against `examples`.
topics:
  bread:
    name: the wedding bread
    examples: [how is the loaf coming along, will the order be ready]
  yeast:
    name: the yeast
    examples: [where was the yeast kept, is the yeast all right]
    # Until this holds, the player does not think to ask.
    when: knows(flat_loaf)

# Facts are what the player learns and tells. They are all that outlasts the night.
facts:
  van_early:
    name: the van comes at eight
    text: The flour van will come at eight, a day early.
    examples: [the flour is coming today, the van will be here at eight]
    doubt: 30
    # Tell it before the scene, and whoever sees it come true trusts you more.
    foretells: van
  flat_loaf:
    name: the loaf comes out flat
    text: The wedding loaf comes out of the oven as flat as a tile.
    examples: [the bread will not rise, the loaf is going to fail]
    topic: bread
    doubt: 40
    # How odd it is that you know: it adds to the listener's suspicion.
    exposure: 10
    deadline: 10:00
  left_out:
    name: the yeast was left in the sun
    text: Wim left the yeast on the yard wall all yesterday afternoon.
    examples: [wim left the yeast outside, it sat in the sun all day]
    topic: yeast
    doubt: 40
  dead_yeast:
    name: the yeast is dead
    text: The yeast in the wedding dough is dead.
    examples: [the yeast has gone off, that dough has no life in it]
    topic: yeast
    # Trust alone counts for 50 at most, so this needs its evidence to be believed first.
    doubt: 55
    evidence: [left_out]

# Variables start afresh each dawn. Each is a number, true or false, or a word.
variables:
  dough: dead
  till: {start: 60, name: the till, visible: true}

people:
  baker:
    name: Odile
    about: the baker
    manner: Brisk. Never stops working while she talks.
    examples: [pell, the boss]
    trust: 45
    suspicion: 10
    # Cite someone she credits and she checks with them: `tell baker FACT citing boy`.
    credits: [boy]
    # She follows the first plan whose `when` holds. The last plan has none.
    plans:
      start_again:
        when: believes(baker, dead_yeast) and time <= "10:00"
        say: Then it goes in the bin, and we buy more at whatever they're asking.
        calls:
          - tool: buy_yeast
            with: {price: 30}
      as_usual:
        route: {06:00: bakehouse, 12:00: shop}
    answers:
      bread: It's slow this morning. It'll come. It always has.
    # What she says on being told a fact.
    reactions:
      dead_yeast:
        believes: Dead. And I've been waiting on it like a fool.
        doubts: I have used that yeast for nineteen years.
    # What the player can ask her to do.
    requests:
      buy_yeast:
        when: believes(baker, dead_yeast) and time <= "10:00"
        declines: Not on your say-so, and not after ten.

  boy:
    name: Wim
    about: the delivery boy
    manner: Eager, and easily frightened.
    trust: 45
    suspicion: 5
    believes: [left_out]
    # Unless he trusts you, he denies it when Odile checks.
    hides:
      left_out: not trusts(boy)
    plans:
      rounds:
        route: {06:00: shop, 08:00: yard, 12:00: away}
    answers:
      # The first answer whose `when` holds is the one given.
      yeast:
        - when: trusts(boy)
          say: I put it on the wall for a minute. Then it was evening. Don't let her shout.
          teach: [left_out]
        - What about it? I don't know you well enough to talk about yeast.
    # Everyone has stock lines, which you can replace.
    lines:
      foretold: You said eight! How did you know?

# Tools are what people do. With `use`, the player can do it too.
tools:
  buy_yeast:
    name: buy fresh yeast
    examples: [get some new yeast, send out for more]
    args:
      price: {min: 25, max: 60, samples: [30]}
    set: {till: till - price, dough: fresh}
    plea: It's dear, I know. So is a wedding with no bread.
    say: That's more like it. Look at it go.
  test_yeast:
    name: test the yeast in warm water
    examples: [try the yeast, see if it froths]
    when: knows(left_out)
    use: {place: bakehouse}
    text: You stir a pinch into a cup and wait. Not one bubble.
    teach: [dead_yeast]

# A call that breaks a standing order is held until the player signs or refuses.
orders:
  petty_cash:
    name: Petty cash
    tools: [buy_yeast]
    broken: price > 20
    # What stands between { and } is worked out and filled in.
    reason: "{price} is {percent_over(price, 20)}% over the petty cash limit of 20."

# A scene with `at` happens then, whether or not the player is there to see it.
scenes:
  van:
    at: 08:00
    place: yard
    # A line that starts with a person's id is that person speaking.
    text: |
      The flour van backs in, a day early, and takes a piece off the gatepost.
      boy: That's never happened before.
    teach: [van_early]

# At dusk, the first ending whose `when` holds. The last has none.
endings:
  risen:
    name: A loaf to be married on
    outcome: win
    when: dough == fresh
    text: It takes two of you to carry it out, and it is still warm.
  flat:
    name: Flat
    text: The loaf comes out like a paving stone. The bride's mother says nothing at all.
    teach: [flat_loaf]

# The night shows why the day went wrong. Until the player knows its fact, a
# cause is a blank with only a time and a place: a hint of where to look.
causes:
  in_the_sun:
    at: 08:00
    place: yard
    when: dough == dead
    fact: left_out
    text: Wim kept quiet about the yeast.

# It also shows how near each repair came.
repairs:
  loaf:
    name: The loaf
    parts:
      - text: Odile believes that the yeast is dead
        fact: dead_yeast
        done: believes(baker, dead_yeast)
      - text: Fresh yeast is bought
        fact: dead_yeast
        done: ran(buy_yeast)
