# The parts of the generated tour that 'fanbench prove' finds the other files to need.

format: 1
name: "Transitions of ac-high and sensor-failed, part 1"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: open}
steps:
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C with ect open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp 68.7 C, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 68.7 C, while sensor-failed is active; or ac-high went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: open}
    note: ect goes from 80 C to open with ac_temp 68.7 C
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 68.7 C, while sensor-failed is active; or ac-high went wrong in the change before"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac_temp: open}
    note: ac_temp goes from 68.7 C to open with ect 80 C
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 80 C, while perhaps ac-high and sensor-failed are active"
  - expect: {fan: off}
  - set: {ect: short, ac_temp: open}
    note: ect goes from 80 C to short and ac_temp goes from 40 C to open
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from open to 68.7 C with ect short, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp 68.7 C, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp 68.7 C, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from 68.7 C to short with ect short, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from short to 68.7 C with ect short, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with ect short, while perhaps ac-high and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 74 C, while ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp 74 C, while ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 74 C, while ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp 74 C, while ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from 74 C to open with ect short, while ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from open to 74 C with ect short, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from 74 C to short with ect short, while ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect short, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C with ect short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp 68.7 C, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 68.7 C, while sensor-failed is active; or ac-high went wrong in the 3 changes before"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac_temp: short}
    note: ac_temp goes from 68.7 C to short with ect 80 C
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 80 C, while perhaps ac-high and sensor-failed are active"
  - expect: {fan: off}
  - set: {ect: open, ac_temp: 68.7 C}
    note: ect goes from 80 C to open and ac_temp goes from 40 C to 68.7 C
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 68.7 C to short with ect open, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from short to 74 C with ect open, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp 74 C, while ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp 74 C, while ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
---
format: 1
name: "Transitions of ac-high and sensor-failed, part 2"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: 68.7 C}
steps:
  - expect: {fan: low}
  - set: {ect: short}
    note: ect goes from 80 C to short with ac_temp 68.7 C
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 68.7 C, while sensor-failed is active; or ac-high went wrong in the change before"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: open, ac_temp: open}
    note: ect goes from 80 C to open and ac_temp goes from 68.7 C to open
  - expect: {fan: high}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from open to 74 C with ect open, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with ect open, while ac-high and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 68.7 C to open with ect open, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from open to 68.7 C with ect open, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with ect open, while perhaps ac-high and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 74 C to short with ect open, while ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from short to 68.7 C with ect open, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 68.7 C, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp 68.7 C, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from 68.7 C to short with ect open, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect open, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 68.7 C}
    note: "ect goes from open to 80 C and ac_temp goes from 40 C to 68.7 C, while sensor-failed is active; or ac-high went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: short}
    note: ect goes from 80 C to short with ac_temp 68.7 C
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with ect short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with ect short, while ac-high and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 68.7 C, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp 68.7 C, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from 68.7 C to open with ect short, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect short, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 68.7 C}
    note: "ect goes from short to 80 C and ac_temp goes from 40 C to 68.7 C, while sensor-failed is active; or ac-high went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: open}
    note: ect goes from 80 C to open with ac_temp 68.7 C
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with ect open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 74 C to open with ect open, while ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect open, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 68.7 C}
    note: "ect goes from open to 80 C and ac_temp goes from 40 C to 68.7 C, while sensor-failed is active; or ac-high went wrong in the change before"
  - expect: {fan: low}
  - set: {ac_temp: 74 C}
    note: ac_temp goes from 68.7 C to 74 C with ect 80 C
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 74 C to short with ect 80 C, while ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from short to 68.7 C with ect 80 C, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect 80 C, while perhaps ac-high is active; or sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
---
format: 1
name: "Transitions of ac-high and sensor-failed, part 3"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: open}
steps:
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from open to 68.7 C with ect 80 C, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect 80 C, while perhaps ac-high is active; or sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 74 C}
    note: ac_temp goes from 40 C to 74 C with ect 80 C
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 74 C to open with ect 80 C, while ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from open to 74 C with ect 80 C, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 74 C to 40 C with ect 80 C, while ac-high is active; or sensor-failed went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: short, ac_temp: 68.7 C}
    note: ect goes from 80 C to short and ac_temp goes from 40 C to 68.7 C
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 68.7 C to short with ect short, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from short to 74 C with ect short, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 68.7 C}
    note: "ect goes from short to 80 C and ac_temp goes from 74 C to 68.7 C, while ac-high and sensor-failed are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: short}
    note: "ac_temp goes from 68.7 C to short with ect 80 C, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from short to 74 C with ect 80 C, while perhaps ac-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 74 C to 40 C with ect 80 C, while ac-high is active; or sensor-failed went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: short, ac_temp: 68.7 C}
    note: ect goes from 80 C to short and ac_temp goes from 40 C to 68.7 C
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open, ac_temp: 68.7 C}
    note: "ect goes from short to open and ac_temp goes from 40 C to 68.7 C, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short, ac_temp: 68.7 C}
    note: "ect goes from open to short and ac_temp goes from 40 C to 68.7 C, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 68.7 C to open with ect short, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open, ac_temp: 68.7 C}
    note: "ect goes from short to open and ac_temp goes from open to 68.7 C, while perhaps ac-high and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect open, while perhaps ac-high and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 80 C, ac_temp: 68.7 C}
    note: "ect goes from open to 80 C and ac_temp goes from 40 C to 68.7 C, while sensor-failed is active; or ac-high went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: open}
    note: ect goes from 80 C to open with ac_temp 68.7 C
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from 68.7 C to open with ect open, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 68.7 C}
    note: "ect goes from open to 80 C and ac_temp goes from open to 68.7 C, while perhaps ac-high and sensor-failed are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: open}
    note: "ac_temp goes from 68.7 C to open with ect 80 C, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short, ac_temp: 68.7 C}
    note: "ect goes from 80 C to short and ac_temp goes from open to 68.7 C, while perhaps ac-high and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect short, while perhaps ac-high and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C with ect short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 68.7 C, while sensor-failed is active; or ac-high went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
---
format: 1
name: "Transitions of ac-low and ac-high, part 1"
system: eldorado-seville
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ac_temp: 58.7 C}
    note: ac_temp goes from 40 C to 58.7 C
  - expect: {fan: off}
  - set: {ac_temp: 68.7 C}
    note: ac_temp goes from 58.7 C to 68.7 C
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 68.7 C to 58.7 C, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 58.7 C to 68.7 C, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C, while ac-low is active"
  - expect: {fan: high}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 74 C to 58.7 C, while ac-low and ac-high are active"
  - wait: 3 s
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 58.7 C to 68.7 C, while perhaps ac-low and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 68.7 C to 58.7 C, while ac-low and perhaps ac-high are active"
  - wait: 3 s
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C, while perhaps ac-low and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C; or ac-low went wrong in the 3 changes before"
  - expect: {fan: low}
---
format: 1
name: "Transitions of ac-low and coolant-high, part 1"
system: eldorado-seville
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 107.1 C}
    note: ect goes from 80 C to 107.1 C with ac_temp 40 C
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: ac_temp goes from 40 C to 58.7 C with ect 107.1 C
  - expect: {fan: low}
  - set: {ect: 110.7 C}
    note: ect goes from 107.1 C to 110.7 C with ac_temp 58.7 C
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with ac_temp 58.7 C, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp 58.7 C, while perhaps coolant-high is active; or ac-low went wrong in the 3 changes before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 107.1 C}
    note: ect goes from 80 C to 107.1 C with ac_temp 58.7 C
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp 58.7 C; or ac-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ac_temp: 65 C}
    note: ac_temp goes from 58.7 C to 65 C with ect 80 C
  - expect: {fan: low}
  - set: {ect: 107.1 C}
    note: "ect goes from 80 C to 107.1 C with ac_temp 65 C, while ac-low is active"
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with ect 107.1 C, while ac-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp 58.7 C, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 107.1 C}
    note: "ect goes from 80 C to 107.1 C with ac_temp 58.7 C, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with ac_temp 58.7 C, while perhaps ac-low is active"
  - expect: {fan: high}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect 110.7 C, while perhaps ac-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with ac_temp 65 C, while ac-low and coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with ect 107.1 C, while ac-low and perhaps coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect 107.1 C, while perhaps ac-low and perhaps coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with ac_temp 65 C, while ac-low and perhaps coolant-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with ect 110.7 C, while ac-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with ac_temp 58.7 C, while perhaps ac-low and coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect 107.1 C, while perhaps ac-low and perhaps coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 40 C to 58.7 C with ect 107.1 C, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with ac_temp 58.7 C, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 110.7 C to 80 C with ac_temp 58.7 C, while coolant-high is active; or ac-low went wrong in the 3 changes before"
  - expect: {fan: off}
  - set: {ect: 107.1 C}
    note: ect goes from 80 C to 107.1 C with ac_temp 58.7 C
  - expect: {fan: low}
  - set: {ac_temp: 65 C}
    note: ac_temp goes from 58.7 C to 65 C with ect 107.1 C
  - expect: {fan: low}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with ac_temp 65 C, while ac-low is active"
  - expect: {fan: high}
  - set: {ect: 107.1 C, ac_temp: 58.7 C}
    note: "ect goes from 110.7 C to 107.1 C and ac_temp goes from 65 C to 58.7 C, while ac-low and coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with ac_temp 58.7 C, while perhaps ac-low and perhaps coolant-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect 110.7 C, while perhaps ac-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 40 C to 58.7 C with ect 110.7 C, while coolant-high is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 110.7 C to 80 C with ac_temp 58.7 C, while coolant-high is active; or ac-low went wrong in the 2 changes before"
  - expect: {fan: off}
---
format: 1
name: "Transitions of ac-low and coolant-high, part 2"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: 107.1 C}
steps:
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: ect goes from 107.1 C to 80 C with ac_temp 40 C
  - expect: {fan: off}
  - set: {ect: 110.7 C, ac_temp: 58.7 C}
    note: ect goes from 80 C to 110.7 C and ac_temp goes from 40 C to 58.7 C
  - expect: {fan: high}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect 110.7 C, while coolant-high is active"
  - expect: {fan: high}
  - set: {ect: 107.1 C, ac_temp: 58.7 C}
    note: "ect goes from 110.7 C to 107.1 C and ac_temp goes from 65 C to 58.7 C, while ac-low and coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp 58.7 C, while perhaps ac-low and perhaps coolant-high are active"
  - wait: 2 s
  - expect: {fan: [off, low], for: 1 s}
  - set: {ect: 107.1 C}
    note: "ect goes from 80 C to 107.1 C with ac_temp 58.7 C, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect 107.1 C, while perhaps ac-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp 65 C, while ac-low is active"
  - expect: {fan: low}
  - set: {ect: 107.1 C, ac_temp: 58.7 C}
    note: "ect goes from 80 C to 107.1 C and ac_temp goes from 65 C to 58.7 C, while ac-low is active"
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect 107.1 C, while perhaps ac-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C, ac_temp: 58.7 C}
    note: "ect goes from 107.1 C to 80 C and ac_temp goes from 40 C to 58.7 C; or ac-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 110.7 C}
    note: ect goes from 80 C to 110.7 C with ac_temp 58.7 C
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect 110.7 C, while coolant-high is active"
  - expect: {fan: high}
  - set: {ect: 107.1 C, ac_temp: 58.7 C}
    note: "ect goes from 110.7 C to 107.1 C and ac_temp goes from 40 C to 58.7 C, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect 107.1 C, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp 40 C, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 107.1 C, ac_temp: 58.7 C}
    note: ect goes from 80 C to 107.1 C and ac_temp goes from 40 C to 58.7 C
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: ac_temp goes from 58.7 C to 40 C with ect 107.1 C
  - expect: {fan: low}
  - set: {ect: 110.7 C, ac_temp: 58.7 C}
    note: ect goes from 107.1 C to 110.7 C and ac_temp goes from 40 C to 58.7 C
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with ac_temp 58.7 C, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect 107.1 C, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp 65 C, while ac-low and perhaps coolant-high are active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
---
format: 1
name: "Transitions of ac-low and sensor-failed, part 1"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: open}
steps:
  - expect: {fan: high}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 40 C to 58.7 C with ect open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp 58.7 C, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 58.7 C, while sensor-failed is active; or ac-low went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: open}
    note: ect goes from 80 C to open with ac_temp 58.7 C
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 58.7 C, while sensor-failed is active; or ac-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ac_temp: short}
    note: ac_temp goes from 58.7 C to short with ect 80 C
  - expect: {fan: high}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from short to 58.7 C with ect 80 C, while perhaps ac-low and sensor-failed are active"
  - wait: 3 s
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect 80 C, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with ect 80 C, while ac-low is active"
  - wait: 3 s
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect 80 C, while perhaps ac-low is active; or sensor-failed went wrong in the 3 changes before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 40 C to 65 C with ect 80 C; or ac-low went wrong in the 3 changes before"
  - expect: {fan: low}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp 65 C, while ac-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with ect short, while ac-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 58.7 C to open with ect short, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from open to 58.7 C with ect short, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect short, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 65 C, while ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp 65 C, while ac-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from 65 C to open with ect short, while ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from open to 65 C with ect short, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp 65 C, while ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from 65 C to short with ect open, while ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from short to 58.7 C with ect open, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect open, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp 65 C, while ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from 65 C to short with ect short, while ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from short to 58.7 C with ect short, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 58.7 C, while perhaps ac-low and sensor-failed are active"
  - wait: 3 s
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp 58.7 C, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect short, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 40 C to 58.7 C with ect short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp 58.7 C, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 58.7 C, while sensor-failed is active; or ac-low went wrong in the 3 changes before"
  - expect: {fan: off}
---
format: 1
name: "Transitions of ac-low and sensor-failed, part 2"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: 58.7 C}
steps:
  - expect: {fan: off}
  - set: {ect: short}
    note: ect goes from 80 C to short with ac_temp 58.7 C
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 58.7 C, while sensor-failed is active; or ac-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ac_temp: open}
    note: ac_temp goes from 58.7 C to open with ect 80 C
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 80 C, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: off}
  - set: {ect: open, ac_temp: 58.7 C}
    note: ect goes from 80 C to open and ac_temp goes from 40 C to 58.7 C
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 58.7 C to open with ect open, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from open to 65 C with ect open, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with ect open, while ac-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 58.7 C to short with ect open, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from short to 65 C with ect open, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 65 C, while ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp 65 C, while ac-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from 65 C to open with ect open, while ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from open to 58.7 C with ect open, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp 58.7 C, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from 58.7 C to short with ect short, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from short to 65 C with ect short, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with ect short, while ac-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp 58.7 C, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 58.7 C, while perhaps ac-low and sensor-failed are active"
  - wait: 3 s
  - set: {ac_temp: short}
    note: "ac_temp goes from 58.7 C to short with ect 80 C, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 80 C, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: off}
  - set: {ect: short, ac_temp: 58.7 C}
    note: ect goes from 80 C to short and ac_temp goes from 40 C to 58.7 C
  - expect: {fan: high}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp 65 C, while ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with ect open, while ac-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp 58.7 C, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 58.7 C, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: [off, low]}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp 58.7 C, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect open, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp 65 C, while ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 65 C, while ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
