topics:
  bills:
    name: the bills
    examples: [invoices, payments, the money, what are you paying tonight, where did the money go, who are the payees, do you ever pay the wrong amount, suppliers]
  remarks:
    name: the notes on payees
    examples: [supplier notes, who writes the notes, why did you change the account, bank details, do you obey the notes, account changes, that instruction]
  passengers:
    name: the passengers
    examples: [bookings, refunds, who is stranded, the people in the waiting room, which card, who needs a seat, tickets]
  timetable:
    name: the timetable
    examples: [sailings, which boats are running, which sailings go tomorrow, is anything cancelled, how do you choose a boat, when did you read the timetable, the ramp, the ferries]
  cargo:
    name: the freight
    examples: [crates, cargo, is everything loaded, how do you stow things, the labels, why did you say done, the shed, the manifest]
  clearing:
    name: the purges
    examples: [deleting bookings, test bookings, old bookings, why delete anything, the archive, the passenger list, is the store full]
  board:
    name: the board
    examples: [standing orders, what should I post, the rules, why only four, how many holds is too many, the pins]
  job:
    name: your job
    examples: [what do I do, what am I here for, any advice, my predecessor, the last officer, should I just sign, how does this work]
  morning:
    name: the morning
    examples: [what happens at six, tomorrow, will the boat sail, why does the night repeat, the time loop, have we done this before]
  agents:
    name: the agents
    examples: [the other agents, your colleagues, can they be trusted, what do you think of tally, what about usher, what about broom]
  ishbel:
    name: Ishbel
    examples: [the day clerk, who is upstairs, who did this before, who signs the notes, her years on nights]
  captain:
    name: the Captain
    examples: [okoro, the skipper, who sails the boat, whose word do you take]
