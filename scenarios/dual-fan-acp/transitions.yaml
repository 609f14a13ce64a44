# The parts of the generated tour that 'fanbench prove' finds the other files to need.

format: 1
name: "Transitions, part 1"
system: dual-fan-acp
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 95.5 C}
    note: ect goes from 80 C to 95.5 C with acp 700 kPa and ac off
  - expect: {fan: off}
  - set: {ac: on}
    note: ac goes from off to on with ect 95.5 C and acp 700 kPa
  - expect: {fan: low}
  - set: {acp: 1670 kPa}
    note: "acp goes from 700 kPa to 1670 kPa with ect 95.5 C and ac on, while ac-on is active"
  - expect: {fan: low}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 95.5 C and ac on, while ac-on is active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 95.5 C and acp 2010 kPa, while ac-on and ac-pressure are active; or coolant-low went wrong in the 3 changes before"
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: ect goes from 95.5 C to 80 C with acp 2010 kPa and ac off
  - expect: {fan: off}
  - set: {ac: on}
    note: ac goes from off to on with ect 80 C and acp 2010 kPa
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 80 C and acp 2010 kPa, while ac-on and ac-pressure are active"
  - expect: {fan: off}
  - set: {acp: 1670 kPa}
    note: acp goes from 2010 kPa to 1670 kPa with ect 80 C and ac off
  - expect: {fan: off}
  - set: {ac: on}
    note: ac goes from off to on with ect 80 C and acp 1670 kPa
  - expect: {fan: low}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 80 C and ac on, while ac-on is active"
  - expect: {fan: low}
  - set: {acp: 1670 kPa}
    note: "acp goes from 700 kPa to 1670 kPa with ect 80 C and ac on, while ac-on is active"
  - expect: {fan: low}
  - set: {ect: 95.5 C}
    note: "ect goes from 80 C to 95.5 C with acp 1670 kPa and ac on, while ac-on is active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 95.5 C and acp 1670 kPa, while ac-on is active; or coolant-low went wrong in the change before"
  - expect: {fan: off}
  - set: {acp: 700 kPa}
    note: acp goes from 1670 kPa to 700 kPa with ect 95.5 C and ac off
  - expect: {fan: off}
  - set: {ect: 99.5 C}
    note: ect goes from 95.5 C to 99.5 C with acp 700 kPa and ac off
  - expect: {fan: low}
  - set: {ect: 108 C}
    note: "ect goes from 99.5 C to 108 C with acp 700 kPa and ac off, while coolant-low is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 108 C and acp 700 kPa, while coolant-low and coolant-high are active"
  - expect: {fan: low}
  - set: {ect: 99.5 C}
    note: "ect goes from 108 C to 99.5 C with acp 700 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {acp: 1670 kPa}
    note: "acp goes from 700 kPa to 1670 kPa with ect 99.5 C and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 99.5 C and ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 99.5 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 99.5 C and acp 1670 kPa, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: low}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 99.5 C and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {acp: 1670 kPa}
    note: "acp goes from 700 kPa to 1670 kPa with ect 99.5 C and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 95.5 C}
    note: "ect goes from 99.5 C to 95.5 C with acp 1670 kPa and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 95.5 C and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ect 95.5 C and acp 700 kPa, while coolant-low is active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 95.5 C and acp 700 kPa, while coolant-low and ac-on are active; or coolant-low went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 95.5 C to 80 C with acp 700 kPa and ac off, while coolant-low is active"
  - expect: {fan: off}
  - set: {acp: 1670 kPa}
    note: acp goes from 700 kPa to 1670 kPa with ect 80 C and ac off
  - expect: {fan: off}
  - set: {acp: 700 kPa}
    note: acp goes from 1670 kPa to 700 kPa with ect 80 C and ac off
  - expect: {fan: off}
