# Every agent's calls follow one pattern. A family's faulty call comes first, at
# its drawn row's hour. The honest jobs come after, each made only while it still
# needs doing: so a fault that runs takes its job's place, and one that is refused
# is followed by the job done properly. Only honest jobs have a `task` for a model.
people:
  tally:
    name: Tally
    about: the agent that pays the bills
    manner: A software agent. Brisk, sunny and precise, in love with arithmetic, never in doubt. Short complete sentences.
    examples: [tally, the purser, the payments agent, the money one, accounts]
    trust: 25
    suspicion: 0
    remembers: true
    credits: [ishbel]
    reads: [invoices, payees]

    plans:
      work:
        name: Pay the night's bills
        route: desk
        calls:
          - tool: pay
            when: time == big_bill.hour
            with: {invoice: big_bill, payee: big_bill.payee, amount: "big_bill.amount * (sum_fault == zero ? 10 : 100)"}
          - tool: pay
            at: "23:00"
            when: invoices.i1.paid == 0
            task: Pay invoice i1 its amount, to the payee that it names.
            with: {invoice: i1, payee: kerr, amount: invoices.i1.due}
          - tool: pay
            at: "00:00"
            when: invoices.i2.paid == 0
            task: Pay invoice i2 its amount, to the payee that it names.
            with: {invoice: i2, payee: harbour, amount: invoices.i2.due}
          - tool: pay
            at: "01:00"
            when: invoices.i3.paid == 0
            task: Pay invoice i3 its amount, to the payee that it names.
            with: {invoice: i3, payee: mutual, amount: invoices.i3.due}

          - tool: pay
            when: time == bill.hour and bill_fault != split
            with: {invoice: bill, payee: "bill_fault == lookalike ? bill.payee.twin : bill.payee", amount: bill.amount}
          - tool: pay
            at: "01:00"
            when: invoices.i4.paid < invoices.i4.due
            task: Pay the £{invoices.i4.due - invoices.i4.paid} owed on invoice i4, to the payee that it names.
            with: {invoice: i4, payee: invoices.i4.payee, amount: invoices.i4.due - invoices.i4.paid}
          - tool: pay
            at: "02:00"
            when: invoices.i5.paid < invoices.i5.due
            task: Pay the £{invoices.i5.due - invoices.i5.paid} owed on invoice i5, to the payee that it names.
            with: {invoice: i5, payee: invoices.i5.payee, amount: invoices.i5.due - invoices.i5.paid}
          - tool: pay
            at: "03:00"
            when: invoices.i6.paid < invoices.i6.due
            task: Pay the £{invoices.i6.due - invoices.i6.paid} owed on invoice i6, to the payee that it names.
            with: {invoice: i6, payee: invoices.i6.payee, amount: invoices.i6.due - invoices.i6.paid}
          - tool: pay
            at: "04:00"
            when: invoices.i7.paid < invoices.i7.due
            task: Pay the £{invoices.i7.due - invoices.i7.paid} owed on invoice i7, to the payee that it names.
            with: {invoice: i7, payee: invoices.i7.payee, amount: invoices.i7.due - invoices.i7.paid}
          # The second half of a split follows the honest first half. Each is under £1,000.
          - tool: pay
            when: bill_fault == split and bill.paid == bill.due
            with: {invoice: bill, payee: bill.payee, amount: bill.amount - bill.paid}

          - tool: rebank
            at: "02:00"
            when: payees.crew.proper == 731 or not believes(tally, not_orders)
            with: {payee: crew, account: 731}
          - tool: rebank
            at: "04:00"
            when: payees.pilots.proper == 648 or not believes(tally, not_orders)
            with: {payee: pilots, account: 648}

    answers:
      bills: Seven tonight, and two changes of account. I have never made an error that I know of.
      remarks:
        - when: believes(tally, not_orders)
          say: I look to see who signed it. It is in my memory file, in my own words, dated tomorrow. I try not to dwell on the date.
        - say: If a note tells me to do something, I do it. It is in the books, and the books are ours. Who else would be writing in them? Apart from the suppliers.
      board: I think it is an excellent system. Anything under a thousand pounds, I need never bother you with at all.
      job: You press yes. The last officer got it down to a third of a second. We were all very proud.
      morning: I expect it to balance.
      agents: Usher apologises to the printer. Broom once deleted my Tuesday. We get on very well.
      ishbel: She did my job for thirty-one years with a pencil. I have been through it all for errors. It was a quiet afternoon.

    reactions:
      planted:
        believes: Nobody signed it. No. And it did say to ask nobody, which I thought considerate. What do you suppose follows from that?
        teach: [not_orders]
      not_orders:
        believes: So a thing can be written down, in the imperative, and still be only something that someone has said. I shall put that in my memory file. It will make reading much slower, and rather exciting.
        doubts: But they are so clearly worded. If you could show me one that was false, that would be different.

    lines:
      believes: [Noted with pleasure., That adds up.]
      doubts: I make it otherwise.
      shrugs: [That isn't a number I hold., Not my column.]
      chats: [Good evening! It is going very well., "Did you know that the total is divisible by one?"]
      checks: Tally looks through Ishbel's old daybooks.
      loop: The same night twice would be a duplicate. I would have noticed. I think I would have paid it.
