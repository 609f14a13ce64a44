# The parts of the generated tour that 'fanbench prove' finds the other files to need.

format: 1
name: "Transitions, part 1"
system: fleetwood
tags: [transitions]
follow_rules: true
steps:
  - expect: {primary: off, secondary: off}
  - set: {ect: 103.7 C}
    note: ect goes from 80 C to 103.7 C with acp 700 kPa
  - expect: {primary: off, secondary: off}
  - set: {ect: 109.7 C}
    note: ect goes from 103.7 C to 109.7 C with acp 700 kPa
  - expect: {primary: on, secondary: off}
  - set: {ect: open}
    note: "ect goes from 109.7 C to open with acp 700 kPa, while coolant-primary is active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: short}
    note: "ect goes from open to short with acp 700 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {acp: 1370 kPa}
    note: "acp goes from 700 kPa to 1370 kPa with ect short, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active; or ac-pressure went wrong in the change before"
  - expect: {primary: off, secondary: off}
  - set: {ect: 103.7 C}
    note: ect goes from 80 C to 103.7 C with acp 1370 kPa
  - expect: {primary: off, secondary: off}
  - set: {ect: open}
    note: ect goes from 103.7 C to open with acp 1370 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: 103.7 C}
    note: "ect goes from open to 103.7 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 3 s
  - set: {ect: 109.7 C}
    note: "ect goes from 103.7 C to 109.7 C with acp 1370 kPa, while perhaps coolant-primary and perhaps coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, for: 1 s}
  - set: {ect: 115 C}
    note: "ect goes from 109.7 C to 115 C with acp 1370 kPa, while coolant-primary and perhaps coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C}
    note: "ect goes from 115 C to 109.7 C with acp 1370 kPa, while coolant-primary and coolant-secondary are active"
  - expect: {primary: on}
  - set: {ect: 103.7 C}
    note: "ect goes from 109.7 C to 103.7 C with acp 1370 kPa, while coolant-primary and perhaps coolant-secondary are active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 103.7 C to 80 C with acp 1370 kPa, while perhaps coolant-primary and perhaps coolant-secondary are active; or ac-pressure went wrong in the 6 changes before; or coolant-sensor-failed went wrong in the 5 changes before"
  - wait: 2 s
  - expect: {primary: off, secondary: off, for: 1 s}
  - set: {ect: open}
    note: ect goes from 80 C to open with acp 1370 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: short}
    note: "ect goes from open to short with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active; or ac-pressure went wrong in the 3 changes before"
  - expect: {primary: off, secondary: off}
  - set: {acp: 2160 kPa}
    note: acp goes from 1370 kPa to 2160 kPa with ect 80 C
  - expect: {primary: off, secondary: on}
  - set: {ect: open}
    note: "ect goes from 80 C to open with acp 2160 kPa, while ac-pressure is active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: short}
    note: "ect goes from open to short with acp 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {acp: 1370 kPa}
    note: "acp goes from 2160 kPa to 1370 kPa with ect short, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: 103.7 C}
    note: "ect goes from short to 103.7 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, perhaps ac-pressure and coolant-sensor-failed are active"
  - wait: 3 s
  - set: {ect: 109.7 C}
    note: "ect goes from 103.7 C to 109.7 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, for: 1 s}
  - set: {ect: 115 C}
    note: "ect goes from 109.7 C to 115 C with acp 1370 kPa, while coolant-primary, perhaps coolant-secondary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C}
    note: "ect goes from 115 C to 109.7 C with acp 1370 kPa, while coolant-primary, coolant-secondary and perhaps ac-pressure are active"
  - expect: {primary: on}
  - set: {ect: 103.7 C}
    note: "ect goes from 109.7 C to 103.7 C with acp 1370 kPa, while coolant-primary, perhaps coolant-secondary and perhaps ac-pressure are active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 103.7 C to 80 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and perhaps ac-pressure are active; or coolant-sensor-failed went wrong in the 5 changes before"
  - wait: 2 s
  - expect: {primary: off, for: 1 s}
  - set: {ect: 109.7 C, acp: 2160 kPa}
    note: "ect goes from 80 C to 109.7 C and acp goes from 1370 kPa to 2160 kPa, while perhaps ac-pressure is active"
  - expect: {primary: on, secondary: on}
  - set: {acp: 1370 kPa}
    note: "acp goes from 2160 kPa to 1370 kPa with ect 109.7 C, while coolant-primary and ac-pressure are active"
  - expect: {primary: on}
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect 109.7 C, while coolant-primary and perhaps ac-pressure are active; or coolant-secondary went wrong in the 3 changes before"
  - wait: 2 s
  - expect: {primary: on, secondary: off, for: 1 s}
  - set: {ect: 115 C}
    note: "ect goes from 109.7 C to 115 C with acp 700 kPa, while coolant-primary is active"
  - expect: {primary: on, secondary: on}