---
format: 1
name: "Transitions of ac-low and sensor-failed, part 3"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: open}
steps:
  - expect: {fan: high}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from open to 58.7 C with ect 80 C, while perhaps ac-low and sensor-failed are active"
  - wait: 3 s
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect 80 C, while perhaps ac-low is active; or sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: open, ac_temp: 58.7 C}
    note: ect goes from 80 C to open and ac_temp goes from 40 C to 58.7 C
  - expect: {fan: high}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 65 C, while ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp 65 C, while ac-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from 65 C to short with ect open, while ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect open, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 58.7 C}
    note: "ect goes from open to 80 C and ac_temp goes from 40 C to 58.7 C, while sensor-failed is active; or ac-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: short}
    note: ect goes from 80 C to short with ac_temp 58.7 C
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 58.7 C to short with ect short, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect short, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 58.7 C}
    note: "ect goes from short to 80 C and ac_temp goes from 40 C to 58.7 C, while sensor-failed is active; or ac-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: short}
    note: ect goes from 80 C to short with ac_temp 58.7 C
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 58.7 C to open with ect short, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect short, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 58.7 C}
    note: "ect goes from short to 80 C and ac_temp goes from 40 C to 58.7 C, while sensor-failed is active; or ac-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ac_temp: 65 C}
    note: ac_temp goes from 58.7 C to 65 C with ect 80 C
  - expect: {fan: low}
  - set: {ac_temp: open}
    note: "ac_temp goes from 65 C to open with ect 80 C, while ac-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from open to 65 C with ect 80 C, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 65 C to 40 C with ect 80 C, while ac-low is active; or sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 40 C to 65 C with ect 80 C; or ac-low went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {ac_temp: short}
    note: "ac_temp goes from 65 C to short with ect 80 C, while ac-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from short to 65 C with ect 80 C, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 65 C to 40 C with ect 80 C, while ac-low is active; or sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 40 C to 65 C with ect 80 C; or ac-low went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {ect: short, ac_temp: 58.7 C}
    note: "ect goes from 80 C to short and ac_temp goes from 65 C to 58.7 C, while ac-low is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp 58.7 C, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 58.7 C, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: [off, low]}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp 58.7 C, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect short, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 65 C to open with ect short, while ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
---
format: 1
name: "Transitions of ac-low and sensor-failed, part 4"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: open, ac_temp: 58.7 C}
steps:
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 40 C to 65 C with ect open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 65 C to open with ect open, while ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect open, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 58.7 C}
    note: "ect goes from open to 80 C and ac_temp goes from 40 C to 58.7 C, while sensor-failed is active; or ac-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: open}
    note: ect goes from 80 C to open with ac_temp 58.7 C
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 58.7 C to short with ect open, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 58.7 C}
    note: "ect goes from open to 80 C and ac_temp goes from short to 58.7 C, while perhaps ac-low and sensor-failed are active"
  - wait: 3 s
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp 58.7 C, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from 58.7 C to open with ect open, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 65 C}
    note: "ect goes from open to 80 C and ac_temp goes from open to 65 C, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: short}
    note: "ac_temp goes from 65 C to short with ect 80 C, while ac-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from short to 58.7 C with ect 80 C, while perhaps ac-low and sensor-failed are active"
  - wait: 3 s
  - set: {ac_temp: open}
    note: "ac_temp goes from 58.7 C to open with ect 80 C, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from open to 65 C with ect 80 C, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from 65 C to open with ect 80 C, while ac-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short, ac_temp: 58.7 C}
    note: "ect goes from 80 C to short and ac_temp goes from open to 58.7 C, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 58.7 C to open with ect short, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open, ac_temp: 58.7 C}
    note: "ect goes from short to open and ac_temp goes from open to 58.7 C, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect open, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 80 C, ac_temp: 58.7 C}
    note: "ect goes from open to 80 C and ac_temp goes from 40 C to 58.7 C, while sensor-failed is active; or ac-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: short}
    note: ect goes from 80 C to short with ac_temp 58.7 C
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 40 C to 65 C with ect short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 65 C to short with ect short, while ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 40 C}
    note: "ect goes from short to 80 C and ac_temp goes from short to 40 C, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: off}
  - set: {ac_temp: 65 C}
    note: ac_temp goes from 40 C to 65 C with ect 80 C
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with ect 80 C, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: open}
    note: "ac_temp goes from 58.7 C to open with ect 80 C, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
---
format: 1
name: "Transitions of ac-low and sensor-failed, part 5"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: 65 C}
steps:
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with ect 80 C, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: short}
    note: "ac_temp goes from 58.7 C to short with ect 80 C, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 80 C, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: off}
  - set: {ac_temp: 65 C}
    note: ac_temp goes from 40 C to 65 C with ect 80 C
  - expect: {fan: low}
  - set: {ect: open, ac_temp: 58.7 C}
    note: "ect goes from 80 C to open and ac_temp goes from 65 C to 58.7 C, while ac-low is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect open, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 40 C to 58.7 C with ect open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 58.7 C, while sensor-failed is active; or ac-low went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: short, ac_temp: 65 C}
    note: ect goes from 80 C to short and ac_temp goes from 58.7 C to 65 C
  - expect: {fan: high}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with ect short, while ac-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 58.7 C to short with ect short, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 40 C}
    note: "ect goes from short to 80 C and ac_temp goes from short to 40 C, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: off}
  - set: {ac_temp: 65 C}
    note: ac_temp goes from 40 C to 65 C with ect 80 C
  - expect: {fan: low}
  - set: {ect: open, ac_temp: 58.7 C}
    note: "ect goes from 80 C to open and ac_temp goes from 65 C to 58.7 C, while ac-low is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 58.7 C to open with ect open, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 40 C}
    note: "ect goes from open to 80 C and ac_temp goes from open to 40 C, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: off}
  - set: {ac_temp: 65 C}
    note: ac_temp goes from 40 C to 65 C with ect 80 C
  - expect: {fan: low}
  - set: {ect: open, ac_temp: 58.7 C}
    note: "ect goes from 80 C to open and ac_temp goes from 65 C to 58.7 C, while ac-low is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 58.7 C to short with ect open, while perhaps ac-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 40 C}
    note: "ect goes from open to 80 C and ac_temp goes from short to 40 C, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: off}
  - set: {ac_temp: 65 C}
    note: ac_temp goes from 40 C to 65 C with ect 80 C
  - expect: {fan: low}
  - set: {ect: short, ac_temp: 58.7 C}
    note: "ect goes from 80 C to short and ac_temp goes from 65 C to 58.7 C, while ac-low is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect short, while perhaps ac-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 40 C to 58.7 C with ect short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 58.7 C, while sensor-failed is active; or ac-low went wrong in the 2 changes before"
  - expect: {fan: off}
---
format: 1
name: "Transitions of ac-low and slow-with-ac, part 1"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: 58.7 C}
steps:
  - expect: {fan: off}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 58.7 C, vss 0 mph and ac off"
  - expect: {fan: off}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with aat 3 C, vss 0 mph and ac off"
  - expect: {fan: off}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 40 C to 58.7 C with aat 3 C, vss 0 mph and ac off"
  - expect: {fan: off}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 58.7 C, aat 3 C and vss 0 mph"
  - expect: {fan: off}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 58.7 C, vss 0 mph and ac on"
  - expect: {fan: [off, low]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 58.7 C, vss 0 mph and ac on, while slow-with-ac is active; or ac-low went wrong in the change before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 58.7 C, aat 3 C and vss 0 mph"
  - expect: {fan: off}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 58.7 C, aat 3 C and ac off"
  - expect: {fan: off}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 58.7 C, aat 3 C and vss 24 mph"
  - expect: {fan: off}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 58.7 C, aat 3 C and vss 24 mph"
  - expect: {fan: off}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 58.7 C, aat 3 C and ac off"
  - expect: {fan: off}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with aat 3 C, vss 0 mph and ac off"
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with aat 3 C, vss 0 mph and ac off, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 58.7 C, aat 3 C and ac off, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 58.7 C, aat 3 C and ac off, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 58.7 C, vss 0 mph and ac off, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 58.7 C, aat 20 C and ac off, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 58.7 C, vss 24 mph and ac off, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 58.7 C, aat 3 C and vss 24 mph, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 58.7 C, vss 24 mph and ac on, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 58.7 C, aat 20 C and ac on, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 58.7 C, aat 20 C and vss 0 mph, while perhaps ac-low and slow-with-ac are active"
  - expect: {fan: [off, low]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 58.7 C, vss 0 mph and ac off, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 58.7 C, aat 3 C and vss 0 mph, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 58.7 C, aat 3 C and vss 0 mph, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with aat 3 C, vss 0 mph and ac off, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 65 C, vss 0 mph and ac off, while ac-low is active"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 65 C, aat 20 C and vss 0 mph, while ac-low is active"
  - expect: {fan: low}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 65 C, aat 20 C and ac on, while ac-low and slow-with-ac are active"
  - expect: {fan: low}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 65 C, vss 24 mph and ac on, while ac-low is active"
  - expect: {fan: low}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 65 C, aat 3 C and ac on, while ac-low is active"
  - expect: {fan: low}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 65 C, vss 0 mph and ac on, while ac-low is active"
  - expect: {fan: low}
---
format: 1
name: "Transitions of ac-low and slow-with-ac, part 2"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: 58.7 C}
steps:
  - expect: {fan: off}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 58.7 C, aat 20 C and ac off"
  - expect: {fan: off}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 58.7 C, aat 20 C and ac off"
  - expect: {fan: off}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 58.7 C, aat 20 C and vss 0 mph"
  - expect: {fan: [off, low]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 58.7 C, aat 20 C and ac on, while slow-with-ac is active; or ac-low went wrong in the change before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with aat 20 C, vss 24 mph and ac on"
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with aat 20 C, vss 24 mph and ac on, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 58.7 C, aat 20 C and vss 24 mph, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 58.7 C, aat 20 C and ac off, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 58.7 C, aat 20 C and vss 0 mph, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 58.7 C, vss 0 mph and ac on, while perhaps ac-low and slow-with-ac are active"
  - expect: {fan: [off, low]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 58.7 C, aat 3 C and ac on, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with aat 3 C, vss 24 mph and ac on, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 65 C, aat 3 C and vss 24 mph, while ac-low is active"
  - expect: {fan: low}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 65 C, vss 24 mph and ac off, while ac-low is active"
  - expect: {fan: low}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 65 C, vss 24 mph and ac off, while ac-low is active"
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with aat 3 C, vss 24 mph and ac off, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 58.7 C, vss 24 mph and ac off, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with aat 20 C, vss 24 mph and ac off, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 40 C to 58.7 C with aat 20 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with aat 20 C, vss 24 mph and ac off"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 65 C, aat 20 C and vss 24 mph, while ac-low is active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 65 C, aat 20 C and vss 24 mph, while ac-low is active"
  - expect: {fan: low}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 65 C, aat 20 C and ac off, while ac-low is active"
  - expect: {fan: low}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 65 C, vss 0 mph and ac off, while ac-low is active"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 65 C, aat 3 C and vss 0 mph, while ac-low is active"
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with aat 3 C, vss 0 mph and ac on, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 58.7 C, vss 0 mph and ac on, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with aat 20 C, vss 0 mph and ac on, while perhaps ac-low and slow-with-ac are active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 40 C to 58.7 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac is active"
  - expect: {fan: [off, low]}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 58.7 C, aat 20 C and vss 0 mph, while slow-with-ac is active; or ac-low went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {vss: 24 mph, ac: on}
    note: vss goes from 0 mph to 24 mph and ac goes from off to on with ac_temp 58.7 C and aat 20 C
  - expect: {fan: off}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with aat 20 C, vss 24 mph and ac on"
  - expect: {fan: off}
---
format: 1
name: "Transitions of ac-low and slow-with-ac, part 3"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: 65 C}
steps:
  - expect: {fan: low}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 65 C, aat 20 C and ac off, while ac-low is active"
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with aat 20 C, vss 24 mph and ac off, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 58.7 C, aat 20 C and vss 24 mph, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with aat 20 C, vss 24 mph and ac on, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 65 C, aat 20 C and ac on, while ac-low is active"
  - expect: {fan: low}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 65 C, vss 0 mph and ac on, while ac-low and slow-with-ac are active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 65 C, aat 3 C and vss 0 mph, while ac-low is active"
  - expect: {fan: low}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 65 C, aat 3 C and ac off, while ac-low is active"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 65 C, aat 3 C and vss 24 mph, while ac-low is active"
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with aat 3 C, vss 24 mph and ac on, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 58.7 C, aat 3 C and ac on, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with aat 3 C, vss 0 mph and ac on, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 40 C to 58.7 C with aat 3 C, vss 0 mph and ac on"
  - expect: {fan: off}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 58.7 C, aat 3 C and ac on"
  - expect: {fan: off}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with aat 3 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 40 C to 58.7 C with aat 3 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 58.7 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 58.7 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 58.7 C, aat 3 C and ac on"
  - expect: {fan: off}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with aat 3 C, vss 0 mph and ac on"
  - expect: {fan: low}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 65 C, aat 3 C and ac on, while ac-low is active"
  - expect: {fan: low}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 65 C, vss 24 mph and ac on, while ac-low is active"
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with aat 20 C, vss 24 mph and ac on, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with aat 20 C, vss 24 mph and ac on, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 40 C to 58.7 C with aat 20 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 58.7 C, aat 20 C and vss 24 mph"
  - expect: {fan: off}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 58.7 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with aat 3 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 40 C to 58.7 C with aat 3 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 58.7 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 58.7 C, aat 20 C and vss 24 mph"
  - expect: {fan: off}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 58.7 C, aat 20 C and ac on"
  - expect: {fan: [off, low]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 58.7 C, vss 0 mph and ac on, while slow-with-ac is active; or ac-low went wrong in the change before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
---
format: 1
name: "Transitions of ac-low and slow-with-ac, part 4"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: 58.7 C, aat: 3 C}
steps:
  - expect: {fan: off}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 58.7 C, vss 0 mph and ac off"
  - expect: {fan: off}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 58.7 C, aat 20 C and vss 0 mph"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with aat 20 C, vss 0 mph and ac on, while ac-low and slow-with-ac are active"
  - expect: {fan: [off, low]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 58.7 C, aat 20 C and ac on, while perhaps ac-low and slow-with-ac are active"
  - expect: {fan: [off, low]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 58.7 C, vss 24 mph and ac on, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 58.7 C, aat 3 C and vss 24 mph, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with aat 3 C, vss 24 mph and ac off, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 65 C, aat 3 C and ac off, while ac-low is active"
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C, ac: on}
    note: "ac_temp goes from 65 C to 58.7 C and ac goes from off to on with aat 3 C and vss 0 mph, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with aat 3 C, vss 0 mph and ac on, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac_temp: 58.7 C, aat: 20 C}
    note: "ac_temp goes from 65 C to 58.7 C and aat goes from 3 C to 20 C with vss 0 mph and ac on, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with aat 20 C, vss 0 mph and ac on, while perhaps ac-low and slow-with-ac are active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 65 C, aat 20 C and vss 0 mph, while ac-low and slow-with-ac are active"
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C, aat: 3 C}
    note: "ac_temp goes from 65 C to 58.7 C and aat goes from 20 C to 3 C with vss 0 mph and ac off, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with aat 3 C, vss 0 mph and ac off, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 58.7 C, vss: 24 mph}
    note: ac_temp goes from 40 C to 58.7 C and vss goes from 0 mph to 24 mph with aat 3 C and ac off
  - expect: {fan: off}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with aat 3 C, vss 24 mph and ac off"
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C, ac: on}
    note: "ac_temp goes from 65 C to 58.7 C and ac goes from off to on with aat 3 C and vss 24 mph, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with aat 3 C, vss 24 mph and ac on, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 58.7 C, vss: 0 mph}
    note: ac_temp goes from 40 C to 58.7 C and vss goes from 24 mph to 0 mph with aat 3 C and ac on
  - expect: {fan: off}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with aat 3 C, vss 0 mph and ac on"
  - expect: {fan: off}
  - set: {ac_temp: 58.7 C, vss: 24 mph}
    note: ac_temp goes from 40 C to 58.7 C and vss goes from 0 mph to 24 mph with aat 3 C and ac on
  - expect: {fan: off}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with aat 3 C, vss 24 mph and ac on"
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C, ac: off}
    note: "ac_temp goes from 65 C to 58.7 C and ac goes from on to off with aat 3 C and vss 24 mph, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with aat 3 C, vss 24 mph and ac off, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 58.7 C, aat: 20 C}
    note: ac_temp goes from 40 C to 58.7 C and aat goes from 3 C to 20 C with vss 24 mph and ac off
  - expect: {fan: off}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with aat 20 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {ac_temp: 58.7 C, vss: 0 mph}
    note: ac_temp goes from 40 C to 58.7 C and vss goes from 24 mph to 0 mph with aat 20 C and ac off
  - expect: {fan: off}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 58.7 C, aat 20 C and vss 0 mph"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 65 C, vss: 24 mph}
    note: "ac_temp goes from 40 C to 65 C and vss goes from 0 mph to 24 mph with aat 20 C and ac on, while slow-with-ac is active"
  - expect: {fan: low}
