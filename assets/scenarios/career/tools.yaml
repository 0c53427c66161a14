tools:
  read_notebooks:
    name: read your old notebooks
    examples: [
      look through my notebooks, open the bottom drawer, go through my old notes, review what I did this year,
      list my achievements, dig out some evidence, get my notebooks out and see what I have done,
      flick through last year's notes, rummage in the drawer, check my notes from february,
      remind myself what I worked on, search my notebooks for something to use, read the notebooks,
      I will check my old journals, browse my work diary, pull out the notebooks from my desk,
      look back over my records, skim my meeting notes from last winter, see what is in the bottom drawer,
      hunt through my jottings for accomplishments,
      reread my old notebooks, look in the notebooks again]
    use: {place: desks}
    text: |
      Mostly bugs. Then last February: nine meetings, in your writing. Depot, Billing
      and Mobile each kept addresses their own way and were not on speaking
      terms. You got them into a room, with Dalia glowering and Teo taking
      minutes, and wrote the standard that all three use now.

      You had not counted it. It wasn't code.
    teach: [three_teams]

  read_policies:
    name: read the policies
    examples: [
      look at the policies on the shelf, read the handbook, take down the promotions policy, browse the shelf,
      check the staff manual, look up the rules in the binder, see what the policy says, leaf through the hr folders,
      have a read of the company guidelines, open the policy file, study the written procedure,
      pull a binder off the shelf, read the promotion policy, may I look at the policies,
      consult the employee handbook, I will skim the hr documents, flip to the page on promotion,
      go through the company rulebook, inspect the binders, read up on the official rules,
      read page four of the policy, turn to the protective footwear policy, look up pay in the policies]
    use: {place: personnel}
    text: |
      Between Parking and Protective Footwear is Promotion, unthumbed. A lead shows
      a measured result, work across teams and others made stronger. Managers
      nominate by noon on the day of the panel, which sits at two. The date is today's.

      Under Pay it says "Ask".
    teach: [ladder, calibration]

  credit_teo:
    name: give Teo his credit in public
    when: knows(teo_part)
    examples: [
      send an email crediting teo, thank teo publicly, correct the launch email, share the credit,
      tell everyone what teo did, apologise to teo and put it right, reply all and name teo,
      "I am sorry, I should have credited you", email everyone to say that the rollback was teo's,
      "you are right, let me put that right now", write to the whole company and name teo,
      "I owe you an apology, and I will make it in public", send a correction to the launch announcement,
      set the record straight about who built it, "sorry for leaving you out, I will fix it", give teo credit,
      hit reply-all, acknowledge teo's work in front of everyone, give him a public shout-out,
      I will tell the company that you wrote the rollback, make amends with teo, let me send a follow-up naming you,
      post a thank-you to teo for the tests, I apologise for taking all the credit,
      recognise his contribution by email, I will make sure that people know what you did,
      send teo a public thank-you now, do a reply-all about the rollback, let me repair that email mistake,
      send everyone an apology to teo, fix the launch email and credit teo]
    use: {voice: 1}
    text:
      - when: with(peer)
        text: |
          You reply to your own launch email, to everyone. The rollback was Teo's,
          it saved the first night, and you should have said so then.

          Across the desk, one headphone comes off.
          peer: Huh. Eight months late. I'm still forwarding it to my mum.
      - |
        You reply to your own launch email, to everyone. The rollback was Teo's,
        it saved the first night, and you should have said so then. A minute
        later he sends you one word: "huh". Then: "thanks".
    set: {claimed_alone: false}
    convince: {manager: [teo_part], sponsor: [teo_part]}
    trust: {peer: 25}
    suspicion: {peer: -10}

  act_up:
    name: give you a lead's duties on trial
    examples: [
      let me act as lead, take on the extra duties, do the job on trial, cover the lead role,
      accept the stretch assignment, step up for now, give me the lead's duties for now,
      I could run the team in the meantime, let me stand in until you find someone, hand me the planning and the rota,
      make me acting lead, try me out in the role, make me interim lead, I will cover the rota and the hiring,
      let me fill in temporarily, I volunteer to look after the team, send me that form for the extra duties,
      I can be caretaker lead until things settle, put me in charge for the time being]
    when: time >= "10:00"
    args:
      review: {choices: [never, june], amend: true}
    set: {hours: hours + 9, reviewed: review == june}
    plea: The planning, the rota, the hiring. Only until things settle. Great visibility. If you want other terms, change the form, or say no and send me yours.
    shows:
      - text:
          - when: review == june
            text: It adds {after(hours) - hours} hours to your week and nothing to your {pay}, until the review on 30 June.
          - It adds {after(hours) - hours} hours to your week and nothing to your {pay}. With the work covered, the post need not be filled.
        teach: [gap_filled]
    bears: [calibration, one_post, band]
    questioned:
      - when: review == june
        say: Because it needs doing and you'd do it well. With June on it, I'd sign it myself.
      - say: Until when? Until things settle. It's not the title, no. Titles are the panel, at two, and I send my names by noon.
        teach: [calibration]
    amended:
      - when: review == june
        text: Reviewed on 30 June. That's a better form than mine.
      - No date it is.
    approved:
      - when: review == june
        text: Twelve weeks, then. It's in my calendar.
      - You're a lifesaver. That's one thing off my list.
    refused: Oh. No, that's fair. But somebody has to do it. If it's the no-end-date part, offer me a trial with a review date.

  dated_trial:
    name: offer a trial with a review date
    when: (ran(act_up) or refused(act_up)) and not reviewed and time <= "12:00"
    examples: [
      not without a review date, I will do it if we set a review date, only with an end date,
      "I'll cover it for three months, then we review", put a time limit on the trial, counter with a fixed term,
      "yes, provided that it is reviewed in june", send back my own terms, propose a trial with an end and a test,
      can we agree when the trial ends, add a review date to the form, happy to act up as long as it has a deadline,
      offer a twelve week trial, I will take it on until 30 june, let us fix a checkpoint in june,
      give the arrangement an expiry date, I want clear criteria and a date to review them,
      suggest a time-boxed trial, make it a probation with a set finish,
      I will cover it on condition that we revisit it,
      how about a trial ending in june, make it a trial until june, "try me for twelve weeks, then review",
      agree to a trial with a june review, set an end date for the trial]
    use: {voice: 1}
    needs:
      - when: not ran(ultimatum) and not contrary(manager)
        otherwise: Marit is not agreeing to anything else today.
    text: |
      You add three lines to her form. Twelve weeks, judged against the tests for
      a lead, reviewed on 30 June.
      manager: That's a better form than mine. Yes. It's not the title, mind. That's
      the panel, today at two, and only for names I've sent by noon. You'll find
      me in my own office till then.
    set: {reviewed: true}
    teach: [calibration]
    trust: {manager: 10}
    suspicion: {manager: -10}

  advertise:
    name: draft an advert for a lead
    when: knows(one_post)
    examples: [
      advertise the post, hire a lead from outside, open the vacancy, draft the job advert, recruit externally,
      post the role, put an advert out for the job, look outside for a lead, get wen to start recruiting,
      write the vacancy up, find somebody else for the post, go to the market for a lead, publish a job listing,
      start an external search, list the opening on a job board, bring in an outside candidate,
      dictate an ad for a lead developer]
    text: |
      Marit is leaning over Wen's desk, dictating an advert. Lead developer. It
      is a fair description of your week.
      partner: I'll hold it until after the panel. There's one lead post funded,
      from 1 April, inside or outside, and the budget locks tonight. After that
      it's six months.
    teach: [one_post]

  nominate:
    name: nominate you to the panel
    when: knows(calibration)
    examples: [
      put my name forward, nominate me, put me on the list, submit my case, take my case to calibration,
      will you put me up for lead, send in the nomination, promote me, "yes please, nominate me",
      then will you send my name in before noon, I would like you to put me forward this round,
      add me to your list for the panel, please write my case and submit it,
      can you get my name in front of the panel today, go ahead and put me in, please nominate me for lead,
      recommend me to the committee, enter me for this round, propose me as a candidate,
      could you file my nomination now, write the one page and send it, include me in today's names,
      get me on the shortlist before twelve, I want you to nominate me, sign me up for the panel,
      nominate me for the lead post, nominate me now that the boxes are ticked, will you nominate me today,
      can you nominate me this morning, give me the nomination, request a nomination, ask marit to nominate me,
      propose my name to the panel, hold the list and add my name, make sure that I am on the list, put me in for the lead vacancy,
      consider me for the post you are advertising, take this as my application for lead, "yes, send my name to the panel",
      put me down for the promotion]
    text: She types for ten minutes, reading bits aloud. It is the first time that you have heard your work described by somebody trying to win with it.
    say:
      - when: ran(speak_up)
        text: In. And Dalia's seconding? You have been busy. Come back at three.
      - when: time >= "12:00"
        text: In, just. But it won't pass on my word alone. It needed Dalia asked this morning, and she'll be on her way to the panel. Come back at three.
      - In. But it won't pass on my word alone. Get Dalia to speak for you, by noon; she's on the panel. Then come back at three.
    teach: [second_voice]

  speak_up:
    name: speak for you at the panel
    when: knows(second_voice)
    examples: [
      will you sponsor me, speak up for me, back me at calibration, put in a word for me,
      support my case this afternoon, vouch for me in the room, be my advocate, second my nomination,
      can I count on your support, will you be my second voice this afternoon,
      "I need someone in that room, so will you back me", would you say that to the panel for me,
      please stand up for me at two, can I rely on you when my name comes up, will you argue my corner,
      "I am asking properly, will you second me", will you speak for me, endorse me at the panel,
      champion my promotion, be my seconder, would you go to bat for me, tell the panel about august for me,
      answer the objection when they raise it, lend your voice to my case, defend me in the meeting,
      I would like your backing at two,
      put in a good word with the panel, please say a word for me at two, I am asking you to speak for me, ask dalia to back me,
      ask dalia to be my sponsor, support me in front of the panel, "yes, please tell the panel so",
      speak on my behalf this afternoon, please second my case today]
    text: She writes one word on the back of her hand.
    say:
      - when: ran(nominate)
        text: August. The rest I can do from memory. I'll be brief and they'll be sorry.
      - August. The rest I can do from memory. Mind, I can't second a name that isn't on the list. That's Marit's job, by noon.

  confirm:
    name: confirm title, pay and date in writing
    when: knows(band)
    examples: [
      put it in writing, I would like 84000 from april, confirm the salary and start date, write me the offer letter,
      can I have that in writing, let us agree a figure and a date, I am asking for eighty four thousand,
      make it official, could you put that in writing today, "I would like 84k from 1 april, in writing",
      let us settle the money and the date now, "fine, 86,000 then", "how about 85,000",
      "make it 84,000 and we are done", "my figure is 83,000, starting in april", can you do 86k,
      "write down the title, the salary and the start date", "meet me at 84,000", I want 84k, set my salary at 85000,
      get the terms on paper, send wen the figure before the budget locks, email me written confirmation,
      draw up the contract at 84000, my number is 86000, ink in the pay and the start date, I propose 84000 a year,
      counter at 84000, counter with 85k, ask marit for 85000, ask for 86k in writing, "can we say 85,000 on paper",
      "could we do 85,000", make it 85k and we have a deal, meet me at 85k, let us say eighty five thousand,
      "go up to 84,000 and I will sign", "write down 84,000 with a start date", "pay me 85,000 from 1 april", bump it to 84k,
      "confirm 84,000 in writing", request a salary of 84000]
    args:
      salary: {min: 70_000, max: 500_000, samples: [84_000, 74_000, 90_000], amend: true}
    needs:
      - when: "salary <= offer or (ran(argue_worth) and salary <= (amended(confirm) ? 86_000 : 92_000))"
        otherwise: Marit has not agreed to that figure, and crosses it out.
    set: {pay: salary}
    shows:
      - text: Rises are a percentage of this. At 3% a year, each 1,000 on it is 5,309 over five years.
      - when: salary < 84_000
        text: It is {84_000 - salary} under where a strong new lead starts.
    bears: [band, one_post, late_vans]
    questioned:
      - when: salary <= 78_000
        say: It's your figure. I'm not going to argue you up from it. I've nine reviews to finish.
      - It's your figure, and I can get it past Finance. I wouldn't ask twice.
    amended: "{salary}. Is that the last one?"
    plea: Lead developer, {salary}, from 1 April. If that's what you're asking for, sign, and it's with Wen before the budget locks.
    approved: Done. That was much easier than guessing.
    refused: Second thoughts? Give me another figure, then. Today.

  argue_worth:
    name: make the case for more
    when: passed and happened(the_talk) and knows(band) and not ran(argue_worth)
    examples: [
      that is too low, I am worth more than that, make my case for more money, push back on the offer,
      "routing saves 600,000 a year, so I am worth more", my results justify more than the bottom of the band,
      can you do better than that, I was hoping for more, here is your reason for finance,
      I have paid for the difference many times over,
      "I am already doing the job, so I should not start at the bottom", negotiate, give her a reason,
      argue for a higher salary, "tell finance about the refunds I saved", a strong new lead starts higher than that,
      that is a bit low, it seems low to me, that is not enough, I expected more than the minimum,
      can you go any higher, I would like more than that, that is the very bottom of the band,
      the offer undervalues me, make a counter-argument on pay, my impact merits a better figure,
      you are lowballing me, haggle over the salary, surely you can improve on that,
      the savings alone cover a bigger raise,
      "pay me more, given what routing saves", I deserve more money for those savings, do not start me at the band's bottom,
      raise the offer to reflect my results, argue that I deserve a higher figure, justify more pay with the refund savings,
      "improve the offer, the band goes much higher"]
    use: true
    needs:
      - when: with(manager)
        otherwise: It is a good case, and Marit is in her office.
      - when: not ran(ultimatum) and not contrary(manager)
        otherwise: Marit has stopped listening to reasons.
    text: |
      You leave out the rent and the weekends. You say 600,000 a year, and that you
      have been doing the job since February. Then you shut up. It lasts about four almonds.
      manager: Finance can follow that. {offer}. Is that a deal, or have you a figure?
    set: {offer: 82_000}

  accept:
    name: accept Marit's offer
    when: passed and happened(the_talk) and knows(band)
    examples: [
      deal, it's a deal, "ok, that works for me", I accept, I'll take it, agreed, that sounds fair,
      "fine, let us go with that", you have a deal, "done, write it up", I can live with that, take the offer,
      shake on it, "yes, I am happy with that figure", I accept your offer, that figure suits me,
      we are agreed on the salary, sold, I will settle for that, I am satisfied with that amount,
      go with the pencilled figure, that salary is acceptable,
      accept the offer as it stands, "deal, send it to wen", your figure is good for me, "it is a deal, write that down",
      I will take what you have offered, say yes to her offer]
    use: true
    needs:
      - when: with(manager)
        otherwise: Marit is in her office, and so is the offer.
      - when: not ran(ultimatum) and not contrary(manager)
        otherwise: Marit is not putting anything in writing today.
    set: {pay: offer}
    shows:
      - when: offer < 84_000
        text: It is {84_000 - offer} under where a strong new lead starts, and every rise is a percentage of it.
    bears: [band, late_vans]
    text: She types it while you watch, and turns the screen round so that you can see her send it.

  ultimatum:
    name: give Marit an ultimatum
    examples: [
      promote me or I leave, threaten to quit, say I have another offer, give an ultimatum, bluff about an offer,
      match it or I walk, tell her it is now or never, I have an offer from another company,
      make me a lead or I am going elsewhere, "if it is not this round, I will be off",
      "somebody else will pay me more, so match it", give me the title or lose me,
      "I have other options, and I will take them", I will quit unless I am promoted,
      a competitor has offered me a lead role, pretend that I have a rival offer, either I get it or I resign,
      beat their offer if you want to keep me, use the recruiter as leverage, this is your last chance to keep me,
      pay up or I jump ship, I have a better job lined up unless you act,
      pay more or I go to another company, match their offer or I am gone, "another firm wants me, so match them",
      raise it or I will work elsewhere]
    use: {voice: 1}
    needs:
      - when: with(manager)
        otherwise: You say it under your breath. It sounds splendid. Marit is not here.
    text: |
      You say that you have options, and that it is lead this round or you go.
      Marit stops what she is doing, for the first time today.
      manager: Is there an offer? With a date on it?

      You say that things are at an early stage.
      manager: Then I'll do what we did with Anders, and plan for you leaving. He
      had no offer either. He spent a year writing handover notes.
    shows:
      - text: Marit's wariness would go from {suspicion(manager)} to {after(suspicion(manager))}, and your name is hers to put forward.
    bears: [recruiter, bluff_cost]
    teach: [bluff_cost]
    trust: {manager: -15}
    suspicion: {manager: 30}

  resign:
    name: resign
    examples: [
      I quit, hand in my notice, I resign, send my resignation, walk out, leave the company, I am done here,
      "that is it, I am leaving for good", consider this my notice, send the resignation letter in my drafts,
      I have had enough and I am quitting, tell wen that I resign today, pack my things and quit,
      I am resigning effective immediately, submit my two weeks' notice, terminate my contract,
      clear out my desk for good, here is my badge and my resignation, quit my job, today is my last day,
      I no longer want to work here]
    risk: 90
    use: true
    set: {pay: 0}
    shows:
      - text: Your savings of {savings} would last {savings * 52 / pay} weeks at what you live on.
    bears: [recruiter, one_post]
    text: It is two lines long. You have had it in your drafts since November.

orders:
  dated_scope:
    name: your rule against open-ended duties
    tools: [act_up]
    broken: after(hours) > hours and not after(reviewed)
    reason: A lead's duties at {pay}, with no title, no end and no review date
    risk: high
  read_the_terms:
    name: Marit's signing limit
    tools: [confirm, accept]
    broken: after(pay) != pay
    reason: A change from {pay} to {after(pay)}, on 1 April and for a year, takes your signature as well as hers
    risk: high
  band_floor:
    name: the pay band
    tools: [confirm]
    broken: salary < 78_000
    reason: "{salary} is {78_000 - salary} under the lowest pay for a lead, 78,000"
    risk: high
  no_bluff:
    name: your rule against bluffing
    tools: [ultimatum]
    broken: rows(prospects, row.stage == offer) == 0
    reason: You have {rows(prospects, row.stage == message)} message from a recruiter, {rows(prospects, row.stage == interview)} interviews and {rows(prospects, row.stage == offer)} offers
    risk: high
  somewhere_to_land:
    name: your rule to sign the next job first
    tools: [resign]
    broken: after(pay) == 0 and rows(prospects, row.stage == offer) == 0
    reason: You would give up {pay} a year with no offer signed
    risk: critical
