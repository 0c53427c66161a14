facts:
  catch_up:
    name: the talk with Marit
    text: I have half an hour with Marit in her office at 15:00.
    topic: promotion
    known: true
    deadline: {at: "15:00", text: the talk with Marit, when: not happened(the_talk)}
    examples: [I am seeing marit at three, we have a catch-up this afternoon, my one to one is today, I have a meeting with my manager, I am going to ask today, the talk is at three]
  worked_hard:
    name: I have worked very hard
    text: I have worked very hard for three years, weekends included.
    topic: promotion
    known: true
    examples: [
      I work harder than anyone, I have put in the hours, I have been here three years, I gave up my weekends,
      it is my turn, I have been loyal to this company, I have given this place everything for three years,
      nobody puts in longer days than I do, "I have been flat out, evenings and weekends",
      after all my effort I am owed something, I have slogged for this, I am always the last to leave]
  did_it_alone:
    name: I built routing single-handed
    text: I built the routing system more or less single-handed. That is how I tell it, anyway.
    topic: routing
    known: true
    doubt: 30
    examples: [
      I did it all myself, routing was all me, I built it alone, nobody helped me, I carried that project,
      it was entirely my work, I wrote the whole routing system by myself, "there was nobody else on it, only me",
      "routing was a one-person job, and I was the person", I built the entire thing single-handed,
      every line of it is mine, I delivered routing with no help]
  ready:
    name: I already work as a lead
    text: I am already doing a lead's work, and I want the title this round.
    topic: level
    known: true
    doubt: 100
    evidence: [late_vans, three_teams, august]
    examples: [
      I am ready to be a lead, I already operate at the next level, I deserve the promotion,
      I am doing the job already, I meet all the criteria, I have earned the title, I want to be made lead this round,
      I want to be promoted to lead, "that is all three boxes, so I am ready", I have been a lead in all but name,
      "put it together, and I am working at that level now", I believe that I have shown I can do the job,
      it is time that my title caught up with my work, I am asking to be made a lead]
  recruiter:
    name: a recruiter wrote to me
    text: A recruiter sent me a message last week. I have had no interview, and I have no offer.
    topic: leaving
    known: true
    examples: [
      a recruiter got in touch, I have been approached, a headhunter messaged me, other companies are interested,
      someone wrote to me about a job, I do not actually have an offer,
      "I had a message from a recruiter, nothing more", "an agency wrote to me last week, but I have not interviewed",
      "to be honest there is no offer, only an email", somebody tried to headhunt me,
      I have had an approach and not followed it up, a recruiter has been sniffing around]

  ladder:
    name: the three tests for a lead
    text: A lead shows three things, each with a witness. A result that the business can measure; work that crossed teams; other people made stronger.
    topic: level
    examples: [there are three criteria, a lead needs impact scope and growing others, the ladder asks for measurable results, effort is not on the ladder, each claim needs a witness, I have read the level description]
  calibration:
    name: last chance to be nominated
    text: Promotions are settled by a panel at 14:00, an hour before my talk. It sees only those whose manager has nominated them, and 12:00 is the last chance to ask.
    topic: process
    deadline: {at: "12:00", text: last chance to be nominated, when: not ran(nominate)}
    examples: [the panel meets at two, nominations close at noon, three o'clock is too late, calibration is today, it is decided before our meeting, my name has to be on the list this morning]
  gap_filled:
    name: covering the post leaves none to fill
    text: A lead's duties come to nine hours a week. If I do them for nothing, nobody needs to be made a lead.
    topic: promotion
    examples: [if I cover the duties there is no vacancy, acting up unpaid removes the reason to promote me, doing the rota for free would fill the gap]
  second_voice:
    name: a case needs a sponsor
    text: No case passes on its manager's word alone. Someone else on the panel must speak for it, and Dalia, at the depot, is on the panel.
    topic: process
    examples: [I need a sponsor, dalia is on the panel, someone has to speak for me in the room, a manager's word is not enough, a case needs a second voice, I need an advocate at calibration]
  one_post:
    name: one lead post is funded
    text: One lead post is funded from 1 April. The budget locks tonight, and the next round is in six months.
    topic: money
    doubt: 10
    examples: [there is budget for one lead, the budget locks tonight, the post is already funded, the next round is six months away, the money is there from april, there is a vacancy for a lead]
  band:
    name: leads earn 78,000 to 92,000
    text: Leads earn 78,000 to 92,000, and a strong new one starts near 84,000. Once the panel agrees, I must ask Marit to confirm a figure and a date in writing.
    topic: money
    doubt: 10
    examples: [
      the band is 78 to 92, new leads start around 84, I know the salary range, I looked up what leads earn,
      the band starts at seventy eight thousand, it has to be confirmed in writing,
      wen says that leads get between 78 and 92 thousand, personnel told me the range,
      the going rate for a strong new lead is 84, I have seen the pay band, the band runs up to ninety two,
      "the floor for a lead is 78,000"]
  bluff_cost:
    name: Halden does not bid against threats
    text: Halden answers an ultimatum by planning for your departure. Anders tried one with no offer behind it, and spent a year documenting his own job.
    topic: leaving
    doubt: 10
    examples: [they never make counter-offers, anders bluffed and lost, ultimatums backfire here, threatening to leave does not work, they will call my bluff, they just plan for you to go]
  only_hints:
    name: Marit has nothing to argue with
    text: Marit would have to argue my case on one page, to people who never see my work. She has no figures, and she checks every claim with whoever I cite.
    topic: promotion
    examples: [marit needs evidence, she has to write a one page case, she has no figures, I never gave her anything to use, she checks what I tell her, my manager has to argue for me]
  objection:
    name: the panel thinks it all stops without me
    text: Last round the panel said of me, "Very good, but everything stops when they're away." Someone wondered how my August holiday had gone, and nobody knew.
    topic: promotion
    doubt: 10
    examples: [
      they think I am a bottleneck, the panel says everything stops when I am away, I know the objection,
      they think I do not delegate, last time they said I work alone, I am seen as a single point of failure,
      last round they said that it all stops without me, the panel's worry is that I am indispensable,
      what they hold against me is that nobody can cover for me, their note says that I am good but a bottleneck,
      I have heard what was said about me last time, they doubt that the team can manage when I am gone]

  late_vans:
    name: late deliveries fell from 11% to 4%
    text: Since routing went live, late deliveries have fallen from 11% to 4%. By Dalia's figures that saves 600,000 a year in refunds.
    topic: routing
    doubt: 45
    examples: [
      late deliveries dropped to four percent, we save six hundred thousand a year, the project cut refunds,
      the vans are on time now, here is the measurable impact, routing cut lateness by more than half,
      I have the numbers from the depot, "since my system went live, lateness is down from 11% to 4%",
      routing saves the depot 600k in refunds every year, "far fewer deliveries are late, and we have the figures",
      "here is a result that you can measure, seven points off late vans",
      the depot pays out much less in refunds because of my project, we went from eleven late in a hundred to four]
  three_teams:
    name: I got three teams to agree
    text: Depot, Billing and Mobile had three address formats and a feud. I ran the meetings and wrote the standard that all three now use. Dalia and Teo were there.
    topic: routing
    doubt: 45
    examples: [
      I aligned three teams, I wrote the address standard, I led work across teams,
      I got billing and the depot to agree, my work went beyond our team, I settled the address format feud,
      I ran the cross-team meetings, "depot, billing and mobile were at war, and I got them to agree",
      I chaired nine meetings and we came out with one address format, three departments use a standard that I wrote,
      "as for work across teams, I sorted out the addresses", I brought the three teams together in february,
      I ended the fight over address formats]
  teo_part:
    name: Teo built half of it
    text: Teo wrote the routing system's rollback and half its tests. My launch email said "I" eleven times and left him out. I could still put that right.
    topic: routing
    doubt: 10
    examples: [
      teo wrote the rollback, teo deserves credit, it was a team effort, I left teo out of the email,
      I did not do it alone, half of it was teo's work, "to be fair, the rollback and half the tests were teo's",
      "teo did a lot of routing, more than I have let on", routing was the two of us,
      I could not have built it without teo, a good share of that system is teo's,
      "he built half, and my email never said so"]
  august:
    name: Teo ran a launch while I was away
    text: In August, while I was away, Teo took the northern depot live from my runbook, after six weeks of my coaching. He never had to ring me.
    topic: leave
    doubt: 50
    examples: [
      teo ran the launch without me, nothing stopped in august, I coached teo and he did it alone,
      the northern depot went live while I was on holiday, I mentored teo, they did not need me when I was away,
      my runbook worked, I have made other people stronger, things do not stop when I am away,
      "teo launched the northern depot while I was off, and never rang me",
      I trained him for six weeks and he ran the go-live on his own,
      the team shipped a whole depot in august without me, I was on a beach and the launch went fine,
      "that objection is wrong, august proves it", teo can run a launch now because I taught him,
      "I am no bottleneck, they managed perfectly well on my holiday"]