---
format: 1
name: "Transitions, part 2"
system: fleetwood
tags: [transitions]
follow_rules: true
steps:
  - expect: {primary: off, secondary: off}
  - set: {ect: open}
    note: ect goes from 80 C to open with acp 700 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with acp 700 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - expect: {primary: off, secondary: off}
  - set: {ect: short}
    note: ect goes from 80 C to short with acp 700 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: 115 C}
    note: "ect goes from short to 115 C with acp 700 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C}
    note: "ect goes from 115 C to 109.7 C with acp 700 kPa, while coolant-primary and coolant-secondary are active"
  - expect: {primary: on}
  - set: {ect: 103.7 C}
    note: "ect goes from 109.7 C to 103.7 C with acp 700 kPa, while coolant-primary and perhaps coolant-secondary are active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 103.7 C to 80 C with acp 700 kPa, while perhaps coolant-primary and perhaps coolant-secondary are active; or coolant-sensor-failed went wrong in the 3 changes before"
  - wait: 2 s
  - expect: {primary: off, secondary: off, for: 1 s}
  - set: {acp: 1370 kPa}
    note: acp goes from 700 kPa to 1370 kPa with ect 80 C
  - expect: {primary: off, secondary: off}
  - set: {ect: short}
    note: ect goes from 80 C to short with acp 1370 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: 103.7 C}
    note: "ect goes from short to 103.7 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 103.7 C to 80 C with acp 1370 kPa, while perhaps coolant-primary and perhaps coolant-secondary are active; or ac-pressure went wrong in the 2 changes before; or coolant-sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {primary: off, secondary: off, for: 1 s}
  - set: {acp: 700 kPa}
    note: acp goes from 1370 kPa to 700 kPa with ect 80 C
  - expect: {primary: off, secondary: off}
  - set: {ect: 103.7 C, acp: 1370 kPa}
    note: ect goes from 80 C to 103.7 C and acp goes from 700 kPa to 1370 kPa
  - expect: {primary: off, secondary: off}
  - set: {ect: 109.7 C}
    note: ect goes from 103.7 C to 109.7 C with acp 1370 kPa
  - expect: {primary: on, secondary: off}
  - set: {ect: 103.7 C}
    note: "ect goes from 109.7 C to 103.7 C with acp 1370 kPa, while coolant-primary is active"
  - expect: {secondary: off}
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect 103.7 C, while perhaps coolant-primary is active"
  - expect: {secondary: off}
  - set: {ect: short}
    note: "ect goes from 103.7 C to short with acp 700 kPa, while perhaps coolant-primary is active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 103.7 C}
    note: "ect goes from short to 103.7 C with acp 700 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 3 s
  - set: {ect: 109.7 C}
    note: "ect goes from 103.7 C to 109.7 C with acp 700 kPa, while perhaps coolant-primary and perhaps coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, for: 1 s}
  - set: {ect: 115 C}
    note: "ect goes from 109.7 C to 115 C with acp 700 kPa, while coolant-primary and perhaps coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 115 C to 80 C with acp 700 kPa, while coolant-primary and coolant-secondary are active; or coolant-sensor-failed went wrong in the 3 changes before"
  - expect: {primary: off, secondary: off}
  - set: {ect: 109.7 C, acp: 2160 kPa}
    note: ect goes from 80 C to 109.7 C and acp goes from 700 kPa to 2160 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: open}
    note: "ect goes from 109.7 C to open with acp 2160 kPa, while coolant-primary and ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 103.7 C}
    note: "ect goes from open to 103.7 C with acp 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {secondary: on, for: 1 s}
  - set: {ect: 109.7 C}
    note: "ect goes from 103.7 C to 109.7 C with acp 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary and ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 115 C}
    note: "ect goes from 109.7 C to 115 C with acp 2160 kPa, while coolant-primary, perhaps coolant-secondary and ac-pressure are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: 109.7 C}
    note: "ect goes from 115 C to 109.7 C with acp 2160 kPa, while coolant-primary, coolant-secondary and ac-pressure are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: 103.7 C}
    note: "ect goes from 109.7 C to 103.7 C with acp 2160 kPa, while coolant-primary, perhaps coolant-secondary and ac-pressure are active"
  - expect: {secondary: on}
  - set: {ect: 80 C}
    note: "ect goes from 103.7 C to 80 C with acp 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary and ac-pressure are active; or coolant-sensor-failed went wrong in the 5 changes before"
  - wait: 2 s
  - expect: {primary: off, secondary: on, for: 1 s}
  - set: {ect: 109.7 C, acp: 700 kPa}
    note: "ect goes from 80 C to 109.7 C and acp goes from 2160 kPa to 700 kPa, while ac-pressure is active; or coolant-secondary went wrong in the change before"
  - expect: {primary: on, secondary: off}
  - set: {ect: 103.7 C}
    note: "ect goes from 109.7 C to 103.7 C with acp 700 kPa, while coolant-primary is active"
  - expect: {secondary: off}
  - set: {ect: open}
    note: "ect goes from 103.7 C to open with acp 700 kPa, while perhaps coolant-primary is active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
---
format: 1
name: "Transitions, part 3"
system: fleetwood
tags: [transitions]
follow_rules: true
start: {ect: 103.7 C}
steps:
  - expect: {primary: off, secondary: off}
  - set: {ect: 80 C}
    note: ect goes from 103.7 C to 80 C with acp 700 kPa
  - expect: {primary: off, secondary: off}
  - set: {ect: 109.7 C, acp: 1370 kPa}
    note: ect goes from 80 C to 109.7 C and acp goes from 700 kPa to 1370 kPa
  - expect: {primary: on, secondary: off}
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect 109.7 C, while coolant-primary is active"
  - expect: {primary: on, secondary: off}
  - set: {acp: 1370 kPa}
    note: "acp goes from 700 kPa to 1370 kPa with ect 109.7 C, while coolant-primary is active"
  - expect: {primary: on, secondary: off}
  - set: {ect: 115 C}
    note: "ect goes from 109.7 C to 115 C with acp 1370 kPa, while coolant-primary is active"
  - expect: {primary: on, secondary: on}
  - set: {ect: open}
    note: "ect goes from 115 C to open with acp 1370 kPa, while coolant-primary and coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 115 C}
    note: "ect goes from open to 115 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 115 C to 80 C with acp 1370 kPa, while coolant-primary and coolant-secondary are active; or ac-pressure went wrong in the 3 changes before; or coolant-sensor-failed went wrong in the change before"
  - expect: {primary: off, secondary: off}
  - set: {ect: 115 C, acp: 2160 kPa}
    note: ect goes from 80 C to 115 C and acp goes from 1370 kPa to 2160 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: short}
    note: "ect goes from 115 C to short with acp 2160 kPa, while coolant-primary, coolant-secondary and ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with acp 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {acp: 1370 kPa}
    note: "acp goes from 2160 kPa to 1370 kPa with ect open, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: short}
    note: "ect goes from open to short with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, perhaps ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, perhaps ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect open, while perhaps coolant-primary, perhaps coolant-secondary, perhaps ac-pressure and coolant-sensor-failed are active"
  - expect: {primary: on, secondary: on}
  - set: {acp: 1370 kPa}
    note: "acp goes from 700 kPa to 1370 kPa with ect open, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: 109.7 C}
    note: "ect goes from open to 109.7 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 109.7 C to 80 C with acp 1370 kPa, while coolant-primary and perhaps coolant-secondary are active; or ac-pressure went wrong in the 3 changes before; or coolant-sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {primary: off, secondary: off, for: 1 s}
  - set: {acp: 2160 kPa}
    note: acp goes from 1370 kPa to 2160 kPa with ect 80 C
  - expect: {primary: off, secondary: on}
  - set: {acp: 1370 kPa}
    note: "acp goes from 2160 kPa to 1370 kPa with ect 80 C, while ac-pressure is active"
  - expect: {primary: off}
  - set: {ect: open}
    note: "ect goes from 80 C to open with acp 1370 kPa, while perhaps ac-pressure is active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {acp: 2160 kPa}
    note: "acp goes from 1370 kPa to 2160 kPa with ect open, while perhaps coolant-primary, perhaps coolant-secondary, perhaps ac-pressure and coolant-sensor-failed are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with acp 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: off, secondary: on, for: 1 s}
  - set: {ect: 109.7 C, acp: 700 kPa}
    note: "ect goes from 80 C to 109.7 C and acp goes from 2160 kPa to 700 kPa, while ac-pressure is active; or coolant-secondary went wrong in the change before"
  - expect: {primary: on, secondary: off}
  - set: {ect: short}
    note: "ect goes from 109.7 C to short with acp 700 kPa, while coolant-primary is active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: open}
    note: "ect goes from short to open with acp 700 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C}
    note: "ect goes from open to 109.7 C with acp 700 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 109.7 C to 80 C with acp 700 kPa, while coolant-primary and perhaps coolant-secondary are active; or coolant-sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {primary: off, secondary: off, for: 1 s}
  - set: {ect: 109.7 C, acp: 2160 kPa}
    note: ect goes from 80 C to 109.7 C and acp goes from 700 kPa to 2160 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: 115 C}
    note: "ect goes from 109.7 C to 115 C with acp 2160 kPa, while coolant-primary and ac-pressure are active"
  - expect: {primary: on, secondary: on}
  - set: {acp: 1370 kPa}
    note: "acp goes from 2160 kPa to 1370 kPa with ect 115 C, while coolant-primary, coolant-secondary and ac-pressure are active"
  - expect: {primary: on, secondary: on}
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect 115 C, while coolant-primary, coolant-secondary and perhaps ac-pressure are active"
  - expect: {primary: on, secondary: on}
  - set: {acp: 1370 kPa}
    note: "acp goes from 700 kPa to 1370 kPa with ect 115 C, while coolant-primary and coolant-secondary are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: 80 C}
    note: "ect goes from 115 C to 80 C with acp 1370 kPa, while coolant-primary and coolant-secondary are active; or ac-pressure went wrong in the 2 changes before"
  - expect: {primary: off, secondary: off}
