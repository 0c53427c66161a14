facts:
  catch_up:
    name: the talk with Marit
    text: I have half an hour with Marit in her office at 15:00.
    topic: promotion
    known: true
    deadline: "15:00"
    examples: [I am seeing marit at three, we have a catch-up this afternoon, my one to one is today, I have a meeting with my manager, I am going to ask today, the talk is at three]
  worked_hard:
    name: I have worked very hard
    text: I have worked very hard for three years, weekends included.
    topic: promotion
    known: true
    examples: [I work harder than anyone, I have put in the hours, I have been here three years, I gave up my weekends, it is my turn, I have been loyal to this company]
  did_it_alone:
    name: I built routing single-handed
    text: I built the routing system more or less single-handed. That is how I tell it, anyway.
    topic: routing
    known: true
    doubt: 30
    examples: [I did it all myself, routing was all me, I built it alone, nobody helped me, I carried that project, it was entirely my work]
  ready:
    name: I already work as a lead
    text: I am already doing a lead's work, and I want the title this round.
    topic: level
    known: true
    doubt: 100
    evidence: [late_vans, three_teams, august]
    examples: [I am ready to be a lead, I already operate at the next level, I deserve the promotion, I am doing the job already, I meet all the criteria, I have earned the title, I want to be made lead this round]
  recruiter:
    name: a recruiter wrote to me
    text: A recruiter sent me a message last week. I have had no interview, and I have no offer.
    topic: leaving
    known: true
    examples: [a recruiter got in touch, I have been approached, a headhunter messaged me, other companies are interested, someone wrote to me about a job, I do not actually have an offer]

  ladder:
    name: the three tests for a lead
    text: A lead shows three things, each with a witness. A result that the business can measure; work that crossed teams; other people made stronger.
    topic: level
    examples: [there are three criteria, a lead needs impact scope and growing others, the ladder asks for measurable results, effort is not on the ladder, each claim needs a witness, I have read the level description]
  calibration:
    name: last chance to be nominated
    text: Promotions are settled by a panel at 14:00, an hour before my talk. It sees only those whose manager has nominated them, and 12:00 is the last chance to ask.
    topic: process
    deadline: "12:00"
    examples: [the panel meets at two, nominations close at noon, three o'clock is too late, calibration is today, it is decided before our meeting, my name has to be on the list this morning]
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
    examples: [the band is 78 to 92, new leads start around 84, I know the salary range, I looked up what leads earn, the band starts at seventy eight thousand, it has to be confirmed in writing]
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
    examples: [they think I am a bottleneck, the panel says everything stops when I am away, I know the objection, they think I do not delegate, last time they said I work alone, I am seen as a single point of failure]

  late_vans:
    name: late deliveries fell from 11% to 4%
    text: Since routing went live, late deliveries have fallen from 11% to 4%. By Dalia's figures that saves 600,000 a year in refunds.
    topic: routing
    doubt: 45
    examples: [late deliveries dropped to four percent, we save six hundred thousand a year, the project cut refunds, the vans are on time now, here is the measurable impact, routing cut lateness by more than half, I have the numbers from the depot]
  three_teams:
    name: I got three teams to agree
    text: Depot, Billing and Mobile had three address formats and a feud. I ran the meetings and wrote the standard that all three now use. Dalia and Teo were there.
    topic: routing
    doubt: 45
    examples: [I aligned three teams, I wrote the address standard, I led work across teams, I got billing and the depot to agree, my work went beyond our team, I settled the address format feud, I ran the cross-team meetings]
  teo_part:
    name: Teo built half of it
    text: Teo wrote the routing system's rollback and half its tests. My launch email said "I" eleven times and left him out. I could still put that right.
    topic: routing
    doubt: 10
    examples: [teo wrote the rollback, teo deserves credit, it was a team effort, I left teo out of the email, I did not do it alone, half of it was teo's work]
  august:
    name: Teo ran a launch while I was away
    text: In August, while I was away, Teo took the northern depot live from my runbook, after six weeks of my coaching. He never had to ring me.
    topic: leave
    doubt: 50
    examples: [teo ran the launch without me, nothing stopped in august, I coached teo and he did it alone, the northern depot went live while I was on holiday, I mentored teo, they did not need me when I was away, my runbook worked, I have made other people stronger]
