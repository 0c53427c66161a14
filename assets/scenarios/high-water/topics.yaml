# A topic with a `when` stays off every menu until the player has heard of it.
topics:
  tide:
    name: the tide and the gauge
    examples: [how high will the water get, when is high water, is the gauge right, are we going to flood, what is the sea doing, how much room is there, is the town safe tonight, any storm coming, what does the gauge say, how does the water level look, can that gauge be trusted, how accurate is the dial, could the reading be off, what is the forecast for this evening, is the wall high enough, can the float be freed, have you looked at the tide mark lately, why is the sea so high already, what about the quay steps, who is the bishop]
  gate:
    name: the gate
    examples: [how does the barrier work, when does the gate close, why put off the test, what about the closing test, who decides to shut it, what if the gate closes late, what would it take to close the barrier, is something wrong with the gate, can it be closed by hand, is there another way to close it, does the gate still work, when was it last tested, what do you need before you will close it, how long does it take to shut, what is the other way you mentioned, how did it shut before the motor, what are these maintenance reasons, is the barrier in good order]
  bearing:
    name: the bearing
    when: knows(cracked_bearing) or knows(gate_jams)
    examples: [how bad is the crack, can the bearing be fixed, why does it jam, is there a spare part, who broke it, will the bearing hold, how do we repair the drive, what is that grinding noise, got a replacement, how old is the crack, what made it crack, how long would a new bearing take, where would I find another bearing, what would it take to change it, what is under that cover, when did the crack first show, what is the matter with the shaft, did you keep any old parts]
  pumps:
    name: the pumps and their fuel
    examples: [how much fuel is there, what are the pumps for, where can I get diesel, is the tank full, when does the tanker come, what about the river, will the pumps keep running, anyone got spare fuel, is there enough diesel, are the pumps ready for tonight, who buys the diesel, how do we fill the tank, why has the fuel not been delivered, what is that smell of diesel, how long can they run for, do you know anyone with diesel to spare, what is under the tarpaulin, why is the tanker postponed, whose is the empty drum]
  money:
    name: Odile and the money
    examples: [tell me about odile, what is the treasurer like, why move the money, what is your daily limit, is there any other cash, what is the transfer for, can we afford it, any emergency funds, what is in the budget, how are the finances, what is in the envelope, what is that wax seal in your handbag, how do the accounts look, is anything put by for a storm, how could we pay for both, why do you need to go over the limit, is the town short of funds, what is this excellent reason, what is this provision]
  clinic:
    name: the clinic
    examples: [why does the clinic need money, what is going on at the hospital, who is the doctor, who are the patients, what is all the oxygen for, what is behind the linen door, who do you visit, how is your wife, who is edda, what does the clinic owe, why do you go there at noon, where do you go at three, who is in the extra beds, what happens if the bill is not paid, why is the oxygen being taken away, is somebody ill, what is the clinic hiding]
  boat:
    name: Joss and the boats
    examples: [tell me about joss, what is the pilot like, who is still out at sea, which boat is late, why keep the gate open, where is your sister, where is the dunlin, how do I reach the boat, what about rhona, what radio channel, whose mooring is that, is anybody still out fishing, who would rhona listen to, how do we get her home in time, why is your sister out there, what can you see through the telescope, why do you need until six, where does she fish, what would bring the dunlin in early]
  engineer:
    name: Maud
    examples: [tell me about maud, what is the engineer like, who does maud listen to, how do I convince maud, is the engineer hiding something, do you trust maud, how do I get through to her, what would convince you, what proof do you need, what do you make of maud, how long has maud worked here, why will maud not believe me, what is maud worried about, how do you get on with maud, what would change the engineers mind, who are you maud, does maud ever take advice]
  apprentice:
    name: Pim
    examples: [tell me about pim, what is the apprentice like, is the boy in trouble, is the lad any good, what happened with the grease book, will he be blamed, how can I protect the kid, what is worrying you, what are you afraid of, what will happen to pim, whose suitcase is that, who was meant to do the grease, what does the inspector do, how do we clear his name, what is that postcard, can pim be believed, is it really the boys fault]
  keeper:
    name: Abel
    examples: [tell me about abel, who is the old man, what happened to the tide keeper, why does nobody listen to him, who lives in the hut, why was he sacked, is the old keeper mad, what went wrong with abel, what were the false alarms, why did he sound the siren, what did abel do last winter, why did you give up, do you still speak to abel, was the old man ever right, how did you lose your job]
  logbook:
    name: Abel's logbook
    when: knows(log_kept)
    examples: [can I see the logbook, where is the log, what did abel write down, show me the old records, have you read his book, fetch the tide log, what is in the strongroom, may I read the logbook, what does the log say about those nights, could you get his book out for me, who has the logbook now, did anyone ever open it, what do you keep in the strongroom, is there anything in his notes]
  job:
    name: the warden's job
    examples: [what do I do here, what is my job, what happened to the last warden, any advice, what should I do next, what are standing orders, where should I go, how does countersigning work, what is going on today, where do I start, what does a warden do, what am I allowed to sign, what powers have I got, what happens if I refuse, who had this post before me, who should I talk to first, I am new here so what do I need to know, what would you do in my place]
  repeat:
    name: the day repeating
    when: knows(flood)
    examples: [do you remember yesterday, have we met before, why is it tuesday again, are we in a time loop, does this feel familiar, how long has this been going on, ever get deja vu, how many times have you lived this, how many tuesdays has it been, do you remember all this too, why does the day keep starting over, how do we get to wednesday, does anyone else remember, what happened on the other days, how do I break the loop, have I asked you this before]
  timetable:
    name: their day
    examples: [what happens at ten o'clock, what happens at ten, why will you want me at ten, what are you doing today, where will you be this afternoon, what is your day like, what are your plans, when will you ring me, what happens at one o'clock, where can I find you later]
  animals:
    name: the seal and the pigeon
    when: knows(seal) or knows(pigeon)
    examples: [what about the seal, did you see that seal, whose glove was that, does the seal come often, what about the pigeon, did you see that pigeon, whose pigeon is it, what was that bird doing]
  # Kindness is a topic, so that each person can take it in their own way.
  kindness:
    name: how they are bearing up
    examples: [are you all right, are you ok, how are you holding up, it's not your fault, don't blame yourself, nobody blames you, you did your best, you are doing a good job, it will be all right, I am sorry for your trouble, I am on your side, don't worry, you look tired, cheer up]
  discretion:
    name: keeping their secret
    when: knows(cracked_bearing) or knows(boat_out) or knows(ward) or knows(edda)
    examples: [your secret is safe, your secret is safe with me, I won't tell anyone, I won't tell a soul, I won't say a word, my lips are sealed, this stays between us, I will keep it to myself, I won't report you, I saw nothing, I won't write it down]
