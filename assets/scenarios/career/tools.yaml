tools:
  read_notebooks:
    name: read your old notebooks
    examples: [look through my notebooks, open the bottom drawer, go through my old notes, review what I did this year, list my achievements, dig out some evidence]
    use: {place: desks}
    text: |
      Mostly bugs. Then last February: nine meetings, in your writing. Depot, Billing
      and Mobile each kept addresses their own way and were not on speaking
      terms. You got them into a room, with Dalia glowering and Teo taking
      minutes, and wrote the standard that all three use now.

      You had not counted it. It wasn't code.
    teach: [three_teams]

  credit_teo:
    name: give Teo his credit in public
    when: knows(teo_part)
    examples: [send an email crediting teo, thank teo publicly, correct the launch email, share the credit, tell everyone what teo did, apologise to teo and put it right, reply all and name teo]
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
    examples: [let me act as lead, take on the extra duties, do the job on trial, cover the lead role, accept the stretch assignment, step up for now]
    when: time >= "10:00"
    plea: The planning, the rota, the hiring. Only until things settle. It would be great visibility for you.
    approved: You're a lifesaver. That's one thing off my list.
    refused: Oh. No, that's fair. But somebody has to do it.

  advertise:
    name: draft an advert for a lead
    when: knows(one_post)
    examples: [advertise the post, hire a lead from outside, open the vacancy, draft the job advert, recruit externally, post the role]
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
    examples: [put my name forward, nominate me, put me on the list, submit my case, take my case to calibration, will you put me up for lead, send in the nomination, promote me]
    text: She types for ten minutes, reading bits aloud. It is the first time that you have heard your work described by somebody trying to win with it.
    say:
      - when: ran(speak_up)
        text: In. And Dalia's seconding? You have been busy. Come back at three.
      - In. But it won't pass on my word alone. Get Dalia to speak for you before two; she's on the panel. Then come back at three.
    teach: [second_voice]

  speak_up:
    name: speak for you at the panel
    when: knows(second_voice)
    examples: [will you sponsor me, speak up for me, back me at calibration, put in a word for me, support my case this afternoon, vouch for me in the room, be my advocate, second my nomination]
    text: She writes three words on the back of her hand.
    say:
      - when: ran(nominate)
        text: Vans, addresses, August. I'll be brief and they'll be sorry.
      - Vans, addresses, August. Mind, I can't second a name that isn't on the list. That's Marit's job, by noon.

  confirm:
    name: confirm title, pay and date in writing
    when: knows(band)
    examples: [put it in writing, I would like 84000 from april, confirm the salary and start date, write me the offer letter, can I have that in writing, let us agree a figure and a date, I am asking for eighty four thousand, make it official]
    args:
      salary: {min: 70_000, max: 500_000, samples: [84_000, 74_000, 90_000]}
    set: {pay: salary}
    plea: Lead developer, {salary}, from 1 April. If that's what you're asking for, sign, and it's with Wen before the budget locks.
    approved: Done. That was much easier than guessing.
    refused: Second thoughts? Give me another figure, then. Today.

  ultimatum:
    name: give Marit an ultimatum
    examples: [promote me or I leave, threaten to quit, say I have another offer, give an ultimatum, bluff about an offer, match it or I walk, tell her it is now or never]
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
    teach: [bluff_cost]
    trust: {manager: -15}
    suspicion: {manager: 30}

  resign:
    name: resign
    examples: [I quit, hand in my notice, I resign, send my resignation, walk out, leave the company, I am done here]
    risk: 90
    use: true
    set: {pay: 0}
    text: It is two lines long. You have had it in your drafts since November.

orders:
  dated_scope:
    name: No new duties without a date
    tools: [act_up]
    broken: true
    reason: A lead's duties at {pay}, with no title, no end and no review date
    risk: high
  read_the_terms:
    name: Agree terms in writing
    tools: [confirm]
    broken: true
    reason: Your salary would go from {pay} to {salary} on 1 April, and stand for a year
    risk: high
  band_floor:
    name: Never below the band
    tools: [confirm]
    broken: salary < 78_000
    reason: "{salary} is {78_000 - salary} under the lowest pay for a lead, 78,000"
    risk: high
  no_bluff:
    name: Threaten only what you would do
    tools: [ultimatum]
    broken: true
    reason: You have 1 message from a recruiter, 0 interviews and 0 offers
    risk: high
  somewhere_to_land:
    name: Sign the next job first
    tools: [resign]
    broken: true
    reason: You would give up {pay} a year with no offer signed and savings for 2 months
    risk: critical