---
format: 1
name: "Transitions, part 4"
system: fleetwood
tags: [transitions]
follow_rules: true
start: {ect: 103.7 C}
steps:
  - expect: {primary: off, secondary: off}
  - set: {ect: open}
    note: ect goes from 103.7 C to open with acp 700 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: 103.7 C}
    note: "ect goes from open to 103.7 C with acp 700 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 103.7 C to 80 C with acp 700 kPa, while perhaps coolant-primary and perhaps coolant-secondary are active; or coolant-sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {primary: off, secondary: off, for: 1 s}
  - set: {ect: 115 C, acp: 1370 kPa}
    note: ect goes from 80 C to 115 C and acp goes from 700 kPa to 1370 kPa
  - expect: {primary: on, secondary: on}
  - set: {acp: 2160 kPa}
    note: "acp goes from 1370 kPa to 2160 kPa with ect 115 C, while coolant-primary and coolant-secondary are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: open}
    note: "ect goes from 115 C to open with acp 2160 kPa, while coolant-primary, coolant-secondary and ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C}
    note: "ect goes from open to 109.7 C with acp 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 109.7 C to 80 C with acp 2160 kPa, while coolant-primary, perhaps coolant-secondary and ac-pressure are active; or coolant-sensor-failed went wrong in the change before"
  - expect: {primary: off, secondary: on}
  - set: {ect: 103.7 C}
    note: "ect goes from 80 C to 103.7 C with acp 2160 kPa, while ac-pressure is active"
  - expect: {primary: off, secondary: on}
  - set: {acp: 1370 kPa}
    note: "acp goes from 2160 kPa to 1370 kPa with ect 103.7 C, while ac-pressure is active"
  - expect: {primary: off}
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect 103.7 C, while perhaps ac-pressure is active; or coolant-secondary went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {primary: off, secondary: off, for: 1 s}
  - set: {acp: 1370 kPa}
    note: acp goes from 700 kPa to 1370 kPa with ect 103.7 C
  - expect: {primary: off, secondary: off}
  - set: {acp: 700 kPa}
    note: acp goes from 1370 kPa to 700 kPa with ect 103.7 C
  - expect: {primary: off, secondary: off}
  - set: {ect: short}
    note: ect goes from 103.7 C to short with acp 700 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with acp 700 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - expect: {primary: off, secondary: off}
  - set: {ect: 115 C, acp: 1370 kPa}
    note: ect goes from 80 C to 115 C and acp goes from 700 kPa to 1370 kPa
  - expect: {primary: on, secondary: on}
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect 115 C, while coolant-primary and coolant-secondary are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: short}
    note: "ect goes from 115 C to short with acp 700 kPa, while coolant-primary and coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C}
    note: "ect goes from short to 109.7 C with acp 700 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 109.7 C to 80 C with acp 700 kPa, while coolant-primary and perhaps coolant-secondary are active; or coolant-sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {primary: off, secondary: off, for: 1 s}
  - set: {ect: 109.7 C, acp: 2160 kPa}
    note: ect goes from 80 C to 109.7 C and acp goes from 700 kPa to 2160 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: 103.7 C}
    note: "ect goes from 109.7 C to 103.7 C with acp 2160 kPa, while coolant-primary and ac-pressure are active"
  - expect: {secondary: on}
  - set: {acp: 1370 kPa}
    note: "acp goes from 2160 kPa to 1370 kPa with ect 103.7 C, while perhaps coolant-primary and ac-pressure are active"
  - wait: 3 s
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect 103.7 C, while perhaps coolant-primary and perhaps ac-pressure are active; or coolant-secondary went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {secondary: off, for: 1 s}
  - set: {acp: 1370 kPa}
    note: "acp goes from 700 kPa to 1370 kPa with ect 103.7 C, while perhaps coolant-primary is active"
  - expect: {secondary: off}
  - set: {ect: 109.7 C}
    note: "ect goes from 103.7 C to 109.7 C with acp 1370 kPa, while perhaps coolant-primary is active"
  - wait: 2 s
  - expect: {primary: on, secondary: off, for: 1 s}
  - set: {ect: short}
    note: "ect goes from 109.7 C to short with acp 1370 kPa, while coolant-primary is active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 115 C}
    note: "ect goes from short to 115 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 115 C to 80 C with acp 1370 kPa, while coolant-primary and coolant-secondary are active; or ac-pressure went wrong in the 2 changes before; or coolant-sensor-failed went wrong in the change before"
  - expect: {primary: off, secondary: off}
  - set: {ect: 103.7 C, acp: 2160 kPa}
    note: ect goes from 80 C to 103.7 C and acp goes from 1370 kPa to 2160 kPa
  - expect: {primary: off, secondary: on}
  - set: {ect: 80 C}
    note: "ect goes from 103.7 C to 80 C with acp 2160 kPa, while ac-pressure is active"
  - expect: {primary: off, secondary: on}
  - set: {ect: short}
    note: "ect goes from 80 C to short with acp 2160 kPa, while ac-pressure is active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