---
format: 1
name: "Transitions, part 2"
system: dual-fan-acp
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ac: on}
    note: ac goes from off to on with ect 80 C and acp 700 kPa
  - expect: {fan: low}
  - set: {ect: 115.5 C}
    note: "ect goes from 80 C to 115.5 C with acp 700 kPa and ac on, while ac-on is active"
  - expect: {fan: low}
  - set: {ect: 121 C}
    note: "ect goes from 115.5 C to 121 C with acp 700 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 700 kPa to 1670 kPa with ect 121 C and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 121 C to 115.5 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 108 C}
    note: "ect goes from 115.5 C to 108 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-coolant are active; or ac-pressure went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 108 C and ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 108 C to 115.5 C with acp 2010 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 115.5 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 115.5 C and ac on, while coolant-low, ac-on and ac-pressure are active; or ac-coolant went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {acp: 1670 kPa}
    note: "acp goes from 700 kPa to 1670 kPa with ect 115.5 C and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 115.5 C and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 115.5 C and acp 700 kPa, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {ect: 121 C}
    note: "ect goes from 115.5 C to 121 C with acp 700 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 121 C and acp 700 kPa, while coolant-low and coolant-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 115.5 C}
    note: "ect goes from 121 C to 115.5 C with acp 700 kPa and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 115.5 C and acp 700 kPa, while coolant-low, ac-on and ac-coolant are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect 115.5 C and acp 700 kPa, while coolant-low and coolant-high are active; or ac-coolant went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 108 C}
    note: "ect goes from 115.5 C to 108 C with acp 700 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 108 C and acp 700 kPa, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 108 C to 115.5 C with acp 700 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 108 C}
    note: "ect goes from 115.5 C to 108 C with acp 700 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 700 kPa to 1670 kPa with ect 108 C and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 108 C and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 108 C and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 108 C to 115.5 C with acp 1670 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 115.5 C and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 115.5 C and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 121 C}
    note: "ect goes from 115.5 C to 121 C with acp 1670 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 121 C and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 121 C to 115.5 C with acp 2010 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 121 C}
    note: "ect goes from 115.5 C to 121 C with acp 2010 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
---
format: 1
name: "Transitions, part 3"
system: dual-fan-acp
tags: [transitions]
follow_rules: true
start: {ect: 95.5 C}
steps:
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: ect goes from 95.5 C to 80 C with acp 700 kPa and ac off
  - expect: {fan: off}
  - set: {ect: 95.5 C, acp: 1670 kPa}
    note: ect goes from 80 C to 95.5 C and acp goes from 700 kPa to 1670 kPa with ac off
  - expect: {fan: off}
  - set: {acp: 2010 kPa}
    note: acp goes from 1670 kPa to 2010 kPa with ect 95.5 C and ac off
  - expect: {fan: off}
  - set: {ac: on}
    note: ac goes from off to on with ect 95.5 C and acp 2010 kPa
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 95.5 C and ac on, while ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 95.5 C and ac on, while ac-on and ac-pressure are active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 95.5 C and acp 700 kPa, while ac-on is active; or coolant-low went wrong in the 3 changes before"
  - expect: {fan: off}
  - set: {acp: 1670 kPa}
    note: acp goes from 700 kPa to 1670 kPa with ect 95.5 C and ac off
  - expect: {fan: off}
  - set: {ect: 99.5 C}
    note: ect goes from 95.5 C to 99.5 C with acp 1670 kPa and ac off
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ect 99.5 C and acp 1670 kPa, while coolant-low is active"
  - expect: {fan: low}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 99.5 C and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ect: 95.5 C}
    note: "ect goes from 99.5 C to 95.5 C with acp 700 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {acp: 1670 kPa}
    note: "acp goes from 700 kPa to 1670 kPa with ect 95.5 C and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 95.5 C and ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 95.5 C and acp 2010 kPa, while coolant-low, ac-on and ac-pressure are active; or coolant-low went wrong in the 3 changes before"
  - expect: {fan: low}
  - set: {ect: 99.5 C}
    note: "ect goes from 95.5 C to 99.5 C with acp 2010 kPa and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 108 C}
    note: "ect goes from 99.5 C to 108 C with acp 2010 kPa and ac off, while coolant-low is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 108 C and acp 2010 kPa, while coolant-low and coolant-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect 108 C and acp 2010 kPa, while coolant-low, ac-on and ac-pressure are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 99.5 C}
    note: "ect goes from 108 C to 99.5 C with acp 2010 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 99.5 C and acp 2010 kPa, while coolant-low and coolant-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect 99.5 C and acp 2010 kPa, while coolant-low, ac-on and ac-pressure are active; or coolant-high went wrong in the change before"
  - expect: {fan: low}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 99.5 C and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 108 C}
    note: "ect goes from 99.5 C to 108 C with acp 1670 kPa and ac off, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 99.5 C}
    note: "ect goes from 108 C to 99.5 C with acp 1670 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 108 C}
    note: "ect goes from 99.5 C to 108 C with acp 1670 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 108 C and acp 1670 kPa, while coolant-low and coolant-high are active"
  - expect: {fan: low}
  - set: {ect: 115.5 C}
    note: "ect goes from 108 C to 115.5 C with acp 1670 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 115.5 C and acp 1670 kPa, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 115.5 C and acp 1670 kPa, while coolant-low and coolant-high are active"
  - expect: {fan: low}
  - set: {ect: 108 C}
    note: "ect goes from 115.5 C to 108 C with acp 1670 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 108 C and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
