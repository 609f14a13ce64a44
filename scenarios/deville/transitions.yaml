# The parts of the generated tour that 'fanbench prove' finds the other files to need.

format: 1
name: "Transitions, part 1"
system: deville
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 96.7 C}
    note: ect goes from 80 C to 96.7 C with ac_temp 40 C
  - expect: {fan: off}
  - set: {ect: 105.7 C}
    note: ect goes from 96.7 C to 105.7 C with ac_temp 40 C
  - expect: {fan: low}
  - set: {ect: 96.7 C}
    note: "ect goes from 105.7 C to 96.7 C with ac_temp 40 C, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 80 C}
    note: "ect goes from 96.7 C to 80 C with ac_temp 40 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 98.7 C}
    note: ac_temp goes from 40 C to 98.7 C with ect 80 C
  - expect: {fan: off}
  - set: {ect: 96.7 C}
    note: ect goes from 80 C to 96.7 C with ac_temp 98.7 C
  - expect: {fan: off}
  - set: {ac_temp: 104 C}
    note: ac_temp goes from 98.7 C to 104 C with ect 96.7 C
  - expect: {fan: high}
  - set: {ac_temp: 98.7 C}
    note: "ac_temp goes from 104 C to 98.7 C with ect 96.7 C, while ac-high is active"
  - expect: {fan: [off, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 96.7 C, while perhaps ac-high is active; or coolant-low went wrong in the 2 changes before; or coolant-high went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 98.7 C}
    note: ac_temp goes from 40 C to 98.7 C with ect 96.7 C
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: ect goes from 96.7 C to 80 C with ac_temp 98.7 C
  - expect: {fan: off}
  - set: {ac_temp: 104 C}
    note: ac_temp goes from 98.7 C to 104 C with ect 80 C
  - expect: {fan: high}
  - set: {ac_temp: 98.7 C}
    note: "ac_temp goes from 104 C to 98.7 C with ect 80 C, while ac-high is active"
  - expect: {fan: [off, high]}
  - set: {ect: 96.7 C}
    note: "ect goes from 80 C to 96.7 C with ac_temp 98.7 C, while perhaps ac-high is active"
  - expect: {fan: [off, high]}
  - set: {ac_temp: 104 C}
    note: "ac_temp goes from 98.7 C to 104 C with ect 96.7 C, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 104 C to 40 C with ect 96.7 C, while ac-high is active; or coolant-low went wrong in the 2 changes before; or coolant-high went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: ect goes from 96.7 C to 80 C with ac_temp 40 C
  - expect: {fan: off}
  - set: {ect: 111 C, ac_temp: 104 C}
    note: ect goes from 80 C to 111 C and ac_temp goes from 40 C to 104 C
  - expect: {fan: high}
  - set: {ect: 105.7 C}
    note: "ect goes from 111 C to 105.7 C with ac_temp 104 C, while coolant-low, coolant-high and ac-high are active"
  - expect: {fan: high}
  - set: {ac_temp: 98.7 C}
    note: "ac_temp goes from 104 C to 98.7 C with ect 105.7 C, while coolant-low, perhaps coolant-high and ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ect: 111 C}
    note: "ect goes from 105.7 C to 111 C with ac_temp 98.7 C, while coolant-low, perhaps coolant-high and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.7 C}
    note: "ect goes from 111 C to 105.7 C with ac_temp 98.7 C, while coolant-low, coolant-high and perhaps ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ect: 96.7 C}
    note: "ect goes from 105.7 C to 96.7 C with ac_temp 98.7 C, while coolant-low, perhaps coolant-high and perhaps ac-high are active"
  - wait: 3 s
  - set: {ect: 105.7 C}
    note: "ect goes from 96.7 C to 105.7 C with ac_temp 98.7 C, while perhaps coolant-low, perhaps coolant-high and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 105.7 C, while coolant-low, perhaps coolant-high and perhaps ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 98.7 C}
    note: "ac_temp goes from 40 C to 98.7 C with ect 105.7 C, while coolant-low and perhaps coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {ect: 96.7 C}
    note: "ect goes from 105.7 C to 96.7 C with ac_temp 98.7 C, while coolant-low and perhaps coolant-high are active"
  - wait: 3 s
  - set: {ect: 105.7 C}
    note: "ect goes from 96.7 C to 105.7 C with ac_temp 98.7 C, while perhaps coolant-low and perhaps coolant-high are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ect: 111 C}
    note: "ect goes from 105.7 C to 111 C with ac_temp 98.7 C, while coolant-low and perhaps coolant-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.7 C}
    note: "ect goes from 111 C to 105.7 C with ac_temp 98.7 C, while coolant-low and coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {ect: 96.7 C}
    note: "ect goes from 105.7 C to 96.7 C with ac_temp 98.7 C, while coolant-low and perhaps coolant-high are active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 96.7 C to 80 C with ac_temp 98.7 C, while perhaps coolant-low and perhaps coolant-high are active; or ac-high went wrong in the 7 changes before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 105.7 C}
    note: "ect goes from 80 C to 105.7 C with ac_temp 98.7 C; or coolant-low went wrong in the 5 changes before"
  - expect: {fan: low}
---
format: 1
name: "Transitions, part 2"
system: deville
tags: [transitions]
follow_rules: true
start: {ac_temp: 98.7 C}
steps:
  - expect: {fan: off}
  - set: {ac_temp: 40 C}
    note: ac_temp goes from 98.7 C to 40 C with ect 80 C
  - expect: {fan: off}
  - set: {ect: 105.7 C, ac_temp: 98.7 C}
    note: ect goes from 80 C to 105.7 C and ac_temp goes from 40 C to 98.7 C
  - expect: {fan: low}
  - set: {ect: 96.7 C}
    note: "ect goes from 105.7 C to 96.7 C with ac_temp 98.7 C, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 105.7 C}
    note: "ect goes from 96.7 C to 105.7 C with ac_temp 98.7 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac_temp: 104 C}
    note: "ac_temp goes from 98.7 C to 104 C with ect 105.7 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {ac_temp: 98.7 C}
    note: "ac_temp goes from 104 C to 98.7 C with ect 105.7 C, while coolant-low and ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 105.7 C, while coolant-low and perhaps ac-high are active; or coolant-high went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 111 C}
    note: "ect goes from 105.7 C to 111 C with ac_temp 40 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 105.7 C}
    note: "ect goes from 111 C to 105.7 C with ac_temp 40 C, while coolant-low and coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {ect: 96.7 C}
    note: "ect goes from 105.7 C to 96.7 C with ac_temp 40 C, while coolant-low and perhaps coolant-high are active"
  - wait: 3 s
  - set: {ect: 105.7 C}
    note: "ect goes from 96.7 C to 105.7 C with ac_temp 40 C, while perhaps coolant-low and perhaps coolant-high are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ect: 111 C}
    note: "ect goes from 105.7 C to 111 C with ac_temp 40 C, while coolant-low and perhaps coolant-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 96.7 C}
    note: "ect goes from 111 C to 96.7 C with ac_temp 40 C, while coolant-low and coolant-high are active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 96.7 C to 80 C with ac_temp 40 C, while perhaps coolant-low and perhaps coolant-high are active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 105.7 C}
    note: "ect goes from 80 C to 105.7 C with ac_temp 40 C; or coolant-low went wrong in the 4 changes before"
  - expect: {fan: low}
  - set: {ac_temp: 98.7 C}
    note: "ac_temp goes from 40 C to 98.7 C with ect 105.7 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 105.7 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 111 C, ac_temp: 104 C}
    note: "ect goes from 105.7 C to 111 C and ac_temp goes from 40 C to 104 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {ac_temp: 98.7 C}
    note: "ac_temp goes from 104 C to 98.7 C with ect 111 C, while coolant-low, coolant-high and ac-high are active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 111 C, while coolant-low, coolant-high and perhaps ac-high are active"
  - expect: {fan: high}
  - set: {ac_temp: 98.7 C}
    note: "ac_temp goes from 40 C to 98.7 C with ect 111 C, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 111 C to 80 C with ac_temp 98.7 C, while coolant-low and coolant-high are active; or ac-high went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 105.7 C, ac_temp: 104 C}
    note: ect goes from 80 C to 105.7 C and ac_temp goes from 98.7 C to 104 C
  - expect: {fan: high}
  - set: {ect: 96.7 C}
    note: "ect goes from 105.7 C to 96.7 C with ac_temp 104 C, while coolant-low and ac-high are active"
  - expect: {fan: high}
  - set: {ac_temp: 98.7 C}
    note: "ac_temp goes from 104 C to 98.7 C with ect 96.7 C, while perhaps coolant-low and ac-high are active"
  - wait: 3 s
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 96.7 C, while perhaps coolant-low and perhaps ac-high are active; or coolant-high went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: [off, low], for: 1 s}
  - set: {ac_temp: 98.7 C}
    note: "ac_temp goes from 40 C to 98.7 C with ect 96.7 C, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 96.7 C, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 105.7 C}
    note: "ect goes from 96.7 C to 105.7 C with ac_temp 40 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 96.7 C, ac_temp: 104 C}
    note: "ect goes from 105.7 C to 96.7 C and ac_temp goes from 40 C to 104 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 96.7 C to 80 C with ac_temp 104 C, while perhaps coolant-low and ac-high are active"
  - expect: {fan: high}
  - set: {ect: 96.7 C}
    note: "ect goes from 80 C to 96.7 C with ac_temp 104 C, while ac-high is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 104 C to 40 C with ect 96.7 C, while ac-high is active; or coolant-low went wrong in the 2 changes before; or coolant-high went wrong in the change before"
  - expect: {fan: off}
