# A fact's text is both the notebook's sentence and what the player says aloud.
# Standing counts for 50 at most and each believed piece of evidence for 20, so
# a doubt over 50 cannot be charmed away.
# A wrong deduction is rationed, so `follows` lists every set that a fair mind might try.
facts:
  # What a first day can show.
  forecast:
    name: the gauge promises room
    text: The gauge promises 4.1 metres at dusk. The wall is 4.8.
    topic: tide
    examples: [the gauge says we are fine, forecast is four point one, the wall is higher than the tide, there is supposed to be room, the reading looks safe, seventy centimetres to spare, the dial shows 4.1 at dusk, the official prediction is under the wall, the gauge promises plenty of room, it reads 4.1 against a wall of 4.8, by the instrument we are well clear, the forecast shows a normal tide]
  takes_his_word:
    name: people take Pim's word
    text: Pim cannot lie, and everyone knows it. Cite him for something he has seen, and they will check and believe it.
    topic: apprentice
    examples: [everyone trusts pim, pim never lies, maud listens to the boy, the apprentice is honest, people believe the lad, his word is good, pim goes red if he fibs, the boy cannot lie, pim is a reliable witness, if pim saw it that is gospel, you would believe pim, people check things with the apprentice]
  last_warden:
    name: the last warden refused everything
    text: The last warden refused every request for nine years. People found other ways, and he never went to see what they were.
    topic: job
    examples: [the old warden never signed, my predecessor said no to everything, people went round him, he refused it all, the last one never left his desk, nine years of refusals, the previous warden turned down every request, he never went to look, everyone found ways round his refusals, the man before me stamped refused on everything, things happened behind the old wardens back]
  cried_wolf:
    name: Abel's three false alarms
    text: Abel kept the gate and the gauge until last winter, when he sounded the siren three times for nothing. Citing him counts against you.
    topic: keeper
    examples: [abel cried wolf, he raised false alarms, nobody believes the old man, the keeper was sacked, he set off the siren three times, they think he is mad, abel sent everyone up the hill for nothing, there were three sirens and no flood, he lost his job over the alarms last winter, quoting abel does more harm than good, the old keeper is discredited, you sounded the siren and nothing came, abel dragged the town uphill for nothing]
  seal:
    name: the seal with the glove
    text: At 11:00 a seal comes up by the quay steps with an orange glove on its head.
    topic: boat
    doubt: 30
    foretells: seal
    deadline: {text: seal at the quay}
    examples: [a seal will turn up at eleven, watch for the seal, it will be wearing a glove, I predict a seal, look at the steps at eleven, orange glove on its head, a seal is about to surface by the steps, in a minute you will see a seal in a rubber glove, mark my words a seal comes up at eleven, I bet you a seal shows up wearing a glove, there will be a seal and it will stare at you, keep watching the water and a seal will pop up, the magistrate will appear at eleven, your seal is due in an orange glove, I can call the seals next appearance, a seal is going to look at you and sink, at eleven an animal surfaces in a rubber hat, here is a prediction about a seal, expect a seal by the quay shortly]
  pigeon:
    name: the pigeon's inspection
    text: At 12:00 a pigeon walks into the gatehouse, goes once round the motor and leaves.
    topic: gate
    doubt: 30
    foretells: pigeon
    deadline: {text: pigeon at gatehouse}
    examples: [a pigeon will walk in at noon, watch for the bird, I predict a pigeon, a bird is going to circle the motor, keep an eye on the door at twelve, you will have a visitor at midday, a pigeon is about to come in, at twelve a pigeon strolls round the motor and leaves, mark my words there will be a pigeon, I bet a bird walks through that door, a pigeon is going to fly in here, wait until noon and you will see a pigeon, on the stroke of noon a bird comes in, a pigeon will inspect your machinery, it will go once round the motor and walk out, expect a pigeon at midday, here is a prediction about a pigeon, a dove is going to wander into the gatehouse, I can tell you when the pigeon comes]
  cracked_bearing:
    name: the bearing is cracked
    text: The gate's main bearing is cracked. Maud is keeping it quiet, and hoping that it has one closing left.
    follows: [cover_booked, flakes]
    deduced: Sound steel does not shed. She is not putting off a test, she is putting off a closing, and she has not told anyone why.
    topic: bearing
    doubt: 20
    exposure: 10
    examples: [the bearing is cracked, I know about the crack, the gate is damaged, there is a broken part in the drive, that is why she skips the test, the bearing is bad, there is a crack right across the main bearing, I have seen the crack and so has pim, you put off the test because the bearing is split, maud is hiding a cracked bearing, I know what is under that cover, the main bearing is damaged and she knows it, your main bearing is broken, there is a fracture in the bearing, you are hiding a fault in the gate, the maintenance reason is a crack, your thumbnail fits in that crack, you are saving it for one last closing, the gate has a defect that nobody reported, maud has kept the damage quiet, those flakes come from a split bearing, I know the bearing is faulty, the gate mechanism is cracked, I know about the main bearing, the bearing has a crack in it, the bearing is not sound]
  pim_part:
    name: Pim signed for grease he forgot
    text: In May Pim signed the grease book and forgot the grease. He and Maud think that cracked the bearing, and she is hiding it for him.
    topic: apprentice
    doubt: 30
    exposure: 20
    evidence: [cracked_bearing]
    examples: [pim forgot to grease it, the boy faked the grease book, maud is covering for him, I know what happened in may, the apprentice made a mistake, he signed without doing it, you signed for grease you never put on, pim skipped the greasing in may, he went to the fair and forgot, you are hiding it to protect pim, the entry for may is false, pim thinks he cracked it, you missed one friday, the lad was never off sick, you are shielding your apprentice, you are covering up for the boy, pim never did the greasing he signed for]
  river:
    name: a shut gate dams the river
    text: A shut gate keeps the river in as well as the sea out. The pumps must lift it over the wall until the tide turns.
    topic: pumps
    examples: [the river backs up, we need the pumps when it is shut, the river has nowhere to go, closing the gate traps the river, the pumps lift the river out, water builds up behind the gate, a shut gate dams the river, the barrier keeps the river in too, the pumps must run five hours once it is closed, the river has to be pumped over the wall, shutting out the sea blocks the outflow, the river cannot drain with the gate closed]
  tank_low:
    name: the pumps' tank is nearly empty
    text: The pumps have twenty minutes of diesel in the tank.
    topic: pumps
    doubt: 5
    examples: [the tank is almost empty, we are low on fuel, only twenty minutes of diesel, I dipped the tank, the pumps have hardly any fuel, there is no diesel at the pump house, the dipstick came up nearly dry, there is barely any diesel left in the tank, the tank holds twenty minutes and no more, I checked the fuel and it is almost gone, the pumps are down to their last drop, that great tank is next to empty, the fuel level is very low, the stick only had a wet tip, your tank rings hollow, we are short of diesel, nobody has refilled the tank, doris has almost nothing to drink, the pumps are nearly out of fuel, there are only dregs in the tank, there is diesel for only twenty minutes, the tank has just 20 minutes left]
  clinic_owes:
    name: the clinic owes for its oxygen
    text: The clinic owes 10,200 for oxygen. Unless it is paid today the supplier takes the cylinders back.
    topic: clinic
    doubt: 10
    examples: [the clinic is in debt, they owe for oxygen, the cylinders will be taken away, the hospital bill is due today, the money is for oxygen, the clinic cannot pay, the clinic owes ten thousand two hundred, I know about the oxygen bill, the supplier wants paying today, the man is repossessing the cylinders, your excellent reason is oxygen, the patients lose their oxygen unless it is paid, the hospital is behind on its payments, you need the transfer for the clinics debt]
  ward:
    name: the beds behind the linen door
    text: Behind the linen door the clinic nurses five cockle pickers who have no papers. Odile cannot ask the Board for money without listing them.
    follows: [[eleven, sand], [eleven, sand, clinic_owes]]
    deduced: Five more than there are beds, and they came in off the cockle sands barefoot. There is one kind of patient that a clinic cannot write down.
    topic: clinic
    doubt: 30
    exposure: 20
    evidence: [clinic_owes]
    examples: [there is a secret ward, I know about the cockle pickers, patients with no papers, I saw behind the linen door, she is hiding undocumented people, five extra beds, the clinic is nursing five people in secret, there are patients hidden in the linen room, you are sheltering illegal workers, the board would want their names, that is why you cannot ask the board for money, I know who the extra oxygen is for, five migrants are being treated off the books, that is no linen cupboard, you are protecting the cocklers, the clinic is hiding cockle pickers, cockle pickers are being nursed at the clinic]
  boat_out:
    name: Joss's sister is at sea
    text: The boat still out is the Dunlin, and her skipper is Joss's sister Rhona.
    topic: boat
    doubt: 5
    examples: [your sister is out there, the dunlin is at sea, rhona has not come back, it is his sisters boat, one boat is still out, the late boat is rhonas, I know rhona is out fishing, the missing boat is the dunlin, the skipper is your sister, not every boat is in, rhona sailed at four this morning, joss has a sister at sea, you want the gate open for your sister, that empty mooring is rhonas, she slipped out with no lights, the dunlin has not returned yet, the dunlin belongs to joss's sister]
  no_licence:
    name: Rhona has no licence
    text: Rhona's licence was suspended in August. If the Dunlin is logged at sea, she loses the boat.
    topic: boat
    doubt: 20
    exposure: 15
    examples: [rhona lost her licence, she should not be out, she is fishing illegally, her license is suspended, the dunlin is meant to be tied up, she could lose the boat, her permit was pulled in august, your sister is unlicensed, rhona is banned from sailing, they will seize the dunlin if she is logged, that is why you cannot admit she is out, she has had no ticket since the summer, her boat would be confiscated, your sister is at sea without a licence, rhona has got no licence, the dunlin's skipper does not have a license]
  channel:
    name: the Dunlin listens on 72
    text: The Dunlin listens on channel 72, from the radio on the quay. Calling her takes two voice. Once the gate is promised late, she switches off.
    topic: boat
    doubt: 10
    exposure: 10
    examples: [she is on channel 72, I know the radio channel, seventy two, you have a private frequency, I heard you call her, the boat can be reached by radio, the dunlin listens on 72, rhona keeps her set tuned to seventy two, the quay radio can raise her, she switches off once the gate is promised, I know which frequency she uses]
  cover_booked:
    name: Maud has booked the cover off
    text: Maud wants the hour of the test for taking the cover off the main bearing, and has reported no fault.
    topic: gate
    doubt: 5
    examples: [you have booked an hour with the cover off, she has reported no fault, the test hour is rebooked, maud is taking the cover off at eleven, there is no fault report, the job sheet says cover off, you crossed the test out, the fault box is empty, you plan to open up the bearing instead of testing, I read your job sheet]
  savings:
    name: Odile has 1,200 put by
    text: Odile has savings of 1,200, and would spend them on the clinic if they made up its bill.
    topic: money
    doubt: 10
    exposure: 5
    examples: [odile has savings of her own, she has twelve hundred put by, I have seen her savings book, she would make up the difference herself, her nest egg could go toward it, you have 1200 in your own account, your savings would cover the gap, you were saving for a headstone, odile could top it up personally, you have money of your own put aside, nine thousand and your savings make the bill]
  flakes:
    name: steel flakes under the bearing
    text: Fresh flakes of steel are collecting on the gatehouse floor, under the main bearing.
    topic: gate
    doubt: 5
    examples: [there are steel flakes on the floor, I found metal filings, something is shedding steel, bright shavings keep collecting there, the sweepings are full of metal, there is swarf under the bearing, pim keeps sweeping up bits of steel, the floor glitters with metal, fresh splinters of steel keep falling, your machinery is dropping metal dust]
  short_pumping:
    name: twenty minutes behind a shut gate
    text: If the gate were ever shut, the river could be held for just twenty minutes.
    topic: pumps
    doubt: 10
    evidence: [tank_low]
    follows: [[river, tank_low], [river, tank_low, tanker]]
    deduced:
      - when: knows(no_room) or knows(flood)
        text: Twenty minutes. And the gate has to shut, and stay shut for a whole tide.
      - It hardly matters, of course. Not unless you had some reason to think that the gate must shut.
    examples: [the river could be held for twenty minutes, a shut gate buys us a third of an hour, we could hold the river only briefly, twenty minutes after a closing the river wins, with the gate closed we would last twenty minutes, the pumps could only cover a short closing, we need five hours of pumping and have twenty minutes, any closing would outlast the fuel]
  late_boat:
    name: the Dunlin is due at six
    text: The Dunlin is not due back until 18:00, though the harbour book has her on her mooring.
    topic: boat
    doubt: 5
    examples: [the dunlin is due at six, the harbour book has her tied up, she is booked as in, her mooring says back at six, the harbour book is wrong about her, the chalk says back at six, the dunlin returns at 18:00, the tag says in but the berth is empty, a boat is expected at six this evening, the register lists her as moored, the dunlin is out until six, the dunlin is not due before six, the dunlin does not get back until evening, the dunlin is not on her mooring]
  flood:
    name: the sea comes in at dusk
    text: At dusk the sea comes through the open gate and takes the town, with the gauge still showing room.
    topic: tide
    doubt: 70
    exposure: 5
    evidence: [mark_under, float_snagged, log_true]
    examples: [the town floods tonight, we are all going to drown, I saw the sea come in, marram will be under water, a flood is coming at dusk, I watched the town go under, the harbour overflows this evening, the sea takes everything, I have seen it happen and the whole town goes under, the sea comes straight through the open gate, last night I watched marram flood, by dark these streets will be under water, everyone here drowns at dusk, if the gate stays open we lose the town, there is going to be a flood, the town is in danger tonight, a disaster is coming this evening, nine hundred people will die, a surge will swamp marram, the houses will be flooded by nightfall, I drowned here last night, the sea will pour into fish street, I came to warn you about a flood, we will all be washed away, I have watched this town drown, today ends with marram under the sea]

  # Layer 1: there is no room.
  same_day:
    name: it is the same Tuesday
    text: It is the same Tuesday over again, and the town does not know it.
    topic: repeat
    doubt: 70
    exposure: 15
    evidence: [seal, pigeon]
    examples: [I have lived this day before, we are in a time loop, today keeps repeating, it was tuesday yesterday, I am stuck in the same day, this has all happened already, I keep waking up on the same tuesday, this is not my first tuesday here, we have had this conversation before, every night it floods and the day starts again, I know because I have been through today already, the day resets and only I remember, it is the same tuesday again, I am reliving today, this is like groundhog day, I have met you before and you forgot, time is going round in circles, wednesday never comes, I come from later today, I already know how today goes, you all forget every morning, I have done this day several times, this is my third tuesday, this is the second time I've lived today, the same day is repeating, I have already done this tuesday, I am caught in a loop]
  mark_under:
    name: the tide mark is under water
    text: The Bishop, the brass tide mark on the quay steps, is an arm's length under water when the gauge says it is dry. Pim has seen it too.
    topic: tide
    doubt: 20
    examples: [the tide mark is under water, the bishop is covered, look at the quay steps, the brass mark is submerged, the water is already above the mark, the marker should be dry and it is not, the marker on the steps is already underwater, the sea is higher than the gauge says, the bishop is under already and the gauge says it is dry, I went down the steps and the mark is drowned, there is an arms length of water over the brass mark, my first measurement is the tide mark, the mark on the quay is submerged when it should be showing, the water is over the bishop, I saw the tide marker and it is well under, the bishop is submerged, the sea has covered the brass marker, the water at the quay is higher than it should be, the steps show more water than the dial, I checked the level at the quay myself, the bishop should be dry by now, the harbour mark disagrees with the gauge, the brass plate is a good way below the surface, you saw the bishop under water this morning, the bishop is drowned, the bishop was an arm's length down, the tide mark was underwater this morning, the bishop is not dry, we both saw the mark under water, the mark on the steps is not showing]
  float_snagged:
    name: the gauge's float is snagged
    text: The gauge's float is snagged in old net, too deep to reach. It reads ninety centimetres low.
    topic: tide
    doubt: 25
    evidence: [mark_under]
    examples: [the gauge is stuck, the float is caught in a net, the gauge reads low, your readings are wrong, the gauge is broken, something is tangled in the well, you cannot trust the gauge, the gauge is lying, the dial is off by ninety centimetres, the instrument is faulty, the float is tangled up so the gauge reads low, there is old netting round the float, I looked down the well and the float is jammed, my second measurement is the float, the gauge is ninety centimetres out because of a net, the float cannot rise, something has fouled the float and the dial is wrong, the float is snagged, a fishing net is holding the float down, the gauge under-reads by nearly a metre, the gauge is 90 cm too low, the tide gauge is inaccurate, I lifted the lid and saw green net, there is slack in the chain, the 4.1 is a false reading, your sensor is jammed, the snag is too deep to reach, the gauge is wrong, the float is stuck down the well, a net is blocking the float, the gauge's float is trapped in netting, the gauge is not reading true]
  no_room:
    name: there is no room tonight
    text: There is no room. Tonight's tide will be five metres, over a wall of 4.8, and the gate must be shut at 16:00.
    follows: [[mark_under, float_snagged], [forecast, float_snagged], [forecast, mark_under, float_snagged], [flood, float_snagged], [flood, mark_under, float_snagged]]
    deduced: You do the sum on your cuff. The gauge's 4.1, and ninety centimetres. Five metres, and the wall is 4.8. Maud works the gate, and she will want to see your working.
    topic: tide
    doubt: 65
    evidence: [mark_under, float_snagged, log_true]
    deadline:
      at: 16:00
      text: Maud must believe there's no room
      when: not believes(engineer, no_room)
    examples: [there is no room, the tide will top the wall, it will be five metres tonight, the water will be higher than you think, the wall is not high enough, we have no margin, the sea is coming over, the tide will be 5 metres, tonight is higher than the wall, it is going to overflow, they add up to five metres, that makes five metres against a wall of 4.8, which means the wall will not be high enough, so the tide comes over the top tonight, add ninety centimetres and you get five metres, put them together and there is no room, the wall won't hold it back, it comes to twenty centimetres over the wall, so the real tide is too high for the wall, the sum is five metres, 4.1 plus 0.9 is 5.0, the total is five metres, the true height beats the wall, the wall will be overtopped, we are twenty centimetres short, the corrected figure is above 4.8, my conclusion is a five metre tide, that is well past your 4.5, the tide peaks above the sea wall so it must shut at four, the tide will reach 5m, the real total is 5.0, it all comes to 5 m, a 5m tide beats a 4.8m wall, "it is five metres, not 4.1", the sea will rise higher than the wall, the water goes over the wall tonight, the wall will not be enough, the wall is too low for tonight, it is going to reach five meters, my figures show there is no room, the numbers add up to an overflow, we get five metres at high water, there isn't any room tonight]
  two_proofs:
    name: Maud wants two measurements
    text: Only Maud can shut the gate. She will, if she is given two pieces of evidence first and the conclusion after.
    topic: engineer
    examples: [maud needs proof, she wants two measurements, only the engineer can close it, evidence first, she will not act on a hunch, it is mauds decision, you want the working before the answer, maud needs two pieces of evidence, she wants the total last, nobody but maud can shut it, one measurement is an accident to her]
  follow_maud:
    name: Odile and Joss go by Maud
    text: About water, Odile and Joss take Maud's word. Once she believes a thing, one piece of evidence and her name will carry it.
    topic: engineer
    examples: [they all listen to maud, joss trusts the engineer, odile goes by maud, her name carries weight, convince maud first, everyone follows her lead, you borrow mauds opinions about water, if maud is worried you will be, odile and joss take mauds word, quoting maud will persuade them, you always defer to the engineer]
  foreknows:
    name: Abel moves before the drip
    text: Abel moves his cup before each drip falls, without looking.
    topic: keeper
    doubt: 20
    examples: [he moves his cup before the drip, abel knows where the drip will land, the drip always misses his cup, you shifted your cup first, you moved that cup without looking, you knew where the drop would fall, he dodges every leak from the roof, I watched you slide your mug before it dripped]
  keeper_remembers:
    name: Abel remembers
    text: Abel remembers the other Tuesdays.
    follows: [foreknows, same_day]
    deduced: There is one way to know where a drip will fall, and you have been using it yourself.
    topic: repeat
    doubt: 70
    exposure: 15
    evidence: [same_day]
    examples: [abel remembers, the old man is in the loop too, he knew what I said yesterday, the keeper has lived this before, I am not the only one, you remember too, you are in the loop as well, you remember the other tuesdays, you answered before I asked, you have been living this day too, abel does not forget overnight, we are both stuck in it, you heard the gate jam on another day, you know this day repeats]
  keeper_count:
    name: four hundred Tuesdays
    text: Abel had four hundred Tuesdays before you noticed one. He spent the first ninety warning people.
    topic: repeat
    doubt: 70
    exposure: 10
    evidence: [keeper_remembers]
    examples: [he has done this four hundred times, abel tried to warn you, he gave up long ago, over a year of tuesdays, ninety days of warnings, he has been stuck for ages, you have had four hundred tuesdays, abel spent ninety days shouting, he was looping long before me, you warned them ninety times, he has watched it flood hundreds of times]
  edda:
    name: Edda knows him at three
    text: Abel's wife Edda is in the clinic. She has not known him for two years, but at three on this Tuesday she does.
    topic: clinic
    doubt: 30
    exposure: 10
    examples: [his wife recognises him today, edda knows him at three, abel visits his wife, I saw you with edda, she remembers him this afternoon, he goes to the clinic for her, your wife knows you at three, edda has a lucid quarter of an hour, she had not known you for two years, the woman in the end bed is your wife, she tells you to get a haircut, her memory comes back today, I know why you go to the clinic]
  why_stay:
    name: why Abel stopped trying
    text: Abel stopped trying because he is afraid of Wednesday, when Edda may not know him. He will help anyway, if asked.
    topic: keeper
    doubt: 50
    exposure: 10
    evidence: [edda]
    examples: [he does not want the day to end, abel is afraid of tomorrow, he stays for edda, that is why he gave up, he will lose her on wednesday, he wants to keep this day, you are scared of wednesday, you stopped trying so as to keep her, you let the town drown for a quarter of an hour, you fear she will forget you tomorrow, you want the loop to go on, you gave up because of edda, saving the town costs you your three oclock]
  log_kept:
    name: Odile has Abel's logbook
    text: Abel's logbook was taken from him unread. Odile has it in the office strongroom, and would fetch it if asked.
    topic: keeper
    doubt: 5
    examples: [odile has the logbook, his log is in the strongroom, nobody read his records, the board took his book, the log is locked up, abel kept a log, you have his logbook in your strongroom, the log was impounded unread, they confiscated abels records, the green book is in the office safe, nobody ever opened his log]
  log_true:
    name: the logbook proves Abel right
    text: Abel's logbook shows that on all three nights the sea came within a hand of the top, while the gauge read low. He was right.
    topic: logbook
    doubt: 40
    evidence: [mark_under, float_snagged]
    examples: [abel was right, the logbook proves it, they were not false alarms, I read his log, the old man never cried wolf, his records clear him, you owe abel an apology, I have read the log and he was right all three times, the sea came within a hand of the top on those nights, his book shows the gauge was wrong even then, the sirens were real and the logbook shows it, you sacked him for telling the truth, abel measured by hand and his figures were good, the log shows the sea nearly topped the wall, on the ninth of january it was a hands breadth away, abel was wrongly dismissed, all three warnings were justified, I read your logbook and you were right, his soundings were accurate, the old man was never mad, you were on the hill and could not see how close it came, the logbook vindicates him, abel was not crazy, abel was right last winter, his book proves he told the truth, the sea nearly came over last winter, the water really rose on those three nights, the logbook backs up all three sirens, maud now believes the logbook, abel was not imagining it]
  maud_signed:
    name: Maud signed Abel's dismissal
    text: Abel taught Maud her trade, and she signed the letter that dismissed him. They have not spoken since.
    topic: keeper
    doubt: 10
    exposure: 5
    examples: [maud got him fired, she signed the letter, he trained her, they do not speak, she was his apprentice, you sacked your own teacher, you signed his dismissal, abel taught you everything and you fired him, your name is on the letter, you have not spoken to him since, maud dismissed her old mentor]
  eleven:
    name: six beds, eleven patients
    text: The clinic has six beds, and provides for eleven.
    topic: clinic
    doubt: 10
    examples: [the clinic provides for eleven, I counted eleven cups, eleven dinners go in there, six beds and eleven stretchers, the numbers at the clinic are too high, they buy fish for eleven, the trolley had eleven plates, there are more meals than beds, the clinic feeds five too many, the head count does not match the beds]
  sand:
    name: cockle sand at the linen door
    text: Somebody has gone in at the clinic's linen door barefoot, off the cockle sands.
    topic: clinic
    doubt: 10
    examples: [there is sand on the sill, I saw a bare footprint, somebody went in barefoot, the footprint leads into the linen room, there is cockle sand by the linen door, someone walked in from the beach with no shoes, I found a sandy footprint at the clinic, somebody barefoot has gone into the linen room]
  odile_born:
    name: where Odile was born
    text: Odile was born behind the linen door, to a cockle picker. Somebody left her out of a ledger once.
    topic: money
    doubt: 40
    exposure: 20
    evidence: [ward]
    examples: [odile was born there, her mother was a cockle picker, she had no papers herself, it is personal for her, she was one of them, somebody did the same for her, you were born behind the linen door, your mother raked cockles, you were entered as blankets, you were once left out of a ledger, you are a cockle pickers daughter]

  # Layer 2: ordered shut, the gate jams.
  gate_jams:
    name: the gate jams half shut
    text: Closed on that bearing, the gate jams halfway. It has no closing left in it.
    topic: bearing
    doubt: 40
    evidence: [cracked_bearing]
    examples: [the gate will jam, it sticks halfway, the bearing will not hold, it is going to seize, the gate will not close, it will fail when you shut it, you have to replace the bearing, the bearing is going to give out, it breaks when you close it, it does not have one closing left, close it on that bearing and it will stick, the bearing bursts and the gate stops halfway, it will not do even one closing, I have seen it jam half shut, that crack will give way under load, the old bearing will shatter at four, you think it will hold but it won't, the bearing will burst, the gate gets stuck half open, it will grind to a halt partway, that bearing cannot survive a closing, the drive breaks down at four, one closing is wishful thinking, I heard it shriek and stop, the barrier will only get halfway across, the bearing will snap when it moves, ninety tons will stop halfway, the gate does jam, I watched the bearing burst, it jammed when you closed it, the bearing won't last the closing]
  spare:
    name: Abel has a spare bearing
    text: Abel has a spare bearing. He might part with it, by 14:00, on a day when Maud means to shut the gate.
    follows: [[sacking, cracked_bearing], [sacking, gate_jams], [sacking, cracked_bearing, gate_jams]]
    deduced: Nobody greases a footstool. The gate wants one round thing made of steel, and the man who used to order its parts has his feet on one.
    topic: bearing
    doubt: 15
    deadline:
      at: 14:00
      text: ask Abel for spare
      when: knows(gate_jams) and not ran(send_spare) and not ran(bring_crank) and not refused(put_off_test)
    examples: [abel has a spare, there is a replacement in the hut, the old man kept a bearing, I found a new part, we can get another one, he has been sitting on a spare, your footstool is a bearing, abel put a bearing by years ago, I know you have a spare bearing, the spare never reached the stores, there is a new bearing wrapped in sacking, abel hoarded the part you need, we need not wait for the foundry, abel has another bearing in his hut, abel kept a second bearing, there is an extra bearing at abel's]
  fitting:
    name: what fitting the spare takes
    text: Maud will fit a spare at 15:00, but only if the test was put off and she believes that the gate will jam.
    topic: bearing
    doubt: 10
    examples: [the test has to be put off first, she can fit it at three, the shaft must be left alone, it takes an hour to swap, no test if we change the bearing, the part can go in this afternoon, maud will fit it at three if the test waits, testing knocks the shaft out of true, she will only swap it if she thinks it will jam, the swap needs a spare and no test]
  crank:
    name: Abel's hand crank
    text: Abel's crank can wind the gate shut by hand, if the test was refused and the motor is off. Maud must believe his logbook, or she will not let him in.
    topic: gate
    doubt: 25
    evidence: [log_true]
    deadline:
      at: 14:00
      text: ask Abel for crank
      when: knows(gate_jams) and refused(put_off_test) and not ran(bring_crank)
    examples: [there is a hand crank, we can wind it shut, it can be closed manually, abel has the old handle, we do not need the motor, use the old chains, your curtain rail is the crank, it shut by hand before it had a motor, abel has a winding bar, the square stub takes a crank, with the motor off it can be cranked, there is a manual way to close the gate, abel could wind it if you let him in]
  inquiry:
    name: Pim will get the blame
    text: Any closing brings the Board's inspector, who will blame the bearing on Pim. Only Abel knows its history.
    topic: apprentice
    doubt: 20
    examples: [pim will be blamed, the inspector will sack the boy, there will be an inquiry, he will lose his apprenticeship, the lad takes the fall, the board will want a name, any closing brings an inspector, they will pin the bearing on pim, his name is in the grease book so he is finished, the boy will be the scapegoat, pim is going to be fired, he has packed because he expects the sack, the investigation will ruin him]
  postcard:
    name: the Board's postcard
    text: Abel has a postcard from the Board about a hairline in the main bearing, with an old postmark, six years gone.
    topic: bearing
    doubt: 10
    examples: [abel has a postcard from the board, I read the postcard, look at the postmark, the card mentions a hairline, the board wrote back about a hairline, the postmark is six years old, abel showed me the boards card, they thanked him for his interest]
  old_crack:
    name: the crack is older than Pim's job
    text: Abel reported that crack six years ago, when Pim was eleven. Maud or Odile could put that in writing and clear him.
    follows: [[postcard, inquiry], [postcard, pim_part], [postcard, cracked_bearing], [postcard, cracked_bearing, inquiry], [postcard, cracked_bearing, pim_part]]
    deduced: Pim is seventeen. You take away six, and get a boy with a satchel. Somebody with a pen should hear this.
    topic: apprentice
    doubt: 35
    evidence: [cracked_bearing, log_true]
    examples: [it is not pims fault, the crack is six years old, it was cracked before he came, the boy is innocent, abel reported it years ago, the grease had nothing to do with it, pim did not cause it, it was there years ago, that crack was there long before pim started, he was eleven when it cracked so it cannot be him, abel told the board about the crack six years back, missing the grease made no difference, do not blame the lad because the damage is older than his job, put it in writing that the crack is an old one, the crack predates the lad, the board knew of the crack six years ago, pim was a schoolboy when it started, you did not break the bearing, the hairline was on record before his apprenticeship, the postcard proves pim is blameless, the middle of the crack is brown with age, it was already cracked before may, this clears pim, the damage is old, pim never cracked the bearing, pim is not guilty of the crack, the crack was reported six years back, he was still at school when it cracked, one missed greasing did not crack it, the bearing was never the boy's fault]

  # Layer 3: the gate shuts, and that is not enough.
  pumps_dry:
    name: the pumps run dry
    text: With the gate shut, the pumps run out of diesel and the river floods the town from behind.
    follows: [[short_pumping, no_room], [short_pumping, flood], [tank_low, no_room], [tank_low, river, no_room], [tank_low, river, flood], [tank_low, tanker, no_room], [tank_low, river, tanker, no_room]]
    deduced: The gate must shut, and stay shut for hours. You could win the whole argument and drown at twenty past four. Somebody in this town has diesel, or the money for it.
    topic: pumps
    doubt: 15
    evidence: [tank_low, no_room]
    examples: [the pumps will run dry, we will run out of diesel tonight, the river floods us from behind, the pumps are going to stop, without fuel the town drowns, the pumps die after the gate shuts, the fuel will not last the night, the river will back up when the pumps stop, once the gate shuts the pumps will run out of fuel, the diesel gives out and the river comes in behind us, twenty minutes of fuel will not get us through the tide, I have seen the pumps stop and the streets fill, unless they get diesel the pumps will fail tonight, fish street floods when the tank runs dry, without diesel the pumps will quit, we will drown from the river side, the pumps will cut out at twenty past four, shutting the gate is useless without more diesel, doris will run out of fuel, the engines will stall and the river will rise, the tank will be empty long before the tide turns, we keep the sea out and the river gets us, the pumps will give out tonight]
  boat_outside:
    name: the Dunlin is shut out
    text: The gate shuts at 16:00 with the Dunlin on the wrong side of it. She has to be sent for by 15:00.
    follows: [[late_boat, no_room], [boat_out, no_room], [boat_where, no_room], [late_boat, boat_out, no_room]]
    deduced: The gate at four, the boat at six. You have been working all this time to lock somebody out. Joss should be told.
    topic: boat
    doubt: 40
    evidence: [boat_where, no_room]
    deadline:
      at: 15:00
      text: send for the Dunlin
      when: not boat_coming
    examples: [your sister will be locked out, rhona will not make it back, the gate will close on her, the dunlin gets stuck outside, she is in danger, the boat will be too late, she will be lost out there, she will not get back before the gate shuts, six is too late for her, we will be shutting her out, the gate shuts at four and rhona will be on the wrong side, maud is closing at four whatever I promised, your sister will be trapped outside the gate, if nobody fetches her she is shut out in that sea, the dunlin will still be at sea when it closes, she has not got until six, rhona will be stranded at sea, the gate closes two hours before she is back, your sister will drown out there, the promise will not keep the gate open, she has to be sent for by three, the dunlin will be wrecked against the gate, she will find the harbour closed, rhona must be in by four or she is lost, the dunlin gets shut out tonight, rhona will be left outside, your sister will be locked out in the storm, the gate will be shut before rhona arrives, the dunlin won't be in before it closes, "the gate shuts at four, rhona comes at six", I watched the gate shut in rhona's face, your sister ends up on the wrong side]
  drums:
    name: Joss has six drums of diesel
    text: Joss has six drums of untaxed diesel behind his shed. He might give them up if he believed that the pumps will run dry.
    topic: pumps
    doubt: 15
    exposure: 10
    examples: [joss has diesel, I saw the drums, there is fuel behind the shed, six barrels under the tarp, the pilot has a stash, I know about your smuggled fuel, that is not vinegar, you have six drums of diesel, I looked under your tarpaulin, your fuel has no duty stamp, you are hoarding untaxed diesel, the empty drum at the pumps was yours, joss keeps contraband fuel, I can smell the diesel behind your shed]
  reserve:
    name: the storm reserve
    text: A storm reserve could pay for both clinic and fuel. Odile can open it until 14:00, if she believes there is no room and you have not signed her past her limit.
    topic: money
    doubt: 10
    deadline:
      at: 14:00
      text: ask Odile for reserve
      when: not ran(open_reserve) and total(move_money, amount) <= 10_000 and not (fuelled and clinic_paid)
    examples: [there is a storm reserve, we have an emergency fund, the reserve can pay for both, there is other money, the flood fund covers the clinic, you do not need the fuel money, I saw the envelope marked storms, you have a sealed fund for emergencies, the clinic counts as a refuge so the reserve applies, there is money put by for storms, the contingency fund is available until two, odile holds a storm fund]
  tanker:
    name: the tanker waits on the clinic
    text: Today's diesel tanker costs 1,500. Odile puts it off unless the clinic is paid and that much is left.
    topic: pumps
    doubt: 10
    exposure: 5
    examples: [the tanker is put off, the tanker is not coming, odile cancelled the delivery, no fuel arrives today, she put off the lorry, the diesel order was stopped, the delivery is postponed, you postponed the tanker, the docket is marked postponed, the driver said you put him off, todays diesel costs 1500, the fuel truck went on up the coast, you held back the fuel order for the clinic]
  ledges:
    name: closed ground behind the point
    text: By the office chart, the only fishing within an hour lies behind the point, and is closed.
    topic: boat
    examples: [the chart shows closed ground, it is hatched in red on the chart, the nearest fishing is forbidden, I have studied the chart, the ledges have been closed since june, the only fish within an hour are off limits, there is a banned area behind the point, the map has a red patch]
  watching:
    name: Joss keeps watching the point
    text: Joss cannot keep his eyes off the point.
    topic: boat
    examples: [joss keeps looking at the point, you keep staring at the headland, his eyes go to the point, he is watching the horizon, you cannot take your eyes off the point, you told that whole story to the headland, you glance out to sea between jokes, I have seen where you keep looking]
  boat_where:
    name: the Dunlin is on the Ledges
    text: The Dunlin is fishing the Ledges, which are closed. Rhona will answer the radio only to someone who knows that already.
    follows: [[ledges, watching], [ledges, late_boat], [ledges, watching, late_boat], [ledges, watching, boat_out]]
    deduced: The boat missing from that mooring is somewhere that nobody can admit to. There is only one such place, just behind the point.
    topic: boat
    doubt: 20
    exposure: 10
    examples: [she is on the ledges, I know where the boat is, rhona is on the closed ground, she is poaching, the dunlin is behind the point, she is fishing the reef, your sister is fishing the ledges, I saw her through abels telescope, she is hauling nets in the closed area, the dunlin is in forbidden waters, rhona is just round the headland, she is on the red patch of the chart, I have worked out her position, rhona has been on the ledges all day, the dunlin is working the ledges]
  launch:
    name: Joss could fetch her
    text: Joss would fetch the Dunlin in his launch, if the gate were promised to him and he believed that she will be shut out.
    topic: boat
    doubt: 10
    examples: [joss can go and get her, the launch could reach her, he needs the gate promised, the pilot boat is fast enough, he could tow her in, someone could go out for her, with a promise you could fetch her, your launch is ready to go, joss would go out if he thought she would be shut out, the launch can sail on paper, you have a boat that could reach her]
  rhona_debt:
    name: whose debt Rhona is paying
    text: Joss was at the wheel when the Dunlin hit the pier. Rhona said it was her, and is fishing to pay the fine.
    topic: boat
    doubt: 40
    exposure: 20
    evidence: [no_licence]
    examples: [rhona took the blame for joss, he was steering, she is paying his fine, it was his crash, she covered for her brother, you hit the pier, you were at the wheel, the accident in august was your doing, she lied so that you kept your ticket, rhona is fishing to pay off your fine, joss crashed the dunlin, your sister took the fall for you]