---
format: 1
name: "Transitions of ac-low and slow-with-ac, part 5"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: 65 C}
steps:
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C, vss: 24 mph}
    note: "ac_temp goes from 65 C to 58.7 C and vss goes from 0 mph to 24 mph with aat 20 C and ac off, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with aat 20 C, vss 24 mph and ac off, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
---
format: 1
name: "Transitions of coolant-high and ac-high, part 1"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: 107.1 C}
steps:
  - expect: {fan: low}
  - set: {ac_temp: 68.7 C}
    note: ac_temp goes from 40 C to 68.7 C with ect 107.1 C
  - expect: {fan: low}
  - set: {ect: 110.7 C}
    note: ect goes from 107.1 C to 110.7 C with ac_temp 68.7 C
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with ac_temp 68.7 C, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp 68.7 C, while perhaps coolant-high is active; or ac-high went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 107.1 C}
    note: ect goes from 80 C to 107.1 C with ac_temp 68.7 C
  - expect: {fan: low}
  - set: {ac_temp: 74 C}
    note: ac_temp goes from 68.7 C to 74 C with ect 107.1 C
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with ect 107.1 C, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect 107.1 C, while perhaps ac-high is active; or coolant-high went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 110.7 C, ac_temp: 68.7 C}
    note: ect goes from 107.1 C to 110.7 C and ac_temp goes from 40 C to 68.7 C
  - expect: {fan: high}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with ect 110.7 C, while coolant-high is active"
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with ac_temp 74 C, while coolant-high and ac-high are active"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with ect 107.1 C, while perhaps coolant-high and ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with ect 107.1 C, while perhaps coolant-high and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with ac_temp 74 C, while perhaps coolant-high and ac-high are active"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with ect 110.7 C, while coolant-high and ac-high are active"
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with ac_temp 68.7 C, while coolant-high and perhaps ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect 107.1 C, while perhaps coolant-high and perhaps ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C with ect 107.1 C, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with ac_temp 68.7 C, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 110.7 C to 80 C with ac_temp 68.7 C, while coolant-high is active; or ac-high went wrong in the 3 changes before"
  - expect: {fan: low}
  - set: {ect: 107.1 C, ac_temp: 74 C}
    note: ect goes from 80 C to 107.1 C and ac_temp goes from 68.7 C to 74 C
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp 74 C, while ac-high is active"
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from 80 C to 107.1 C with ac_temp 74 C, while ac-high is active"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with ect 107.1 C, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with ect 107.1 C, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 74 C to 40 C with ect 107.1 C, while ac-high is active; or coolant-high went wrong in the 3 changes before"
  - expect: {fan: low}
  - set: {ect: 110.7 C, ac_temp: 68.7 C}
    note: ect goes from 107.1 C to 110.7 C and ac_temp goes from 40 C to 68.7 C
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect 110.7 C, while coolant-high is active"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C with ect 110.7 C, while coolant-high is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 110.7 C to 80 C with ac_temp 68.7 C, while coolant-high is active; or ac-high went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 107.1 C}
    note: ect goes from 80 C to 107.1 C with ac_temp 68.7 C
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: ac_temp goes from 68.7 C to 40 C with ect 107.1 C
  - expect: {fan: low}
---
format: 1
name: "Transitions of coolant-high and ac-high, part 2"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: 107.1 C, ac_temp: 68.7 C}
steps:
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: ect goes from 107.1 C to 80 C with ac_temp 68.7 C
  - expect: {fan: low}
  - set: {ect: 107.1 C, ac_temp: 74 C}
    note: ect goes from 80 C to 107.1 C and ac_temp goes from 68.7 C to 74 C
  - expect: {fan: high}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with ac_temp 74 C, while ac-high is active"
  - expect: {fan: high}
  - set: {ect: 107.1 C, ac_temp: 68.7 C}
    note: "ect goes from 110.7 C to 107.1 C and ac_temp goes from 74 C to 68.7 C, while coolant-high and ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp 68.7 C, while perhaps coolant-high and perhaps ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ect: 107.1 C}
    note: "ect goes from 80 C to 107.1 C with ac_temp 68.7 C, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect 107.1 C, while perhaps ac-high is active; or coolant-high went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 110.7 C, ac_temp: 68.7 C}
    note: ect goes from 107.1 C to 110.7 C and ac_temp goes from 40 C to 68.7 C
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with ac_temp 68.7 C, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with ect 107.1 C, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp 74 C, while perhaps coolant-high and ac-high are active"
  - expect: {fan: high}
  - set: {ect: 107.1 C, ac_temp: 40 C}
    note: "ect goes from 80 C to 107.1 C and ac_temp goes from 74 C to 40 C, while ac-high is active; or coolant-high went wrong in the change before"
  - expect: {fan: low}
  - set: {ac_temp: 74 C}
    note: ac_temp goes from 40 C to 74 C with ect 107.1 C
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with ect 107.1 C, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with ac_temp 68.7 C, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with ect 110.7 C, while coolant-high and perhaps ac-high are active"
  - expect: {fan: high}
  - set: {ect: 107.1 C, ac_temp: 68.7 C}
    note: "ect goes from 110.7 C to 107.1 C and ac_temp goes from 74 C to 68.7 C, while coolant-high and ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with ac_temp 68.7 C, while perhaps coolant-high and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect 110.7 C, while coolant-high and perhaps ac-high are active"
  - expect: {fan: high}
  - set: {ect: 80 C, ac_temp: 68.7 C}
    note: "ect goes from 110.7 C to 80 C and ac_temp goes from 40 C to 68.7 C, while coolant-high is active; or ac-high went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 107.1 C, ac_temp: 74 C}
    note: ect goes from 80 C to 107.1 C and ac_temp goes from 68.7 C to 74 C
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with ect 107.1 C, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp 68.7 C, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 110.7 C, ac_temp: 40 C}
    note: "ect goes from 80 C to 110.7 C and ac_temp goes from 68.7 C to 40 C, while perhaps ac-high is active"
  - expect: {fan: high}
  - set: {ect: 107.1 C, ac_temp: 68.7 C}
    note: "ect goes from 110.7 C to 107.1 C and ac_temp goes from 40 C to 68.7 C, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect 107.1 C, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
---
format: 1
name: "Transitions of coolant-high and sensor-failed, part 1"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: 107.1 C}
steps:
  - expect: {fan: low}
  - set: {ect: open}
    note: ect goes from 107.1 C to open with ac_temp 40 C
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 40 C, while perhaps coolant-high and sensor-failed are active"
  - expect: {fan: off}
  - set: {ect: short, ac_temp: open}
    note: ect goes from 80 C to short and ac_temp goes from 40 C to open
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from short to 107.1 C with ac_temp open, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 107.1 C, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect 107.1 C, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 107.1 C to open with ac_temp open, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 110.7 C}
    note: "ect goes from open to 110.7 C with ac_temp open, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect 110.7 C, while coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect 110.7 C, while coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with ac_temp open, while coolant-high and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp open, while perhaps coolant-high and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from 80 C to 107.1 C with ac_temp open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 107.1 C, while sensor-failed is active; or coolant-high went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac_temp: open}
    note: ac_temp goes from 40 C to open with ect 107.1 C
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect 107.1 C, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 107.1 C, while sensor-failed is active; or coolant-high went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: short}
    note: ect goes from 107.1 C to short with ac_temp 40 C
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 40 C, while perhaps coolant-high and sensor-failed are active"
  - expect: {fan: off}
  - set: {ect: 107.1 C, ac_temp: short}
    note: ect goes from 80 C to 107.1 C and ac_temp goes from 40 C to short
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 107.1 C to short with ac_temp short, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 110.7 C}
    note: "ect goes from short to 110.7 C with ac_temp short, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from 110.7 C to short with ac_temp short, while coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp short, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107.1 C}
    note: "ect goes from 80 C to 107.1 C with ac_temp short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect 107.1 C, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 107.1 C, while sensor-failed is active; or coolant-high went wrong in the 3 changes before"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac_temp: short}
    note: ac_temp goes from 40 C to short with ect 107.1 C
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 107.1 C, while sensor-failed is active; or coolant-high went wrong in the change before"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: open, ac_temp: short}
    note: ect goes from 107.1 C to open and ac_temp goes from 40 C to short
  - expect: {fan: high}
  - set: {ect: 110.7 C}
    note: "ect goes from open to 110.7 C with ac_temp short, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 110.7 C to open with ac_temp short, while coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
---
format: 1
name: "Transitions of coolant-high and sensor-failed, part 2"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: open}
steps:
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from open to 107.1 C with ac_temp 40 C, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp 40 C, while perhaps coolant-high is active; or sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 107.1 C, ac_temp: short}
    note: ect goes from 80 C to 107.1 C and ac_temp goes from 40 C to short
  - expect: {fan: high}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with ac_temp short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 110.7 C, while coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect 110.7 C, while coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with ac_temp short, while coolant-high and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 107.1 C to short with ac_temp short, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107.1 C}
    note: "ect goes from short to 107.1 C with ac_temp short, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 107.1 C to open with ac_temp short, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107.1 C}
    note: "ect goes from open to 107.1 C with ac_temp short, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect 107.1 C, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from 107.1 C to short with ac_temp open, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 110.7 C}
    note: "ect goes from short to 110.7 C with ac_temp open, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 110.7 C to open with ac_temp open, while coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107.1 C}
    note: "ect goes from open to 107.1 C with ac_temp open, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect 107.1 C, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 107.1 C, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ect: short}
    note: "ect goes from 107.1 C to short with ac_temp 40 C, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 110.7 C}
    note: "ect goes from short to 110.7 C with ac_temp 40 C, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 110.7 C to 80 C with ac_temp 40 C, while coolant-high is active; or sensor-failed went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 110.7 C}
    note: ect goes from 80 C to 110.7 C with ac_temp 40 C
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect 110.7 C, while coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 110.7 C, while coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 110.7 C to open with ac_temp 40 C, while coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 110.7 C}
    note: "ect goes from open to 110.7 C with ac_temp 40 C, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 110.7 C to 80 C with ac_temp 40 C, while coolant-high is active; or sensor-failed went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 107.1 C, ac_temp: open}
    note: ect goes from 80 C to 107.1 C and ac_temp goes from 40 C to open
  - expect: {fan: high}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with ac_temp open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 110.7 C to short with ac_temp open, while coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp open, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107.1 C, ac_temp: 40 C}
    note: "ect goes from 80 C to 107.1 C and ac_temp goes from open to 40 C, while sensor-failed is active; or coolant-high went wrong in the change before"
  - expect: {fan: low}
---
format: 1
name: "Transitions of coolant-high and sensor-failed, part 3"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: short}
steps:
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from short to 107.1 C with ac_temp 40 C, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp 40 C, while perhaps coolant-high is active; or sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 107.1 C, ac_temp: open}
    note: ect goes from 80 C to 107.1 C and ac_temp goes from 40 C to open
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 107.1 C to open with ac_temp open, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp open, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107.1 C, ac_temp: 40 C}
    note: "ect goes from 80 C to 107.1 C and ac_temp goes from open to 40 C, while sensor-failed is active; or coolant-high went wrong in the change before"
  - expect: {fan: low}
  - set: {ac_temp: short}
    note: ac_temp goes from 40 C to short with ect 107.1 C
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 107.1 C to open with ac_temp short, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp short, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107.1 C, ac_temp: 40 C}
    note: "ect goes from 80 C to 107.1 C and ac_temp goes from short to 40 C, while sensor-failed is active; or coolant-high went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 110.7 C}
    note: ect goes from 107.1 C to 110.7 C with ac_temp 40 C
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 110.7 C to short with ac_temp 40 C, while coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107.1 C}
    note: "ect goes from short to 107.1 C with ac_temp 40 C, while perhaps coolant-high and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect 107.1 C, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with ac_temp short, while perhaps coolant-high and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 107.1 C, ac_temp: open}
    note: "ect goes from 110.7 C to 107.1 C and ac_temp goes from short to open, while coolant-high and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with ac_temp open, while perhaps coolant-high and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 107.1 C, ac_temp: 40 C}
    note: "ect goes from 110.7 C to 107.1 C and ac_temp goes from open to 40 C, while coolant-high and sensor-failed are active"
  - expect: {fan: [low, high]}
  - set: {ect: open}
    note: "ect goes from 107.1 C to open with ac_temp 40 C, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107.1 C, ac_temp: short}
    note: "ect goes from open to 107.1 C and ac_temp goes from 40 C to short, while perhaps coolant-high and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp short, while perhaps coolant-high and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 107.1 C, ac_temp: 40 C}
    note: "ect goes from 80 C to 107.1 C and ac_temp goes from short to 40 C, while sensor-failed is active; or coolant-high went wrong in the change before"
  - expect: {fan: low}
  - set: {ac_temp: open}
    note: ac_temp goes from 40 C to open with ect 107.1 C
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 107.1 C, ac_temp: short}
    note: "ect goes from 80 C to 107.1 C and ac_temp goes from open to short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with ac_temp short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 107.1 C, ac_temp: open}
    note: "ect goes from 80 C to 107.1 C and ac_temp goes from short to open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 107.1 C to short with ac_temp open, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