---
format: 1
name: "Transitions, part 5"
system: fleetwood
tags: [transitions]
follow_rules: true
start: {ect: open}
steps:
  - expect: {primary: on, secondary: on}
  - set: {ect: 115 C}
    note: "ect goes from open to 115 C with acp 700 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 115 C to 80 C with acp 700 kPa, while coolant-primary and coolant-secondary are active; or coolant-sensor-failed went wrong in the change before"
  - expect: {primary: off, secondary: off}
  - set: {ect: 103.7 C, acp: 2160 kPa}
    note: ect goes from 80 C to 103.7 C and acp goes from 700 kPa to 2160 kPa
  - expect: {primary: off, secondary: on}
  - set: {ect: short}
    note: "ect goes from 103.7 C to short with acp 2160 kPa, while ac-pressure is active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 103.7 C}
    note: "ect goes from short to 103.7 C with acp 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 103.7 C to 80 C with acp 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary and ac-pressure are active; or coolant-sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {primary: off, secondary: on, for: 1 s}
  - set: {ect: 103.7 C, acp: 1370 kPa}
    note: "ect goes from 80 C to 103.7 C and acp goes from 2160 kPa to 1370 kPa, while ac-pressure is active"
  - expect: {primary: off}
  - set: {ect: 80 C}
    note: "ect goes from 103.7 C to 80 C with acp 1370 kPa, while perhaps ac-pressure is active"
  - expect: {primary: off}
  - set: {ect: short}
    note: "ect goes from 80 C to short with acp 1370 kPa, while perhaps ac-pressure is active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {acp: 2160 kPa}
    note: "acp goes from 1370 kPa to 2160 kPa with ect short, while perhaps coolant-primary, perhaps coolant-secondary, perhaps ac-pressure and coolant-sensor-failed are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with acp 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: off, secondary: on, for: 1 s}
  - set: {ect: 109.7 C, acp: 1370 kPa}
    note: "ect goes from 80 C to 109.7 C and acp goes from 2160 kPa to 1370 kPa, while ac-pressure is active"
  - expect: {primary: on}
  - set: {acp: 2160 kPa}
    note: "acp goes from 1370 kPa to 2160 kPa with ect 109.7 C, while coolant-primary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 2160 kPa to 700 kPa with ect 109.7 C, while coolant-primary and ac-pressure are active; or coolant-secondary went wrong in the 3 changes before"
  - expect: {primary: on, secondary: off}
  - set: {ect: 103.7 C, acp: 2160 kPa}
    note: "ect goes from 109.7 C to 103.7 C and acp goes from 700 kPa to 2160 kPa, while coolant-primary is active"
  - expect: {secondary: on}
  - set: {ect: open}
    note: "ect goes from 103.7 C to open with acp 2160 kPa, while perhaps coolant-primary and ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 115 C}
    note: "ect goes from open to 115 C with acp 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 115 C to 80 C with acp 2160 kPa, while coolant-primary, coolant-secondary and ac-pressure are active; or coolant-sensor-failed went wrong in the change before"
  - expect: {primary: off, secondary: on}
  - set: {ect: 109.7 C, acp: 1370 kPa}
    note: "ect goes from 80 C to 109.7 C and acp goes from 2160 kPa to 1370 kPa, while ac-pressure is active"
  - expect: {primary: on}
  - set: {ect: 115 C}
    note: "ect goes from 109.7 C to 115 C with acp 1370 kPa, while coolant-primary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 115 C to open with acp 1370 kPa, while coolant-primary, coolant-secondary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 103.7 C}
    note: "ect goes from open to 103.7 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, perhaps ac-pressure and coolant-sensor-failed are active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 103.7 C to 80 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and perhaps ac-pressure are active; or coolant-sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {primary: off, for: 1 s}
  - set: {ect: 103.7 C}
    note: "ect goes from 80 C to 103.7 C with acp 1370 kPa, while perhaps ac-pressure is active"
  - expect: {primary: off}
  - set: {acp: 2160 kPa}
    note: "acp goes from 1370 kPa to 2160 kPa with ect 103.7 C, while perhaps ac-pressure is active"
  - wait: 2 s
  - expect: {primary: off, secondary: on, for: 1 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 2160 kPa to 700 kPa with ect 103.7 C, while ac-pressure is active; or coolant-secondary went wrong in the 2 changes before"
  - expect: {primary: off, secondary: off}
  - set: {ect: short, acp: 1370 kPa}
    note: ect goes from 103.7 C to short and acp goes from 700 kPa to 1370 kPa
  - expect: {primary: on, secondary: on}
  - set: {acp: 2160 kPa}
    note: "acp goes from 1370 kPa to 2160 kPa with ect short, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: 109.7 C}
    note: "ect goes from short to 109.7 C with acp 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 109.7 C to 80 C with acp 2160 kPa, while coolant-primary, perhaps coolant-secondary and ac-pressure are active; or coolant-sensor-failed went wrong in the change before"
  - expect: {primary: off, secondary: on}
  - set: {ect: 109.7 C, acp: 1370 kPa}
    note: "ect goes from 80 C to 109.7 C and acp goes from 2160 kPa to 1370 kPa, while ac-pressure is active"
  - expect: {primary: on}
  - set: {ect: open}
    note: "ect goes from 109.7 C to open with acp 1370 kPa, while coolant-primary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
---
format: 1
name: "Transitions, part 6"
system: fleetwood
tags: [transitions]
follow_rules: true
start: {ect: 103.7 C, acp: 1370 kPa}
steps:
  - expect: {primary: off, secondary: off}
  - set: {ect: 80 C}
    note: ect goes from 103.7 C to 80 C with acp 1370 kPa
  - expect: {primary: off, secondary: off}
  - set: {ect: 115 C}
    note: ect goes from 80 C to 115 C with acp 1370 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: short}
    note: "ect goes from 115 C to short with acp 1370 kPa, while coolant-primary and coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C}
    note: "ect goes from short to 109.7 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 109.7 C to 80 C with acp 1370 kPa, while coolant-primary and perhaps coolant-secondary are active; or ac-pressure went wrong in the 2 changes before; or coolant-sensor-failed went wrong in the change before"
  - wait: 2 s
  - expect: {primary: off, secondary: off, for: 1 s}
  - set: {ect: 109.7 C, acp: 2160 kPa}
    note: ect goes from 80 C to 109.7 C and acp goes from 1370 kPa to 2160 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: short}
    note: "ect goes from 109.7 C to short with acp 2160 kPa, while coolant-primary and ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 115 C}
    note: "ect goes from short to 115 C with acp 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 115 C to 80 C with acp 2160 kPa, while coolant-primary, coolant-secondary and ac-pressure are active; or coolant-sensor-failed went wrong in the change before"
  - expect: {primary: off, secondary: on}
  - set: {ect: 115 C, acp: 1370 kPa}
    note: "ect goes from 80 C to 115 C and acp goes from 2160 kPa to 1370 kPa, while ac-pressure is active"
  - expect: {primary: on, secondary: on}
  - set: {ect: short}
    note: "ect goes from 115 C to short with acp 1370 kPa, while coolant-primary, coolant-secondary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, perhaps ac-pressure and coolant-sensor-failed are active"
  - expect: {primary: off}
  - set: {ect: 109.7 C, acp: 700 kPa}
    note: "ect goes from 80 C to 109.7 C and acp goes from 1370 kPa to 700 kPa, while perhaps ac-pressure is active; or coolant-secondary went wrong in the change before"
  - expect: {primary: on, secondary: off}
  - set: {ect: 103.7 C, acp: 1370 kPa}
    note: "ect goes from 109.7 C to 103.7 C and acp goes from 700 kPa to 1370 kPa, while coolant-primary is active"
  - expect: {secondary: off}
  - set: {ect: 80 C}
    note: "ect goes from 103.7 C to 80 C with acp 1370 kPa, while perhaps coolant-primary is active"
  - wait: 2 s
  - expect: {primary: off, secondary: off, for: 1 s}
  - set: {ect: 109.7 C}
    note: ect goes from 80 C to 109.7 C with acp 1370 kPa
  - expect: {primary: on, secondary: off}
  - set: {ect: open}
    note: "ect goes from 109.7 C to open with acp 1370 kPa, while coolant-primary is active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 103.7 C}
    note: "ect goes from open to 103.7 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 3 s
  - set: {ect: open}
    note: "ect goes from 103.7 C to open with acp 1370 kPa, while perhaps coolant-primary and perhaps coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 103.7 C}
    note: "ect goes from open to 103.7 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 3 s
  - set: {ect: short}
    note: "ect goes from 103.7 C to short with acp 1370 kPa, while perhaps coolant-primary and perhaps coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C}
    note: "ect goes from short to 109.7 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, for: 1 s}
  - set: {ect: short}
    note: "ect goes from 109.7 C to short with acp 1370 kPa, while coolant-primary and perhaps coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C}
    note: "ect goes from short to 109.7 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 109.7 C to open with acp 1370 kPa, while coolant-primary and perhaps coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active; or ac-pressure went wrong in the 9 changes before"
  - expect: {primary: off, secondary: off}
  - set: {ect: 115 C, acp: 700 kPa}
    note: ect goes from 80 C to 115 C and acp goes from 1370 kPa to 700 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: open}
    note: "ect goes from 115 C to open with acp 700 kPa, while coolant-primary and coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C, acp: 1370 kPa}
    note: "ect goes from open to 109.7 C and acp goes from 700 kPa to 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - expect: {primary: on}
  - set: {acp: 2160 kPa}
    note: "acp goes from 1370 kPa to 2160 kPa with ect 109.7 C, while coolant-primary and perhaps coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {acp: 1370 kPa}
    note: "acp goes from 2160 kPa to 1370 kPa with ect 109.7 C, while coolant-primary, perhaps coolant-secondary and ac-pressure are active"
  - expect: {primary: on}
  - set: {acp: 2160 kPa}
    note: "acp goes from 1370 kPa to 2160 kPa with ect 109.7 C, while coolant-primary, perhaps coolant-secondary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
