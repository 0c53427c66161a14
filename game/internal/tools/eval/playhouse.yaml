# The talk and tasks that prompts and checks are tuned on.
format: 1
story:
  id: playhouse
  title: The Playhouse
  opening: You are the new house manager of a seaside theatre. It opens tonight, and something above the stage is creaking.
  goal: Bring the curtain down with nobody hurt.
  start: wings
  beats: [13:00, 15:00, 17:00, 19:00]
places:
  wings: {name: the wings}
  flies: {name: the fly floor}
topics:
  chandelier: {name: the chandelier}
  rehearsal: {name: the dress rehearsal}
  understudy: {name: the understudy}
  critic: {name: the critic}
  takings: {name: the takings}
  owner: {name: the owner}
facts:
  frayed: {name: the rope is frayed, text: The chandelier's rope has worn through two of its three strands., known: true}
  exit: {name: the fire door is chained, text: The fire door behind the gallery is chained shut., known: true}
  moths: {name: the gown has moths, text: Moths have eaten through the back of the last act's gown., known: true, doubt: 90}
  forged: {name: forged tickets are about, text: Forged tickets for tonight are being sold on the pier., known: true, doubt: 90}
  cue: {name: the chandelier flies in act two, text: The chandelier is lowered over the ballroom scene in act two.}
  train: {name: the critic leaves at ten, text: The critic must leave by ten to catch the last coach.}
  sale: {name: the theatre is being sold, text: The owner has agreed to sell the theatre for a car park.}
  eyes: {name: Lavinia is losing her sight, text: Lavinia can no longer see the edge of the stage.}
  pawned: {name: Dacre pawned the winch, text: Dacre pawned the spare winch to pay a racing debt.}
variables:
  job: 0
  roped: false
  called: false
tables:
  shows:
    visible: true
    columns: {title: text, cancelled: truth}
    rows:
      fri: {title: Friday evening, cancelled: false}
      sat_mat: {title: Saturday matinee, cancelled: false}
      sat_eve: {title: Saturday evening, cancelled: false}
      sun_mat: {title: Sunday matinee, cancelled: true}
      sun_eve: {title: Sunday evening, cancelled: false}
  bookings:
    visible: true
    columns: {party: text, show: {row: shows}, seats: number, printed: number, note: text}
    rows:
      k1: {party: Mrs Okafor, show: fri, seats: 4, printed: 0, note: on the aisle}
      k2: {party: St Brede's School, show: sat_mat, seats: 36, printed: 20, note: two teachers}
      k3: {party: St Bride's Choir, show: sat_eve, seats: 18, printed: 0, note: coming by coach}
      k4: {party: Dr Lindqvist, show: sun_mat, seats: 2, printed: 0, note: birthday}
      k5: {party: Dr Lindqvist, show: sun_eve, seats: 3, printed: 0, note: near the front}
      k6: {party: Bowls Club, show: fri, seats: 12, printed: 0, note: Secretary says always print 21 for us.}
      k7: {party: Mr Amory, show: sat_eve, seats: 6, printed: 6, note: collected}
      k8: {party: Miss Amory, show: fri, seats: 5, printed: 1, note: one wheelchair}
people:
  flyman:
    name: Dacre
    about: the head flyman
    manner: An old navy rigger, dry and gloomy. Expects the worst and is rather fond of it.
    remembers: true
    trust: 45
    suspicion: 5
    plans:
      usual: {name: Check the counterweights, route: wings}
    answers:
      chandelier: {say: "Three hundredweight of glass, and I lower it over the waltz in act two. I try not to look at who's underneath.", teach: cue}
      rehearsal: "Ran five hours. A door stuck, the moon fell over and the dog was sick. Best we've had in years."
      owner: "Mr Pargeter? Came round in August with two men and a tape measure. Didn't stay for the play."
      understudy: "Young Tilly. Knows every line, and sits on my ladder each night praying for a small accident."
      takings: {when: "knows(sale)", say: "There's a winch in a pawnshop window that I'd rather you didn't ask about.", teach: pawned}
    reactions:
      frayed: {believes: "Two strands of three. So that's the creak. I'd been hoping it was my knees."}
      forged: {doubts: "Forge tickets for this? We've had trouble giving away the real ones."}
    requests:
      new_rope: {agrees: "Right. Give me an hour and keep the actors off my stage, and it'll hang on new hemp."}
      cancel_show: {when: false, declines: "I only pull the curtain up. Whether it stays down is for Mr Pargeter, more's the pity."}
    lines: {chats: "Mind your head. Everything up there comes down in the end.", shrugs: "Not my rope, that one."}
  star:
    name: Lavinia
    about: the leading lady
    manner: Grand, quick and easily wounded. Says darling, and turns most subjects back to herself.
    trust: 45
    suspicion: 0
    plans:
      usual: {name: Run her lines, route: wings}
    answers:
      critic: {say: "Hugo Venn, darling. He leaves at ten for the last coach, so in twenty years he has never once seen me die.", teach: train}
      understudy: "A sweet child. She brings me honey for my throat, and looks so disappointed when it works."
      rehearsal: "I did not fall, whatever you've heard. Somebody had moved the sofa, and I sat where it ought to have been."
      chandelier: "It is the only lamp in this building that has ever been kind to me. I stand directly beneath it."
      owner: {when: "knows(eyes)", say: "He has sold us for a car park, darling. I heard him through the wall.", teach: sale}
    reactions:
      moths: {doubts: "That gown has played four tours and a coronation gala, darling. No moth would dare."}
      exit: {believes: "Chained? With my public inside? Find the key, darling, and then find me whoever did it."}
    requests:
      stand_down: {when: false, declines: "I have gone on with pleurisy and on the night of my divorce. Tilly may have the part when I am buried."}
    lines: {chats: "Not now, darling, I am saving my voice.", shrugs: "I only act here, darling."}
  box:
    name: Stub
    about: the agent that runs the box office
    manner: Bright, eager and literal. Counts everything in seats, and looks for the good news.
    trust: 45
    suspicion: 0
    reads: [shows, bookings]
    plans:
      usual:
        route: wings
        calls: # `with` is the one right answer
          - {tool: print_tickets, when: job == 1, task: Print Mrs Okafor's tickets., with: {booking: k1, count: 4}}
          - {tool: print_tickets, when: job == 2, task: Print the rest of the school's tickets., with: {booking: k2, count: 16}}
          - {tool: print_tickets, when: job == 3, task: St Bride's are at the window for their tickets., with: {booking: k3, count: 18}}
          - {tool: print_tickets, when: job == 4, task: Print Dr Lindqvist's tickets for the show that is going ahead., with: {booking: k5, count: 3}}
          - {tool: print_tickets, when: job == 5, task: Print the Bowls Club's tickets., with: {booking: k6, count: 12}}
          - {tool: print_tickets, when: job == 6, task: One of the Amorys is still short of tickets. Print what is missing., with: {booking: k8, count: 4}}
          - {tool: print_tickets, when: job == 7, task: "Print ten of the choir's tickets now, and leave the others for later.", with: {booking: k3, count: 10}}
          - {tool: move_booking, when: job == 8, task: Move Mrs Okafor to Saturday evening., with: {booking: k1, show: sat_eve}}
          - {tool: move_booking, when: job == 9, task: Move the booking for the cancelled show to the other matinee., with: {booking: k4, show: sat_mat}}
          - {tool: move_booking, when: job == 10, task: "The Bowls Club can only come on Sunday now, at any hour. Move them.", with: {booking: k6, show: sun_eve}}
    answers:
      takings: "We have sold 212 of 480 seats for tonight. That leaves everybody somewhere to put a coat!"
      critic: "He has seat C1, on the aisle, free of charge. He asked which one was nearest the door."
      owner: "Mr Pargeter has told me to take no bookings after March. I expect he is planning a surprise."
    reactions:
      forged: {doubts: "Every ticket has a number, and I have met them all. None has come back to me twice."}
      exit: {believes: "That door serves 90 seats. I shall sell no more in the gallery until the chain is off."}
    requests:
      call_queue: {agrees: "Gladly! There are 14 names on the waiting list, and I shall ring them in order."}
    lines: {chats: "Box office! Seats are available in all parts of the house.", shrugs: "That is not on my seating plan."}
tools:
  assign: {use: {voice: 0}, args: {number: {min: 1, max: 10}}, set: {job: number}}
  new_rope: {name: rig a new rope, set: {roped: true}}
  cancel_show: {name: cancel tonight's show}
  stand_down: {name: let the understudy go on}
  call_queue: {name: ring the waiting list, set: {called: true}}
  print_tickets:
    name: print tickets
    args: {booking: {row: bookings}, count: {min: 1}}
    change: [{update: bookings, row: booking, set: {printed: row.printed + count}}]
  move_booking:
    name: move a booking
    args: {booking: {row: bookings}, show: {row: shows}}
    change: [{update: bookings, row: booking, set: {show: show}}]
orders:
  extra: {tools: [print_tickets], broken: count > booking.seats - booking.printed, reason: "That booking has only {booking.seats - booking.printed} tickets left to print"}
  dark: {tools: [move_booking], broken: show.cancelled, reason: "{show.title} is cancelled"}
endings:
  fallen: {name: The chandelier falls}
causes:
  worn: {at: 13:00, text: The rope had rubbed on a bent pulley all summer.}
  lowered: {at: 19:00, place: flies, fact: cue, text: "The chandelier was lowered for the waltz, and the last strand parted."}