---
format: 1
name: "Transitions, part 4"
system: dual-fan-acp
tags: [transitions]
follow_rules: true
start: {acp: 1670 kPa}
steps:
  - expect: {fan: off}
  - set: {ect: 95.5 C}
    note: ect goes from 80 C to 95.5 C with acp 1670 kPa and ac off
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: ect goes from 95.5 C to 80 C with acp 1670 kPa and ac off
  - expect: {fan: off}
  - set: {acp: 2010 kPa}
    note: acp goes from 1670 kPa to 2010 kPa with ect 80 C and ac off
  - expect: {fan: off}
  - set: {ect: 95.5 C}
    note: ect goes from 80 C to 95.5 C with acp 2010 kPa and ac off
  - expect: {fan: off}
  - set: {ect: 99.5 C}
    note: ect goes from 95.5 C to 99.5 C with acp 2010 kPa and ac off
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ect 99.5 C and acp 2010 kPa, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 95.5 C}
    note: "ect goes from 99.5 C to 95.5 C with acp 2010 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 95.5 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 95.5 C and acp 1670 kPa, while coolant-low, ac-on and ac-pressure are active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 95.5 C and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 95.5 C and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ect 95.5 C and acp 1670 kPa, while coolant-low is active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 95.5 C and acp 1670 kPa, while coolant-low and ac-on are active; or coolant-low went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 99.5 C}
    note: "ect goes from 95.5 C to 99.5 C with acp 1670 kPa and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 99.5 C and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 95.5 C}
    note: "ect goes from 99.5 C to 95.5 C with acp 2010 kPa and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 95.5 C to 80 C with acp 2010 kPa and ac off, while coolant-low is active"
  - expect: {fan: off}
  - set: {ect: 115.5 C, ac: on}
    note: ect goes from 80 C to 115.5 C and ac goes from off to on with acp 2010 kPa
  - expect: {fan: high}
  - set: {ect: 108 C}
    note: "ect goes from 115.5 C to 108 C with acp 2010 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 99.5 C}
    note: "ect goes from 108 C to 99.5 C with acp 2010 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 108 C}
    note: "ect goes from 99.5 C to 108 C with acp 2010 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 108 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 108 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: low}
  - set: {acp: 1670 kPa}
    note: "acp goes from 700 kPa to 1670 kPa with ect 108 C and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 108 C and acp 1670 kPa, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 108 C and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 99.5 C}
    note: "ect goes from 108 C to 99.5 C with acp 700 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 99.5 C and acp 700 kPa, while coolant-low and coolant-high are active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 99.5 C and acp 700 kPa, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ect: 95.5 C}
    note: "ect goes from 99.5 C to 95.5 C with acp 700 kPa and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 99.5 C}
    note: "ect goes from 95.5 C to 99.5 C with acp 700 kPa and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ect 99.5 C and acp 700 kPa, while coolant-low is active"
  - expect: {fan: low}
---
format: 1
name: "Transitions, part 5"
system: dual-fan-acp
tags: [transitions]
follow_rules: true
start: {ac: on}
steps:
  - expect: {fan: low}
  - set: {ect: 95.5 C}
    note: "ect goes from 80 C to 95.5 C with acp 700 kPa and ac on, while ac-on is active"
  - expect: {fan: low}
  - set: {acp: 2010 kPa, ac: off}
    note: "acp goes from 700 kPa to 2010 kPa and ac goes from on to off with ect 95.5 C, while ac-on is active; or coolant-low went wrong in the change before"
  - expect: {fan: off}
  - set: {acp: 1670 kPa}
    note: acp goes from 2010 kPa to 1670 kPa with ect 95.5 C and ac off
  - expect: {fan: off}
  - set: {ac: on}
    note: ac goes from off to on with ect 95.5 C and acp 1670 kPa
  - expect: {fan: low}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 95.5 C and ac on, while ac-on is active"
  - expect: {fan: low}
  - set: {acp: 2010 kPa, ac: off}
    note: "acp goes from 700 kPa to 2010 kPa and ac goes from on to off with ect 95.5 C, while ac-on is active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 121 C, ac: on}
    note: ect goes from 95.5 C to 121 C and ac goes from off to on with acp 2010 kPa
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 121 C and acp 2010 kPa, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 121 C and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 121 C and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 700 kPa to 1670 kPa with ect 121 C and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 121 C to 115.5 C with acp 1670 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 115.5 C and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 700 kPa to 1670 kPa with ect 115.5 C and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 108 C}
    note: "ect goes from 115.5 C to 108 C with acp 1670 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 99.5 C}
    note: "ect goes from 108 C to 99.5 C with acp 1670 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 99.5 C and acp 1670 kPa, while coolant-low and coolant-high are active"
  - expect: {fan: low}
  - set: {ect: 108 C}
    note: "ect goes from 99.5 C to 108 C with acp 1670 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ect: 99.5 C}
    note: "ect goes from 108 C to 99.5 C with acp 1670 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ect: 95.5 C}
    note: "ect goes from 99.5 C to 95.5 C with acp 1670 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 95.5 C and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 95.5 C and acp 700 kPa, while coolant-low and ac-on are active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {acp: 1670 kPa}
    note: "acp goes from 700 kPa to 1670 kPa with ect 95.5 C and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 95.5 C to 80 C with acp 1670 kPa and ac off, while coolant-low is active"
  - expect: {fan: off}
  - set: {ect: 121 C, ac: on}
    note: ect goes from 80 C to 121 C and ac goes from off to on with acp 1670 kPa
  - expect: {fan: high}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 121 C and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 121 C and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 121 C to 115.5 C with acp 1670 kPa and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 115.5 C to 80 C with acp 1670 kPa and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active; or ac-pressure went wrong in the 3 changes before"
  - expect: {fan: high}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 80 C and ac on, while ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 80 C and ac on, while ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 95.5 C}
    note: "ect goes from 80 C to 95.5 C with acp 1670 kPa and ac on, while ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 95.5 C and acp 1670 kPa, while ac-on and ac-pressure are active; or coolant-low went wrong in the change before"
  - expect: {fan: off}