---
format: 1
name: "Transitions, part 3"
system: deville
tags: [transitions]
follow_rules: true
start: {ect: 96.7 C, ac_temp: 98.7 C}
steps:
  - expect: {fan: off}
  - set: {ect: 105.7 C}
    note: ect goes from 96.7 C to 105.7 C with ac_temp 98.7 C
  - expect: {fan: low}
  - set: {ect: 111 C}
    note: "ect goes from 105.7 C to 111 C with ac_temp 98.7 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 111 C to 80 C with ac_temp 98.7 C, while coolant-low and coolant-high are active; or ac-high went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 111 C}
    note: ect goes from 80 C to 111 C with ac_temp 98.7 C
  - expect: {fan: high}
  - set: {ac_temp: 104 C}
    note: "ac_temp goes from 98.7 C to 104 C with ect 111 C, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 105.7 C}
    note: "ect goes from 111 C to 105.7 C with ac_temp 104 C, while coolant-low, coolant-high and ac-high are active"
  - expect: {fan: high}
  - set: {ect: 96.7 C}
    note: "ect goes from 105.7 C to 96.7 C with ac_temp 104 C, while coolant-low, perhaps coolant-high and ac-high are active"
  - expect: {fan: high}
  - set: {ac_temp: 98.7 C}
    note: "ac_temp goes from 104 C to 98.7 C with ect 96.7 C, while perhaps coolant-low, perhaps coolant-high and ac-high are active"
  - wait: 3 s
  - set: {ac_temp: 104 C}
    note: "ac_temp goes from 98.7 C to 104 C with ect 96.7 C, while perhaps coolant-low, perhaps coolant-high and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.7 C}
    note: "ect goes from 96.7 C to 105.7 C with ac_temp 104 C, while perhaps coolant-low, perhaps coolant-high and ac-high are active"
  - expect: {fan: high}
  - set: {ect: 111 C}
    note: "ect goes from 105.7 C to 111 C with ac_temp 104 C, while coolant-low, perhaps coolant-high and ac-high are active"
  - expect: {fan: high}
  - set: {ect: 96.7 C, ac_temp: 98.7 C}
    note: "ect goes from 111 C to 96.7 C and ac_temp goes from 104 C to 98.7 C, while coolant-low, coolant-high and ac-high are active"
  - wait: 3 s
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 96.7 C, while perhaps coolant-low, perhaps coolant-high and perhaps ac-high are active"
  - wait: 3 s
  - set: {ac_temp: 98.7 C}
    note: "ac_temp goes from 40 C to 98.7 C with ect 96.7 C, while perhaps coolant-low and perhaps coolant-high are active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 96.7 C to 80 C with ac_temp 98.7 C, while perhaps coolant-low and perhaps coolant-high are active; or ac-high went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 96.7 C, ac_temp: 104 C}
    note: ect goes from 80 C to 96.7 C and ac_temp goes from 98.7 C to 104 C
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 96.7 C to 80 C with ac_temp 104 C, while ac-high is active"
  - expect: {fan: high}
  - set: {ect: 105.7 C, ac_temp: 98.7 C}
    note: "ect goes from 80 C to 105.7 C and ac_temp goes from 104 C to 98.7 C, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 111 C}
    note: "ect goes from 105.7 C to 111 C with ac_temp 98.7 C, while coolant-low and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 104 C}
    note: "ac_temp goes from 98.7 C to 104 C with ect 111 C, while coolant-low, coolant-high and perhaps ac-high are active"
  - expect: {fan: high}
  - set: {ect: 80 C, ac_temp: 98.7 C}
    note: "ect goes from 111 C to 80 C and ac_temp goes from 104 C to 98.7 C, while coolant-low, coolant-high and ac-high are active"
  - expect: {fan: [off, high]}
  - set: {ac_temp: 104 C}
    note: "ac_temp goes from 98.7 C to 104 C with ect 80 C, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.7 C, ac_temp: 98.7 C}
    note: "ect goes from 80 C to 105.7 C and ac_temp goes from 104 C to 98.7 C, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 96.7 C}
    note: "ect goes from 105.7 C to 96.7 C with ac_temp 98.7 C, while coolant-low and perhaps ac-high are active"
  - wait: 3 s
  - set: {ac_temp: 104 C}
    note: "ac_temp goes from 98.7 C to 104 C with ect 96.7 C, while perhaps coolant-low and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 104 C to 40 C with ect 96.7 C, while perhaps coolant-low and ac-high are active; or coolant-high went wrong in the 2 changes before"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 104 C}
    note: "ac_temp goes from 40 C to 104 C with ect 96.7 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.7 C}
    note: "ect goes from 96.7 C to 105.7 C with ac_temp 104 C, while perhaps coolant-low and ac-high are active"
  - expect: {fan: high}
  - set: {ac_temp: 98.7 C}
    note: "ac_temp goes from 104 C to 98.7 C with ect 105.7 C, while coolant-low and ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 104 C}
    note: "ac_temp goes from 98.7 C to 104 C with ect 105.7 C, while coolant-low and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 104 C to 40 C with ect 105.7 C, while coolant-low and ac-high are active; or coolant-high went wrong in the 3 changes before"
  - expect: {fan: low}
  - set: {ect: 96.7 C, ac_temp: 98.7 C}
    note: "ect goes from 105.7 C to 96.7 C and ac_temp goes from 40 C to 98.7 C, while coolant-low is active"
  - expect: {fan: [off, low]}
