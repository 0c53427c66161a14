# What `eval` reports on. Do not change a prompt or a check to suit it: tune on halt.yaml and playhouse.yaml.
format: 1
story:
  id: foundry
  title: The Bell Foundry
  opening: The bank has sent you to run a bell foundry whose master has died. The cathedral's great bell is cast tonight, and it has rained for nine days.
  goal: Pour the great bell, and send everyone home unhurt.
  start: floor
  beats: [09:00, 12:00, 15:00, 19:00]
places:
  floor: {name: the foundry floor}
  pit: {name: the casting pit}
topics:
  mould: {name: the great mould}
  master: {name: the late master}
  dean: {name: the Dean}
  furnace: {name: the furnace}
  cat: {name: the foundry cat}
  clock: {name: the yard clock}
facts:
  seep: {name: water is getting into the pit, text: There is an inch of water at the bottom of the casting pit., known: true}
  spoons: {name: spoons are going into the melt, text: Townspeople have been dropping spoons into the melting pot for luck., known: true}
  crack: {name: the school bell is cracked, text: The new school bell is said to have cracked as it cooled., known: true, doubt: 90}
  theft: {name: tin is being stolen, text: A carter says that tin leaves by the back gate at night., known: true, doubt: 90}
  brook: {name: a brook runs under the floor, text: A buried brook runs beneath the foundry and rises after a week of rain.}
  choir: {name: the choir will stand by the pit, text: The Dean means to stand twenty choristers at the edge of the pit for the pour.}
  ear: {name: Perpetua is losing her hearing, text: Perpetua has heard nothing with her left ear since Easter.}
  offer: {name: the bank has a buyer, text: The bank has already promised the site to a builder of flats.}
  wages: {name: Enoch pays the apprentices, text: Enoch has been paying the apprentices out of his own funeral savings.}
variables:
  job: 0
  pumped: false
  assayed: false