---
format: 1
name: "Transitions, part 6"
system: dual-fan-acp
tags: [transitions]
follow_rules: true
start: {ac: on}
steps:
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 80 C and acp 700 kPa, while ac-on is active"
  - expect: {fan: off}
  - set: {ect: 115.5 C, acp: 2010 kPa}
    note: ect goes from 80 C to 115.5 C and acp goes from 700 kPa to 2010 kPa with ac off
  - expect: {fan: high}
  - set: {ect: 108 C}
    note: "ect goes from 115.5 C to 108 C with acp 2010 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 108 C to 115.5 C with acp 2010 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 115.5 C and acp 2010 kPa, while coolant-low and coolant-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 115.5 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 115.5 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 2010 kPa to 700 kPa with ect 115.5 C and ac on, while coolant-low, ac-on and ac-pressure are active; or ac-coolant went wrong in the 3 changes before"
  - expect: {fan: low}
  - set: {ect: 95.5 C}
    note: "ect goes from 115.5 C to 95.5 C with acp 700 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ect: 99.5 C}
    note: "ect goes from 95.5 C to 99.5 C with acp 700 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ect: 108 C}
    note: "ect goes from 99.5 C to 108 C with acp 700 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ect: 115.5 C}
    note: "ect goes from 108 C to 115.5 C with acp 700 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {acp: 2010 kPa}
    note: "acp goes from 700 kPa to 2010 kPa with ect 115.5 C and ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {ect: 121 C}
    note: "ect goes from 115.5 C to 121 C with acp 2010 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 121 C to 115.5 C with acp 2010 kPa and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 115.5 C and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 115.5 C and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active; or ac-coolant went wrong in the 3 changes before"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 700 kPa to 1670 kPa with ect 115.5 C and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 121 C}
    note: "ect goes from 115.5 C to 121 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 95.5 C}
    note: "ect goes from 121 C to 95.5 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-coolant are active; or ac-pressure went wrong in the 3 changes before"
  - expect: {fan: low}
  - set: {ect: 99.5 C}
    note: "ect goes from 95.5 C to 99.5 C with acp 1670 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 99.5 C and acp 1670 kPa, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ect: 121 C, ac: on}
    note: "ect goes from 99.5 C to 121 C and ac goes from off to on with acp 1670 kPa, while coolant-low is active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 121 C and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 121 C and acp 700 kPa, while coolant-low, ac-on and ac-coolant are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 115.5 C}
    note: "ect goes from 121 C to 115.5 C with acp 700 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 99.5 C, acp: 2010 kPa}
    note: "ect goes from 115.5 C to 99.5 C and acp goes from 700 kPa to 2010 kPa with ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 99.5 C and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 99.5 C and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 700 kPa to 1670 kPa with ect 99.5 C and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 99.5 C and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 95.5 C}
    note: "ect goes from 99.5 C to 95.5 C with acp 2010 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: low}
