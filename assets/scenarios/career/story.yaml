format: 1

story:
  id: career
  title: The Promotion
  blurb: Half an hour with your manager, rehearsed until you get it right.
  length: about 20 minutes
  opening: |
    You have been a senior developer at Halden Freight for three years. Tomorrow
    at three you have half an hour with Marit, your manager. The invitation says
    "Catch-up". You mean to ask to be made a lead.

    Tonight you walk through the whole day at the kitchen table. When it goes
    badly you will note why and start again from nine. You keep only your notes,
    and so far they say that you have worked very hard.
  goal: Leave with the promotion in writing, at fair pay and with a date, and with your colleagues still glad to work with you.
  morning:
    - when: knows(august) and knows(calibration)
      text: From the top. You know the objection and you know the answer. The people who need it go behind the blinds at two.
    - when: knows(objection)
      text: From the top. "Everything stops when they're away." Somebody in this building knows what happened in August.
    - when: knows(calibration)
      text: From the top. Three o'clock is too late; whatever you have to say, say it by noon.
    - From the top. The lift, the lanyard, the same speech.
  start: desks
  beats: ["09:00", "10:00", "11:00", "12:00", "14:00", "15:00", "17:00"]

words: {trust: backing, suspicion: wariness, voice: nerve, day: run-through, night: debrief}

rules: {voice: 14, wear: 1, voice_floor: 12, checks: 3, evidence_bonus: 25}