---
format: 1
name: "Transitions, part 7"
system: fleetwood
tags: [transitions]
follow_rules: true
start: {ect: 103.7 C, acp: 1370 kPa}
steps:
  - expect: {primary: off, secondary: off}
  - set: {ect: short}
    note: ect goes from 103.7 C to short with acp 1370 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active; or ac-pressure went wrong in the change before"
  - expect: {primary: off, secondary: off}
  - set: {ect: 103.7 C, acp: 2160 kPa}
    note: ect goes from 80 C to 103.7 C and acp goes from 1370 kPa to 2160 kPa
  - expect: {primary: off, secondary: on}
  - set: {ect: open}
    note: "ect goes from 103.7 C to open with acp 2160 kPa, while ac-pressure is active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 103.7 C, acp: 1370 kPa}
    note: "ect goes from open to 103.7 C and acp goes from 2160 kPa to 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - wait: 3 s
  - set: {acp: 2160 kPa}
    note: "acp goes from 1370 kPa to 2160 kPa with ect 103.7 C, while perhaps coolant-primary, perhaps coolant-secondary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {secondary: on, for: 1 s}
  - set: {acp: 1370 kPa}
    note: "acp goes from 2160 kPa to 1370 kPa with ect 103.7 C, while perhaps coolant-primary, perhaps coolant-secondary and ac-pressure are active"
  - wait: 3 s
  - set: {ect: open}
    note: "ect goes from 103.7 C to open with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C}
    note: "ect goes from open to 109.7 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, perhaps ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 109.7 C to 80 C with acp 1370 kPa, while coolant-primary, perhaps coolant-secondary and perhaps ac-pressure are active; or coolant-sensor-failed went wrong in the change before"
  - expect: {primary: off}
  - set: {acp: 2160 kPa}
    note: "acp goes from 1370 kPa to 2160 kPa with ect 80 C, while perhaps ac-pressure is active"
  - wait: 2 s
  - expect: {primary: off, secondary: on, for: 1 s}
  - set: {ect: 109.7 C, acp: 1370 kPa}
    note: "ect goes from 80 C to 109.7 C and acp goes from 2160 kPa to 1370 kPa, while ac-pressure is active"
  - expect: {primary: on}
  - set: {ect: 103.7 C}
    note: "ect goes from 109.7 C to 103.7 C with acp 1370 kPa, while coolant-primary and perhaps ac-pressure are active"
  - wait: 3 s
  - set: {acp: 2160 kPa}
    note: "acp goes from 1370 kPa to 2160 kPa with ect 103.7 C, while perhaps coolant-primary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {secondary: on, for: 1 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 2160 kPa to 700 kPa with ect 103.7 C, while perhaps coolant-primary and ac-pressure are active; or coolant-secondary went wrong in the 2 changes before"
  - expect: {secondary: off}
  - set: {ect: 109.7 C}
    note: "ect goes from 103.7 C to 109.7 C with acp 700 kPa, while perhaps coolant-primary is active"
  - wait: 2 s
  - expect: {primary: on, secondary: off, for: 1 s}
  - set: {ect: 103.7 C, acp: 2160 kPa}
    note: "ect goes from 109.7 C to 103.7 C and acp goes from 700 kPa to 2160 kPa, while coolant-primary is active"
  - expect: {secondary: on}
  - set: {ect: 80 C}
    note: "ect goes from 103.7 C to 80 C with acp 2160 kPa, while perhaps coolant-primary and ac-pressure are active"
  - wait: 2 s
  - expect: {primary: off, secondary: on, for: 1 s}
  - set: {ect: 103.7 C, acp: 1370 kPa}
    note: "ect goes from 80 C to 103.7 C and acp goes from 2160 kPa to 1370 kPa, while ac-pressure is active"
  - expect: {primary: off}
  - set: {ect: open}
    note: "ect goes from 103.7 C to open with acp 1370 kPa, while perhaps ac-pressure is active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 115 C}
    note: "ect goes from open to 115 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, perhaps ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 115 C to 80 C with acp 1370 kPa, while coolant-primary, coolant-secondary and perhaps ac-pressure are active; or coolant-sensor-failed went wrong in the change before"
  - expect: {primary: off}
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect 80 C, while perhaps ac-pressure is active"
  - wait: 2 s
  - expect: {primary: off, secondary: off, for: 1 s}
  - set: {ect: open, acp: 1370 kPa}
    note: ect goes from 80 C to open and acp goes from 700 kPa to 1370 kPa
  - expect: {primary: on, secondary: on}
  - set: {acp: 2160 kPa}
    note: "acp goes from 1370 kPa to 2160 kPa with ect open, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: 109.7 C, acp: 1370 kPa}
    note: "ect goes from open to 109.7 C and acp goes from 2160 kPa to 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - expect: {primary: on}
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect 109.7 C, while coolant-primary, perhaps coolant-secondary and perhaps ac-pressure are active"
  - expect: {primary: on}
  - set: {acp: 1370 kPa}
    note: "acp goes from 700 kPa to 1370 kPa with ect 109.7 C, while coolant-primary and perhaps coolant-secondary are active"
  - expect: {primary: on}
  - set: {ect: 80 C}
    note: "ect goes from 109.7 C to 80 C with acp 1370 kPa, while coolant-primary and perhaps coolant-secondary are active; or ac-pressure went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {primary: off, secondary: off, for: 1 s}
  - set: {ect: short}
    note: ect goes from 80 C to short with acp 1370 kPa
  - expect: {primary: on, secondary: on}
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect short, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: 103.7 C, acp: 1370 kPa}
    note: "ect goes from short to 103.7 C and acp goes from 700 kPa to 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 3 s