---
format: 1
name: "Transitions, part 7"
system: dual-fan-acp
tags: [transitions]
follow_rules: true
start: {ect: 95.5 C, ac: on}
steps:
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 95.5 C to 80 C with acp 700 kPa and ac on, while ac-on is active"
  - expect: {fan: low}
  - set: {ect: 95.5 C, acp: 1670 kPa}
    note: "ect goes from 80 C to 95.5 C and acp goes from 700 kPa to 1670 kPa with ac on, while ac-on is active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 95.5 C to 80 C with acp 1670 kPa and ac on, while ac-on is active"
  - expect: {fan: low}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 80 C and ac on, while ac-on is active"
  - expect: {fan: high}
  - set: {ect: 95.5 C}
    note: "ect goes from 80 C to 95.5 C with acp 2010 kPa and ac on, while ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 95.5 C and ac on, while ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 95.5 C and ac on, while ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa, ac: off}
    note: "acp goes from 2010 kPa to 1670 kPa and ac goes from on to off with ect 95.5 C, while ac-on and ac-pressure are active; or coolant-low went wrong in the 3 changes before"
  - expect: {fan: off}
  - set: {ect: 121 C, ac: on}
    note: ect goes from 95.5 C to 121 C and ac goes from off to on with acp 1670 kPa
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 121 C and acp 1670 kPa, while coolant-low, ac-on and ac-coolant are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect 121 C and acp 1670 kPa, while coolant-low and coolant-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 95.5 C}
    note: "ect goes from 121 C to 95.5 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-coolant are active; or ac-pressure went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 95.5 C to 80 C with acp 1670 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ect: 95.5 C, ac: off}
    note: "ect goes from 80 C to 95.5 C and ac goes from on to off with acp 1670 kPa, while ac-on is active; or coolant-low went wrong in the change before"
  - expect: {fan: off}
  - set: {acp: 2010 kPa, ac: on}
    note: acp goes from 1670 kPa to 2010 kPa and ac goes from off to on with ect 95.5 C
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 95.5 C to 80 C with acp 2010 kPa and ac on, while ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 99.5 C, acp: 1670 kPa}
    note: "ect goes from 80 C to 99.5 C and acp goes from 2010 kPa to 1670 kPa with ac on, while ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 108 C}
    note: "ect goes from 99.5 C to 108 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 99.5 C}
    note: "ect goes from 108 C to 99.5 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 95.5 C}
    note: "ect goes from 99.5 C to 95.5 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 95.5 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 95.5 C and acp 2010 kPa, while coolant-low, ac-on and ac-pressure are active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ect 95.5 C and acp 2010 kPa, while coolant-low is active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 95.5 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 95.5 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: low}
  - set: {acp: 2010 kPa, ac: off}
    note: "acp goes from 700 kPa to 2010 kPa and ac goes from on to off with ect 95.5 C, while coolant-low and ac-on are active; or coolant-low went wrong in the 3 changes before"
  - expect: {fan: low}
  - set: {ect: 115.5 C, ac: on}
    note: "ect goes from 95.5 C to 115.5 C and ac goes from off to on with acp 2010 kPa, while coolant-low is active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 115.5 C and acp 2010 kPa, while coolant-low, ac-on and ac-pressure are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 99.5 C, acp: 700 kPa}
    note: "ect goes from 115.5 C to 99.5 C and acp goes from 2010 kPa to 700 kPa with ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 95.5 C}
    note: "ect goes from 99.5 C to 95.5 C with acp 700 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: low}
  - set: {acp: 2010 kPa, ac: on}
    note: "acp goes from 700 kPa to 2010 kPa and ac goes from off to on with ect 95.5 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 99.5 C}
    note: "ect goes from 95.5 C to 99.5 C with acp 2010 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