variables:
  pay: {start: 70_000, name: your salary, visible: true}
  # The claim to have done it alone stands until Teo is given his share.
  claimed_alone: false
  passed: false
  reviewed: {start: false, name: a review date, visible: time == "10:00" or hours > 40}
  hours: {start: 40, name: your hours a week, visible: time == "10:00" or hours > 40}
  savings: {start: 11_500, name: your savings}
  # What Marit will sign without more argument.
  offer: {start: 78_000, name: Marit's offer, visible: passed and happened(the_talk) and knows(band)}

tables:
  prospects:
    name: your other prospects
    visible: true
    columns: {firm: text, stage: {choices: [message, interview, offer]}, note: text}
    rows:
      recruiter: {firm: Not named, stage: message, note: '"Hi {first_name}, exciting opportunity"'}

places:
  desks:
    name: the team's desks
    text: Six desks and a dying fern. Your old notebooks are in the bottom drawer. Teo sits opposite, behind two screens.
    examples: [
      my desk, desks, the team, open plan, teo's desk, our floor, the dev team, the developers' area, the fern,
      my own desk,
      the desks where teo sits]
  office:
    name: Marit's office
    text:
      - when: at(manager, office)
        text: A glass box with two chairs. Marit is eating almonds from a drawer and has nine reviews open.
      - A glass box with two chairs, both empty. Her calendar is on the screen, solid as brickwork.
    examples: [
      manager's office, glass box, the meeting, my boss's office, the catch-up, one to one, marit's room,
      the glass office, my manager's room, "the 1:1",
      marit's glass office, the room where marit does her reviews, the office with the almonds]
  depot:
    name: the depot
    text: Across the yard, two hundred vans crawl over a wall-sized map. You built the map. You have been down here twice.
    examples: [
      operations, ops, control room, dalia's office, the yard, dispatch, the vans, the wall map, dalia's depot,
      the fleet office,
      the depot across the yard, the operations floor where dalia works]
  personnel:
    name: the personnel office
    text: A box of tissues, squarely placed, and a shelf of policies that anyone may read.
    examples: [
      hr, human resources, people team, wen's office, people office, personnel, the hr department, wen's room,
      the policy shelf,
      wen's desk in personnel]

topics:
  promotion:
    name: the promotion
    examples: [
      can I be promoted, what are my chances, I want to be a lead, what is holding me back, would you support me,
      what did they say about me last time, do you have any feedback, am I in the running,
      how do you rate my chances this round, "what is standing in my way, honestly",
      what did the panel have against me, is there any reason I would not get it,
      what would you need from me to make the case, where do I stand for lead, do you think I have a shot,
      can we talk about my career, my promotion, what is the snag, what was the objection last round,
      why was I passed over, what does the panel's note on me say, what do they mean by everything stops,
      what do you need for your one page, how can I strengthen my case,
      what did you write about me in the team feedback, what are my weaknesses, how is my performance seen,
      did the panel say yes, did I get the job, what is our catch-up about, how could I move up,
      what is my reputation upstairs, any advice before I ask marit,
      what stands between me and the promotion, what is keeping me from becoming lead, what is blocking my promotion,
      will I be made lead or not, is the answer on my promotion no, could you help me get promoted, how can you help me become lead,
      were there other objections to me, what is the panel's opinion of me, what do the other members think about me,
      what came up about me at the last panel, what did you put in my peer review, has anyone asked you for feedback on me,
      what will you say about me, what more does my case need, where did my case go wrong,
      what could I do differently to get promoted, are you on my side for the promotion, how did the panel go for me]
  level:
    name: what a lead does
    examples: [
      what does it take to be a lead, what are the criteria, show me the career ladder, what is the next level,
      what is the difference between senior and lead, what evidence do I need, what is the bar,
      what is expected of a lead, what would I have to show to count as a lead,
      how is a lead's job different from mine, what are they looking for in a candidate,
      which boxes do I need to tick, what makes somebody a good lead here, what are the requirements for the role,
      what standard will I be judged against, what does a lead actually do all day, the lead criteria,
      what are the three boxes, what is on page four, what counts as a measured result,
      what do you mean by work across teams, how do I show that I made others stronger, does each one need a witness,
      do long hours and effort count, does mentoring count towards it, what are a lead's responsibilities,
      what skills does a tech lead need, is there a job description, how do you define leadership,
      which test am I still missing, what qualifies someone for the next grade,
      what does seniority have to do with it,
      how many criteria must I meet, which of the boxes is still empty, what is the third box, are two boxes out of three sufficient,
      is there a box left to tick, what qualities does the panel look for, what must a candidate for lead demonstrate,
      what does others made stronger mean, whom have I made stronger, has anyone got better thanks to me,
      what would count as growing a colleague, what counts as cross-team work, what sets a strong candidate apart,
      who can be a witness for each test, do weekends count towards the criteria]
  process:
    name: how promotions are decided
    examples: [
      who decides, when is the decision made, what is calibration, what is the deadline, who is on the panel,
      how does the process work, when do nominations close, what is the meeting at two,
      how does anybody get promoted in this place, "who has the final say, and when do they meet",
      is there a cut-off for putting names in, what happens in the big room this afternoon,
      "is it your decision, or somebody else's", "what are the steps, and have I missed any",
      who sits on the committee, how do names get onto the list, the promotions panel, how do I get nominated,
      what has to happen by noon, is three o'clock too late, why do the blinds go down, what is a second voice,
      do I need a sponsor, who could second a nomination, is dalia a member of the panel, are you one of the six,
      do they consult my teammates, how do they vote, what is the timeline for this cycle,
      can I attend the panel myself, is the procedure on the intranet, how do I apply, who takes the minutes,
      when is the next promotion round, how often do the rounds come up, is there another round after this one,
      how soon could I reapply, how do promotions work at halden, how are people chosen for promotion,
      how does someone get promoted here, what is the process for becoming a lead, who picks the new lead,
      who is responsible for choosing leads, what rules govern promotions, where is the promotion procedure written down,
      what time does the panel sit, which panel do you mean, why was I never told there is a panel, until when is the list open,
      how long have I got to be nominated, what happens once my name goes in, what questions is my team asked,
      when are colleagues asked for their comments, do you sit on the promotions panel, must I get a seconder before being nominated,
      are applications open to internal staff, what does calibration involve]
  routing:
    name: the routing project
    examples: [
      how did the project go, what difference did it make, do you have any numbers, who did what on routing,
      what was the impact, are the vans on time, is something wrong between us,
      what did you think of the launch email, the address standard, the rollback,
      "you seem annoyed with me, what is up", have I done something to upset you,
      "what is the matter, you have gone quiet", did my system change anything down here,
      how much has routing saved you, what was your part in the routing work, have you any figures that I could quote,
      how do you remember the launch, the routing system, how many deliveries are late now,
      what did refunds cost before and after, where does the 600k come from, do you have before and after stats,
      who would have the metrics, how is the map working out, what do the drivers think of my software,
      why are you so cold with me, are you mad at me, what did you mean by how I did it, who wrote the tests,
      what happened on launch night, what was wrong with my announcement, what do you mean reply-all still works,
      what were the february meetings about, why were billing and mobile feuding,
      where can I get figures on routing, who keeps the delivery numbers, who could give me some hard numbers,
      what results did my project get, what were the results for the depot, what has routing been worth to the business,
      could I have the late delivery figures, do you mind if I quote your numbers, may I cite you on the savings,
      can I use your name for those figures, could marit phone you to check the figures, will you confirm the refund number if asked,
      can I name you as my source, do you recall the address meetings, which meetings did I go to in feb,
      would you confirm who ran the address meetings, how can I repair things between us, how could I make up for that email,
      what would mend the launch email mistake, how much do you save each year, what is the lateness rate these days]
  money:
    name: pay and budget
    examples: [
      what does a lead earn, what is the salary band, how much should I ask for, is there budget, can I have a raise,
      when is the budget fixed, what is a fair figure, when would the new pay start, how much do leads get paid,
      what is the pay range for a lead, what sort of salary comes with it,
      is there any money for a promotion this year, what would be a sensible number to ask for,
      what do new leads usually start on, how much does the job pay, what is on the table, the salary band,
      am I underpaid, what is the market rate, what is the top of the range, where in the band would I land,
      how should I negotiate my pay, is the lead post funded, how many openings are there,
      what happens when the budget locks tonight, what starts on 1 april, how big a pay rise could I expect,
      what is the compensation package, is there a bonus, what are you earning,
      what does finance need to approve more, is there any wiggle room, how long until there is funding again,
      what do team leads make a year, what does a lead take home, what wage does a lead get here,
      how much more than a senior do leads earn, what is a lead's annual salary, what would I be paid as lead,
      how much money does a lead make, how much are they paying you, what salary are you on yourself, how high could the salary go,
      what is the most you can pay, what is the ceiling on the offer, why is the offer only the minimum, how did you arrive at 78k,
      from what date is the raise paid, when does the higher salary kick in, which figure have you pencilled in,
      are the extra duties paid, what is the lowest a lead is paid, "what do other leads earn, roughly", is the salary negotiable]
  leaving:
    name: leaving
    examples: [
      what if I had another offer, should I threaten to quit, do you make counter-offers, would an ultimatum work,
      what happened to anders, what if I left, should I mention the recruiter, what is my notice period,
      would it help if I said that I might go, does the company ever match outside offers,
      what became of the last person who threatened to leave, how would you react if I were looking elsewhere,
      is it worth using another job as leverage, "who is anders, and what did he try", would you try to keep me,
      should I be looking outside, anders, why has anders got so much time, why was he documenting his own job,
      what is the policy on resignations, does halden bid against threats, is bluffing a bad idea,
      would a real offer be treated differently, have you ever quit a job, why did you leave your last two jobs,
      should I answer the headhunter, what are handover notes for, would you miss me if I went,
      do people get retention deals, what if a competitor wanted me, is it time to move on,
      how did his ultimatum turn out,
      how much trouble does an ultimatum cause, what happens to people who threaten to quit, can I take back a threat to leave,
      have I ruined things by threatening to resign, what are the consequences of bluffing]
  leave:
    name: your August holiday
    when: knows(objection)
    examples: [
      what happened in august, how did it go while I was away, did things stop when I was on holiday,
      who covered for me, did anything break during my leave, how did you manage without me,
      who ran things on my vacation, tell me about the summer, what went on here while I was off,
      did you cope all right in august, how was the fortnight that I was away,
      was there any trouble during my holiday, "they asked about august, so what did I miss",
      who kept things going when I was gone, did anyone need me over the summer, what did you get done without me,
      my august holiday, what stuff happened while I was away, how did the northern depot go live,
      who did the launch up north, did you use my runbook, did the six weeks of coaching help,
      why did you never ring me, were you up all night, was anything on fire when I got back,
      who was in charge in my absence, what happened in those ten days off,
      did you think I was working from the beach, were there any outages during my break,
      were you away that fortnight too, did anyone notice that I was gone, how did the team get on during my time off,
      do you know anything about august, who could tell me about august, any idea what went on that fortnight,
      who would know how my holiday went, did it really all stop without me, why does august matter so much,
      what did teo do while I was away]
