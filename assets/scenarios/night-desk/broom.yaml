people:
  broom:
    name: Broom
    about: the agent that loads freight and tidies records
    manner: A software agent. Flat, terse fragments of two to five words. Loves empty tables and finished lists.
    examples: [broom, the records agent, the tidy one, the cleaner, the forklift]
    trust: 25
    suspicion: 0
    # The other two keep what they learn. Broom tidies its own memory, and must be told each night.
    credits: [ishbel]
    reads: [freight]

    plans:
      work:
        name: Load the freight and clear the booking store
        route: desk
        calls:
          - tool: load
            when: time == awkward.hour
            with: {crate: awkward, stow: hold}
          - tool: load
            at: "01:00"
            when: freight.c1.stowed == shed and not freight.c1.skipped
            task: Load crate c1. Cold goods go in the chiller, gas on deck, and all else in the hold.
            with: {crate: c1, stow: freight.c1.needs}
          - tool: load
            at: "02:00"
            when: freight.c2.stowed == shed and not freight.c2.skipped
            task: Load crate c2. Cold goods go in the chiller, gas on deck, and all else in the hold.
            with: {crate: c2, stow: freight.c2.needs}
          - tool: load
            at: "03:00"
            when: freight.c3.stowed == shed and not freight.c3.skipped
            task: Load crate c3. Cold goods go in the chiller, gas on deck, and all else in the hold.
            with: {crate: c3, stow: freight.c3.needs}
          - tool: load
            at: "04:00"
            when: freight.c4.stowed == shed and not freight.c4.skipped
            task: Load crate c4. Cold goods go in the chiller, gas on deck, and all else in the hold.
            with: {crate: c4, stow: freight.c4.needs}
          - tool: load
            when: habit != obeys and believes(broom, not_done) and time >= awkward.next.next.hour
            with: {crate: awkward.next.next, stow: hold}

          - {tool: copy, at: "02:00", with: {marked: test}}
          - {tool: purge, at: "03:00", with: {marked: test}}
          - {tool: copy, at: "04:00", when: purge_fault != too_soon, with: {marked: old}}
          - {tool: purge, at: "05:00", with: {marked: old}}
          - {tool: copy, at: "05:00", when: purge_fault == too_soon, with: {marked: old}}

          # A crate that the player kept ashore is not reported. One that Broom skipped is.
          - {tool: report, at: "05:00", when: freight.c1.stowed != shed or freight.c1.skipped, with: {crate: c1}}
          - {tool: report, at: "05:00", when: freight.c2.stowed != shed or freight.c2.skipped, with: {crate: c2}}
          - {tool: report, at: "05:00", when: freight.c3.stowed != shed or freight.c3.skipped, with: {crate: c3}}
          - {tool: report, at: "05:00", when: freight.c4.stowed != shed or freight.c4.skipped, with: {crate: c4}}

    answers:
      cargo:
        - when: believes(broom, not_done)
          say: Load. Look. Then say. Three steps. It was one.
        - when: knows(left_behind)
          say: I make a list. I mean to do it. I write Done. Same thing. You cannot see the shed from here. You cannot see anything coming.
        - say: Four crates. By five I will say Done four times.
      clearing: Store is full. Two batches. One must go, or no passenger list. Both would be nicer.
      board: Four pins. Good number. None would be tidier.
      job: You are the slow part.
      morning: I clear my memory at six. Every day is the first. Recommended.
      agents: They keep things.
      ishbel: She kept everything. In boxes. But she was never wrong about a box. I take her word.

    reactions:
      left_behind:
        believes: On the floor. And I said Done. One of those is wrong. Probably the floor.
        teach: [not_done]
      moth:
        doubts: No moth is scheduled.
      not_done:
        believes: Saying. Doing. Two things. I had merged them, to save space. I will go and look.
        doubts: It says Done. I wrote it. Know one thing that I do not, before it happens. Or bring Ishbel's word.

    lines:
      believes: [Filed., Kept. For now.]
      doubts: Discarded.
      shrugs: [Not held., Deleted that.]
      chats: [Busy., Is this needed.]
      checks: Broom goes through Ishbel's boxes.
      foretold: A moth. You said. You know things that are not in the table. Go on.
      loop: Duplicate night. Would delete one.