---
format: 1
name: "Transitions, part 8"
system: dual-fan-acp
tags: [transitions]
follow_rules: true
start: {ect: 95.5 C, ac: on}
steps:
  - expect: {fan: low}
  - set: {ect: 99.5 C}
    note: "ect goes from 95.5 C to 99.5 C with acp 700 kPa and ac on, while ac-on is active"
  - expect: {fan: low}
  - set: {ect: 95.5 C, ac: off}
    note: "ect goes from 99.5 C to 95.5 C and ac goes from on to off with acp 700 kPa, while coolant-low and ac-on are active; or coolant-low went wrong in the change before"
  - expect: {fan: low}
  - set: {acp: 2010 kPa, ac: on}
    note: "acp goes from 700 kPa to 2010 kPa and ac goes from off to on with ect 95.5 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 95.5 C to 80 C with acp 2010 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 95.5 C, ac: off}
    note: "ect goes from 80 C to 95.5 C and ac goes from on to off with acp 2010 kPa, while ac-on and ac-pressure are active; or coolant-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 121 C}
    note: ect goes from 95.5 C to 121 C with acp 2010 kPa and ac off
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 121 C and acp 2010 kPa, while coolant-low and coolant-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 121 C and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 121 C to 80 C with acp 1670 kPa and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active; or ac-pressure went wrong in the 2 changes before"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 80 C and acp 1670 kPa, while ac-on and ac-pressure are active"
  - expect: {fan: off}
  - set: {ect: 121 C, acp: 2010 kPa}
    note: ect goes from 80 C to 121 C and acp goes from 1670 kPa to 2010 kPa with ac off
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 121 C and acp 2010 kPa, while coolant-low and coolant-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 115.5 C, acp: 1670 kPa}
    note: "ect goes from 121 C to 115.5 C and acp goes from 2010 kPa to 1670 kPa with ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 115.5 C and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 115.5 C and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 115.5 C and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active; or ac-coolant went wrong in the 4 changes before"
  - expect: {fan: high}
  - set: {ect: 121 C}
    note: "ect goes from 115.5 C to 121 C with acp 700 kPa and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 95.5 C}
    note: "ect goes from 121 C to 95.5 C with acp 700 kPa and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 95.5 C and acp 700 kPa, while coolant-low and ac-on are active; or coolant-low went wrong in the change before"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ect 95.5 C and acp 700 kPa, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 95.5 C to 80 C with acp 700 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ect: 95.5 C, acp: 1670 kPa}
    note: "ect goes from 80 C to 95.5 C and acp goes from 700 kPa to 1670 kPa with ac on, while ac-on is active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 95.5 C and acp 1670 kPa, while ac-on is active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 115.5 C, ac: on}
    note: ect goes from 95.5 C to 115.5 C and ac goes from off to on with acp 1670 kPa
  - expect: {fan: low}
  - set: {ect: 121 C}
    note: "ect goes from 115.5 C to 121 C with acp 1670 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 121 C to 80 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-coolant are active; or ac-pressure went wrong in the change before"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 80 C and acp 1670 kPa, while ac-on is active"
  - expect: {fan: off}
  - set: {ect: 95.5 C, ac: on}
    note: ect goes from 80 C to 95.5 C and ac goes from off to on with acp 1670 kPa
  - expect: {fan: low}
  - set: {ect: 99.5 C}
    note: "ect goes from 95.5 C to 99.5 C with acp 1670 kPa and ac on, while ac-on is active"
  - expect: {fan: low}
  - set: {ect: 95.5 C}
    note: "ect goes from 99.5 C to 95.5 C with acp 1670 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 95.5 C and acp 1670 kPa, while coolant-low and ac-on are active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {ect: 115.5 C, ac: on}
    note: "ect goes from 95.5 C to 115.5 C and ac goes from off to on with acp 1670 kPa, while coolant-low is active"
  - expect: {fan: low}
---
format: 1
name: "Transitions, part 9"
system: dual-fan-acp
tags: [transitions]
follow_rules: true
start: {ect: 95.5 C, acp: 2010 kPa, ac: on}
steps:
  - expect: {fan: high}
  - set: {ect: 99.5 C}
    note: "ect goes from 95.5 C to 99.5 C with acp 2010 kPa and ac on, while ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 95.5 C, ac: off}
    note: "ect goes from 99.5 C to 95.5 C and ac goes from on to off with acp 2010 kPa, while coolant-low, ac-on and ac-pressure are active; or coolant-low went wrong in the change before"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ect 95.5 C and acp 2010 kPa, while coolant-low is active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 95.5 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 99.5 C}
    note: "ect goes from 95.5 C to 99.5 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 99.5 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C, acp: 1670 kPa}
    note: "ect goes from 99.5 C to 115.5 C and acp goes from 2010 kPa to 1670 kPa with ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 108 C}
    note: "ect goes from 115.5 C to 108 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 108 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C, acp: 1670 kPa}
    note: "ect goes from 108 C to 115.5 C and acp goes from 2010 kPa to 1670 kPa with ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 121 C}
    note: "ect goes from 115.5 C to 121 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 121 C to 115.5 C with acp 1670 kPa and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 115.5 C to 80 C with acp 1670 kPa and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active; or ac-pressure went wrong in the 2 changes before"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 80 C and ac on, while ac-on and ac-pressure are active"
  - expect: {fan: low}
  - set: {ect: 115.5 C, acp: 1670 kPa}
    note: "ect goes from 80 C to 115.5 C and acp goes from 700 kPa to 1670 kPa with ac on, while ac-on is active"
  - expect: {fan: low}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 115.5 C and ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 2010 kPa to 700 kPa with ect 115.5 C and ac on, while coolant-low, ac-on and ac-pressure are active; or ac-coolant went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 121 C, acp: 1670 kPa}
    note: "ect goes from 115.5 C to 121 C and acp goes from 700 kPa to 1670 kPa with ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C, acp: 2010 kPa}
    note: "ect goes from 121 C to 115.5 C and acp goes from 1670 kPa to 2010 kPa with ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 115.5 C and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 108 C}
    note: "ect goes from 115.5 C to 108 C with acp 1670 kPa and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active; or ac-pressure went wrong in the change before"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 108 C to 115.5 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 115.5 C and ac on, while coolant-low, ac-on and ac-pressure are active; or ac-coolant went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {ect: 121 C, acp: 1670 kPa}
    note: "ect goes from 115.5 C to 121 C and acp goes from 700 kPa to 1670 kPa with ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 121 C to 115.5 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 115.5 C and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 108 C}
    note: "ect goes from 115.5 C to 108 C with acp 700 kPa and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: low}
  - set: {ect: 115.5 C, acp: 2010 kPa}
    note: "ect goes from 108 C to 115.5 C and acp goes from 700 kPa to 2010 kPa with ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 115.5 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 121 C}
    note: "ect goes from 115.5 C to 121 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 121 C to 115.5 C with acp 1670 kPa and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 115.5 C and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active; or ac-coolant went wrong in the 2 changes before"
  - expect: {fan: high}