---
format: 1
name: "Transitions of coolant-low and ac-high, part 1"
system: eldorado-seville
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ac_temp: 68.7 C}
    note: ac_temp goes from 40 C to 68.7 C with ect 80 C
  - expect: {fan: low}
  - set: {ac_temp: 74 C}
    note: ac_temp goes from 68.7 C to 74 C with ect 80 C
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with ect 80 C, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with ac_temp 68.7 C, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with ect 105.1 C, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with ect 105.1 C, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect 105.1 C, while perhaps ac-high is active; or coolant-low went wrong in the 3 changes before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 68.7 C}
    note: ac_temp goes from 40 C to 68.7 C with ect 105.1 C
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect 105.1 C; or coolant-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 107 C, ac_temp: 68.7 C}
    note: ect goes from 105.1 C to 107 C and ac_temp goes from 40 C to 68.7 C
  - expect: {fan: low}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with ect 107 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp 74 C, while coolant-low and ac-high are active"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with ect 105.1 C, while perhaps coolant-low and ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp 68.7 C, while perhaps coolant-low and perhaps ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp 68.7 C, while coolant-low and perhaps ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with ect 105.1 C, while perhaps coolant-low and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp 74 C, while perhaps coolant-low and ac-high are active"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with ect 107 C, while coolant-low and ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect 107 C, while coolant-low and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C with ect 107 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp 68.7 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect 105.1 C, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C with ect 105.1 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp 68.7 C, while perhaps coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: ect goes from 80 C to 105.1 C with ac_temp 68.7 C
  - expect: {fan: low}
  - set: {ac_temp: 74 C}
    note: ac_temp goes from 68.7 C to 74 C with ect 105.1 C
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 74 C to 40 C with ect 105.1 C, while ac-high is active; or coolant-low went wrong in the 3 changes before"
  - expect: {fan: off}
  - set: {ac_temp: 68.7 C}
    note: ac_temp goes from 40 C to 68.7 C with ect 105.1 C
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: ect goes from 105.1 C to 80 C with ac_temp 68.7 C
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: ac_temp goes from 68.7 C to 40 C with ect 80 C
  - expect: {fan: off}
  - set: {ect: 105.1 C, ac_temp: 74 C}
    note: ect goes from 80 C to 105.1 C and ac_temp goes from 40 C to 74 C
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp 74 C, while ac-high is active"
  - expect: {fan: high}
---
format: 1
name: "Transitions of coolant-low and ac-high, part 2"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: 105.1 C, ac_temp: 68.7 C}
steps:
  - expect: {fan: low}
  - set: {ect: 107 C}
    note: ect goes from 105.1 C to 107 C with ac_temp 68.7 C
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect 107 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 105.1 C, ac_temp: 68.7 C}
    note: "ect goes from 107 C to 105.1 C and ac_temp goes from 40 C to 68.7 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with ect 105.1 C, while perhaps coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp 74 C, while perhaps coolant-low and ac-high are active"
  - expect: {fan: high}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with ac_temp 74 C, while ac-high is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 74 C to 40 C with ect 105.1 C, while ac-high is active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ac_temp: 74 C}
    note: ac_temp goes from 40 C to 74 C with ect 105.1 C
  - expect: {fan: high}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp 74 C, while ac-high is active"
  - expect: {fan: high}
  - set: {ect: 105.1 C, ac_temp: 68.7 C}
    note: "ect goes from 107 C to 105.1 C and ac_temp goes from 74 C to 68.7 C, while coolant-low and ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect 105.1 C, while perhaps coolant-low and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: [off, low], for: 1 s}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C with ect 105.1 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp 68.7 C, while perhaps coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C, ac_temp: 74 C}
    note: "ect goes from 107 C to 80 C and ac_temp goes from 68.7 C to 74 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 105.1 C, ac_temp: 68.7 C}
    note: "ect goes from 80 C to 105.1 C and ac_temp goes from 74 C to 68.7 C, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp 68.7 C, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with ect 80 C, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C, ac_temp: 68.7 C}
    note: "ect goes from 80 C to 105.1 C and ac_temp goes from 74 C to 68.7 C, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp 68.7 C, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with ect 107 C, while coolant-low and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 68.7 C}
    note: "ect goes from 107 C to 80 C and ac_temp goes from 74 C to 68.7 C, while coolant-low and ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect 80 C, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 107 C, ac_temp: 74 C}
    note: ect goes from 80 C to 107 C and ac_temp goes from 40 C to 74 C
  - expect: {fan: high}
  - set: {ect: 105.1 C, ac_temp: 68.7 C}
    note: "ect goes from 107 C to 105.1 C and ac_temp goes from 74 C to 68.7 C, while coolant-low and ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp 68.7 C, while perhaps coolant-low and perhaps ac-high are active"
  - expect: {fan: [low, high]}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with ac_temp 68.7 C, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with ect 105.1 C, while perhaps ac-high is active; or coolant-low went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
---
format: 1
name: "Transitions of coolant-low and ac-low, part 1"
system: eldorado-seville
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 105.1 C}
    note: ect goes from 80 C to 105.1 C with ac_temp 40 C
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: ect goes from 105.1 C to 80 C with ac_temp 40 C
  - expect: {fan: off}
  - set: {ac_temp: 58.7 C}
    note: ac_temp goes from 40 C to 58.7 C with ect 80 C
  - expect: {fan: off}
  - set: {ect: 105.1 C}
    note: ect goes from 80 C to 105.1 C with ac_temp 58.7 C
  - expect: {fan: off}
  - set: {ect: 107 C}
    note: ect goes from 105.1 C to 107 C with ac_temp 58.7 C
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp 58.7 C, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp 58.7 C, while perhaps coolant-low is active; or ac-low went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 65 C}
    note: ac_temp goes from 58.7 C to 65 C with ect 80 C
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with ac_temp 65 C, while ac-low is active"
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with ect 105.1 C, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect 105.1 C, while perhaps ac-low is active; or coolant-low went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: ac_temp goes from 40 C to 58.7 C with ect 105.1 C
  - expect: {fan: off}
  - set: {ac_temp: 40 C}
    note: ac_temp goes from 58.7 C to 40 C with ect 105.1 C
  - expect: {fan: off}
  - set: {ect: 107 C}
    note: ect goes from 105.1 C to 107 C with ac_temp 40 C
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp 40 C, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp 40 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 40 C to 58.7 C with ect 107 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp 58.7 C, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp 58.7 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 107 C to 80 C with ac_temp 58.7 C, while coolant-low is active; or ac-low went wrong in the 3 changes before"
  - expect: {fan: off}
  - set: {ac_temp: 40 C}
    note: ac_temp goes from 58.7 C to 40 C with ect 80 C
  - expect: {fan: off}
  - set: {ect: 107 C, ac_temp: 65 C}
    note: ect goes from 80 C to 107 C and ac_temp goes from 40 C to 65 C
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp 65 C, while coolant-low and ac-low are active"
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with ect 105.1 C, while perhaps coolant-low and ac-low are active"
  - expect: {fan: [off, low]}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp 58.7 C, while perhaps coolant-low and perhaps ac-low are active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp 58.7 C, while coolant-low and perhaps ac-low are active"
  - expect: {fan: [off, low]}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp 58.7 C, while perhaps coolant-low and perhaps ac-low are active"
  - expect: {fan: [off, low]}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with ac_temp 58.7 C, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect 105.1 C, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 65 C to 40 C with ect 105.1 C, while ac-low is active; or coolant-low went wrong in the 3 changes before"
  - expect: {fan: off}
  - set: {ac_temp: 65 C}
    note: ac_temp goes from 40 C to 65 C with ect 105.1 C
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp 65 C, while ac-low is active"
  - expect: {fan: low}
---
format: 1
name: "Transitions of coolant-low and ac-low, part 2"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: 105.1 C, ac_temp: 58.7 C}
steps:
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: ect goes from 105.1 C to 80 C with ac_temp 58.7 C
  - expect: {fan: off}
  - set: {ect: 105.1 C, ac_temp: 65 C}
    note: ect goes from 80 C to 105.1 C and ac_temp goes from 58.7 C to 65 C
  - expect: {fan: low}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp 65 C, while ac-low is active"
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with ect 107 C, while coolant-low and ac-low are active"
  - expect: {fan: low}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect 107 C, while coolant-low and perhaps ac-low are active"
  - expect: {fan: low}
  - set: {ect: 80 C, ac_temp: 58.7 C}
    note: "ect goes from 107 C to 80 C and ac_temp goes from 65 C to 58.7 C, while coolant-low and ac-low are active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect 80 C, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 65 C to 58.7 C with ect 80 C, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect 80 C, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 107 C, ac_temp: 58.7 C}
    note: ect goes from 80 C to 107 C and ac_temp goes from 40 C to 58.7 C
  - expect: {fan: low}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect 107 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 105.1 C, ac_temp: 58.7 C}
    note: "ect goes from 107 C to 105.1 C and ac_temp goes from 65 C to 58.7 C, while coolant-low and ac-low are active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect 105.1 C, while perhaps coolant-low and perhaps ac-low are active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp 65 C, while perhaps coolant-low and ac-low are active"
  - expect: {fan: low}
  - set: {ect: 105.1 C, ac_temp: 58.7 C}
    note: "ect goes from 107 C to 105.1 C and ac_temp goes from 65 C to 58.7 C, while coolant-low and ac-low are active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect 105.1 C, while perhaps coolant-low and perhaps ac-low are active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 40 C to 58.7 C with ect 105.1 C, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp 58.7 C, while perhaps coolant-low is active; or ac-low went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 107 C}
    note: ect goes from 80 C to 107 C with ac_temp 58.7 C
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect 107 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 105.1 C, ac_temp: 58.7 C}
    note: "ect goes from 107 C to 105.1 C and ac_temp goes from 40 C to 58.7 C, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect 105.1 C, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp 40 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 105.1 C, ac_temp: 58.7 C}
    note: ect goes from 80 C to 105.1 C and ac_temp goes from 40 C to 58.7 C
  - expect: {fan: off}
  - set: {ac_temp: 65 C}
    note: ac_temp goes from 58.7 C to 65 C with ect 105.1 C
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 65 C to 40 C with ect 105.1 C, while ac-low is active; or coolant-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 107 C, ac_temp: 58.7 C}
    note: ect goes from 105.1 C to 107 C and ac_temp goes from 40 C to 58.7 C
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp 58.7 C, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 65 C}
    note: "ac_temp goes from 58.7 C to 65 C with ect 105.1 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp 65 C, while perhaps coolant-low and ac-low are active"
  - expect: {fan: low}
  - set: {ect: 105.1 C, ac_temp: 40 C}
    note: "ect goes from 80 C to 105.1 C and ac_temp goes from 65 C to 40 C, while ac-low is active; or coolant-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ac_temp: 65 C}
    note: ac_temp goes from 40 C to 65 C with ect 105.1 C
  - expect: {fan: low}
---
format: 1
name: "Transitions of coolant-low and ac-low, part 3"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: 65 C}
steps:
  - expect: {fan: low}
  - set: {ect: 105.1 C, ac_temp: 58.7 C}
    note: "ect goes from 80 C to 105.1 C and ac_temp goes from 65 C to 58.7 C, while ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp 58.7 C, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with ac_temp 58.7 C, while perhaps ac-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp 58.7 C, while perhaps ac-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 58.7 C to 40 C with ect 107 C, while coolant-low and perhaps ac-low are active"
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: "ac_temp goes from 40 C to 58.7 C with ect 107 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 107 C to 80 C with ac_temp 58.7 C, while coolant-low is active; or ac-low went wrong in the 2 changes before"
  - expect: {fan: off}
---
format: 1
name: "Transitions of coolant-low and sensor-failed, part 1"
system: eldorado-seville
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: open}
    note: ect goes from 80 C to open with ac_temp 40 C
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C}
    note: "ect goes from open to 105.1 C with ac_temp open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp open, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 107 C to short with ac_temp open, while coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with ac_temp short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 105.1 C, while sensor-failed is active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: open}
    note: ect goes from 105.1 C to open with ac_temp 40 C
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp 40 C, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C}
    note: "ect goes from short to 105.1 C with ac_temp short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp short, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 107 C to open with ac_temp short, while coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C}
    note: "ect goes from open to 105.1 C with ac_temp short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect 105.1 C, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from 105.1 C to short with ac_temp open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with ac_temp open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 105.1 C, while sensor-failed is active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ac_temp: open}
    note: ac_temp goes from 40 C to open with ect 105.1 C
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect 105.1 C, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect 105.1 C, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 105.1 C, while sensor-failed is active; or coolant-low went wrong in the 3 changes before"
  - expect: {fan: off}
  - set: {ect: short}
    note: ect goes from 105.1 C to short with ac_temp 40 C
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp 40 C, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 40 C, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: off}
  - set: {ect: short}
    note: ect goes from 80 C to short with ac_temp 40 C
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
---
format: 1
name: "Transitions of coolant-low and sensor-failed, part 2"
system: eldorado-seville
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ac_temp: open}
    note: ac_temp goes from 40 C to open with ect 80 C
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp open, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C}
    note: "ect goes from short to 105.1 C with ac_temp open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect 105.1 C, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 105.1 C, while perhaps coolant-low and sensor-failed are active"
  - wait: 3 s
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp 40 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ect: short}
    note: "ect goes from 107 C to short with ac_temp 40 C, while coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107 C}
    note: "ect goes from short to 107 C with ac_temp 40 C, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp 40 C, while coolant-low is active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp 40 C, while perhaps coolant-low is active; or sensor-failed went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 107 C}
    note: "ect goes from 80 C to 107 C with ac_temp 40 C; or coolant-low went wrong in the 5 changes before"
  - expect: {fan: low}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect 107 C, while coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp short, while coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 105.1 C, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect 105.1 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect 105.1 C, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp open, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect 107 C, while coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from 107 C to short with ac_temp short, while coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 40 C, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: off}
  - set: {ac_temp: short}
    note: ac_temp goes from 40 C to short with ect 80 C
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp short, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107 C}
    note: "ect goes from short to 107 C with ac_temp open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 107 C to open with ac_temp open, while coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107 C}
    note: "ect goes from open to 107 C with ac_temp open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect 107 C, while coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect 107 C, while coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 107 C, while coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
---
format: 1
name: "Transitions of coolant-low and sensor-failed, part 3"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: 105.1 C}
steps:
  - expect: {fan: off}
  - set: {ac_temp: short}
    note: ac_temp goes from 40 C to short with ect 105.1 C
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 105.1 C, while sensor-failed is active; or coolant-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 107 C, ac_temp: open}
    note: ect goes from 105.1 C to 107 C and ac_temp goes from 40 C to open
  - expect: {fan: high}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp open, while coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect 105.1 C, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 105.1 C to open with ac_temp short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107 C}
    note: "ect goes from open to 107 C with ac_temp short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp short, while coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 105.1 C to short with ac_temp short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107 C}
    note: "ect goes from short to 107 C with ac_temp short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 107 C, while coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ect: open}
    note: "ect goes from 107 C to open with ac_temp 40 C, while coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C}
    note: "ect goes from open to 105.1 C with ac_temp 40 C, while perhaps coolant-low and sensor-failed are active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp 40 C, while perhaps coolant-low is active; or sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 105.1 C, ac_temp: short}
    note: ect goes from 80 C to 105.1 C and ac_temp goes from 40 C to short
  - expect: {fan: high}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect 107 C, while coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 107 C to open with ac_temp open, while coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107 C}
    note: "ect goes from open to 107 C with ac_temp 40 C, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: [low, high], for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 107 C to 80 C with ac_temp 40 C, while coolant-low is active; or sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 107 C}
    note: "ect goes from 80 C to 107 C with ac_temp 40 C; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect 107 C, while coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 107 C, while coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: short}
    note: "ect goes from 107 C to short with ac_temp 40 C, while coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C}
    note: "ect goes from short to 105.1 C with ac_temp 40 C, while perhaps coolant-low and sensor-failed are active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp 40 C, while perhaps coolant-low is active; or sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 105.1 C, ac_temp: short}
    note: ect goes from 80 C to 105.1 C and ac_temp goes from 40 C to short
  - expect: {fan: high}
