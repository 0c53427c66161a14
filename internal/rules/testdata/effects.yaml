# Every kind of effect, at every kind of site.
format: 1
story: {id: effects, title: Effects, opening: Morning., goal: None., start: quay, beats: [08:00, 09:00, 10:00, 11:00]}
places: {quay: {}, mill: {}}
topics: {tide: {}, bell: {when: knows(low)}}
variables: {n: 0, rung: false}
facts:
  low: {text: Low., doubt: 10}
  wet: {text: Wet., doubt: 60, evidence: [low]}
  deep: {text: Deep., doubt: 90}
  loud: {text: Loud., doubt: 20}
  cold: {text: Cold., doubt: 30}
  late: {text: Late.}
  heard: {text: Heard.}
  hour: {text: The hour.}
  gull: {text: A gull will come., known: true, doubt: 40, foretells: gull}
people:
  ann:
    trust: 45
    suspicion: 10
    credits: [bo]
    plans:
      ring: {when: "believes(ann, wet)", route: mill, calls: [{tool: ring, with: {times: n + 1}}]}
      work: {route: quay}
    answers:
      tide:
        - {when: n > 0, teach: wet, set: {n: n + 1}, trust: {bo: 2}}
        - {teach: low, convince: {bo: [cold]}, suspicion: {bo: 3}, set: {n: 1}}
    requests: {ring: {when: times < 3, maybe: n > 1}}
  bo:
    trust: 40
    suspicion: 10
    hides: {wet: not rung}
    plans: {work: {route: {08:00: quay, 11:00: mill}}}
    reactions:
      low: {teach: deep, set: {n: 2}, convince: {ann: [cold]}, trust: {ann: -3}, suspicion: {bo: -2}}
tools:
  ring:
    use: {voice: 1}
    budget: 3
    args: {times: {min: 1, max: 9, samples: [1, 5], amend: true}}
    needs: [{when: count(ring) < 2}]
    teach: loud
    shows: {when: after(n) > 4, text: It would be heard., teach: heard}
    questioned: {say: It is the hour., teach: hour}
    set: {rung: true, n: n + times}
    convince: {ann: [loud]}
    trust: {bo: 1}
    suspicion: {ann: 2}
orders:
  quiet: {tools: ring, broken: "times > 2 or total(ring, times) > 5", reason: Too loud.}
scenes:
  gull: {at: 10:00, place: quay, text: A gull., voice: 2, teach: cold, set: {n: 0}, convince: {bo: [late]}, trust: {ann: 1}, suspicion: {ann: -1}}
endings:
  deaf: {when: rung and not refused(ring) or signed(ring) and amended(ring), teach: late}
  end: {}
