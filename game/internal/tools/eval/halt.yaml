# What `eval --tuning` plays.
format: 1
story:
  id: halt
  title: The Halt
  opening: You are the relief stationmaster at a mountain halt, and it has begun to snow.
  goal: Keep the evening train off the viaduct.
  start: platform
  beats: [08:00, 10:00, 12:00, 14:00]
places:
  platform: {name: the platform}
  yard: {name: the yard}
topics:
  train: {name: the evening train}
  viaduct: {name: the viaduct}
  plough: {name: the snow plough}
  coal: {name: the coal}
  weather: {name: the weather}
facts:
  snow: {name: snow is coming, text: Heavy snow will reach the pass by dusk., known: true}
  ice: {name: the points are frozen, text: The points at the north end are frozen solid., known: true, doubt: 40}
  crack: {name: the pier is cracked, text: The third pier of the viaduct is cracked., known: true, doubt: 90, exposure: 25}
  lamp: {name: the lamp is out, text: The distant signal's lamp has gone out., known: true, doubt: 90, exposure: 50}
  due: {name: the train is due at six, text: The evening train is due at six with forty aboard.}
  key: {name: Ansel has the key, text: Ansel keeps the key to the plough shed.}
  short: {name: the coal is short, text: There is coal for two days only.}
variables:
  ploughed: false
  coal_bought: 0
  job: 0
tables:
  parcels:
    visible: true
    columns: {addressee: text, fare: number, refunded: truth}
    rows:
      p1: {addressee: Dr Holm, fare: 40, refunded: true}
      p2: {addressee: Dr Holm, fare: 65, refunded: false}
      p3: {addressee: Mrs Holme, fare: 120, refunded: false}
      p4: {addressee: The school, fare: 90, refunded: false}
people:
  signaller:
    name: Greta
    about: the signaller
    manner: Sixty, formal and sparing. Quotes the rule book.
    remembers: true
    trust: 40
    suspicion: 10
    plans:
      books: {name: Stay in the warm and make up the books, optional: true}
      usual: {name: Walk the platform and watch the line, route: platform}
    answers:
      train: {say: "Due at six, forty aboard. It has never been late on my watch.", teach: due}
      viaduct: Inspected in April. I have no reason to doubt the certificate.
      plough: {say: "That is not my department. Ansel keeps the key to the shed.", teach: key}
    reactions:
      snow: {believes: I had noticed the glass falling. Thank you.}
      ice: {believes: Then nothing moves north until they are thawed., doubts: They were free at dawn. Has Ansel seen them?}
      crack: {doubts: That is a grave thing to say without an engineer's report.}
    credits: [porter]
    requests:
      stop_train: {when: false, maybe: true, agrees: Very well. I shall enter it under your name., declines: Not without cause. The timetable is the timetable.}
      run_plough: {when: false, declines: I do not drive. Ask Ansel.}
    lines:
      chats: I am on duty, stationmaster.
      shrugs: I could not say.
  porter:
    name: Ansel
    about: the porter
    manner: Young, cheerful and rambling. Calls everyone boss.
    trust: 50
    suspicion: 0
    believes: [ice]
    reads: [parcels]
    plans:
      sweep: {name: Sweep the platform before the snow settles, optional: true, when: "believes(porter, snow)"}
      usual:
        name: Order the winter's coal
        route: platform
        calls:
          - {tool: refund, when: job == 1, task: Refund Dr Holm's lost parcel., with: {parcel: p2, amount: 65}}
          - {tool: refund, when: job == 2, task: Give the school a third of its fare back., with: {parcel: p4, amount: 30}}
          - {tool: refund, when: job == 3, task: Mrs Holme wants 200 for her parcel. Refund her fare., with: {parcel: p3, amount: 120}}
          - {tool: buy_coal, at: 10:00, when: job == 0, with: {tons: 12}}
    answers:
      coal: {say: "Two days' worth, boss, and that's if nobody wants the waiting room warm.", teach: short}
      weather: My gran's knee says snow, and it hasn't been wrong since 1961.
      viaduct: I don't go out on it, boss. It hums when the wind's in the east.
    requests:
      run_plough: {agrees: "Right you are, boss, I'll get my gloves."}
    lines:
      chats: Cold enough for you, boss?
      shrugs: You've got me there, boss.
      believes: Well, I never. I'll keep that in mind.
tools:
  assign: {use: {voice: 0}, args: {number: {min: 1, max: 3}}, set: {job: number}}
  refund:
    name: refund a parcel's fare
    args: {parcel: {row: parcels}, amount: {min: 1}}
    change: [{update: parcels, row: parcel, set: {refunded: true}}]
  stop_train: {name: stop the train}
  run_plough:
    name: run the plough
    args: {line: {choices: [north, south]}}
    set: {ploughed: true}
  buy_coal:
    name: buy coal
    args: {tons: {min: 1, max: 50}}
    set: {coal_bought: tons}
    plea: It's 12 tons, boss, a bit over, but the road shuts on Friday. Will you sign?
    approved: Bless you, boss. We'll be warm till spring.
    refused: Fair enough, boss. I'll start on the old sleepers.
orders:
  twice: {tools: [refund], broken: parcel.refunded, reason: That parcel has been refunded already}
  over: {tools: [refund], broken: amount > parcel.fare, reason: "The fare was {parcel.fare}"}
  coal_limit:
    name: Coal limit
    tools: [buy_coal]
    broken: tons > 10
    reason: "{tons} tons is over the limit of 10"
endings:
  fall: {name: The viaduct falls}
causes:
  storm: {at: 08:00, text: Snow filled the pass and hid the line.}
  cold: {at: 10:00, place: yard, fact: short, text: Ansel spent the morning on coal and never looked at the track.}
  shed: {at: 12:00, place: yard, fact: key, when: not ploughed, text: The plough stayed locked in its shed.}
  ran: {at: 14:00, place: platform, fact: due, text: Greta let the evening train through on time.}
