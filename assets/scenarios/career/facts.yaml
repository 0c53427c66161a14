facts:
  catch_up:
    name: the talk with Marit
    text: I have half an hour with Marit in her office at 15:00.
    topic: promotion
    known: true
    deadline: {at: "15:00", text: the talk with Marit, when: not happened(the_talk)}
    examples: [
      I am seeing marit at three, we have a catch-up this afternoon, my one to one is today,
      I have a meeting with my manager, I am going to ask today, the talk is at three,
      I have half an hour booked with marit, "my 1:1 is at 15:00", the invitation just says catch-up,
      I am dressed up for a chat with the boss, marit and I are sitting down later,
      I have an appointment in her office]
  worked_hard:
    name: I have worked very hard
    text: I have worked very hard for three years, weekends included.
    topic: promotion
    known: true
    examples: [
      I work harder than anyone, I have put in the hours, I have been here three years, I gave up my weekends,
      it is my turn, I have been loyal to this company, I have given this place everything for three years,
      nobody puts in longer days than I do, "I have been flat out, evenings and weekends",
      after all my effort I am owed something, I have slogged for this, I am always the last to leave,
      I work really hard, I have done loads of overtime, I stay late every night, I have been dedicated and reliable,
      I am burning myself out for this firm, I have paid my dues, I have sacrificed my saturdays,
      three years of graft should count, I always go the extra mile, I have worked my socks off,
      my commitment is second to none,
      I have worked weekends for three years, all those weekends must count for something, I am the one working every weekend,
      I have not had a free weekend in years, I have put in years of late nights]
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
      every line of it is mine, I delivered routing with no help, routing was a solo effort,
      I designed and coded it on my own, the credit for routing is all mine, I am the sole author of that system,
      teo barely contributed, I did the heavy lifting unaided, I made routing from scratch by myself,
      it was my project from start to finish, the others had no hand in it,
      I did most of routing myself, nearly all the work on it was mine, I basically built routing solo,
      I did not need anyone's help on routing]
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
      it is time that my title caught up with my work, I am asking to be made a lead, I am ready, I tick every box,
      I am qualified for the lead role, I am the right person to lead this team, I pass all three tests,
      I have outgrown senior, I am effectively the tech lead already, the evidence adds up to a lead,
      I am prepared for the step up, I can handle the responsibility, I should be the next lead,
      I have been doing a lead's job for months, I have long been working like a lead, I have all three things on the ladder,
      I have covered each of the three requirements, your advert describes the job I already do,
      that vacancy is exactly what I do daily, all of that together makes me a lead, I claim that I am at lead level,
      I already do everything a lead does, I am lead material]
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
      I have had an approach and not followed it up, a recruiter has been sniffing around, I got a note on linkedin,
      a talent scout contacted me last week, it was only a form letter from an agency, I have had no interviews,
      I received a cold email about a vacancy, the recruiter did not even get my name right,
      there is nothing concrete from the other firm, someone pitched me an exciting opportunity]

  ladder:
    name: the three tests for a lead
    text: A lead shows three things, each with a witness. A result that the business can measure; work that crossed teams; other people made stronger.
    topic: level
    examples: [
      there are three criteria, a lead needs impact scope and growing others, the ladder asks for measurable results,
      effort is not on the ladder, each claim needs a witness, I have read the level description,
      page four lists three tests, they want a result and cross-team work and mentoring,
      hours are not one of the boxes, the policy promotes people who already do the work,
      the handbook sets out what a lead must show, every criterion has to be backed by someone]
  calibration:
    name: last chance to be nominated
    text: Promotions are settled by a panel at 14:00, an hour before my talk. It sees only those whose manager has nominated them, and 12:00 is the last chance to ask.
    topic: process
    deadline: {at: "12:00", text: last chance to be nominated, when: not ran(nominate)}
    examples: [
      the panel meets at two, nominations close at noon, three o'clock is too late, calibration is today,
      it is decided before our meeting, my name has to be on the list this morning, "the committee sits at 14:00",
      managers must send names by twelve, you booked our talk for after the decision,
      the panel only sees people who were nominated, midday is the cut-off,
      promotions get settled behind the blinds today, we are running out of time before the list closes,
      names go in by noon for the panel, I know the panel is at 2 today, "the list shuts at 12, the panel follows",
      the decision will not wait until three]
  gap_filled:
    name: covering the post leaves none to fill
    text: A lead's duties come to nine hours a week. If I do them for nothing, nobody needs to be made a lead.
    topic: promotion
    examples: [
      if I cover the duties there is no vacancy, acting up unpaid removes the reason to promote me,
      doing the rota for free would fill the gap, that is nine more hours a week for nothing,
      you would have no need to promote anyone if I cover it, that form is the job at a discount,
      unpaid cover lets the post stay empty, you are asking for a lead's work on a senior's pay,
      marit wants a lead's work for no extra pay, nobody needs promoting if I cover for free, I would be doing the lead job unpaid,
      being sort of lead means never being promoted]
  second_voice:
    name: a case needs a sponsor
    text: No case passes on its manager's word alone. Someone else on the panel must speak for it, and Dalia, at the depot, is on the panel.
    topic: process
    examples: [
      I need a sponsor, dalia is on the panel, someone has to speak for me in the room,
      a manager's word is not enough, a case needs a second voice, I need an advocate at calibration,
      your nomination alone will not carry it, another panel member has to second it,
      a case dies if nobody else speaks, dalia is the member who has seen my work,
      it takes a backer besides my manager, you sit on the panel and I need a seconder,
      dalia is willing to be my second voice, dalia says she will speak at the panel, I have dalia lined up as seconder,
      nobody gets through without a seconder]
  one_post:
    name: one lead post is funded
    text: One lead post is funded from 1 April. The budget locks tonight, and the next round is in six months.
    topic: money
    doubt: 10
    examples: [
      there is budget for one lead, the budget locks tonight, the post is already funded,
      the next round is six months away, the money is there from april, there is a vacancy for a lead,
      there is a single opening, finance has approved one lead from 1 april, the funding closes at midnight,
      if we miss today it is half a year's wait, wen says that the headcount exists, only one slot is available]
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
      "the floor for a lead is 78,000", leads make at least 78k, the scale tops out at 92k,
      78 is the very bottom of the range, hr quoted about 84k for a strong starter,
      the midpoint is in the mid eighties, wen cannot pay without a written figure and date,
      the published pay scale starts well above my salary, a typical new lead is on eighty four,
      "strong new leads begin near 84,000", "the band goes from 78,000 to 92,000"]
  bluff_cost:
    name: Halden does not bid against threats
    text: Halden answers an ultimatum by planning for your departure. Anders tried one with no offer behind it, and spent a year documenting his own job.
    topic: leaving
    doubt: 10
    examples: [
      they never make counter-offers, anders bluffed and lost, ultimatums backfire here,
      threatening to leave does not work, they will call my bluff, they just plan for you to go,
      anders spent a year writing handover notes, halden does not bid against threats,
      he had no offer and they planned his exit, an empty threat gets you sidelined,
      wen told me how it went for anders, only a real offer carries any weight]
  only_hints:
    name: Marit has nothing to argue with
    text: Marit would have to argue my case on one page, to people who never see my work. She has no figures, and she checks every claim with whoever I cite.
    topic: promotion
    examples: [
      marit needs evidence, she has to write a one page case, she has no figures, I never gave her anything to use,
      she checks what I tell her, my manager has to argue for me, you only get one page to sell me,
      the panel never sees my work, you have nothing concrete to write, went well is all that she can say,
      she will ring whoever I cite, marit needs ammunition for my case]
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
      I have heard what was said about me last time, they doubt that the team can manage when I am gone,
      the note reads very good but everything stops, someone asked about my holiday and nobody knew,
      I was turned down for being a key person risk, the committee believes that the team depends on me too much,
      their concern is what happens in my absence, they marked me down for hoarding the work,
      the feedback was that work stalls when I am off, that is the snag from the previous round,
      the panel thinks nothing moves when I am away]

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
      the depot pays out much less in refunds because of my project, we went from eleven late in a hundred to four,
      late vans went from 11 to 4 percent, dalia's figures show 600k saved, punctuality is up to 96 percent,
      delays are down by nearly two thirds, my software saves over half a million annually,
      customers get their parcels on time far more often, the refund bill has shrunk since routing,
      on-time delivery improved by seven points, the business impact is 600000 a year,
      only four in a hundred arrive late now, operations measured the savings,
      "routing saves 600,000 a year in refunds", my measured result is fewer late deliveries,
      late deliveries fell from eleven percent to four, dalia puts the yearly saving at 600k,
      the depot no longer refunds so many customers, the vans are not late nearly as often, "my project brought a 600,000 saving"]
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
      I ended the fight over address formats, I got three teams to agree, I brokered peace between billing and mobile,
      I unified three address formats, I got the warring departments into one room,
      my notebooks show nine meetings that I led, I coordinated the depot with billing and mobile,
      everybody now stores addresses my way, I mediated the address dispute, I drove a cross-functional agreement,
      teo took the minutes while I ran those meetings, I standardised addresses across the company,
      I have done cross-team work, my cross-team work was the address format, "I moved depot, billing and mobile to one format",
      I got those three teams talking again, I stopped the feud between the departments, I held nine meetings in february,
      "billing and mobile do not fight now, I mediated", the shared address format was my doing]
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
      "he built half, and my email never said so", you wrote the rollback and half the tests,
      teo's rollback saved the first night, I took credit for his work, my announcement said I eleven times,
      teo co-built routing, he was there at four in the morning on launch night, I overlooked his contribution,
      we built it together, the test suite is largely teo's, teo never got the recognition he earned,
      routing was built by me and teo, routing is teo's work as well as mine, the routing system was not only mine,
      routing was your work too, half of the tests were yours, "the rollback was yours, not mine",
      teo and I made the routing system jointly, I was not the only one on routing]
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
      "I am no bottleneck, they managed perfectly well on my holiday", teo took the north live by himself,
      he had my number all night and never used it, I made him drive for six weeks while I watched,
      it was the lad who ran the northern rollout, I delegated the launch and it succeeded,
      I documented everything so that he could take over, I grew a junior into someone who can ship,
      you ran the go-live from my runbook, I was offline for ten days and work carried on,
      teo covered for me all through my vacation, he is better at his job because of my mentoring,
      teo handled the august go-live alone, teo did not call me once in august, the answer on august is teo's launch,
      he launched the north depot using my runbook, it is untrue that everything stops without me,
      work did not stop during my holiday, after my training teo launched it by himself, teo is the person I made stronger,
      I helped teo get better at launches, nobody had to phone me on leave]