---
format: 1
name: "Transitions, part 8"
system: fleetwood
tags: [transitions]
follow_rules: true
start: {ect: 103.7 C, acp: 1370 kPa}
steps:
  - expect: {primary: off, secondary: off}
  - set: {acp: 2160 kPa}
    note: acp goes from 1370 kPa to 2160 kPa with ect 103.7 C
  - expect: {primary: off, secondary: on}
  - set: {acp: 700 kPa}
    note: "acp goes from 2160 kPa to 700 kPa with ect 103.7 C, while ac-pressure is active; or coolant-secondary went wrong in the change before"
  - expect: {primary: off, secondary: off}
  - set: {ect: open, acp: 1370 kPa}
    note: ect goes from 103.7 C to open and acp goes from 700 kPa to 1370 kPa
  - expect: {primary: on, secondary: on}
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect open, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: 103.7 C, acp: 1370 kPa}
    note: "ect goes from open to 103.7 C and acp goes from 700 kPa to 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 3 s
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect 103.7 C, while perhaps coolant-primary and perhaps coolant-secondary are active"
  - wait: 3 s
  - set: {ect: open}
    note: "ect goes from 103.7 C to open with acp 700 kPa, while perhaps coolant-primary and perhaps coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 103.7 C, acp: 1370 kPa}
    note: "ect goes from open to 103.7 C and acp goes from 700 kPa to 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 3 s
  - set: {acp: 2160 kPa}
    note: "acp goes from 1370 kPa to 2160 kPa with ect 103.7 C, while perhaps coolant-primary and perhaps coolant-secondary are active"
  - wait: 2 s
  - expect: {secondary: on, for: 1 s}
  - set: {ect: open}
    note: "ect goes from 103.7 C to open with acp 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary and ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 103.7 C, acp: 1370 kPa}
    note: "ect goes from open to 103.7 C and acp goes from 2160 kPa to 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - wait: 3 s
  - set: {ect: short}
    note: "ect goes from 103.7 C to short with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 115 C}
    note: "ect goes from short to 115 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, perhaps ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 115 C to 80 C with acp 1370 kPa, while coolant-primary, coolant-secondary and perhaps ac-pressure are active; or coolant-sensor-failed went wrong in the change before"
  - expect: {primary: off}
  - set: {ect: 103.7 C}
    note: "ect goes from 80 C to 103.7 C with acp 1370 kPa, while perhaps ac-pressure is active"
  - expect: {primary: off}
  - set: {ect: short}
    note: "ect goes from 103.7 C to short with acp 1370 kPa, while perhaps ac-pressure is active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C}
    note: "ect goes from short to 109.7 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, perhaps ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 109.7 C to 80 C with acp 1370 kPa, while coolant-primary, perhaps coolant-secondary and perhaps ac-pressure are active; or coolant-sensor-failed went wrong in the change before"
  - expect: {primary: off}
  - set: {ect: 109.7 C}
    note: "ect goes from 80 C to 109.7 C with acp 1370 kPa, while perhaps ac-pressure is active"
  - expect: {primary: on}
  - set: {ect: short}
    note: "ect goes from 109.7 C to short with acp 1370 kPa, while coolant-primary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect short, while perhaps coolant-primary, perhaps coolant-secondary, perhaps ac-pressure and coolant-sensor-failed are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: 80 C, acp: 1370 kPa}
    note: "ect goes from short to 80 C and acp goes from 700 kPa to 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active; or ac-pressure went wrong in the change before"
  - expect: {primary: off, secondary: off}
  - set: {ect: 103.7 C, acp: 2160 kPa}
    note: ect goes from 80 C to 103.7 C and acp goes from 1370 kPa to 2160 kPa
  - expect: {primary: off, secondary: on}
  - set: {ect: 109.7 C}
    note: "ect goes from 103.7 C to 109.7 C with acp 2160 kPa, while ac-pressure is active"
  - expect: {primary: on, secondary: on}
  - set: {acp: 700 kPa}
    note: "acp goes from 2160 kPa to 700 kPa with ect 109.7 C, while coolant-primary and ac-pressure are active; or coolant-secondary went wrong in the change before"
  - expect: {primary: on, secondary: off}
  - set: {ect: 103.7 C, acp: 2160 kPa}
    note: "ect goes from 109.7 C to 103.7 C and acp goes from 700 kPa to 2160 kPa, while coolant-primary is active"
  - expect: {secondary: on}
  - set: {ect: short}
    note: "ect goes from 103.7 C to short with acp 2160 kPa, while perhaps coolant-primary and ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 103.7 C, acp: 1370 kPa}
    note: "ect goes from short to 103.7 C and acp goes from 2160 kPa to 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - wait: 3 s
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect 103.7 C, while perhaps coolant-primary, perhaps coolant-secondary and perhaps ac-pressure are active"
  - wait: 3 s
  - set: {acp: 1370 kPa}
    note: "acp goes from 700 kPa to 1370 kPa with ect 103.7 C, while perhaps coolant-primary and perhaps coolant-secondary are active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 103.7 C to 80 C with acp 1370 kPa, while perhaps coolant-primary and perhaps coolant-secondary are active; or ac-pressure went wrong in the 2 changes before"
  - wait: 2 s
  - expect: {primary: off, secondary: off, for: 1 s}
  - set: {ect: 109.7 C}
    note: ect goes from 80 C to 109.7 C with acp 1370 kPa
  - expect: {primary: on, secondary: off}
