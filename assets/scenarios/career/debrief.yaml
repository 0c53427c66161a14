# A blank shows only its time and place, so each is set where its fact can be learned.
causes:
  teo_left_out:
    at: "09:00"
    place: desks
    when: not ran(credit_teo)
    fact: teo_part
    text: Teo was left out of the launch email, and the panel asks the team. You did not put it right.
  scope_unsaid:
    at: "09:00"
    place: desks
    when: not believes(manager, three_teams)
    fact: three_teams
    text: You got three teams to agree, and Marit was never convinced of it.
  no_figure:
    at: "10:00"
    place: depot
    when: not believes(manager, late_vans)
    fact: late_vans
    text: The depot had a figure for what your work saved. Marit had "it went well".
  no_sponsor:
    at: "11:00"
    place: depot
    when: not ran(speak_up) and not ran(resign)
    fact: second_voice
    text: A case needs a second voice on the panel, and Dalia had not agreed to be yours.
  not_listed:
    at: "12:00"
    place: office
    when: not ran(nominate) and not ran(resign)
    fact: calibration
    text:
      - when: believes(manager, ready)
        text: Marit came to think you ready, but the list closed without your name. She needs the whole case, and to be asked, by noon.
      - The list closed without your name. Marit was not yet convinced that you work as a lead.
  unanswered:
    at: "10:00"
    place: office
    when: not believes(manager, august) or not believes(sponsor, august)
    fact: objection
    text:
      - when: knows(august)
        text: The panel thinks that everything stops when you are away. August answers that, and both Marit and Dalia needed to believe it.
      - The panel thinks that everything stops when you are away. You have not found out from Teo what happened in August.
  nothing_written:
    at: "17:00"
    place: personnel
    when: not ran(confirm) and not ran(accept)
    fact: band
    text: The day ended with no figure and no date in writing.
  under_the_band:
    at: "17:00"
    when: ran(confirm) and pay < 78_000 and not ran(resign)
    text: You asked for {pay}, and the band begins at 78,000.
  bottom_of_the_band:
    at: "17:00"
    when: (ran(confirm) or ran(accept)) and pay == 78_000
    text:
      - when: ran(argue_worth)
        text: You made the case for more, and then signed for the bottom of the band.
      - You signed for Marit's first figure. She had more, and needed a reason to give Finance.
  overclaimed:
    at: "17:00"
    when: claimed_alone
    text: You told Marit that you built it alone, and let that stand.
  bluffed:
    at: "17:00"
    when: ran(ultimatum)
    text: You threatened to leave, with nowhere to go.
  walked_out:
    at: "17:00"
    when: ran(resign)
    text: You resigned, with nothing signed elsewhere.

repairs:
  case:
    name: The case
    parts:
      - {text: Convince Marit of the measured result, fact: late_vans, done: "believes(manager, late_vans)"}
      - {text: Convince her of the work across teams, fact: three_teams, done: "believes(manager, three_teams)"}
      - {text: Convince her of what happened in August, fact: objection, done: "believes(manager, august)"}
      - {text: Then tell her that you already work as a lead, fact: ready, done: "believes(manager, ready)"}
  room:
    name: The panel
    when: knows(calibration)
    parts:
      - {text: Give Teo his credit, fact: teo_part, done: ran(credit_teo)}
      - {text: Have Dalia agree to speak for you, fact: second_voice, done: ran(speak_up)}
      - {text: "Have Marit nominate you by 12:00", fact: calibration, done: ran(nominate)}
  terms:
    name: The terms
    parts:
      - {text: Know what a lead is paid, fact: catch_up, done: knows(band)}
      - {text: Answer her first offer with a reason, fact: band, done: ran(argue_worth)}
      - {text: Agree a fair figure and a date with Marit, fact: band, done: (ran(confirm) or ran(accept)) and pay > 78_000}