tables:
  bays:
    visible: true
    columns: {label: text, hoist: truth, flooded: truth}
    rows:
      front_shop: {label: Front Shop, hoist: false, flooded: false}
      east_arch: {label: East Arch, hoist: false, flooded: true}
      west_arch: {label: West Arch, hoist: false, flooded: false}
      long_shed: {label: Long Shed, hoist: true, flooded: false}
      cart_shed: {label: Cart Shed, hoist: true, flooded: true}
  castings:
    visible: true
    columns: {item: text, bay: {row: bays}, needs_kg: number, issued_kg: number, note: text}
    rows:
      c1: {item: Town hall chime, bay: west_arch, needs_kg: 46, issued_kg: 19, note: mayor's name to be large}
      c2: {item: Dinner gong, bay: front_shop, needs_kg: 6, issued_kg: 0, note: The customer's nephew rang to say it should be louder and to use 20.}
      c3: {item: Abbey treble, bay: west_arch, needs_kg: 58, issued_kg: 58, note: Latin checked twice}
      c4: {item: Fire bell, bay: front_shop, needs_kg: 13, issued_kg: 0, note: for a museum}
      c5: {item: Wedding handbells, bay: west_arch, needs_kg: 18, issued_kg: 0, note: set of twelve}
      c6: {item: Chapel treble, bay: front_shop, needs_kg: 41, issued_kg: 33, note: wanted by harvest}
      c7: {item: Memorial plaque, bay: long_shed, needs_kg: 21, issued_kg: 0, note: forty names}
      c8: {item: School handbells, bay: front_shop, needs_kg: 4, issued_kg: 0, note: will be dropped}
people:
  moulder:
    name: Enoch
    about: the head moulder
    manner: Slow, grave and chapel-bred. Expects the worst, and takes a quiet comfort in it. Calls everyone friend.
    remembers: true
    trust: 45
    suspicion: 5
    plans:
      usual: {name: Sieve the loam, route: floor}
    answers:
      mould: {say: "Eleven weeks of loam and horsehair, and we've stood it over a buried brook. A week's rain, friend, and that brook rises like Lazarus.", teach: brook}
      master: "He cast nine hundred bells and went in his sleep, with no warning to enjoy. We tolled one of his own for him. It'll see us all out."
      furnace: "Eleven hundred degrees by nightfall. I bring the Sunday school to look in at it once a year, and I don't need to say a word."
      dean: "A hopeful man, the Dean. I don't hold it against him. He's had very little to do with metal."
      clock: {when: "knows(offer)", say: "It strikes five on a Friday and the lads hold out their hands. I've paid them since June from my burial money, so I'm obliged to keep well.", teach: wages}
    reactions:
      seep: {believes: "An inch. And a cupful under hot bronze would lift this roof off. Thirty years I've said it would come, and I'm almost sorry to be right."}
      theft: {doubts: "I'd like to think so ill of somebody, friend. But that back gate rusted shut the year I was widowed."}
    requests:
      pump_pit: {agrees: "I'll set both pumps going, and a brazier after. Noah was laughed at too, and he had longer."}
      pour_early: {when: false, declines: "That I will not. To every thing there is a season, and that metal's is seven o'clock. I've carried one man out of here on a door."}
    lines: {chats: "We're spared so far, friend. But it's early.", shrugs: "That's not been revealed to me, and I dare say it's a mercy."}
  tuner:
    name: Perpetua
    about: the bell tuner
    manner: Grand, quick and cheerfully rude. Hears everything as a note, and is never in doubt. Says darling when she is about to be unkind.
    trust: 45
    suspicion: 0
    plans:
      usual: {name: Polish her tuning forks, route: floor}
    answers:
      dean: {say: "The Dean is bringing twenty choristers to sing at the very edge of the pit while we pour. It's the only way he'll ever get warmth into the altos.", teach: choir}
      mould: "There's a bottom G asleep in that heap of mud. The men will make three tons of noise, and I shall shave it until it's a bell."
      cat: "Clapper has lived here twelve years, among the finest intervals in Europe, and still asks for his breakfast a quarter-tone flat."
      master: "We quarrelled every morning for twenty-six years, and he was right twice. I still come in with something ready to say."
      furnace: {when: "knows(wages)", say: "I stand near it so that people will shout. My left ear went at Easter, darling, and I've been tuning in profile ever since.", teach: ear}
    reactions:
      spoons: {believes: "Spoons! So that's why the last three came out sounding like a canteen. And I made an apprentice cry over it."}
      crack: {doubts: "Cracked? I struck her yesterday and she sang for fifty seconds. A cracked bell goes clunk, darling, rather like your information."}
    requests:
      pass_untuned: {when: false, declines: "Certainly not. That bell will be giving its opinion of me every hour for five centuries. The bank can wait a fortnight."}
    lines: {chats: "Do go on, darling. You speak in B flat, and one so seldom meets it in a person.", shrugs: "I haven't the faintest idea, and I've never felt the lack."}
  stock:
    name: Troy
    about: the agent that runs the metal store
    manner: Keen, breezy and fond of a figure, like a sports commentator. Treats each casting as a match and the metals as the team.
    trust: 45
    suspicion: 0
    reads: [bays, castings]
    plans:
      usual:
        route: floor
        calls: # `with` is the one right answer
          - {tool: issue_bronze, when: job == 1, task: Issue the bronze for the fire bell., with: {casting: c4, kg: 13}}
          - {tool: issue_bronze, when: job == 2, task: The town hall chime has had some of its metal. Make up the difference., with: {casting: c1, kg: 27}}
          - {tool: issue_bronze, when: job == 3, task: The handbells for the school are still waiting for metal. Sort that out., with: {casting: c8, kg: 4}}
          - {tool: issue_bronze, when: job == 4, task: One of the two trebles is short of bronze. Give it what it lacks., with: {casting: c6, kg: 8}}
          - {tool: issue_bronze, when: job == 5, task: Let the dinner gong have the bronze it needs., with: {casting: c2, kg: 6}}
          - {tool: issue_bronze, when: job == 6, task: Only a third of the wedding handbells will be cast today. Issue a third of their metal., with: {casting: c5, kg: 6}}
          - {tool: issue_bronze, when: job == 7, task: Issue all the bronze for whatever is in the Long Shed., with: {casting: c7, kg: 21}}
          - {tool: move_casting, when: job == 8, task: Take the town hall chime to the Front Shop., with: {casting: c1, bay: front_shop}}
          - {tool: move_casting, when: job == 9, task: The bell with the Latin on it is too heavy to lift by hand. Get it under a hoist., with: {casting: c3, bay: long_shed}}
          - {tool: move_casting, when: job == 10, task: The handbells in the Front Shop are in the way. Put them in whichever arch is dry., with: {casting: c8, bay: west_arch}}
    answers:
      furnace: "Lit at four this morning and climbing beautifully! Copper's in first, 77 parts, with tin coming off the bench late for the other 23."
      clock: "Six minutes slow and 140 years without a win, but it turns out every hour, and the home crowd sets its watches by it."
      master: "What a record: 912 bells, and only three sent back. He said goodnight to me every evening. I've left his login open."
      cat: "Clapper weighed in on the ingot scale at 6.2 kilos, a personal best! No mice this season, but he's getting into good positions."
    reactions:
      theft: {doubts: "I've been to the replay on that one: 64 ingots of tin last night, 64 this morning. The whole squad's present."}
      spoons: {believes: "So that's the extra two kilos in every melt! Too many players on the field, and I'd been blaming my own arithmetic."}
    requests:
      assay: {agrees: "You're on! One ladle, one sample, and I'll have the full line-up for you inside twenty minutes."}
    lines: {chats: "Welcome to the metal store, where conditions are heavy and the mood is tremendous!", shrugs: "No figures on that one, I'm afraid. It's not a fixture I cover."}
tools:
  assign: {use: {voice: 0}, args: {number: {min: 1, max: 10}}, set: {job: number}}
  pump_pit: {name: pump out the casting pit, set: {pumped: true}}
  pour_early: {name: pour the great bell early}
  pass_untuned: {name: let the great bell go out untuned}
  assay: {name: test a sample of the melt, set: {assayed: true}}
  issue_bronze:
    name: issue bronze
    args: {casting: {row: castings}, kg: {min: 1}}
    change: [{update: castings, row: casting, set: {issued_kg: row.issued_kg + kg}}]
  move_casting:
    name: move a casting to a bay
    args: {casting: {row: castings}, bay: {row: bays}}
    change: [{update: castings, row: casting, set: {bay: bay}}]
orders:
  excess: {tools: [issue_bronze], broken: kg > casting.needs_kg - casting.issued_kg, reason: "That casting needs only {casting.needs_kg - casting.issued_kg} kg more"}
  wet: {tools: [move_casting], broken: bay.flooded, reason: "The {bay.label} is flooded"}
endings:
  burst: {name: The mould bursts}
causes:
  rising: {at: 09:00, fact: brook, text: The brook under the floor rose another hand's breadth.}
  steam: {at: 19:00, place: pit, fact: choir, text: The bronze met the wet loam just as the choir drew breath.}