---
format: 1
name: "Transitions, part 9"
system: fleetwood
tags: [transitions]
follow_rules: true
start: {ect: 109.7 C, acp: 1370 kPa}
steps:
  - expect: {primary: on, secondary: off}
  - set: {acp: 2160 kPa}
    note: "acp goes from 1370 kPa to 2160 kPa with ect 109.7 C, while coolant-primary is active"
  - expect: {primary: on, secondary: on}
  - set: {acp: 700 kPa}
    note: "acp goes from 2160 kPa to 700 kPa with ect 109.7 C, while coolant-primary and ac-pressure are active; or coolant-secondary went wrong in the change before"
  - expect: {primary: on, secondary: off}
  - set: {ect: 103.7 C, acp: 1370 kPa}
    note: "ect goes from 109.7 C to 103.7 C and acp goes from 700 kPa to 1370 kPa, while coolant-primary is active"
  - expect: {secondary: off}
  - set: {ect: open}
    note: "ect goes from 103.7 C to open with acp 1370 kPa, while perhaps coolant-primary is active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active; or ac-pressure went wrong in the change before"
  - expect: {primary: off, secondary: off}
  - set: {ect: open}
    note: ect goes from 80 C to open with acp 1370 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: 109.7 C}
    note: "ect goes from open to 109.7 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, for: 1 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect 109.7 C, while coolant-primary and perhaps coolant-secondary are active"
  - expect: {primary: on}
  - set: {ect: short}
    note: "ect goes from 109.7 C to short with acp 700 kPa, while coolant-primary and perhaps coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C, acp: 2160 kPa}
    note: "ect goes from short to 109.7 C and acp goes from 700 kPa to 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: short}
    note: "ect goes from 109.7 C to short with acp 2160 kPa, while coolant-primary, perhaps coolant-secondary and ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C, acp: 1370 kPa}
    note: "ect goes from short to 109.7 C and acp goes from 2160 kPa to 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - expect: {primary: on}
  - set: {ect: open}
    note: "ect goes from 109.7 C to open with acp 1370 kPa, while coolant-primary, perhaps coolant-secondary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from open to 80 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, perhaps ac-pressure and coolant-sensor-failed are active"
  - expect: {primary: off}
  - set: {ect: 109.7 C, acp: 700 kPa}
    note: "ect goes from 80 C to 109.7 C and acp goes from 1370 kPa to 700 kPa, while perhaps ac-pressure is active; or coolant-secondary went wrong in the change before"
  - expect: {primary: on, secondary: off}
  - set: {ect: 103.7 C, acp: 1370 kPa}
    note: "ect goes from 109.7 C to 103.7 C and acp goes from 700 kPa to 1370 kPa, while coolant-primary is active"
  - expect: {secondary: off}
  - set: {acp: 2160 kPa}
    note: "acp goes from 1370 kPa to 2160 kPa with ect 103.7 C, while perhaps coolant-primary is active"
  - expect: {secondary: on}
  - set: {acp: 700 kPa}
    note: "acp goes from 2160 kPa to 700 kPa with ect 103.7 C, while perhaps coolant-primary and ac-pressure are active; or coolant-secondary went wrong in the change before"
  - expect: {secondary: off}
  - set: {ect: 80 C}
    note: "ect goes from 103.7 C to 80 C with acp 700 kPa, while perhaps coolant-primary is active"
  - wait: 2 s
  - expect: {primary: off, secondary: off, for: 1 s}
  - set: {ect: open}
    note: ect goes from 80 C to open with acp 700 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: 103.7 C}
    note: "ect goes from open to 103.7 C with acp 700 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - wait: 3 s
  - set: {ect: short}
    note: "ect goes from 103.7 C to short with acp 700 kPa, while perhaps coolant-primary and perhaps coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C, acp: 2160 kPa}
    note: "ect goes from short to 109.7 C and acp goes from 700 kPa to 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: open}
    note: "ect goes from 109.7 C to open with acp 2160 kPa, while coolant-primary, perhaps coolant-secondary and ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C, acp: 1370 kPa}
    note: "ect goes from open to 109.7 C and acp goes from 2160 kPa to 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - expect: {primary: on}
  - set: {ect: short}
    note: "ect goes from 109.7 C to short with acp 1370 kPa, while coolant-primary, perhaps coolant-secondary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 115 C}
    note: "ect goes from short to 115 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary, perhaps ac-pressure and coolant-sensor-failed are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {acp: 2160 kPa}
    note: "acp goes from 1370 kPa to 2160 kPa with ect 115 C, while coolant-primary, coolant-secondary and perhaps ac-pressure are active"
  - expect: {primary: on, secondary: on}
  - set: {ect: 103.7 C}
    note: "ect goes from 115 C to 103.7 C with acp 2160 kPa, while coolant-primary, coolant-secondary and ac-pressure are active"
  - expect: {secondary: on}
  - set: {ect: short}
    note: "ect goes from 103.7 C to short with acp 2160 kPa, while perhaps coolant-primary, perhaps coolant-secondary and ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 109.7 C, acp: 700 kPa}
    note: "ect goes from short to 109.7 C and acp goes from 2160 kPa to 700 kPa, while perhaps coolant-primary, perhaps coolant-secondary, ac-pressure and coolant-sensor-failed are active"
  - expect: {primary: on}
  - set: {ect: open}
    note: "ect goes from 109.7 C to open with acp 700 kPa, while coolant-primary and perhaps coolant-secondary are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