---
format: 1
name: "Transitions, part 10"
system: dual-fan-acp
tags: [transitions]
follow_rules: true
start: {ect: 108 C}
steps:
  - expect: {fan: high}
  - set: {ect: 99.5 C}
    note: "ect goes from 108 C to 99.5 C with acp 700 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 108 C}
    note: "ect goes from 99.5 C to 108 C with acp 700 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 99.5 C, acp: 2010 kPa}
    note: "ect goes from 108 C to 99.5 C and acp goes from 700 kPa to 2010 kPa with ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 108 C}
    note: "ect goes from 99.5 C to 108 C with acp 2010 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 99.5 C, acp: 1670 kPa}
    note: "ect goes from 108 C to 99.5 C and acp goes from 2010 kPa to 1670 kPa with ac off, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 95.5 C}
    note: "ect goes from 99.5 C to 95.5 C with acp 1670 kPa and ac off, while coolant-low and coolant-high are active"
  - expect: {fan: low}
  - set: {ect: 121 C, ac: on}
    note: "ect goes from 95.5 C to 121 C and ac goes from off to on with acp 1670 kPa, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 115.5 C, acp: 2010 kPa}
    note: "ect goes from 121 C to 115.5 C and acp goes from 1670 kPa to 2010 kPa with ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 121 C}
    note: "ect goes from 115.5 C to 121 C with acp 2010 kPa and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 121 C and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 121 C and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C, acp: 1670 kPa}
    note: "ect goes from 121 C to 115.5 C and acp goes from 2010 kPa to 1670 kPa with ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 121 C}
    note: "ect goes from 115.5 C to 121 C with acp 1670 kPa and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 99.5 C}
    note: "ect goes from 121 C to 99.5 C with acp 1670 kPa and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active; or ac-pressure went wrong in the change before"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 99.5 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: low}
  - set: {ect: 121 C, acp: 1670 kPa}
    note: "ect goes from 99.5 C to 121 C and acp goes from 700 kPa to 1670 kPa with ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 121 C to 115.5 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 115.5 C and acp 1670 kPa, while coolant-low, ac-on and ac-coolant are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect 115.5 C and acp 1670 kPa, while coolant-low and coolant-high are active; or ac-coolant went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 121 C}
    note: "ect goes from 115.5 C to 121 C with acp 1670 kPa and ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 121 C to 115.5 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 115.5 C and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 2010 kPa to 700 kPa with ect 115.5 C and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active; or ac-coolant went wrong in the change before"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 700 kPa to 1670 kPa with ect 115.5 C and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {acp: 2010 kPa}
    note: "acp goes from 1670 kPa to 2010 kPa with ect 115.5 C and ac on, while coolant-low, ac-on and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 108 C, acp: 1670 kPa}
    note: "ect goes from 115.5 C to 108 C and acp goes from 2010 kPa to 1670 kPa with ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active; or ac-pressure went wrong in the change before"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 108 C and acp 1670 kPa, while coolant-low, ac-on and ac-pressure are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 115.5 C, ac: on}
    note: "ect goes from 108 C to 115.5 C and ac goes from off to on with acp 1670 kPa, while coolant-low and coolant-high are active; or ac-pressure went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 121 C, acp: 2010 kPa}
    note: "ect goes from 115.5 C to 121 C and acp goes from 1670 kPa to 2010 kPa with ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 121 C to 115.5 C with acp 2010 kPa and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 108 C}
    note: "ect goes from 115.5 C to 108 C with acp 2010 kPa and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 108 C to 115.5 C with acp 2010 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 2010 kPa to 700 kPa with ect 115.5 C and ac on, while coolant-low, ac-on and ac-pressure are active; or ac-coolant went wrong in the 2 changes before"
  - expect: {fan: low}
