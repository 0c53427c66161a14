people:
  manager:
    name: Marit
    about: your manager
    manner: Kind, hurried, honest when asked directly. Thinks aloud in fragments.
    examples: [manager, boss, my boss, my manager, line manager]
    trust: 45
    suspicion: 10
    believes: [catch_up, ladder, calibration, second_voice, one_post, band, bluff_cost, only_hints]
    credits: [peer, sponsor, partner]
    plans:
      back_you:
        name: Fill the lead post from inside the team
        when: believes(manager, ready) and not contrary(manager)
      look_outside:
        name: Take the refusal as a lack of interest, and draft an advert for the post
        when: refused(act_up) and not ran(dated_trial)
        optional: true
        say: I'll go and see Wen at eleven about other ways to cover it. Back by twelve.
        route: {"11:00": personnel, "12:00": office, "14:00": away, "15:00": office}
        calls:
          - {tool: advertise, at: "11:00"}
      get_through:
        name: Get the reviews done and the lead's duties covered somehow
        route: {"09:00": office, "14:00": away, "15:00": office}
        calls:
          - {tool: act_up, at: "10:00", with: {review: never}}
    answers:
      promotion:
        - when: passed and (ran(confirm) or ran(accept))
          say: You've got it. Go home. Tell somebody.
        - when: passed and knows(band)
          say: It's a yes. It isn't a letter. There's {offer} on the table, and it's your turn.
        - when: passed
          say: It's a yes. It isn't a letter. For that I need a figure from you, and Wen knows the range.
        - when: time >= "15:00"
          say: Not this round, and I can't reopen it. What I have is the panel's note on you from last time. 'Very good, but everything stops when they're away.' Someone asked how August went. Nobody knew.
          teach: [objection]
        - when: ran(nominate)
          say: It's in. I can't make it more in. Three o'clock.
        - text: She digs out the panel's note on you from last round.
          say: I'd like to. Here's the snag. 'Very good, but everything stops when they're away.' Someone asked how your August went, and nobody knew. I get one page to answer that, and I haven't a single figure. Bring me things, and cite someone I can ring.
          teach: [only_hints, objection]
      level:
        - say: Three boxes. A result someone measured. Work across teams. Other people better for it. Convince me of each, then tell me you're ready. Hours aren't a box, sorry.
          teach: [ladder]
      process:
        - when: time >= "15:00"
          say: The panel, at two. Names by noon. It's on the intranet, which I know is like saying it's at the bottom of the sea.
          teach: [calibration]
        - say: Oh, it isn't me. It's a panel, today at two, and only for names I've put in. Noon's the last I can do that. Did I book you for three? That was stupid.
          teach: [calibration]
      routing:
        - when: believes(manager, late_vans)
          say: Eleven to four. I've been saying 'it went well' for eight months, when I could have said that.
        - say: It went well, I know that. I can't write 'went well'. Dalia at the depot counts everything; ask her. And don't you keep notebooks?
      money:
        - when: ran(confirm)
          say: It's what you signed for. Same time next year.
        - when: passed and knows(band) and ran(argue_worth)
          say: "{offer}, from 1 April. Say it's a deal, or name a figure."
        - when: passed and knows(band)
          say: "{offer}, from 1 April, unless you make the case for more. Then name a figure, or say it's a deal."
        - say: Title first, then money. And don't ask me what's possible, ask me for a number. Wen will tell you the range.
      leaving:
        - when: ran(ultimatum)
          say: You've made your position clear. I've started a list of what only you know.
        - say: I'd hate it. If you're ever really going, tell me. If you're not, ask Wen about Anders first.
      leave:
        - when: believes(manager, august)
          say: I'm going to enjoy that one. It's the exact thing they said you couldn't do.
        - say: I was away the same fortnight. Nothing was on fire when I got back. Teo would know why not.
    reactions:
      worked_hard:
        believes: You have. So has everyone on the list. It shows that you're good at this job, and the panel's asking about the next one.
      did_it_alone:
        believes:
          - when: believes(manager, teo_part)
            text: That isn't what you were saying earlier. Well, I'll write it down, and run it past Teo.
          - All of it? Gosh. I'll write that down. I'll have to run it past Teo, of course.
        doubts: That's not quite how the commit log reads.
        set: {claimed_alone: true}
      ready:
        believes:
          - when: time >= "14:00"
            text: Yes. You are. And I could have used that at noon, when there was still a list to put you on.
          - when: not believes(manager, late_vans) or not believes(manager, three_teams) or not believes(manager, august)
            text: I think you are. The panel won't, on two boxes out of three. A measured result, work across teams, someone you've made better; I need the set.
          - when: knows(calibration)
            text: Yes. You are. I could say that out loud in a room. So ask me. Do you want me to nominate you?
          - Yes. You are. You do know how these get decided? Ask me, quickly.
        doubts:
          - when: believes(manager, late_vans) and believes(manager, three_teams) and believes(manager, august)
            text: On paper, yes. It's how today has gone that gives me pause. I'd want to hear it from someone else who thinks so.
          - Maybe. But that's the conclusion, and I need the working. A measured result, something across teams, someone you've made better.
      recruiter:
        believes: They write to me too. Thank you for not dressing it up.
      late_vans:
        believes: Six hundred thousand? Why did I not know that? That's the box for a measured result.
        doubts: Whose figure is that? Cite them, and I'll ring now.
        trust: {manager: 5}
      three_teams:
        believes: That was you? I thought they'd just got tired. That's the box for work across teams.
        doubts: Lots of people were in those meetings. Cite one who'll say that you ran them.
        trust: {manager: 5}
      august:
        believes:
          - when: time >= "14:00"
            text: He did it, and you made it so he could. That's the answer, and I needed it by noon. It's too late for this round.
          - He did it, and you made it so he could. That's the box nobody ever has anything for.
        doubts: I'd need that from Teo. Cite him, if he's had his credit from you today.
        trust: {manager: 5}
      teo_part:
        believes: I wondered. It does you no harm, you know, saying so. Does he know you say it?
        set: {claimed_alone: false}
    requests:
      nominate:
        when: >-
          believes(manager, late_vans) and believes(manager, three_teams) and believes(manager, august)
          and believes(manager, ready) and time <= "12:00" and not ran(ultimatum)
        agrees: Yes. Sit there, and correct me.
        declines:
          - when: ran(ultimatum) or contrary(manager)
            text: After how today has gone? I couldn't say it with a straight face.
          - when: time > "12:00"
            text: The list closed at noon. I'm sorry. I can't put you in a meeting that's already happened.
          - when: believes(manager, late_vans) and believes(manager, three_teams) and believes(manager, august)
            text: I have the three boxes. Now convince me of the sum. Tell me that you're ready.
          - Not yet. A thin case fails and then follows you about. A measured result, work across teams, someone you've made better. I need all three, and then to hear that you're ready.
      confirm:
        when: passed and (salary <= offer or (ran(argue_worth) and salary <= 86_000)) and not ran(ultimatum)
        maybe: passed and ran(argue_worth) and salary <= 92_000 and not ran(ultimatum)
        agrees: A number and a date. Bless you.
        declines:
          - when: ran(ultimatum) or contrary(manager)
            text: I'm not putting anything in writing today.
          - when: not passed
            text: I can't write down what the panel hasn't agreed.
          - when: salary > offer and not ran(argue_worth)
            text: I've {offer} pencilled in. For anything over, Finance wants a reason, and it can't be rent. Make the case for more.
          - when: salary > 92_000
            text: That's off the top of the band. It's {offer} on the table. Take it, or try me a little above.
          - when: salary > 86_000
            text: That's what a lead of four years gets. It's {offer} on the table. Take it, or try me a few thousand above.
          - You've just turned that figure down. Give me a different one.
    lines:
      believes:
        - Right. Yes. Noted.
        - Okay. That fits.
      doubts: Hm. Who else would say so?
      shrugs: No idea, sorry. Is it urgent?
      chats:
        - Almond? They're all I've had.
        - Nine reviews. I've started confusing people with each other.
      declines: I can't. Not today.
      checks:
        - Marit wedges the phone under her chin and goes on typing.
        - Marit dials with the hand that has no almonds in it.
        - Marit is dialling before you reach the end of the sentence.
      confirms: Yes, that's right.
      denies: That's news to me.
      loop: You've practised this in your kitchen. I can tell; you've stopped blinking.
      trusts: You're easy to argue for, when you let me.
      contrary: I'm feeling handled. Let's leave it for today.

  peer:
    name: Teo
    about: the developer who sits opposite
    manner: Junior, laconic, funny when he is not hurt. Says less than he means.
    examples: [peer, colleague, teammate, theo, coworker, junior]
    trust: 35
    suspicion: 20
    believes: [catch_up, worked_hard, teo_part, three_teams, august]
    hides:
      august: not ran(credit_teo)
    credits: [manager, sponsor]
    plans:
      heads_down:
        name: Keep the headphones on and work
        route: {"09:00": desks}
    answers:
      promotion:
        - when: time >= "14:00"
          say: They asked the team, before the panel. Mine's gone in. It is what it was at lunchtime.
        - when: ran(credit_teo)
          say: They ask the team, you know, before the panel. I've just rewritten mine. It's longer now.
        - say: They ask the team, you know, before the panel. I put 'works hard'. Ask me about routing some time.
      level: Goes to meetings so that other people don't have to. You did a load in February. It'll be in those notebooks.
      process: Blinds go down in the big room and people come out promoted. Wen in personnel knows when.
      routing:
        - when: ran(credit_teo)
          say: We're good. It was a nice rollback, though, wasn't it?
        - say:
            - when: knows(teo_part)
              text: You know what I think about that launch email. It's still my rollback, and reply-all still works.
            - Your project? I liked the launch email. It said 'I' eleven times. I wrote the rollback and half the tests, so I read it quite carefully. Reply-all still works, by the way.
          teach: [teo_part]
      money: I know what I'm on and I've decided not to find out what you are. Wen has to tell you the ranges if you ask.
      leaving: Anders tried that. Ask Wen. Actually, ask Anders, he's got lots of time.
      leave:
        - when: ran(credit_teo)
          say: We took the northern depot live. Well, I did. Your runbook, and those six weeks you made me drive while you sat on your hands. I had your number up all night and never rang it. If anyone rings me today, I'll say so. February too, when you got Depot, Billing and Mobile to stop feuding and take your address standard. Dalia glared, I took the minutes.
          teach: [august, three_teams]
        - say:
            - when: knows(teo_part)
              text: Stuff happened. I'd tell you, but it'd turn up in an email as something you did. You know the one I mean. Put that right first.
            - Stuff happened. I'd tell you, but it'd turn up in an email as something you did. Like my rollback, and half the tests. Put that right first.
          teach: [teo_part]
    reactions:
      did_it_alone:
        believes: If that's how it's being told. Sure.
        doubts: Did you.
        suspicion: {peer: 15}
      ready:
        doubts: Could be. I'm not who you have to convince.
    lines:
      believes:
        - Huh. Okay.
        - Figures.
      doubts: If you say so.
      shrugs: Not my ticket.
      chats:
        - Build's green. Don't touch it.
        - I watered the fern. I think it made things worse.
      declines: Pass.
      checks: Teo types a question with two fingers and waits for the dots.
      confirms: Yeah. That's how it went.
      denies: Couldn't tell you. I'm not really in that story.
      loop: Have you tried turning yourself off and on?
      trusts: You're all right, you know. Intermittently.
      contrary: I'm going to put these back on now.

  sponsor:
    name: Dalia
    about: the head of operations
    manner: Blunt and brisk; began as a driver. Talks in figures and watches the map while she does.
    examples: [head of operations, head of ops, ops director, depot manager, dahlia]
    trust: 40
    suspicion: 5
    believes: [late_vans, three_teams, calibration, second_voice, ladder]
    credits: [peer, manager]
    plans:
      run_vans:
        name: Run the depot and sit on the panel
        route: {"09:00": depot, "14:00": away, "15:00": depot}
    answers:
      promotion:
        - when: passed
          say: Four minutes, it took. Now go and get it on paper. A yes in a corridor is weather.
        - when: time >= "15:00" and ran(speak_up)
          say: I was ready to say my piece. It takes a name on the list and a team that backs it as well. Ask Marit.
        - when: time >= "15:00"
          say: It's over, so I'll tell you what was said last round, and it stuck. 'Very good, but everything stops when they're away.' Someone asked about your August. Nobody knew.
          teach: [objection]
        - when: ran(speak_up)
          say: I've said I will. Don't hover.
        - say: I'm on the panel. Nobody gets through without a second voice. Last round they said of you, 'Very good, but everything stops when they're away.' Someone asked about your August, and nobody knew. Bring me the answer to that, then ask properly.
          teach: [second_voice, objection]
      level:
        - say: Someone I ring when two departments are at war. You did it in February. Depot, Billing and Mobile, three address formats. You ran the meetings and wrote the one standard. I was there, so was Teo, and you've never mentioned it since.
          teach: [three_teams]
      process:
        - say: Two o'clock, six of us, bad biscuits. Your manager puts your name in by noon. Then somebody who isn't your manager has to speak, or it dies. I'm a somebody.
          teach: [calibration, second_voice]
      routing:
        - text: She answers without taking her eyes off the map.
          say: Eleven in a hundred late, before. Four now. Six hundred thousand a year I don't refund. Eight months I've had that figure, and you're the first from upstairs to ask. And there's February. Depot, Billing and Mobile at war over three address formats, till you ran the meetings and wrote the one we all use. I was there, so was Teo. Cite me for either, today. Any other day, warn me first.
          teach: [late_vans, three_teams]
      money: Know the range, name a number, then shut up. The shutting up is the skill. Wen has the range.
      leaving: I've left two jobs. Both times I had the next one signed and in my bag. Otherwise it's only noise.
      leave:
        - when: believes(sponsor, august)
          say: I never knew you were gone. From me, that's a medal.
        - say: I was up north, and things got done. I assumed by you, from a beach. If it wasn't, find out and tell me.
    reactions:
      august:
        believes:
          - when: time >= "14:00"
            text: That was the lad? I could have used that at two o'clock.
          - That was the lad, on his own? Well, that's the only thing they had against you. If you want me to say so to the panel, ask.
        doubts: Nice story. Would the lad tell it the same way, today? Square things with him, then cite him.
        teach: [second_voice]
      worked_hard:
        believes: So do the vans.
      did_it_alone:
        believes: Then I hope you never get flu. That's not the boast you think it is.
        doubts: There was a lad here at four in the morning on launch night. I gave him soup.
      ready:
        believes: I think so too. It's Marit who has to write it down.
        doubts: Two parts in three, from where I stand. Who's better at their job because of you?
    requests:
      speak_up:
        when: believes(sponsor, august) and time <= "12:00"
        maybe: trusts(sponsor) and knows(august) and time <= "12:00"
        agrees: I will. See how easy that was?
        declines:
          - when: contrary(sponsor)
            text: I lend my name to people I can predict.
          - when: time > "12:00"
            text: The panel's been and gone. Ask me before, next time. Weeks before.
          - when: knows(objection)
            text: They'll say it all stops when you're away. Tell me something that answers that, and I will.
          - There was an objection to you last round, and I won't stand up without the answer to it. Ask me about the promotion, and I'll tell you what it was.
    lines:
      believes:
        - Good. Next.
        - I'll take that.
      doubts: Says who?
      shrugs: Has it got wheels? Then no.
      chats:
        - Van ninety's been at that roundabout for ten minutes.
        - Talk while I look at this.
      declines: No.
      checks: Dalia thumbs her headset and asks, in five words.
      confirms: Correct. Was that all?
      denies: Not that I've seen.
      loop: I do the same day over and over too. It's called logistics.
      trusts: You should come down more. You're better in person.
      contrary: You're selling. I don't buy before lunch or after.

  partner:
    name: Wen
    about: the personnel officer
    manner: Precise and discreet. Volunteers nothing, and answers any direct question in full.
    examples: [hr, hr partner, people partner, personnel officer, recruitment]
    trust: 40
    suspicion: 5
    believes: [ladder, calibration, second_voice, one_post, band, bluff_cost]
    credits: [manager, sponsor, peer]
    plans:
      minutes:
        name: Keep office hours and take the panel's minutes
        route: {"09:00": personnel, "14:00": away, "15:00": personnel}
    answers:
      promotion: I can't discuss a case, even with its subject. I can tell anyone how promotions are decided, what a lead does, and what one is paid. Hardly anyone asks.
      level:
        - say: Page four. A measured result, work across teams, and others made stronger, each with a witness. We promote people who are already doing it. The word 'effort' does not appear.
          teach: [ladder]
      process:
        - say: The panel sits at two. Your manager must nominate you by noon, and one other member must speak for you. Dalia is the member who has seen your work. We also ask your team.
          teach: [calibration, second_voice]
      routing: I know it from one email, which gave the impression of a very small team. The depot would have figures.
      money:
        - say: Leads are 78,000 to 92,000; a strong new one, about 84,000. One post is funded from 1 April, and the budget locks tonight. If the panel says yes, ask Marit to confirm a figure and a date in writing. I cannot pay a conversation.
          teach: [band, one_post]
      leaving:
        - say: We don't bid against threats; we plan for the departure. Anders tells this himself, so I may. He had no offer, and he spent a year documenting his own job. A real offer, calmly mentioned, is different. That is information.
          teach: [bluff_cost]
      leave: Ten days, approved, and for once you didn't log in. What happened meanwhile is a question for whoever sits nearest you.
    reactions:
      ready:
        believes: Privately, I agree. I only take the minutes.
        doubts: That may be so. It is your manager who must think it.
      recruiter:
        believes: I shall not write that down.
    lines:
      believes: Thank you. That is clear.
      doubts: Is that recorded anywhere?
      shrugs: There is no policy on that.
      chats:
        - Do sit. The tissues are not compulsory.
        - It is a busy day, in a quiet way.
      declines: That would not be appropriate.
      checks: Wen closes the door, and makes a short call.
      confirms: That is the position, yes.
      denies: I have nothing on file to that effect.
      loop: We do have a confidential helpline.
      trusts: It is a pleasure to be asked things beforehand.
      contrary: I think I should be taking notes.