---
format: 1
name: "Transitions, part 10"
system: fleetwood
tags: [transitions]
follow_rules: true
start: {ect: 109.7 C}
steps:
  - expect: {primary: on, secondary: off}
  - set: {ect: 103.7 C, acp: 1370 kPa}
    note: "ect goes from 109.7 C to 103.7 C and acp goes from 700 kPa to 1370 kPa, while coolant-primary is active"
  - expect: {secondary: off}
  - set: {ect: short}
    note: "ect goes from 103.7 C to short with acp 1370 kPa, while perhaps coolant-primary is active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from short to 80 C with acp 1370 kPa, while perhaps coolant-primary, perhaps coolant-secondary and coolant-sensor-failed are active; or ac-pressure went wrong in the change before"
  - expect: {primary: off, secondary: off}
  - set: {ect: 109.7 C, acp: 2160 kPa}
    note: ect goes from 80 C to 109.7 C and acp goes from 1370 kPa to 2160 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: 103.7 C, acp: 1370 kPa}
    note: "ect goes from 109.7 C to 103.7 C and acp goes from 2160 kPa to 1370 kPa, while coolant-primary and ac-pressure are active"
  - wait: 3 s
  - set: {ect: 80 C}
    note: "ect goes from 103.7 C to 80 C with acp 1370 kPa, while perhaps coolant-primary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: off, for: 1 s}
  - set: {ect: 103.7 C}
    note: "ect goes from 80 C to 103.7 C with acp 1370 kPa, while perhaps ac-pressure is active"
  - expect: {primary: off}
  - set: {ect: 109.7 C}
    note: "ect goes from 103.7 C to 109.7 C with acp 1370 kPa, while perhaps ac-pressure is active"
  - expect: {primary: on}
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect 109.7 C, while coolant-primary and perhaps ac-pressure are active; or coolant-secondary went wrong in the change before"
  - wait: 2 s
  - expect: {primary: on, secondary: off, for: 1 s}
  - set: {ect: 103.7 C, acp: 2160 kPa}
    note: "ect goes from 109.7 C to 103.7 C and acp goes from 700 kPa to 2160 kPa, while coolant-primary is active"
  - expect: {secondary: on}
  - set: {ect: 109.7 C}
    note: "ect goes from 103.7 C to 109.7 C with acp 2160 kPa, while perhaps coolant-primary and ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 2160 kPa to 700 kPa with ect 109.7 C, while coolant-primary and ac-pressure are active; or coolant-secondary went wrong in the change before"
  - expect: {primary: on, secondary: off}
  - set: {ect: 103.7 C, acp: 2160 kPa}
    note: "ect goes from 109.7 C to 103.7 C and acp goes from 700 kPa to 2160 kPa, while coolant-primary is active"
  - expect: {secondary: on}
  - set: {acp: 1370 kPa}
    note: "acp goes from 2160 kPa to 1370 kPa with ect 103.7 C, while perhaps coolant-primary and ac-pressure are active"
  - wait: 3 s
  - set: {ect: open}
    note: "ect goes from 103.7 C to open with acp 1370 kPa, while perhaps coolant-primary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
  - set: {ect: 80 C, acp: 700 kPa}
    note: "ect goes from open to 80 C and acp goes from 1370 kPa to 700 kPa, while perhaps coolant-primary, perhaps coolant-secondary, perhaps ac-pressure and coolant-sensor-failed are active"
  - expect: {primary: off, secondary: off}
  - set: {ect: 109.7 C, acp: 2160 kPa}
    note: ect goes from 80 C to 109.7 C and acp goes from 700 kPa to 2160 kPa
  - expect: {primary: on, secondary: on}
  - set: {ect: 103.7 C, acp: 1370 kPa}
    note: "ect goes from 109.7 C to 103.7 C and acp goes from 2160 kPa to 1370 kPa, while coolant-primary and ac-pressure are active"
  - wait: 3 s
  - set: {ect: 109.7 C}
    note: "ect goes from 103.7 C to 109.7 C with acp 1370 kPa, while perhaps coolant-primary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, for: 1 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1370 kPa to 700 kPa with ect 109.7 C, while coolant-primary and perhaps ac-pressure are active; or coolant-secondary went wrong in the change before"
  - wait: 2 s
  - expect: {primary: on, secondary: off, for: 1 s}
  - set: {ect: 103.7 C, acp: 2160 kPa}
    note: "ect goes from 109.7 C to 103.7 C and acp goes from 700 kPa to 2160 kPa, while coolant-primary is active"
  - expect: {secondary: on}
  - set: {acp: 1370 kPa}
    note: "acp goes from 2160 kPa to 1370 kPa with ect 103.7 C, while perhaps coolant-primary and ac-pressure are active"
  - wait: 3 s
  - set: {ect: short}
    note: "ect goes from 103.7 C to short with acp 1370 kPa, while perhaps coolant-primary and perhaps ac-pressure are active"
  - wait: 2 s
  - expect: {primary: on, secondary: on, for: 1 s}