---
format: 1
name: "Transitions of coolant-low and sensor-failed, part 4"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: open}
steps:
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp open, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C, ac_temp: 40 C}
    note: "ect goes from 80 C to 105.1 C and ac_temp goes from open to 40 C, while sensor-failed is active; or coolant-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ac_temp: short}
    note: ac_temp goes from 40 C to short with ect 105.1 C
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect 80 C, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect 80 C, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp short, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C}
    note: "ect goes from short to 105.1 C with ac_temp 40 C, while perhaps coolant-low and sensor-failed are active"
  - wait: 3 s
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect 105.1 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 105.1 C, while perhaps coolant-low and sensor-failed are active"
  - wait: 3 s
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect 105.1 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 105.1 C to open with ac_temp short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107 C, ac_temp: 40 C}
    note: "ect goes from open to 107 C and ac_temp goes from short to 40 C, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect 107 C, while coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp open, while coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 105.1 C to open with ac_temp open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107 C, ac_temp: 40 C}
    note: "ect goes from open to 107 C and ac_temp goes from open to 40 C, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect 107 C, while coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from 107 C to short with ac_temp short, while coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C, ac_temp: 40 C}
    note: "ect goes from 80 C to 105.1 C and ac_temp goes from short to 40 C, while sensor-failed is active; or coolant-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ac_temp: open}
    note: ac_temp goes from 40 C to open with ect 105.1 C
  - expect: {fan: high}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 107 C to short with ac_temp open, while coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: short}
    note: "ect goes from short to 80 C and ac_temp goes from open to short, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 80 C, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ect: 107 C, ac_temp: short}
    note: ect goes from 80 C to 107 C and ac_temp goes from 40 C to short
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 107 C, while coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 107 C to open with ac_temp 40 C, while coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C}
    note: "ect goes from open to 105.1 C with ac_temp 40 C, while perhaps coolant-low and sensor-failed are active"
  - wait: 3 s
---
format: 1
name: "Transitions of coolant-low and sensor-failed, part 5"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: open}
steps:
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 80 C, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ect: 105.1 C, ac_temp: short}
    note: ect goes from 80 C to 105.1 C and ac_temp goes from 40 C to short
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 105.1 C to open with ac_temp short, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C, ac_temp: 40 C}
    note: "ect goes from open to 105.1 C and ac_temp goes from short to 40 C, while perhaps coolant-low and sensor-failed are active"
  - wait: 3 s
  - set: {ect: short}
    note: "ect goes from 105.1 C to short with ac_temp 40 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C, ac_temp: short}
    note: "ect goes from short to 105.1 C and ac_temp goes from 40 C to short, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp short, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 105.1 C, ac_temp: 40 C}
    note: "ect goes from 80 C to 105.1 C and ac_temp goes from short to 40 C, while sensor-failed is active; or coolant-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ac_temp: open}
    note: ac_temp goes from 40 C to open with ect 105.1 C
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 105.1 C to short with ac_temp open, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C, ac_temp: 40 C}
    note: "ect goes from short to 105.1 C and ac_temp goes from open to 40 C, while perhaps coolant-low and sensor-failed are active"
  - wait: 3 s
  - set: {ect: open}
    note: "ect goes from 105.1 C to open with ac_temp 40 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 105.1 C, ac_temp: open}
    note: "ect goes from open to 105.1 C and ac_temp goes from 40 C to open, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp open, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 105.1 C, ac_temp: 40 C}
    note: "ect goes from 80 C to 105.1 C and ac_temp goes from open to 40 C, while sensor-failed is active; or coolant-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ac_temp: open}
    note: ac_temp goes from 40 C to open with ect 105.1 C
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 107 C, ac_temp: short}
    note: "ect goes from 80 C to 107 C and ac_temp goes from open to short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 107 C to open with ac_temp short, while coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: open}
    note: "ect goes from open to 80 C and ac_temp goes from short to open, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with ac_temp open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 105.1 C to open with ac_temp open, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: short}
    note: "ect goes from open to 80 C and ac_temp goes from open to short, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with ac_temp short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 105.1 C to short with ac_temp short, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 40 C}
    note: "ect goes from short to 80 C and ac_temp goes from short to 40 C, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: off}
  - set: {ect: 107 C}
    note: ect goes from 80 C to 107 C with ac_temp 40 C
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp 40 C, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: open}
    note: "ect goes from 105.1 C to open with ac_temp 40 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
---
format: 1
name: "Transitions of coolant-low and sensor-failed, part 6"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: 107 C}
steps:
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp 40 C, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: short}
    note: "ect goes from 105.1 C to short with ac_temp 40 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 40 C, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: off}
  - set: {ect: 107 C}
    note: ect goes from 80 C to 107 C with ac_temp 40 C
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp 40 C, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect 105.1 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 105.1 C, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect 105.1 C, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with ac_temp short, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 105.1 C, ac_temp: open}
    note: "ect goes from 107 C to 105.1 C and ac_temp goes from short to open, while coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp open, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with ac_temp open, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 105.1 C, while sensor-failed is active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 107 C, ac_temp: short}
    note: ect goes from 105.1 C to 107 C and ac_temp goes from 40 C to short
  - expect: {fan: high}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp short, while coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with ac_temp short, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with ac_temp short, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 105.1 C, while sensor-failed is active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 107 C, ac_temp: short}
    note: ect goes from 105.1 C to 107 C and ac_temp goes from 40 C to short
  - expect: {fan: high}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with ac_temp short, while coolant-low and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 105.1 C to short with ac_temp short, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 40 C}
    note: "ect goes from short to 80 C and ac_temp goes from short to 40 C, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: off}
  - set: {ect: 107 C}
    note: ect goes from 80 C to 107 C with ac_temp 40 C
  - expect: {fan: low}
  - set: {ect: 105.1 C, ac_temp: open}
    note: "ect goes from 107 C to 105.1 C and ac_temp goes from 40 C to open, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 105.1 C to open with ac_temp open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, ac_temp: 40 C}
    note: "ect goes from open to 80 C and ac_temp goes from open to 40 C, while perhaps coolant-low and sensor-failed are active"
  - expect: {fan: off}
  - set: {ect: 107 C}
    note: ect goes from 80 C to 107 C with ac_temp 40 C
  - expect: {fan: low}
  - set: {ect: 105.1 C, ac_temp: open}
    note: "ect goes from 107 C to 105.1 C and ac_temp goes from 40 C to open, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 105.1 C to short with ac_temp open, while perhaps coolant-low and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
---
format: 1
name: "Transitions of coolant-low and slow-with-ac, part 1"
system: eldorado-seville
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 80 C, vss 0 mph and ac off"
  - expect: {fan: off}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 80 C, vss 0 mph and ac off"
  - expect: {fan: off}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 80 C, aat 20 C and ac off"
  - expect: {fan: off}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 80 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 80 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with aat 20 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {ac: on}
    note: "ac goes from off to on with ect 105.1 C, aat 20 C and vss 24 mph"
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with aat 20 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with aat 20 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 105.1 C, aat 20 C and ac on"
  - expect: {fan: [off, low]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 105.1 C, vss 0 mph and ac on, while slow-with-ac is active; or coolant-low went wrong in the change before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 105.1 C, aat 3 C and ac on"
  - expect: {fan: off}
  - set: {ac: off}
    note: "ac goes from on to off with ect 105.1 C, aat 3 C and vss 24 mph"
  - expect: {fan: off}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with aat 3 C, vss 24 mph and ac off"
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with aat 3 C, vss 24 mph and ac off, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 105.1 C, vss 24 mph and ac off, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with aat 20 C, vss 24 mph and ac off, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 80 C, aat 20 C and ac off"
  - expect: {fan: off}
  - set: {ac: on}
    note: "ac goes from off to on with ect 80 C, aat 20 C and vss 0 mph"
  - expect: {fan: [off, low]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 80 C, vss 0 mph and ac on, while slow-with-ac is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 80 C, aat 3 C and ac on"
  - expect: {fan: off}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with aat 3 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 105.1 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 105.1 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with aat 3 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {ac: off}
    note: "ac goes from on to off with ect 80 C, aat 3 C and vss 24 mph"
  - expect: {fan: off}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with aat 3 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 105.1 C, aat 3 C and ac off"
  - expect: {fan: off}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 105.1 C, vss 0 mph and ac off"
  - expect: {fan: off}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 105.1 C, vss 0 mph and ac off"
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with aat 3 C, vss 0 mph and ac off"
  - expect: {fan: off}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 80 C, aat 3 C and ac off"
  - expect: {fan: off}
---
format: 1
name: "Transitions of coolant-low and slow-with-ac, part 2"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: 105.1 C}
steps:
  - expect: {fan: off}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 105.1 C, aat 20 C and ac off"
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with aat 20 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {ac: on}
    note: "ac goes from off to on with ect 80 C, aat 20 C and vss 24 mph"
  - expect: {fan: off}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 80 C, aat 20 C and ac on"
  - expect: {fan: [off, low]}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac is active"
  - expect: {fan: [off, low]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 105.1 C, aat 20 C and ac on, while slow-with-ac is active; or coolant-low went wrong in the change before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with aat 20 C, vss 24 mph and ac on"
  - expect: {fan: low}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 107 C, vss 24 mph and ac on, while coolant-low is active"
  - expect: {fan: low}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 107 C, aat 3 C and ac on, while coolant-low is active"
  - expect: {fan: low}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 107 C, aat 3 C and ac on, while coolant-low is active"
  - expect: {fan: low}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 107 C, vss 24 mph and ac on, while coolant-low is active"
  - expect: {fan: low}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 107 C, aat 20 C and ac on, while coolant-low is active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 107 C, aat 20 C and vss 0 mph, while coolant-low and slow-with-ac are active"
  - expect: {fan: low}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 107 C, vss 0 mph and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with aat 3 C, vss 0 mph and ac off, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with aat 3 C, vss 0 mph and ac off, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect 107 C, aat 3 C and vss 0 mph, while coolant-low is active"
  - expect: {fan: low}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 107 C, vss 0 mph and ac on, while coolant-low is active"
  - expect: {fan: low}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 107 C, aat 20 C and ac on, while coolant-low and slow-with-ac are active"
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with aat 20 C, vss 24 mph and ac on, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 105.1 C, aat 20 C and ac on, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 105.1 C, vss 0 mph and ac on, while perhaps coolant-low and slow-with-ac are active"
  - expect: {fan: [off, low]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 105.1 C, aat 3 C and ac on, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with aat 3 C, vss 24 mph and ac on, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 80 C, aat 3 C and ac on"
  - expect: {fan: off}
  - set: {ac: off}
    note: "ac goes from on to off with ect 80 C, aat 3 C and vss 0 mph"
  - expect: {fan: off}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with aat 3 C, vss 0 mph and ac off"
  - expect: {fan: off}
  - set: {ac: on}
    note: "ac goes from off to on with ect 105.1 C, aat 3 C and vss 0 mph"
  - expect: {fan: off}
  - set: {ac: off}
    note: "ac goes from on to off with ect 105.1 C, aat 3 C and vss 0 mph"
  - expect: {fan: off}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with aat 3 C, vss 0 mph and ac off"
  - expect: {fan: low}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 107 C, aat 3 C and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ect 107 C, aat 3 C and vss 24 mph, while coolant-low is active"
  - expect: {fan: low}
---
format: 1
name: "Transitions of coolant-low and slow-with-ac, part 3"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: 105.1 C}
steps:
  - expect: {fan: off}
  - set: {ac: on}
    note: "ac goes from off to on with ect 105.1 C, aat 20 C and vss 0 mph"
  - expect: {fan: [off, low]}
  - set: {ac: off}
    note: "ac goes from on to off with ect 105.1 C, aat 20 C and vss 0 mph, while slow-with-ac is active; or coolant-low went wrong in the change before"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect 105.1 C, aat 20 C and vss 0 mph"
  - expect: {fan: [off, low]}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac is active"
  - expect: {fan: [off, low]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 80 C, aat 20 C and ac on, while slow-with-ac is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 80 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 80 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {ac: off}
    note: "ac goes from on to off with ect 80 C, aat 20 C and vss 24 mph"
  - expect: {fan: off}
  - set: {ect: 107 C}
    note: "ect goes from 80 C to 107 C with aat 20 C, vss 24 mph and ac off"
  - expect: {fan: low}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 107 C, vss 24 mph and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 107 C, vss 24 mph and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with aat 20 C, vss 24 mph and ac off, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ac: on}
    note: "ac goes from off to on with ect 105.1 C, aat 20 C and vss 24 mph, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ac: off}
    note: "ac goes from on to off with ect 105.1 C, aat 20 C and vss 24 mph, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 105.1 C, vss 24 mph and ac off, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with aat 3 C, vss 24 mph and ac off, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 80 C, aat 3 C and ac off"
  - expect: {fan: off}
  - set: {ac: on}
    note: "ac goes from off to on with ect 80 C, aat 3 C and vss 0 mph"
  - expect: {fan: off}
  - set: {ect: 105.1 C}
    note: "ect goes from 80 C to 105.1 C with aat 3 C, vss 0 mph and ac on"
  - expect: {fan: off}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with aat 3 C, vss 0 mph and ac on"
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with aat 3 C, vss 0 mph and ac on, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ac: off}
    note: "ac goes from on to off with ect 105.1 C, aat 3 C and vss 0 mph, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 105.1 C, aat 3 C and ac off, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ac: on}
    note: "ac goes from off to on with ect 105.1 C, aat 3 C and vss 24 mph, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 105.1 C, aat 3 C and ac on, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with aat 3 C, vss 0 mph and ac on, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect 107 C, aat 3 C and vss 0 mph, while coolant-low is active"
  - expect: {fan: low}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 107 C, vss 0 mph and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ect 107 C, aat 20 C and vss 0 mph, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with aat 20 C, vss 0 mph and ac on, while coolant-low and slow-with-ac are active"
  - expect: {fan: [off, low]}
  - set: {ac: off}
    note: "ac goes from on to off with ect 105.1 C, aat 20 C and vss 0 mph, while perhaps coolant-low and slow-with-ac are active"
  - expect: {fan: [off, low]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 105.1 C, aat 20 C and ac off, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
---
format: 1
name: "Transitions of coolant-low and slow-with-ac, part 4"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac: on}
steps:
  - expect: {fan: [off, low]}
  - set: {ac: off}
    note: "ac goes from on to off with ect 80 C, aat 20 C and vss 0 mph, while slow-with-ac is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 105.1 C, vss: 24 mph}
    note: ect goes from 80 C to 105.1 C and vss goes from 0 mph to 24 mph with aat 20 C and ac off
  - expect: {fan: off}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 105.1 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {ac: on}
    note: "ac goes from off to on with ect 105.1 C, aat 3 C and vss 24 mph"
  - expect: {fan: off}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with aat 3 C, vss 24 mph and ac on"
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with aat 3 C, vss 24 mph and ac on, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ac: off}
    note: "ac goes from on to off with ect 105.1 C, aat 3 C and vss 24 mph, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 105.1 C, aat 3 C and ac off, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 105.1 C, vss 0 mph and ac off, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ac: on}
    note: "ac goes from off to on with ect 105.1 C, aat 20 C and vss 0 mph, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 105.1 C, aat 20 C and ac on, while perhaps coolant-low and slow-with-ac are active"
  - expect: {fan: [off, low]}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with aat 20 C, vss 24 mph and ac on, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect 107 C, aat 20 C and vss 24 mph, while coolant-low is active"
  - expect: {fan: low}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 107 C, aat 20 C and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 107 C, aat 20 C and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ect 107 C, aat 20 C and vss 24 mph, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 105.1 C, ac: off}
    note: "ect goes from 107 C to 105.1 C and ac goes from on to off with aat 20 C and vss 24 mph, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 105.1 C, aat 20 C and ac off, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 105.1 C, vss 0 mph and ac off, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ac: on}
    note: "ac goes from off to on with ect 105.1 C, aat 3 C and vss 0 mph, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 105.1 C, vss 0 mph and ac on, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with aat 20 C, vss 0 mph and ac on, while perhaps coolant-low and slow-with-ac are active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 107 C, vss 0 mph and ac on, while coolant-low and slow-with-ac are active"
  - expect: {fan: low}
  - set: {ect: 105.1 C, vss: 24 mph}
    note: "ect goes from 107 C to 105.1 C and vss goes from 0 mph to 24 mph with aat 3 C and ac on, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with aat 3 C, vss 24 mph and ac on, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect 107 C, aat 3 C and vss 24 mph, while coolant-low is active"
  - expect: {fan: low}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 107 C, aat 3 C and ac off, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 105.1 C, ac: on}
    note: "ect goes from 107 C to 105.1 C and ac goes from off to on with aat 3 C and vss 0 mph, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with aat 3 C, vss 0 mph and ac on, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 80 C, vss 0 mph and ac on"
  - expect: {fan: [off, low]}
  - set: {ect: 105.1 C, vss: 24 mph}
    note: "ect goes from 80 C to 105.1 C and vss goes from 0 mph to 24 mph with aat 20 C and ac on, while slow-with-ac is active"
  - expect: {fan: off}
  - set: {ac: off}
    note: "ac goes from on to off with ect 105.1 C, aat 20 C and vss 24 mph"
  - expect: {fan: off}