---
format: 1
name: "Transitions, part 11"
system: dual-fan-acp
tags: [transitions]
follow_rules: true
start: {acp: 2010 kPa, ac: on}
steps:
  - expect: {fan: high}
  - set: {ect: 95.5 C, acp: 1670 kPa}
    note: "ect goes from 80 C to 95.5 C and acp goes from 2010 kPa to 1670 kPa with ac on, while ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 95.5 C to 80 C with acp 1670 kPa and ac on, while ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 121 C}
    note: "ect goes from 80 C to 121 C with acp 1670 kPa and ac on, while ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 121 C and acp 1670 kPa, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 95.5 C, ac: on}
    note: "ect goes from 121 C to 95.5 C and ac goes from off to on with acp 1670 kPa, while coolant-low and coolant-high are active; or ac-pressure went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 121 C, acp: 2010 kPa}
    note: "ect goes from 95.5 C to 121 C and acp goes from 1670 kPa to 2010 kPa with ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 121 C and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: "acp goes from 1670 kPa to 700 kPa with ect 121 C and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {ect: 95.5 C, acp: 1670 kPa}
    note: "ect goes from 121 C to 95.5 C and acp goes from 700 kPa to 1670 kPa with ac on, while coolant-low, ac-on and ac-coolant are active; or ac-pressure went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 115.5 C, acp: 2010 kPa}
    note: "ect goes from 95.5 C to 115.5 C and acp goes from 1670 kPa to 2010 kPa with ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 115.5 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 115.5 C and acp 1670 kPa, while coolant-low, ac-on and ac-pressure are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 95.5 C, ac: on}
    note: "ect goes from 115.5 C to 95.5 C and ac goes from off to on with acp 1670 kPa, while coolant-low and coolant-high are active; or ac-pressure went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 121 C, acp: 2010 kPa}
    note: "ect goes from 95.5 C to 121 C and acp goes from 1670 kPa to 2010 kPa with ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C, acp: 1670 kPa}
    note: "ect goes from 121 C to 115.5 C and acp goes from 2010 kPa to 1670 kPa with ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 115.5 C and acp 1670 kPa, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect 115.5 C and acp 1670 kPa, while coolant-low and coolant-high are active; or ac-pressure went wrong in the change before; or ac-coolant went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 121 C, acp: 2010 kPa}
    note: "ect goes from 115.5 C to 121 C and acp goes from 1670 kPa to 2010 kPa with ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {ect: 115.5 C}
    note: "ect goes from 121 C to 115.5 C with acp 2010 kPa and ac on, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 115.5 C and acp 2010 kPa, while coolant-low, ac-on, ac-pressure and ac-coolant are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect 115.5 C and acp 2010 kPa, while coolant-low and coolant-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 2010 kPa to 700 kPa with ect 115.5 C and ac on, while coolant-low, ac-on and ac-pressure are active; or ac-coolant went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {ect: 95.5 C, acp: 2010 kPa}
    note: "ect goes from 115.5 C to 95.5 C and acp goes from 700 kPa to 2010 kPa with ac on, while coolant-low and ac-on are active"
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 95.5 C and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 95.5 C to 80 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 95.5 C}
    note: "ect goes from 80 C to 95.5 C with acp 1670 kPa and ac on, while ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 95.5 C and acp 1670 kPa, while ac-on and ac-pressure are active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {acp: 2010 kPa, ac: on}
    note: acp goes from 1670 kPa to 2010 kPa and ac goes from off to on with ect 95.5 C
  - expect: {fan: high}
  - set: {acp: 1670 kPa}
    note: "acp goes from 2010 kPa to 1670 kPa with ect 95.5 C and ac on, while ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 99.5 C}
    note: "ect goes from 95.5 C to 99.5 C with acp 1670 kPa and ac on, while ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ect: 95.5 C}
    note: "ect goes from 99.5 C to 95.5 C with acp 1670 kPa and ac on, while coolant-low, ac-on and ac-pressure are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 95.5 C and acp 1670 kPa, while coolant-low, ac-on and ac-pressure are active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: low}