---
format: 1
name: "Transitions, part 4"
system: deville
tags: [transitions]
follow_rules: true
start: {ect: 96.7 C, ac_temp: 98.7 C}
steps:
  - expect: {fan: off}
  - set: {ac_temp: 40 C}
    note: ac_temp goes from 98.7 C to 40 C with ect 96.7 C
  - expect: {fan: off}
  - set: {ect: 111 C, ac_temp: 98.7 C}
    note: ect goes from 96.7 C to 111 C and ac_temp goes from 40 C to 98.7 C
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 111 C, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 96.7 C, ac_temp: 98.7 C}
    note: "ect goes from 111 C to 96.7 C and ac_temp goes from 40 C to 98.7 C, while coolant-low and coolant-high are active"
  - wait: 3 s
  - set: {ac_temp: 104 C}
    note: "ac_temp goes from 98.7 C to 104 C with ect 96.7 C, while perhaps coolant-low and perhaps coolant-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 96.7 C to 80 C with ac_temp 104 C, while perhaps coolant-low, perhaps coolant-high and ac-high are active"
  - expect: {fan: high}
  - set: {ect: 96.7 C}
    note: "ect goes from 80 C to 96.7 C with ac_temp 104 C, while ac-high is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 104 C to 40 C with ect 96.7 C, while ac-high is active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 105.7 C, ac_temp: 104 C}
    note: ect goes from 96.7 C to 105.7 C and ac_temp goes from 40 C to 104 C
  - expect: {fan: high}
  - set: {ect: 111 C}
    note: "ect goes from 105.7 C to 111 C with ac_temp 104 C, while coolant-low and ac-high are active"
  - expect: {fan: high}
  - set: {ect: 105.7 C, ac_temp: 98.7 C}
    note: "ect goes from 111 C to 105.7 C and ac_temp goes from 104 C to 98.7 C, while coolant-low, coolant-high and ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 104 C}
    note: "ac_temp goes from 98.7 C to 104 C with ect 105.7 C, while coolant-low, perhaps coolant-high and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 96.7 C}
    note: "ect goes from 105.7 C to 96.7 C with ac_temp 104 C, while coolant-low, perhaps coolant-high and ac-high are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 96.7 C to 80 C with ac_temp 104 C, while perhaps coolant-low, perhaps coolant-high and ac-high are active"
  - expect: {fan: high}
  - set: {ect: 105.7 C, ac_temp: 40 C}
    note: "ect goes from 80 C to 105.7 C and ac_temp goes from 104 C to 40 C, while ac-high is active; or coolant-high went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 96.7 C, ac_temp: 98.7 C}
    note: "ect goes from 105.7 C to 96.7 C and ac_temp goes from 40 C to 98.7 C, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 80 C}
    note: "ect goes from 96.7 C to 80 C with ac_temp 98.7 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 96.7 C, ac_temp: 104 C}
    note: ect goes from 80 C to 96.7 C and ac_temp goes from 98.7 C to 104 C
  - expect: {fan: high}
  - set: {ect: 105.7 C}
    note: "ect goes from 96.7 C to 105.7 C with ac_temp 104 C, while ac-high is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 104 C to 40 C with ect 105.7 C, while coolant-low and ac-high are active; or coolant-high went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 96.7 C, ac_temp: 98.7 C}
    note: "ect goes from 105.7 C to 96.7 C and ac_temp goes from 40 C to 98.7 C, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 104 C}
    note: "ac_temp goes from 98.7 C to 104 C with ect 96.7 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 104 C to 40 C with ect 96.7 C, while perhaps coolant-low and ac-high are active; or coolant-high went wrong in the change before"
  - expect: {fan: [off, low]}
  - set: {ect: 111 C, ac_temp: 98.7 C}
    note: "ect goes from 96.7 C to 111 C and ac_temp goes from 40 C to 98.7 C, while perhaps coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 105.7 C}
    note: "ect goes from 111 C to 105.7 C with ac_temp 98.7 C, while coolant-low and coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 105.7 C, while coolant-low and perhaps coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {ect: 96.7 C, ac_temp: 98.7 C}
    note: "ect goes from 105.7 C to 96.7 C and ac_temp goes from 40 C to 98.7 C, while coolant-low and perhaps coolant-high are active"
  - wait: 3 s
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 96.7 C, while perhaps coolant-low and perhaps coolant-high are active"
  - wait: 3 s
  - set: {ect: 105.7 C, ac_temp: 98.7 C}
    note: "ect goes from 96.7 C to 105.7 C and ac_temp goes from 40 C to 98.7 C, while perhaps coolant-low and perhaps coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 104 C}
    note: "ac_temp goes from 98.7 C to 104 C with ect 105.7 C, while coolant-low and perhaps coolant-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 98.7 C}
    note: "ect goes from 105.7 C to 80 C and ac_temp goes from 104 C to 98.7 C, while coolant-low, perhaps coolant-high and ac-high are active"
  - expect: {fan: [off, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 80 C, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
---
format: 1
name: "Transitions, part 5"
system: deville
tags: [transitions]
follow_rules: true
start: {ac_temp: 104 C}
steps:
  - expect: {fan: high}
  - set: {ect: 96.7 C, ac_temp: 98.7 C}
    note: "ect goes from 80 C to 96.7 C and ac_temp goes from 104 C to 98.7 C, while ac-high is active"
  - expect: {fan: [off, high]}
  - set: {ect: 80 C}
    note: "ect goes from 96.7 C to 80 C with ac_temp 98.7 C, while perhaps ac-high is active"
  - expect: {fan: [off, high]}
  - set: {ect: 96.7 C}
    note: "ect goes from 80 C to 96.7 C with ac_temp 98.7 C, while perhaps ac-high is active"
  - expect: {fan: [off, high]}
  - set: {ect: 105.7 C}
    note: "ect goes from 96.7 C to 105.7 C with ac_temp 98.7 C, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 105.7 C, while coolant-low and perhaps ac-high are active; or coolant-high went wrong in the change before"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 96.7 C, ac_temp: 104 C}
    note: "ect goes from 105.7 C to 96.7 C and ac_temp goes from 40 C to 104 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {ac_temp: 98.7 C}
    note: "ac_temp goes from 104 C to 98.7 C with ect 96.7 C, while perhaps coolant-low and ac-high are active"
  - wait: 3 s
  - set: {ect: 105.7 C}
    note: "ect goes from 96.7 C to 105.7 C with ac_temp 98.7 C, while perhaps coolant-low and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 105.7 C, while coolant-low and perhaps ac-high are active; or coolant-high went wrong in the change before"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 96.7 C, ac_temp: 104 C}
    note: "ect goes from 105.7 C to 96.7 C and ac_temp goes from 40 C to 104 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {ac_temp: 98.7 C}
    note: "ac_temp goes from 104 C to 98.7 C with ect 96.7 C, while perhaps coolant-low and ac-high are active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 96.7 C to 80 C with ac_temp 98.7 C, while perhaps coolant-low and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: [off, high], for: 1 s}
  - set: {ect: 96.7 C}
    note: "ect goes from 80 C to 96.7 C with ac_temp 98.7 C, while perhaps ac-high is active"
  - expect: {fan: [off, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 96.7 C, while perhaps ac-high is active; or coolant-low went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 111 C, ac_temp: 104 C}
    note: ect goes from 96.7 C to 111 C and ac_temp goes from 40 C to 104 C
  - expect: {fan: high}
  - set: {ect: 96.7 C, ac_temp: 98.7 C}
    note: "ect goes from 111 C to 96.7 C and ac_temp goes from 104 C to 98.7 C, while coolant-low, coolant-high and ac-high are active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 96.7 C to 80 C with ac_temp 98.7 C, while perhaps coolant-low, perhaps coolant-high and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: [off, high], for: 1 s}
  - set: {ect: 96.7 C}
    note: "ect goes from 80 C to 96.7 C with ac_temp 98.7 C, while perhaps ac-high is active"
  - expect: {fan: [off, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 96.7 C, while perhaps ac-high is active; or coolant-low went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 111 C, ac_temp: 104 C}
    note: ect goes from 96.7 C to 111 C and ac_temp goes from 40 C to 104 C
  - expect: {fan: high}
  - set: {ect: 96.7 C, ac_temp: 98.7 C}
    note: "ect goes from 111 C to 96.7 C and ac_temp goes from 104 C to 98.7 C, while coolant-low, coolant-high and ac-high are active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 96.7 C to 80 C with ac_temp 98.7 C, while perhaps coolant-low, perhaps coolant-high and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: [off, high], for: 1 s}
  - set: {ect: 105.7 C}
    note: "ect goes from 80 C to 105.7 C with ac_temp 98.7 C, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 98.7 C to 40 C with ect 105.7 C, while coolant-low and perhaps ac-high are active; or coolant-high went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