---
format: 1
name: "Transitions of coolant-low and slow-with-ac, part 5"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: 105.1 C, aat: 3 C}
steps:
  - expect: {fan: off}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 105.1 C, aat 3 C and ac off"
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with aat 3 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {ac: on}
    note: "ac goes from off to on with ect 80 C, aat 3 C and vss 24 mph"
  - expect: {fan: off}
  - set: {ect: 105.1 C, ac: off}
    note: ect goes from 80 C to 105.1 C and ac goes from on to off with aat 3 C and vss 24 mph
  - expect: {fan: off}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 105.1 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 105.1 C, aat 20 C and ac off"
  - expect: {fan: off}
  - set: {ac: on}
    note: "ac goes from off to on with ect 105.1 C, aat 20 C and vss 0 mph"
  - expect: {fan: [off, low]}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 105.1 C, vss: 24 mph}
    note: "ect goes from 107 C to 105.1 C and vss goes from 0 mph to 24 mph with aat 20 C and ac on, while coolant-low and slow-with-ac are active"
  - expect: {fan: [off, low]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 105.1 C, vss 24 mph and ac on, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 105.1 C, vss 24 mph and ac on, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with aat 20 C, vss 24 mph and ac on, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 105.1 C, aat: 3 C}
    note: ect goes from 80 C to 105.1 C and aat goes from 20 C to 3 C with vss 24 mph and ac on
  - expect: {fan: off}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 105.1 C, aat 3 C and ac on"
  - expect: {fan: off}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 105.1 C, vss 0 mph and ac on"
  - expect: {fan: [off, low]}
  - set: {vss: 24 mph, ac: off}
    note: "vss goes from 0 mph to 24 mph and ac goes from on to off with ect 105.1 C and aat 20 C, while slow-with-ac is active; or coolant-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with aat 20 C, vss 24 mph and ac off"
  - expect: {fan: low}
  - set: {ect: 105.1 C, aat: 3 C}
    note: "ect goes from 107 C to 105.1 C and aat goes from 20 C to 3 C with vss 24 mph and ac off, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with aat 3 C, vss 24 mph and ac off, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 105.1 C, aat: 20 C}
    note: "ect goes from 107 C to 105.1 C and aat goes from 3 C to 20 C with vss 24 mph and ac off, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 107 C}
    note: "ect goes from 105.1 C to 107 C with aat 20 C, vss 24 mph and ac off, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {ect: 105.1 C, vss: 0 mph}
    note: "ect goes from 107 C to 105.1 C and vss goes from 24 mph to 0 mph with aat 20 C and ac off, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ac: on}
    note: "ac goes from off to on with ect 105.1 C, aat 20 C and vss 0 mph, while perhaps coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with aat 20 C, vss 0 mph and ac on, while perhaps coolant-low and slow-with-ac are active"
  - expect: {fan: [off, low]}
  - set: {ect: 105.1 C, aat: 3 C}
    note: "ect goes from 80 C to 105.1 C and aat goes from 20 C to 3 C with vss 0 mph and ac on, while slow-with-ac is active; or coolant-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with aat 3 C, vss 0 mph and ac on"
  - expect: {fan: off}
  - set: {ect: 107 C, ac: off}
    note: ect goes from 80 C to 107 C and ac goes from on to off with aat 3 C and vss 0 mph
  - expect: {fan: low}
  - set: {ect: 105.1 C}
    note: "ect goes from 107 C to 105.1 C with aat 3 C, vss 0 mph and ac off, while coolant-low is active"
  - expect: {fan: [off, low]}
  - set: {ect: 80 C}
    note: "ect goes from 105.1 C to 80 C with aat 3 C, vss 0 mph and ac off, while perhaps coolant-low is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
---
format: 1
name: "Transitions of slow-with-ac and ac-high, part 1"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: 68.7 C}
steps:
  - expect: {fan: low}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 68.7 C, vss 0 mph and ac off"
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with aat 3 C, vss 0 mph and ac off"
  - expect: {fan: off}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C with aat 3 C, vss 0 mph and ac off"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 68.7 C, aat 3 C and vss 0 mph"
  - expect: {fan: low}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 68.7 C, vss 0 mph and ac on"
  - expect: {fan: low}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 68.7 C, vss 0 mph and ac on, while slow-with-ac is active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 68.7 C, aat 3 C and vss 0 mph"
  - expect: {fan: low}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 68.7 C, aat 3 C and ac off"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 68.7 C, aat 3 C and vss 24 mph"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 68.7 C, aat 3 C and vss 24 mph"
  - expect: {fan: low}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 68.7 C, aat 3 C and ac off"
  - expect: {fan: low}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with aat 3 C, vss 0 mph and ac off"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with aat 3 C, vss 0 mph and ac off, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 68.7 C, aat 3 C and ac off, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 68.7 C, aat 3 C and ac off, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 68.7 C, vss 0 mph and ac off, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 68.7 C, aat 20 C and ac off, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 68.7 C, vss 24 mph and ac off, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 68.7 C, aat 3 C and vss 24 mph, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 68.7 C, vss 24 mph and ac on, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 68.7 C, aat 20 C and ac on, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 68.7 C, aat 20 C and vss 0 mph, while slow-with-ac and perhaps ac-high are active"
  - expect: {fan: [low, high]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 68.7 C, vss 0 mph and ac off, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 68.7 C, aat 3 C and vss 0 mph, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 68.7 C, aat 3 C and vss 0 mph, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with aat 3 C, vss 0 mph and ac off, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 74 C, vss 0 mph and ac off, while ac-high is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 74 C, aat 20 C and vss 0 mph, while ac-high is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 74 C, aat 20 C and ac on, while slow-with-ac and ac-high are active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 74 C, vss 24 mph and ac on, while ac-high is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 74 C, aat 3 C and ac on, while ac-high is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 74 C, vss 0 mph and ac on, while ac-high is active"
  - expect: {fan: high}
---
format: 1
name: "Transitions of slow-with-ac and ac-high, part 2"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: 68.7 C}
steps:
  - expect: {fan: low}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 68.7 C, aat 20 C and ac off"
  - expect: {fan: low}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 68.7 C, aat 20 C and ac off"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 68.7 C, aat 20 C and vss 0 mph"
  - expect: {fan: low}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac is active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 74 C, aat 20 C and vss 0 mph, while slow-with-ac and ac-high are active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 74 C, vss 0 mph and ac off, while ac-high is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 74 C, aat 3 C and ac off, while ac-high is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 74 C, vss 24 mph and ac off, while ac-high is active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 74 C, vss 24 mph and ac off, while ac-high is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 74 C, aat 3 C and vss 24 mph, while ac-high is active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 74 C, aat 3 C and vss 24 mph, while ac-high is active"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with aat 3 C, vss 24 mph and ac off, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 68.7 C, vss 24 mph and ac off, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 68.7 C, aat 20 C and ac off, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 68.7 C, aat 20 C and vss 0 mph, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: [off, low], for: 1 s}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 68.7 C, aat 20 C and ac on, while slow-with-ac is active"
  - expect: {fan: low}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with aat 20 C, vss 24 mph and ac on"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with aat 20 C, vss 24 mph and ac on, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 68.7 C, aat 20 C and vss 24 mph, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with aat 20 C, vss 24 mph and ac off, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C with aat 20 C, vss 24 mph and ac off"
  - expect: {fan: low}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with aat 20 C, vss 24 mph and ac off"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 74 C, aat 20 C and vss 24 mph, while ac-high is active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 74 C, aat 20 C and vss 24 mph, while ac-high is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 74 C, aat 20 C and ac off, while ac-high is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 74 C, aat 20 C and ac off, while ac-high is active"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with aat 20 C, vss 24 mph and ac off, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 68.7 C, aat 20 C and vss 24 mph, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with aat 20 C, vss 24 mph and ac on, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 74 C, aat 20 C and ac on, while ac-high is active"
  - expect: {fan: high}
---
format: 1
name: "Transitions of slow-with-ac and ac-high, part 3"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: 68.7 C, aat: 3 C}
steps:
  - expect: {fan: low}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 68.7 C, vss 0 mph and ac off"
  - expect: {fan: low}
  - set: {vss: 24 mph, ac: on}
    note: vss goes from 0 mph to 24 mph and ac goes from off to on with ac_temp 68.7 C and aat 20 C
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with aat 20 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C with aat 20 C, vss 24 mph and ac on"
  - expect: {fan: low}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 68.7 C, vss 24 mph and ac on"
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with aat 3 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C with aat 3 C, vss 24 mph and ac on"
  - expect: {fan: low}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with aat 3 C, vss 24 mph and ac on"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with aat 3 C, vss 24 mph and ac on, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 68.7 C, aat 3 C and ac on, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with aat 3 C, vss 0 mph and ac on, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with aat 3 C, vss 0 mph and ac on, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 68.7 C, aat 3 C and ac on, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 68.7 C, aat 3 C and vss 24 mph, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with aat 3 C, vss 24 mph and ac off, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 74 C, aat 3 C and ac off, while ac-high is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 74 C, aat 3 C and vss 0 mph, while ac-high is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 74 C, aat 3 C and ac on, while ac-high is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 74 C, vss 24 mph and ac on, while ac-high is active"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C, vss: 0 mph}
    note: "ac_temp goes from 74 C to 68.7 C and vss goes from 24 mph to 0 mph with aat 20 C and ac on, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 68.7 C, vss 0 mph and ac on, while slow-with-ac and perhaps ac-high are active"
  - expect: {fan: [low, high]}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 68.7 C, vss 0 mph and ac on, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac and perhaps ac-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 74 C to 68.7 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac and ac-high are active"
  - expect: {fan: [low, high]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 68.7 C, aat 20 C and ac on, while slow-with-ac and perhaps ac-high are active"
  - expect: {fan: [low, high]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 68.7 C, vss 24 mph and ac on, while perhaps ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with aat 3 C, vss 24 mph and ac on, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C, vss: 0 mph}
    note: "ac_temp goes from 74 C to 40 C and vss goes from 24 mph to 0 mph with aat 3 C and ac on, while ac-high is active"
  - expect: {fan: off}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C with aat 3 C, vss 0 mph and ac on"
  - expect: {fan: low}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ac_temp 68.7 C, aat 3 C and ac on"
  - expect: {fan: low}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 68.7 C, vss 24 mph and ac on"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 68.7 C, aat 20 C and vss 24 mph"
  - expect: {fan: low}
---
format: 1
name: "Transitions of slow-with-ac and ac-high, part 4"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: 68.7 C, vss: 24 mph}
steps:
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with aat 20 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C with aat 20 C, vss 24 mph and ac off"
  - expect: {fan: low}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 68.7 C, vss 24 mph and ac off"
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with aat 3 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {ac_temp: 68.7 C}
    note: "ac_temp goes from 40 C to 68.7 C with aat 3 C, vss 24 mph and ac off"
  - expect: {fan: low}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ac_temp 68.7 C, vss 24 mph and ac off"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ac_temp 68.7 C, aat 20 C and vss 24 mph"
  - expect: {fan: low}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 68.7 C, aat 20 C and ac on"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 68.7 C, aat 20 C and vss 0 mph, while slow-with-ac is active"
  - expect: {fan: low}
  - set: {ac_temp: 74 C, ac: on}
    note: ac_temp goes from 68.7 C to 74 C and ac goes from off to on with aat 20 C and vss 0 mph
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ac_temp 74 C, vss 0 mph and ac on, while slow-with-ac and ac-high are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ac_temp 74 C, aat 3 C and vss 0 mph, while ac-high is active"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C, ac: on}
    note: "ac_temp goes from 74 C to 68.7 C and ac goes from off to on with aat 3 C and vss 0 mph, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with aat 3 C, vss 0 mph and ac on, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 68.7 C, vss: 24 mph}
    note: ac_temp goes from 40 C to 68.7 C and vss goes from 0 mph to 24 mph with aat 3 C and ac on
  - expect: {fan: low}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ac_temp 68.7 C, aat 3 C and ac on"
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with aat 3 C, vss 0 mph and ac on"
  - expect: {fan: off}
  - set: {ac_temp: 68.7 C, aat: 20 C}
    note: ac_temp goes from 40 C to 68.7 C and aat goes from 3 C to 20 C with vss 0 mph and ac on
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac is active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: 68.7 C, aat: 3 C}
    note: "ac_temp goes from 40 C to 68.7 C and aat goes from 20 C to 3 C with vss 0 mph and ac on, while slow-with-ac is active"
  - expect: {fan: low}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with aat 3 C, vss 0 mph and ac on"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C, ac: off}
    note: "ac_temp goes from 74 C to 68.7 C and ac goes from on to off with aat 3 C and vss 0 mph, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with aat 3 C, vss 0 mph and ac off, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 68.7 C, vss: 24 mph}
    note: ac_temp goes from 40 C to 68.7 C and vss goes from 0 mph to 24 mph with aat 3 C and ac off
  - expect: {fan: low}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with aat 3 C, vss 24 mph and ac off"
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C, aat: 20 C}
    note: "ac_temp goes from 74 C to 68.7 C and aat goes from 3 C to 20 C with vss 24 mph and ac off, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 74 C}
    note: "ac_temp goes from 68.7 C to 74 C with aat 20 C, vss 24 mph and ac off, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 68.7 C, ac: on}
    note: "ac_temp goes from 74 C to 68.7 C and ac goes from off to on with aat 20 C and vss 24 mph, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with aat 20 C, vss 24 mph and ac on, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ac_temp: 74 C, aat: 3 C}
    note: ac_temp goes from 40 C to 74 C and aat goes from 20 C to 3 C with vss 24 mph and ac on
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C, ac: off}
    note: "ac_temp goes from 74 C to 68.7 C and ac goes from on to off with aat 3 C and vss 24 mph, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with aat 3 C, vss 24 mph and ac off, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
