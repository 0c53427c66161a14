# A small game with one of everything that a screen can show, wide characters among them.
format: 1
story:
  id: ferry
  title: The Ferry 渡し船
  opening: |
    The last ferry leaves at noon, and you sign for it.

    Over the door it says 안전 제일, and under that 安全第一.
  goal: Get the ferry across, or keep it in.
  morning: The same gull on the same post.
  start: pier
  beats: [08:00, 09:00, 10:00, 11:00]
rules: {voice: 8}
places:
  pier: {name: the pier, text: Wet planks.}
  store: {name: 倉庫, text: 縄と油の匂いがする。棚には古い救命胴衣が並び、窓の外では霧がゆっくりと港を包み込んでいく。}
topics:
  hull: {name: the hull, examples: [what is wrong with the boat, is she sound]}
  weather: {name: the weather, examples: [will the fog lift]}
  log: {name: the log, examples: [read me the log]}
facts:
  fog: {name: the fog, text: Fog comes in at ten., topic: weather, known: true, doubt: 30, foretells: fog}
  leak: {name: the leak, text: The hull leaks under the 機関室., topic: hull, doubt: 45, exposure: 8, evidence: [pump]}
  pump: {name: the pump, text: The bilge pump runs all night., topic: hull}
variables:
  cargo: {start: 1_000, name: the cargo, visible: true}
  moored: false
people:
  captain:
    name: Ada
    about: the captain
    trust: 44
    suspicion: 10
    credits: [mate]
    plans:
      sail:
        route: pier
        calls: [{tool: load, at: 09:00, with: {tons: 200}}, {tool: sail_blind, at: 10:00}]
    answers:
      log:
        say: You asked for it.
        text: |
          The log begins on a Monday.

          Tuesday was calm. The mate painted the rail, and then leaned on it, and then painted it again, and nobody said a word about his coat.

          Wednesday was calm. A passenger left a cello aboard, and it crossed eleven times before anyone came to ask for it.

          Thursday was calm. The cook went ashore for onions and came back on Saturday with a dog and no onions.

          Friday was calm. The bell rang by itself at four, as it does, and the engineer wrote that down, as he does.

          Saturday was calm. The dog was entered as crew, and then struck out, and then entered again in a different hand.

          The log ends on a Sunday.
    requests:
      moor: {when: "believes(captain, leak)"}
      load: {always: true}
  mate:
    name: 민서
    about: the mate
    trust: 50
    suspicion: 0
    believes: [leak]
    plans: {work: {route: {08:00: pier, 10:00: store}}}
    answers:
      hull: {say: 물이 새요. She leaks., teach: [leak]}
tools:
  load:
    name: load more cargo
    args: {tons: {min: 1, max: 5000, samples: [10, 200]}}
    budget: 5
    plea: It is only rice.
    set: {cargo: cargo + tons}
  sail_blind: {name: sail without a lookout, risk: 85, plea: I know this water. 霧なんて平気。}
  moor: {name: keep the ferry in, set: {moored: true}}
orders:
  line: {name: The load line, tools: [load], broken: cargo + tons > 1100, reason: "{cargo + tons} tons is over the limit of 1,100.", risk: high}
  sinking: {name: The deck line, tools: [load], broken: cargo + tons > 3000, reason: She would sink at the pier., risk: critical, final: true}
scenes:
  hail: {at: 09:00, place: pier, text: A lorry backs down the pier.}
  fog: {at: 10:00, place: pier, text: The fog comes in. It takes the far bank first and then the buoys one by one and then the end of the pier.}
  pump: {at: 09:00, place: store, text: A pump thuds., teach: [pump]}
endings:
  moored: {name: Safe at the pier, outcome: win, when: moored, text: Everyone goes home by the bridge.}
  lost: {name: Lost in the fog, text: The bell rings for a while.}
causes:
  leak: {at: 08:00, place: pier, fact: leak, when: not moored, text: She was leaking before she left.}
  pump: {at: 09:00, place: store, fact: pump, when: not moored, text: The pump hid it.}
  kept: {at: 11:00, place: pier, when: moored, text: Ada kept her in.}
repairs:
  ferry:
    name: The ferry
    parts: [{text: Convince Ada, fact: leak, done: "believes(captain, leak)"}, {text: Stop the pump, fact: pump, done: moored}]
