people:
  treasurer:
    name: Odile
    about: the town treasurer
    manner: Sixty, formal and courteous. Complete sentences, no contractions, fine distinctions. Her jokes are so dry that they may be accidents.
    examples: [treasurer, odile, accountant, bookkeeper]
    trust: 30
    suspicion: 10
    believes: [forecast, clinic_owes, ward, odile_born, cried_wolf, log_kept, last_warden, reserve, tanker, inquiry, follow_maud, takes_his_word, maud_signed, river]
    hides: [ward, odile_born]
    credits:
      engineer: true
      apprentice: true
      keeper: believes(treasurer, log_true)
    scorns: [keeper, pilot]

    plans:
      storm:
        name: Stay by the telephone, now that the reserve has paid for everything
        when: ran(open_reserve)
        say: I shall stay by the telephone. I have no further errands.
        route: office
      own_savings:
        name: Hold the fuel money back, and try her own savings on the clinic's bill
        when: refused(move_money)
        say: Then I shall merely not spend it, which needs no signature. And I have an errand at the clinic at noon, in a private capacity.
        calls:
          - {tool: pay_herself, at: 12:00}
      usual:
        name: Get the clinic paid from the fuel account
        route: {08:00: office, 12:00: clinic, 13:00: office}
        calls:
          - {tool: move_money, at: 11:00, with: {amount: "ran(send_notes) and usual_amount > 0 ? usual_amount : 10_200"}}

    answers:
      tide:
        - when: believes(treasurer, no_room)
          say: I keep looking at the skirting board and wondering which ledgers to move first.
        - when: knows(flood)
          say: I have no opinions about water. I borrow Maud's, and so does Joss. Show me one thing, and tell me that she agrees.
          teach: [follow_maud]
        - say: The dial on the wall says 4.1, and we paid for a wall of 4.8. I regard the difference as savings.
          teach: [forecast]
      gate:
        say: It is Maud's to shut, and it costs us a fortune in electricity each time. Lately she has become very keen on economy.
      bearing:
        say: I have had no invoice for a bearing, so officially there is nothing the matter with one. I did pay for a spare in Abel's day. It never reached the stores.
      pumps:
        - when: fuelled
          say: I understand that they have been fed.
        - when: knows(pumps_dry) or knows(tank_low) and knows(no_room)
          say: I am putting off the tanker until the clinic is paid. There is the storm reserve, which would cover fuel and clinic both. But you must ask by two, I must believe there is no room, and you must not have signed me past my limit.
          teach: [tanker, reserve]
        - when: knows(gate_jams)
          say: The tanker is put off. There is a provision for emergencies, but you would have to have looked in the tank.
          teach: [tanker]
        - say: They drink money, and they have not been needed for three years. Pim can show you the tank.
      money:
        - when: ran(open_reserve)
          say: Everything is paid, and all of it lawfully. I hardly know where to look.
        - when: (knows(pumps_dry) or knows(no_room) and knows(clinic_owes)) and not knows(reserve)
          say: There is a storm reserve. It would pay for fuel, and for the clinic as a refuge. I may open it until two if I believe there is no room, though not once you have signed me past my limit.
          teach: [reserve]
        - when: knows(ward) and knows(flood)
          say: You have the look of someone who knows about linen. I was born behind that door, Warden. My mother raked cockles. The treasurer of the day entered us as blankets.
          teach: [odile_born]
        - say: I may move ten thousand a day on my own authority. I have never before wished that it were ten thousand two hundred.
      clinic:
        - when: trusts(treasurer)
          say: It owes for oxygen, and has five more patients than it admits to. Cockle pickers, without papers. The Board would want their names. I did not say this.
          teach: [clinic_owes, ward]
        - when: knows(pumps_dry) and not knows(reserve)
          say: In a storm it counts as a refuge, and the storm reserve could pay its bills, and the fuel too. I should have to believe there is no room, by two, and be within my limit.
          teach: [reserve]
        - when: clinic_paid
          say: It is solvent until spring, thank you.
        - when: here(clinic)
          say: You are standing in it, Warden, and have seen quite as much as is good for either of us.
        - when: time > "12:00"
          say: It is a deserving institution. I was there at noon, as I always am.
        - say: It is a deserving institution, and I visit at noon. I cannot prevent you from walking the same way.
      boat:
        say: According to my harbour dues, every boat is in. According to my window, one mooring is empty. I prefer the dues.
      engineer:
        - when: knows(flood)
          say: If Maud told me that the sea was coming I should pick up my feet. So would Joss. You would do well to begin with her.
          teach: [follow_maud]
        - say: She submits her expenses on the backs of gaskets. They are always correct.
      apprentice:
        - when: pim_clear
          say: His file is in order, and I intend it to stay so.
        - when: knows(inquiry) and knows(pim_part)
          say: The inspector will want one name from the grease book at the gatehouse. It need not be Pim's. A warden might sign it, if a warden did not care to go on being one.
        - when: knows(gate_jams)
          say: After any closing the Board sends an inspector, who does not like to go home without a name. I fear it would be Pim's. Abel might know something to the contrary.
          teach: [inquiry]
        - say: He once walked four miles to return an overpayment. One may cite him anywhere in Marram.
          teach: [takes_his_word]
      keeper:
        - when: believes(treasurer, log_true)
          say: We owe him eleven months' wages and something for which I have no column.
        - when: knows(flood)
          say: Three sirens, three nights on the hill, no flood. The Board impounded his logbook. It is in my strongroom, and nobody has ever asked me about it.
          teach: [cried_wolf, log_kept]
        - say: He had us up the hill in our nightclothes three times last winter, for nothing. I would not mention him if you wish to be believed.
          teach: [cried_wolf]
      logbook:
        - when: believes(treasurer, log_true)
          say: I have read it twice now. It does not improve. Maud ought to be told.
        - say: Here it is. He measured by hand, I see, with a pole. The ninth of January, a hand's breadth from the top of the wall. And the second night. And the third. The gauge was wrong, Warden, and we were all on the hill, where we could not see.
          convince: {treasurer: [log_true]}
          teach: [log_true]
      green_book:
        - when: knows(flood)
          say: It is Abel's logbook, impounded after his three false alarms. Nobody has ever asked to see it. Ask me for it by that name, Warden, and I shall have to untie it.
          teach: [cried_wolf, log_kept]
        - say: It was the old tide-keeper's, and the Board has tied it up. I could untie it for a warden with cause to doubt the gauge. I hope that you will never have any.
      job:
        say: Your predecessor refused everything for nine years, and thought that nothing happened. It all happened, elsewhere. Whichever you answer, I advise going to look.
        teach: [last_warden]
      repeat:
        say: I have often had that sensation toward the end of the financial year.
      timetable:
        say: I shall trouble you at eleven. I am at the clinic at noon and back at one, and the bank shuts its books at two.
      animals:
        say: Neither pays dues. I am told that they are punctual, which is more than can be said for those who do.
      kindness:
        - when: asked(treasurer, kindness)
          say: You have said so, and I have entered it.
        - when: knows(clinic_owes)
          say: I have been told that I was accurate, Warden, but not before that I did right. I shall need a moment with this column.
          trust: {treasurer: 10}
        - say: How kind. I am carrying forward.
          trust: {treasurer: 5}
      discretion:
        - when: (knows(ward)) and not asked(treasurer, discretion)
          say: Then there are two of us who cannot count past six. It is a great relief.
          suspicion: {treasurer: -10}
        - say: I am obliged to you, and cannot imagine for what.

    reactions:
      mark_under:
        believes: That is a discrepancy. I dislike those.
        doubts: Is there a second signature on that? Pim's would do.
      no_room:
        believes:
          - when: knows(reserve)
            text: Then it is a storm within the meaning of the by-laws, and there are things that you may ask of me.
          - Then I can send for buses, if you ask it. But only Maud can save the furniture.
        doubts:
          - when: believes(treasurer, mark_under) or believes(treasurer, float_snagged)
            text: That is a large claim on a small deposit. I should want more evidence, or Maud's word for it, and I take up only one reference a day.
          - That is a large claim on no deposit. Begin with some evidence, please.
      flood:
        believes: You say it as one reads out a bank statement. Very well. There is no room.
        doubts: We were told so three times last winter.
        convince: {treasurer: [no_room]}
      pumps_dry:
        believes: If the gate were shut, yes, and it would be my doing. You had better ask me about the money.
      old_crack:
        believes: Reported six years ago? Then it is the Board's own negligence, and I shall minute it so. They will not go near the boy.
        doubts: I should need to believe in the crack, or in Abel. Maud knows the one already.
        set: {pim_clear: true}
      drums:
        believes: I have always understood that to be vinegar.

    requests:
      open_reserve:
        when: believes(treasurer, no_room)
        maybe: believes(treasurer, pumps_dry) and believes(treasurer, mark_under)
        agrees: I have always wondered what the seal would sound like.
        declines: I should have to certify that there is no room tonight, and I do not certify what I do not believe.
      evacuate:
        when: believes(treasurer, no_room)
        maybe: believes(treasurer, mark_under) and believes(treasurer, float_snagged)
        agrees: If you think that it has come to that.
        declines: A fourth time? Not unless I believe there is no room.

    lines:
      believes: ["I accept that.", "That would appear to reconcile.", "I shall enter it in ink."]
      doubts: ["I am afraid I cannot pass that.", "I shall enter it in pencil.", "Have you anything in support?"]
      shrugs: ["That falls outside my ledgers.", "I could not say."]
      chats: ["How kind. Do take a lozenge.", "It is mild, for November.", "I am adding. Forgive me."]
      agrees: Certainly.
      declines: I regret that I cannot.
      checks: Odile begs your pardon and takes up a reference.
      confirms: ["That is so.", "I can vouch for that."]
      denies: ["I have no record of it.", "You have been misinformed."]
      foretold: How very irregular. You did say.
      loop: I think that you had better sit down, Warden, somewhat farther off.
      trusts: I find that I have stopped checking your arithmetic.
      contrary: Any further remarks had better be in writing.