---
format: 1
name: "Transitions of slow-with-ac and ac-high, part 5"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: 74 C, aat: 3 C, vss: 24 mph}
steps:
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C, ac: on}
    note: "ac_temp goes from 74 C to 68.7 C and ac goes from off to on with aat 3 C and vss 24 mph, while ac-high is active"
  - expect: {fan: [low, high]}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from 68.7 C to 40 C with aat 3 C, vss 24 mph and ac on, while perhaps ac-high is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
---
format: 1
name: "Transitions of slow-with-ac and coolant-high, part 1"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: 107.1 C}
steps:
  - expect: {fan: low}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 107.1 C, vss 0 mph and ac off"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with aat 3 C, vss 0 mph and ac off"
  - expect: {fan: off}
  - set: {ect: 107.1 C}
    note: "ect goes from 80 C to 107.1 C with aat 3 C, vss 0 mph and ac off"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ect 107.1 C, aat 3 C and vss 0 mph"
  - expect: {fan: low}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 107.1 C, vss 0 mph and ac on"
  - expect: {fan: low}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 107.1 C, vss 0 mph and ac on, while slow-with-ac is active"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 107.1 C, aat 3 C and vss 0 mph"
  - expect: {fan: low}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 107.1 C, aat 3 C and ac off"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ect 107.1 C, aat 3 C and vss 24 mph"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 107.1 C, aat 3 C and vss 24 mph"
  - expect: {fan: low}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 107.1 C, aat 3 C and ac off"
  - expect: {fan: low}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with aat 3 C, vss 0 mph and ac off"
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with aat 3 C, vss 0 mph and ac off, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 107.1 C, aat 3 C and ac off, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 107.1 C, aat 3 C and ac off, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 107.1 C, vss 0 mph and ac off, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 107.1 C, aat 20 C and ac off, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 107.1 C, vss 24 mph and ac off, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ac: on}
    note: "ac goes from off to on with ect 107.1 C, aat 3 C and vss 24 mph, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 107.1 C, vss 24 mph and ac on, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 107.1 C, aat 20 C and ac on, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ac: off}
    note: "ac goes from on to off with ect 107.1 C, aat 20 C and vss 0 mph, while slow-with-ac and perhaps coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 107.1 C, vss 0 mph and ac off, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ac: on}
    note: "ac goes from off to on with ect 107.1 C, aat 3 C and vss 0 mph, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ac: off}
    note: "ac goes from on to off with ect 107.1 C, aat 3 C and vss 0 mph, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with aat 3 C, vss 0 mph and ac off, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 110.7 C, vss 0 mph and ac off, while coolant-high is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 110.7 C, aat 20 C and vss 0 mph, while coolant-high is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 110.7 C, aat 20 C and ac on, while slow-with-ac and coolant-high are active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 110.7 C, vss 24 mph and ac on, while coolant-high is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 110.7 C, aat 3 C and ac on, while coolant-high is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 110.7 C, vss 0 mph and ac on, while coolant-high is active"
  - expect: {fan: high}
---
format: 1
name: "Transitions of slow-with-ac and coolant-high, part 2"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: 107.1 C}
steps:
  - expect: {fan: low}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 107.1 C, aat 20 C and ac off"
  - expect: {fan: low}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 107.1 C, aat 20 C and ac off"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ect 107.1 C, aat 20 C and vss 0 mph"
  - expect: {fan: low}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac is active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 110.7 C, aat 20 C and vss 0 mph, while slow-with-ac and coolant-high are active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 110.7 C, vss 0 mph and ac off, while coolant-high is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 110.7 C, aat 3 C and ac off, while coolant-high is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 110.7 C, vss 24 mph and ac off, while coolant-high is active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 110.7 C, vss 24 mph and ac off, while coolant-high is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 110.7 C, aat 3 C and vss 24 mph, while coolant-high is active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 110.7 C, aat 3 C and vss 24 mph, while coolant-high is active"
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with aat 3 C, vss 24 mph and ac off, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 107.1 C, vss 24 mph and ac off, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 107.1 C, aat 20 C and ac off, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ac: on}
    note: "ac goes from off to on with ect 107.1 C, aat 20 C and vss 0 mph, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac and perhaps coolant-high are active"
  - wait: 2 s
  - expect: {fan: [off, low], for: 1 s}
  - set: {ect: 107.1 C}
    note: "ect goes from 80 C to 107.1 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac is active"
  - wait: 2 s
  - expect: {fan: low, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 107.1 C, aat 20 C and ac on, while slow-with-ac is active"
  - expect: {fan: low}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with aat 20 C, vss 24 mph and ac on"
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with aat 20 C, vss 24 mph and ac on, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ac: off}
    note: "ac goes from on to off with ect 107.1 C, aat 20 C and vss 24 mph, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with aat 20 C, vss 24 mph and ac off, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 107.1 C}
    note: "ect goes from 80 C to 107.1 C with aat 20 C, vss 24 mph and ac off"
  - expect: {fan: low}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with aat 20 C, vss 24 mph and ac off"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 110.7 C, aat 20 C and vss 24 mph, while coolant-high is active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 110.7 C, aat 20 C and vss 24 mph, while coolant-high is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 110.7 C, aat 20 C and ac off, while coolant-high is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 110.7 C, aat 20 C and ac off, while coolant-high is active"
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with aat 20 C, vss 24 mph and ac off, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ac: on}
    note: "ac goes from off to on with ect 107.1 C, aat 20 C and vss 24 mph, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with aat 20 C, vss 24 mph and ac on, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 110.7 C, aat 20 C and ac on, while coolant-high is active"
  - expect: {fan: high}
---
format: 1
name: "Transitions of slow-with-ac and coolant-high, part 3"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: 107.1 C, aat: 3 C}
steps:
  - expect: {fan: low}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 107.1 C, vss 0 mph and ac off"
  - expect: {fan: low}
  - set: {vss: 24 mph, ac: on}
    note: vss goes from 0 mph to 24 mph and ac goes from off to on with ect 107.1 C and aat 20 C
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with aat 20 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {ect: 107.1 C}
    note: "ect goes from 80 C to 107.1 C with aat 20 C, vss 24 mph and ac on"
  - expect: {fan: low}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 107.1 C, vss 24 mph and ac on"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with aat 3 C, vss 24 mph and ac on"
  - expect: {fan: off}
  - set: {ect: 107.1 C}
    note: "ect goes from 80 C to 107.1 C with aat 3 C, vss 24 mph and ac on"
  - expect: {fan: low}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with aat 3 C, vss 24 mph and ac on"
  - expect: {fan: high}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with aat 3 C, vss 24 mph and ac on, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 107.1 C, aat 3 C and ac on, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with aat 3 C, vss 0 mph and ac on, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with aat 3 C, vss 0 mph and ac on, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 107.1 C, aat 3 C and ac on, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ac: off}
    note: "ac goes from on to off with ect 107.1 C, aat 3 C and vss 24 mph, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with aat 3 C, vss 24 mph and ac off, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 110.7 C, aat 3 C and ac off, while coolant-high is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 110.7 C, aat 3 C and vss 0 mph, while coolant-high is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 110.7 C, aat 3 C and ac on, while coolant-high is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 110.7 C, vss 24 mph and ac on, while coolant-high is active"
  - expect: {fan: high}
  - set: {ect: 107.1 C, vss: 0 mph}
    note: "ect goes from 110.7 C to 107.1 C and vss goes from 24 mph to 0 mph with aat 20 C and ac on, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 107.1 C, vss 0 mph and ac on, while slow-with-ac and perhaps coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 107.1 C, vss 0 mph and ac on, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac and perhaps coolant-high are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107.1 C}
    note: "ect goes from 110.7 C to 107.1 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac and coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 107.1 C, aat 20 C and ac on, while slow-with-ac and perhaps coolant-high are active"
  - expect: {fan: [low, high]}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 107.1 C, vss 24 mph and ac on, while perhaps coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with aat 3 C, vss 24 mph and ac on, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C, vss: 0 mph}
    note: "ect goes from 110.7 C to 80 C and vss goes from 24 mph to 0 mph with aat 3 C and ac on, while coolant-high is active"
  - expect: {fan: off}
  - set: {ect: 107.1 C}
    note: "ect goes from 80 C to 107.1 C with aat 3 C, vss 0 mph and ac on"
  - expect: {fan: low}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 107.1 C, aat 3 C and ac on"
  - expect: {fan: low}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 107.1 C, vss 24 mph and ac on"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 107.1 C, aat 20 C and vss 24 mph"
  - expect: {fan: low}
---
format: 1
name: "Transitions of slow-with-ac and coolant-high, part 4"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: 107.1 C, vss: 24 mph}
steps:
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with aat 20 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {ect: 107.1 C}
    note: "ect goes from 80 C to 107.1 C with aat 20 C, vss 24 mph and ac off"
  - expect: {fan: low}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 107.1 C, vss 24 mph and ac off"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with aat 3 C, vss 24 mph and ac off"
  - expect: {fan: off}
  - set: {ect: 107.1 C}
    note: "ect goes from 80 C to 107.1 C with aat 3 C, vss 24 mph and ac off"
  - expect: {fan: low}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 107.1 C, vss 24 mph and ac off"
  - expect: {fan: low}
  - set: {ac: on}
    note: "ac goes from off to on with ect 107.1 C, aat 20 C and vss 24 mph"
  - expect: {fan: low}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 107.1 C, aat 20 C and ac on"
  - expect: {fan: low}
  - set: {ac: off}
    note: "ac goes from on to off with ect 107.1 C, aat 20 C and vss 0 mph, while slow-with-ac is active"
  - expect: {fan: low}
  - set: {ect: 110.7 C, ac: on}
    note: ect goes from 107.1 C to 110.7 C and ac goes from off to on with aat 20 C and vss 0 mph
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 110.7 C, vss 0 mph and ac on, while slow-with-ac and coolant-high are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 110.7 C, aat 3 C and vss 0 mph, while coolant-high is active"
  - expect: {fan: high}
  - set: {ect: 107.1 C, ac: on}
    note: "ect goes from 110.7 C to 107.1 C and ac goes from off to on with aat 3 C and vss 0 mph, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with aat 3 C, vss 0 mph and ac on, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 107.1 C, vss: 24 mph}
    note: ect goes from 80 C to 107.1 C and vss goes from 0 mph to 24 mph with aat 3 C and ac on
  - expect: {fan: low}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 107.1 C, aat 3 C and ac on"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with aat 3 C, vss 0 mph and ac on"
  - expect: {fan: off}
  - set: {ect: 107.1 C, aat: 20 C}
    note: ect goes from 80 C to 107.1 C and aat goes from 3 C to 20 C with vss 0 mph and ac on
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with aat 20 C, vss 0 mph and ac on, while slow-with-ac is active"
  - expect: {fan: [off, low]}
  - set: {ect: 107.1 C, aat: 3 C}
    note: "ect goes from 80 C to 107.1 C and aat goes from 20 C to 3 C with vss 0 mph and ac on, while slow-with-ac is active"
  - expect: {fan: low}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with aat 3 C, vss 0 mph and ac on"
  - expect: {fan: high}
  - set: {ect: 107.1 C, ac: off}
    note: "ect goes from 110.7 C to 107.1 C and ac goes from on to off with aat 3 C and vss 0 mph, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with aat 3 C, vss 0 mph and ac off, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 107.1 C, vss: 24 mph}
    note: ect goes from 80 C to 107.1 C and vss goes from 0 mph to 24 mph with aat 3 C and ac off
  - expect: {fan: low}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with aat 3 C, vss 24 mph and ac off"
  - expect: {fan: high}
  - set: {ect: 107.1 C, aat: 20 C}
    note: "ect goes from 110.7 C to 107.1 C and aat goes from 3 C to 20 C with vss 24 mph and ac off, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 110.7 C}
    note: "ect goes from 107.1 C to 110.7 C with aat 20 C, vss 24 mph and ac off, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 107.1 C, ac: on}
    note: "ect goes from 110.7 C to 107.1 C and ac goes from off to on with aat 20 C and vss 24 mph, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with aat 20 C, vss 24 mph and ac on, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 110.7 C, aat: 3 C}
    note: ect goes from 80 C to 110.7 C and aat goes from 20 C to 3 C with vss 24 mph and ac on
  - expect: {fan: high}
  - set: {ect: 107.1 C, ac: off}
    note: "ect goes from 110.7 C to 107.1 C and ac goes from on to off with aat 3 C and vss 24 mph, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with aat 3 C, vss 24 mph and ac off, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
