# A story with one of everything that a player can be shown. What is in capitals is put into the made-up language.
# It leaves no word or line to the format's defaults, which are a story's own English.
format: 1
story:
  id: FERRY
  title: THE FERRY
  opening: THE LAST FERRY LEAVES AT NOON.
  goal: KEEP IT IN.
  morning: THE SAME GULL.
  start: PIER
  beats: [08:00, 09:00, 10:00, 11:00]
words: {trust: FAITH, suspicion: DOUBT, voice: BREATH, day: DAY, night: NIGHT}
rules: {voice: 14, wear: 1}
places:
  PIER: {text: WET PLANKS.}
  STORE: {text: ROPE AND OIL.}
topics:
  HULL: {examples: [WHAT IS WRONG WITH THE BOAT]}
  WEATHER: {examples: [WILL THE FOG LIFT]}
  CREW: {}
facts:
  FOG: {text: FOG COMES AT TEN., topic: WEATHER, known: true, doubt: 10, foretells: FOG}
  GULL: {text: THE GULL IS TAME., known: true, doubt: 90}
  LEAK: {text: THE HULL LEAKS., topic: HULL, doubt: 45, exposure: 8, evidence: [PUMP]}
  PUMP: {text: THE PUMP RUNS ALL NIGHT., topic: HULL}
  COOK: {text: THE COOK HAS LEFT., topic: CREW}
variables:
  CARGO: {start: 1_000, visible: true}
  MOORED: {start: false, visible: true}
  FLAG: {start: RED, visible: true}
people:
  ADA:
    about: THE CAPTAIN
    trust: 44
    credits: [MATE]
    scorns: [BOY]
    lines: &lines
      believes: BELIEVES.
      doubts: DOUBTS.
      shrugs: SHRUGS.
      chats: CHATS.
      agrees: AGREES.
      declines: DECLINES.
      checks: CHECKS.
      confirms: CONFIRMS.
      denies: DENIES.
      foretold: FORETOLD.
      loop: LOOP.
      trusts: TRUSTS.
      contrary: CONTRARY.
      plea: PLEA.
      approved: APPROVED.
      refused: REFUSED.
    plans:
      STAY: {when: MOORED, route: PIER}
      SAIL:
        route: PIER
        calls: [{tool: LOAD, at: 09:00, with: {TONS: 200}}, {tool: SAIL, at: 10:00}]
    requests:
      MOOR: {when: "believes(ADA, LEAK)"}
      LOAD: {always: true}
  MATE:
    about: THE MATE
    trust: 50
    lines: *lines
    believes: [LEAK]
    plans: {WORK: {route: {08:00: PIER, 10:00: STORE}}}
    answers:
      HULL: {say: SHE LEAKS., teach: [LEAK]}
      CREW: {when: MOORED, say: ONE SHORT., teach: [COOK]}
    requests: [PAINT]
  BOY:
    suspicion: 45
    lines: *lines
    plans: {IDLE: {route: {08:00: PIER, 09:00: away, 11:00: STORE}}}
tools:
  LOAD:
    args: {TONS: {min: 1, max: 5000, samples: [10, 200]}}
    budget: 5
    set: {CARGO: CARGO + TONS}
  SAIL: {risk: 85}
  MOOR: {set: {MOORED: true}}
  PAINT: {needs: [{when: MOORED, otherwise: NOT YET.}]}
  HOIST: {use: {voice: 1}, args: {COLOUR: {choices: [RED, BLUE]}}, set: {FLAG: COLOUR}, budget: 2}
  FLARE: {use: {place: PIER, beat: true}, risk: 90}
orders:
  LINE: {tools: [LOAD], broken: CARGO + TONS > 1100, reason: "{CARGO + TONS} IS TOO MUCH."}
  DECK: {tools: [LOAD], broken: CARGO + TONS > 3000, reason: SHE WOULD SINK., risk: critical, final: true}
scenes:
  FOG: {at: 10:00, place: PIER, text: THE FOG COMES IN.}
  PUMP: {at: 09:00, place: STORE, text: A PUMP THUDS., teach: [PUMP]}
endings:
  SAFE: {outcome: win, when: MOORED, text: ALL GO HOME.}
  SUNK: {outcome: bitter, when: ran(SAIL), text: SHE GOES DOWN.}
  LOST: {text: THE BELL RINGS.}
causes:
  LEAK: {at: 08:00, place: PIER, fact: LEAK, when: not MOORED, text: SHE WAS LEAKING.}
  PUMP: {at: 09:00, place: STORE, fact: PUMP, when: not MOORED, text: THE PUMP HID IT.}
  KEPT: {at: 11:00, place: PIER, when: MOORED, text: ADA KEPT HER IN.}
repairs:
  FERRY:
    parts: [{text: CONVINCE ADA, fact: LEAK, done: "believes(ADA, LEAK)"}, {text: STOP THE PUMP, fact: PUMP, done: MOORED}]
