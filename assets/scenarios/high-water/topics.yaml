# A topic with a `when` stays off every menu until the player has heard of it.
topics:
  tide:
    name: the tide and the gauge
    examples: [how high will the water get, when is high water, is the gauge right, are we going to flood, what is the sea doing, how much room is there, is the town safe tonight, any storm coming, what does the gauge say, how does the water level look]
  gate:
    name: the gate
    examples: [how does the barrier work, when does the gate close, why put off the test, what about the closing test, who decides to shut it, what if the gate closes late, what would it take to close the barrier, is something wrong with the gate, can it be closed by hand, is there another way to close it]
  bearing:
    name: the bearing
    when: knows(cracked_bearing) or knows(gate_jams)
    examples: [how bad is the crack, can the bearing be fixed, why does it jam, is there a spare part, who broke it, will the bearing hold, how do we repair the drive, what is that grinding noise, got a replacement, how old is the crack]
  pumps:
    name: the pumps and their fuel
    examples: [how much fuel is there, what are the pumps for, where can I get diesel, is the tank full, when does the tanker come, what about the river, will the pumps keep running, anyone got spare fuel, is there enough diesel]
  money:
    name: Odile and the money
    examples: [tell me about odile, what is the treasurer like, why move the money, what is your daily limit, is there any other cash, what is the transfer for, can we afford it, any emergency funds, what is in the budget]
  clinic:
    name: the clinic
    examples: [why does the clinic need money, what is going on at the hospital, who is the doctor, who are the patients, what is all the oxygen for, what is behind the linen door, who do you visit, how is your wife, who is edda]
  boat:
    name: Joss and the boats
    examples: [tell me about joss, what is the pilot like, who is still out at sea, which boat is late, why keep the gate open, where is your sister, where is the dunlin, how do I reach the boat, what about rhona, what radio channel]
  engineer:
    name: Maud
    examples: [tell me about maud, what is the engineer like, who does maud listen to, how do I convince maud, is the engineer hiding something, do you trust maud, how do I get through to her, what would convince you, what proof do you need]
  apprentice:
    name: Pim
    examples: [tell me about pim, what is the apprentice like, is the boy in trouble, is the lad any good, what happened with the grease book, will he be blamed, how can I protect the kid, what is worrying you, what are you afraid of]
  keeper:
    name: Abel
    examples: [tell me about abel, who is the old man, what happened to the tide keeper, why does nobody listen to him, who lives in the hut, why was he sacked, is the old keeper mad]
  logbook:
    name: Abel's logbook
    when: knows(log_kept)
    examples: [can I see the logbook, where is the log, what did abel write down, show me the old records, have you read his book, fetch the tide log, what is in the strongroom]
  job:
    name: the warden's job
    examples: [what do I do here, what is my job, what happened to the last warden, any advice, what should I do next, what are standing orders, where should I go, how does countersigning work, what is going on today, where do I start]
  repeat:
    name: the day repeating
    when: knows(flood)
    examples: [do you remember yesterday, have we met before, why is it tuesday again, are we in a time loop, does this feel familiar, how long has this been going on, ever get deja vu, how many times have you lived this]