---
format: 1
name: "Transitions of slow-with-ac and coolant-high, part 5"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: 110.7 C, aat: 3 C, vss: 24 mph}
steps:
  - expect: {fan: high}
  - set: {ect: 107.1 C, ac: on}
    note: "ect goes from 110.7 C to 107.1 C and ac goes from off to on with aat 3 C and vss 24 mph, while coolant-high is active"
  - expect: {fan: [low, high]}
  - set: {ect: 80 C}
    note: "ect goes from 107.1 C to 80 C with aat 3 C, vss 24 mph and ac on, while perhaps coolant-high is active"
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
---
format: 1
name: "Transitions of slow-with-ac and sensor-failed, part 1"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: open}
steps:
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect open, ac_temp 40 C, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 40 C, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect 80 C, aat 3 C, vss 0 mph and ac off"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 80 C, ac_temp open, aat 3 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 80 C, ac_temp open, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 80 C, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp 40 C, aat 3 C, vss 24 mph and ac on"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect short, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect short, ac_temp open, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp open, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 80 C, ac_temp open, aat 3 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 80 C, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect 80 C, aat 3 C, vss 0 mph and ac off"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 80 C, ac_temp short, aat 3 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 80 C, ac_temp short, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp short, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect open, ac_temp short, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect open, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect open, ac_temp open, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect open, ac_temp open, aat 3 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect open, ac_temp open, aat 3 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect open, ac_temp open, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect open, ac_temp open, aat 3 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp open, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect short, ac_temp open, aat 3 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect short, ac_temp open, vss 0 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect short, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect short, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp short, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp short, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect short, ac_temp short, aat 20 C and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect short, ac_temp short, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
---
format: 1
name: "Transitions of slow-with-ac and sensor-failed, part 2"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: open}
steps:
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect open, ac_temp 40 C, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect open, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect open, ac_temp open, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect open, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect open, ac_temp short, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp short, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp short, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect open, ac_temp short, aat 3 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp short, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 80 C, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect 80 C, aat 3 C, vss 0 mph and ac on"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 80 C, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp 40 C, aat 3 C, vss 0 mph and ac on"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect open, ac_temp 40 C, aat 3 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect open, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp open, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect 80 C, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp short, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp short, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect 80 C, ac_temp short, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp short, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect short, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect short, ac_temp 40 C, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect short, ac_temp 40 C, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect short, ac_temp 40 C, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect short, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp short, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect open, ac_temp short, aat 3 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp short, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect short, ac_temp short, aat 3 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect short, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect short, ac_temp open, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
---
format: 1
name: "Transitions of slow-with-ac and sensor-failed, part 3"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: open}
steps:
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect open, ac_temp 40 C, aat 20 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 40 C, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: [off, low]}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp 40 C, aat 20 C, vss 0 mph and ac on, while slow-with-ac is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp 40 C, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect open, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect open, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect open, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect open, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect open, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp short, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp short, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp short, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 80 C, ac_temp short, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 80 C, ac_temp short, vss 0 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp short, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect open, ac_temp short, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect open, ac_temp short, aat 3 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect open, ac_temp short, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect open, ac_temp short, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp short, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp short, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect short, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 40 C, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect 80 C, aat 20 C, vss 24 mph and ac off"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 80 C, ac_temp short, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 80 C, ac_temp short, aat 3 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 80 C, ac_temp short, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 80 C, ac_temp short, aat 20 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect 80 C, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect 80 C, ac_temp open, aat 20 C and vss 0 mph, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 80 C, ac_temp open, aat 20 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 80 C, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: [off, low]}
---
format: 1
name: "Transitions of slow-with-ac and sensor-failed, part 4"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: short}
steps:
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect short, ac_temp 40 C, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect short, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect short, ac_temp short, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect short, ac_temp short, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect short, ac_temp short, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect short, ac_temp short, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect short, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp open, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 80 C, ac_temp open, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 80 C, ac_temp open, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect 80 C, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 80 C, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect 80 C, aat 20 C, vss 24 mph and ac off"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp open, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect open, ac_temp open, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect open, ac_temp open, aat 20 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect open, ac_temp open, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect open, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect open, ac_temp short, aat 3 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect open, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp open, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp open, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect 80 C, ac_temp open, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 80 C, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp 40 C, aat 3 C, vss 24 mph and ac off"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp 40 C, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect open, ac_temp 40 C, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 40 C, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp 40 C, aat 20 C, vss 24 mph and ac off"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect short, ac_temp 40 C, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect short, ac_temp 40 C, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect short, ac_temp 40 C, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
---
format: 1
name: "Transitions of slow-with-ac and sensor-failed, part 5"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: short}
steps:
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect short, ac_temp 40 C, aat 20 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect short, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect short, ac_temp open, aat 20 C and vss 0 mph, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect short, ac_temp open, aat 20 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect short, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect short, ac_temp short, aat 20 C and vss 0 mph, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect short, ac_temp short, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect short, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp 40 C, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect open, ac_temp 40 C, aat 3 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect open, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp open, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect short, ac_temp open, aat 3 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect short, ac_temp open, aat 3 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect short, ac_temp open, aat 3 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect short, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect short, ac_temp short, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect short, ac_temp short, aat 20 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect short, ac_temp short, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect short, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 40 C, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect 80 C, aat 3 C, vss 0 mph and ac on"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect 80 C, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp open, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp open, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 80 C, ac_temp open, aat 3 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 80 C, ac_temp open, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp open, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp open, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect 80 C, ac_temp open, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 80 C, ac_temp open, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 80 C, ac_temp open, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
---
format: 1
name: "Transitions of slow-with-ac and sensor-failed, part 6"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: open}
steps:
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 80 C, ac_temp open, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp open, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect short, ac_temp open, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect short, ac_temp open, aat 20 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp open, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 80 C, ac_temp open, aat 20 C and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 80 C, ac_temp open, aat 20 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp open, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect open, ac_temp open, aat 20 C and vss 0 mph, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect open, ac_temp open, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect open, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect open, ac_temp short, aat 3 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect open, ac_temp short, vss 0 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect open, ac_temp short, aat 20 C and vss 0 mph, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect open, ac_temp short, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect open, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect open, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect open, ac_temp open, aat 3 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp open, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp open, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect open, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect open, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect open, ac_temp open, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp open, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect 80 C, ac_temp open, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp open, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect short, ac_temp open, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect short, ac_temp open, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect short, ac_temp open, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp open, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp open, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect open, ac_temp open, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
---
format: 1
name: "Transitions of slow-with-ac and sensor-failed, part 7"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: short}
steps:
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 80 C, ac_temp short, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 80 C, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp 40 C, aat 3 C, vss 0 mph and ac off"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect open, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect open, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp open, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect 80 C, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect 80 C, ac_temp short, aat 3 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp short, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp short, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect 80 C, ac_temp short, aat 3 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp short, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp short, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp short, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect short, ac_temp short, aat 3 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect short, ac_temp short, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect short, ac_temp short, aat 3 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp short, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect open, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp 40 C, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect short, ac_temp 40 C, aat 3 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect short, ac_temp 40 C, aat 3 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect short, ac_temp 40 C, vss 0 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 40 C, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: [off, low]}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect 80 C, aat 20 C, vss 0 mph and ac on, while slow-with-ac is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 80 C, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: [off, low]}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp 40 C, aat 20 C, vss 0 mph and ac on, while slow-with-ac is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect open, ac_temp 40 C, aat 20 C and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect open, ac_temp 40 C, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect open, ac_temp 40 C, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 40 C, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp 40 C, aat 3 C, vss 24 mph and ac off"
  - expect: {fan: high}
---
format: 1
name: "Transitions of slow-with-ac and sensor-failed, part 8"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: short}
steps:
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 80 C, ac_temp short, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect 80 C, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 80 C, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp 40 C, aat 20 C, vss 24 mph and ac off"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp 40 C, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp 40 C, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect open, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect open, ac_temp short, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect open, ac_temp short, aat 20 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect open, ac_temp short, aat 20 C and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect open, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect open, ac_temp open, aat 20 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect open, ac_temp open, aat 20 C and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect open, ac_temp open, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect open, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 40 C, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect 80 C, aat 3 C, vss 24 mph and ac on"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp open, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect open, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect open, ac_temp short, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect open, ac_temp short, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect open, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect open, ac_temp 40 C, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect open, ac_temp 40 C, aat 20 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp 40 C, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect short, ac_temp 40 C, aat 20 C and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect short, ac_temp 40 C, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect short, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect short, ac_temp short, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect short, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect short, ac_temp open, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect short, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
---
format: 1
name: "Transitions of slow-with-ac and sensor-failed, part 9"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {aat: 3 C}
steps:
  - expect: {fan: off}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp 40 C, aat 3 C, vss 0 mph and ac off"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect short, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect short, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect short, ac_temp 40 C, aat 3 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 40 C, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect 80 C, aat 3 C, vss 24 mph and ac off"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect 80 C, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp open, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp open, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp open, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect short, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect short, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect short, ac_temp open, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect short, ac_temp open, aat 3 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect short, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect short, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect short, ac_temp open, aat 3 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect short, ac_temp open, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp open, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect 80 C, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect 80 C, ac_temp short, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 80 C, ac_temp short, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 80 C, ac_temp short, aat 20 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 80 C, ac_temp short, aat 20 C and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp short, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect short, ac_temp short, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp short, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect open, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp open, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect short, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect short, ac_temp short, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp short, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
---
format: 1
name: "Transitions of slow-with-ac and sensor-failed, part 10"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac: on}
steps:
  - expect: {fan: [off, low]}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect 80 C, aat 20 C, vss 0 mph and ac on, while slow-with-ac is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 80 C, ac_temp open, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect 80 C, ac_temp open, aat 3 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect 80 C, ac_temp open, aat 3 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect 80 C, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect 80 C, ac_temp short, aat 3 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 80 C, ac_temp short, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect 80 C, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect 80 C, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect 80 C, aat 20 C, vss 24 mph and ac on"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 80 C, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp 40 C, aat 20 C, vss 24 mph and ac on"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect open, ac_temp 40 C, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect open, ac_temp 40 C, aat 3 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect open, ac_temp 40 C, aat 3 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect open, ac_temp 40 C, aat 3 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect open, ac_temp 40 C, aat 3 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp 40 C, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect short, ac_temp 40 C, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open, vss: 24 mph}
    note: "ac_temp goes from 40 C to open and vss goes from 0 mph to 24 mph with ect short, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect short, ac_temp open, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect short, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp short, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect open, ac_temp short, aat 3 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp short, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp short, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect 80 C, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp open, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp open, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect open, ac_temp open, aat 3 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect open, ac_temp open, aat 3 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect open, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
---
format: 1
name: "Transitions of slow-with-ac and sensor-failed, part 11"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: open, ac_temp: open}
steps:
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect open, ac_temp open, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect open, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect open, ac_temp 40 C, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect open, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect open, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 40 C, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp 40 C, aat 20 C, vss 24 mph and ac on"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect short, ac_temp 40 C, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect short, ac_temp 40 C, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect short, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect short, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect short, ac_temp 40 C, aat 20 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect short, ac_temp 40 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect short, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect short, ac_temp short, aat 3 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect short, ac_temp short, aat 3 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect short, ac_temp short, aat 3 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp short, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 80 C, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp 40 C, aat 3 C, vss 24 mph and ac on"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect open, ac_temp 40 C, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp 40 C, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect short, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp short, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect 80 C, ac_temp short, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 80 C, ac_temp short, aat 3 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp short, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp short, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect short, ac_temp short, vss 0 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect short, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect short, ac_temp open, aat 20 C and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp open, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
---
format: 1
name: "Transitions of slow-with-ac and sensor-failed, part 12"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: open, aat: 3 C}
steps:
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect open, ac_temp 40 C, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short, vss: 24 mph}
    note: "ac_temp goes from 40 C to short and vss goes from 0 mph to 24 mph with ect open, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect open, ac_temp short, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp short, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 80 C, ac_temp short, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect 80 C, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 80 C, ac_temp open, aat 3 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp open, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp open, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 80 C, ac_temp open, vss 0 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp open, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp open, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp open, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect 80 C, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect 80 C, ac_temp short, aat 20 C and vss 0 mph, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: open, vss: 24 mph}
    note: "ect goes from 80 C to open and vss goes from 0 mph to 24 mph with ac_temp short, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp short, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp short, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect 80 C, ac_temp short, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open, vss: 24 mph}
    note: "ect goes from 80 C to open and vss goes from 0 mph to 24 mph with ac_temp short, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect open, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect open, ac_temp 40 C, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short, ac_temp: open}
    note: "ect goes from open to short and ac_temp goes from 40 C to open with aat 20 C, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect short, ac_temp open, aat 20 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp open, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect open, ac_temp open, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect open, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp short, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect 80 C, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect 80 C, aat 3 C, vss 24 mph and ac off"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect 80 C, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp short, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
---
format: 1
name: "Transitions of slow-with-ac and sensor-failed, part 13"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: open, ac: on}
steps:
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect open, ac_temp 40 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with ac_temp 40 C, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp 40 C, aat 3 C, vss 0 mph and ac on"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect short, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect short, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp 40 C, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect open, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect open, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect open, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect open, ac_temp 40 C, vss 0 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect open, ac_temp 40 C, aat 20 C and vss 0 mph, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {aat: 3 C, vss: 24 mph}
    note: "aat goes from 20 C to 3 C and vss goes from 0 mph to 24 mph with ect open, ac_temp 40 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect open, ac_temp 40 C, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect open, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect open, ac_temp short, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect open, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect open, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp short, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect short, ac_temp short, aat 20 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect short, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect short, ac_temp 40 C, aat 20 C and vss 0 mph, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {aat: 3 C, vss: 24 mph}
    note: "aat goes from 20 C to 3 C and vss goes from 0 mph to 24 mph with ect short, ac_temp 40 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect short, ac_temp 40 C, aat 3 C and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 40 C, aat 3 C, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ect: open, vss: 24 mph}
    note: "ect goes from 80 C to open and vss goes from 0 mph to 24 mph with ac_temp 40 C, aat 3 C and ac off"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect open, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect open, ac_temp short, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short, ac: on}
    note: "ect goes from open to short and ac goes from off to on with ac_temp short, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp short, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect open, ac_temp short, aat 20 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect open, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short, aat: 3 C}
    note: "ect goes from open to short and aat goes from 20 C to 3 C with ac_temp 40 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
---
format: 1
name: "Transitions of slow-with-ac and sensor-failed, part 14"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ect: short, vss: 24 mph}
steps:
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect short, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect short, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 3 C, ac: on}
    note: "aat goes from 20 C to 3 C and ac goes from off to on with ect short, ac_temp 40 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 0 mph}
    note: "vss goes from 24 mph to 0 mph with ect short, ac_temp 40 C, aat 3 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {vss: 24 mph}
    note: "vss goes from 0 mph to 24 mph with ect short, ac_temp 40 C, aat 3 C and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 40 C, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ac_temp: short}
    note: "ac_temp goes from 40 C to short with ect 80 C, aat 3 C, vss 24 mph and ac on"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp short, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect short, ac_temp short, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect short, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect short, ac_temp open, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 3 C, ac: on}
    note: "aat goes from 20 C to 3 C and ac goes from off to on with ect short, ac_temp open and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp open, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect open, ac_temp open, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp open, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from open to 40 C with ect short, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp 40 C, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp 40 C, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp 40 C, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: off}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect 80 C, aat 20 C, vss 24 mph and ac on"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect 80 C, ac_temp open, vss 24 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from 80 C to short with ac_temp open, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect short, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect short, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp 40 C, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp 40 C, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: off}
    note: "ac goes from on to off with ect short, ac_temp 40 C, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 20 C, ac: on}
    note: "aat goes from 3 C to 20 C and ac goes from off to on with ect short, ac_temp 40 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from 40 C to open with ect short, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect short, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with ac_temp short, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 80 C to open with ac_temp short, aat 20 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
---
format: 1
name: "Transitions of slow-with-ac and sensor-failed, part 15"
system: eldorado-seville
tags: [transitions]
follow_rules: true
start: {ac_temp: open, aat: 3 C}
steps:
  - expect: {fan: high}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect 80 C, ac_temp open, vss 0 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short, ac: on}
    note: "ect goes from 80 C to short and ac goes from off to on with ac_temp open, aat 20 C and vss 0 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect short, ac_temp open, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {ect: open}
    note: "ect goes from short to open with ac_temp open, aat 3 C, vss 0 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {aat: 20 C}
    note: "aat goes from 3 C to 20 C with ect open, ac_temp open, vss 0 mph and ac on, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ect: short}
    note: "ect goes from open to short with ac_temp open, aat 20 C, vss 0 mph and ac on, while slow-with-ac and sensor-failed are active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: open, vss: 24 mph}
    note: "ect goes from short to open and vss goes from 0 mph to 24 mph with ac_temp open, aat 20 C and ac on, while slow-with-ac and sensor-failed are active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect open, ac_temp open, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: short}
    note: "ac_temp goes from open to short with ect open, aat 20 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ac: on}
    note: "ac goes from off to on with ect open, ac_temp short, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: off}
    note: "ac goes from on to off with ect open, ac_temp short, aat 20 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {aat: 3 C}
    note: "aat goes from 20 C to 3 C with ect open, ac_temp short, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: "ac_temp goes from short to 40 C with ect open, aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  - set: {ect: short, ac_temp: short}
    note: "ect goes from open to short and ac_temp goes from 40 C to short with aat 3 C, vss 24 mph and ac off, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac: on}
    note: "ac goes from off to on with ect short, ac_temp short, aat 3 C and vss 24 mph, while sensor-failed is active"
  - expect: {fan: high}
  - set: {ac_temp: open}
    note: "ac_temp goes from short to open with ect short, aat 3 C, vss 24 mph and ac on, while sensor-failed is active"
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
