# The parts of the generated tour that 'fanbench prove' finds the other files to need.

format: 1
name: "Transitions, part 1"
system: lea-single-fan
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 98.5 C}
    note: ect goes from 80 C to 98.5 C with iat 25 C
  - expect: {fan: off}
  - set: {iat: 61.5 C}
    note: iat goes from 25 C to 61.5 C with ect 98.5 C
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: ect goes from 98.5 C to 80 C with iat 61.5 C
  - expect: {fan: off}
  - set: {iat: 69 C}
    note: iat goes from 61.5 C to 69 C with ect 80 C
  - expect: {fan: low}
  - set: {ect: 98.5 C}
    note: "ect goes from 80 C to 98.5 C with iat 69 C, while intake-low is active"
  - expect: {fan: low}
  - set: {iat: 61.5 C}
    note: "iat goes from 69 C to 61.5 C with ect 98.5 C, while intake-low is active"
  - expect: {fan: low}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 98.5 C, while intake-low is active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 101.5 C}
    note: ect goes from 98.5 C to 101.5 C with iat 25 C
  - expect: {fan: low}
  - set: {ect: 98.5 C}
    note: "ect goes from 101.5 C to 98.5 C with iat 25 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 101.5 C}
    note: "ect goes from 98.5 C to 101.5 C with iat 25 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 104.5 C}
    note: "ect goes from 101.5 C to 104.5 C with iat 25 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 101.5 C}
    note: "ect goes from 104.5 C to 101.5 C with iat 25 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {iat: 61.5 C}
    note: "iat goes from 25 C to 61.5 C with ect 101.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 98.5 C}
    note: "ect goes from 101.5 C to 98.5 C with iat 61.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 101.5 C}
    note: "ect goes from 98.5 C to 101.5 C with iat 61.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 104.5 C}
    note: "ect goes from 101.5 C to 104.5 C with iat 61.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 107.5 C}
    note: "ect goes from 104.5 C to 107.5 C with iat 61.5 C, while coolant-low is active"
  - expect: {fan: medium}
  - set: {ect: 110.5 C}
    note: "ect goes from 107.5 C to 110.5 C with iat 61.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 116 C}
    note: "ect goes from 110.5 C to 116 C with iat 61.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: high}
  - set: {ect: 110.5 C}
    note: "ect goes from 116 C to 110.5 C with iat 61.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 107.5 C}
    note: "ect goes from 110.5 C to 107.5 C with iat 61.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: medium}
  - set: {ect: 104.5 C}
    note: "ect goes from 107.5 C to 104.5 C with iat 61.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 101.5 C}
    note: "ect goes from 104.5 C to 101.5 C with iat 61.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 101.5 C to 80 C with iat 61.5 C, while coolant-low is active; or intake-low went wrong in the 11 changes before"
  - expect: {fan: off}
  - set: {ect: 98.5 C}
    note: ect goes from 80 C to 98.5 C with iat 61.5 C
  - expect: {fan: off}
  - set: {iat: 25 C}
    note: iat goes from 61.5 C to 25 C with ect 98.5 C
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: ect goes from 98.5 C to 80 C with iat 25 C
  - expect: {fan: off}
  - set: {ect: 104.5 C}
    note: ect goes from 80 C to 104.5 C with iat 25 C
  - expect: {fan: low}
  - set: {ect: 107.5 C}
    note: "ect goes from 104.5 C to 107.5 C with iat 25 C, while coolant-low is active"
  - expect: {fan: medium}
  - set: {ect: 110.5 C}
    note: "ect goes from 107.5 C to 110.5 C with iat 25 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 116 C}
    note: "ect goes from 110.5 C to 116 C with iat 25 C, while coolant-low and coolant-medium are active"
  - expect: {fan: high}
  - set: {ect: 110.5 C}
    note: "ect goes from 116 C to 110.5 C with iat 25 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
---
format: 1
name: "Transitions, part 2"
system: lea-single-fan
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {iat: 61.5 C}
    note: iat goes from 25 C to 61.5 C with ect 80 C
  - expect: {fan: off}
  - set: {iat: 25 C}
    note: iat goes from 61.5 C to 25 C with ect 80 C
  - expect: {fan: off}
  - set: {ect: 110.5 C}
    note: ect goes from 80 C to 110.5 C with iat 25 C
  - expect: {fan: medium}
  - set: {ect: 107.5 C}
    note: "ect goes from 110.5 C to 107.5 C with iat 25 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 98.5 C}
    note: "ect goes from 107.5 C to 98.5 C with iat 25 C, while coolant-low and coolant-medium are active"
  - expect: {fan: low}
  - set: {iat: 61.5 C}
    note: "iat goes from 25 C to 61.5 C with ect 98.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with iat 61.5 C, while coolant-low is active; or intake-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 110.5 C, iat: 69 C}
    note: ect goes from 80 C to 110.5 C and iat goes from 61.5 C to 69 C
  - expect: {fan: medium}
  - set: {iat: 61.5 C}
    note: "iat goes from 69 C to 61.5 C with ect 110.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 107.5 C}
    note: "ect goes from 110.5 C to 107.5 C with iat 61.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 104.5 C}
    note: "ect goes from 107.5 C to 104.5 C with iat 61.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 107.5 C}
    note: "ect goes from 104.5 C to 107.5 C with iat 61.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 110.5 C}
    note: "ect goes from 107.5 C to 110.5 C with iat 61.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 116 C}
    note: "ect goes from 110.5 C to 116 C with iat 61.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: high}
  - set: {ect: 110.5 C}
    note: "ect goes from 116 C to 110.5 C with iat 61.5 C, while coolant-low, coolant-medium, coolant-high and intake-low are active"
  - expect: {fan: high}
  - set: {ect: 107.5 C}
    note: "ect goes from 110.5 C to 107.5 C with iat 61.5 C, while coolant-low, coolant-medium, coolant-high and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 104.5 C}
    note: "ect goes from 107.5 C to 104.5 C with iat 61.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 101.5 C}
    note: "ect goes from 104.5 C to 101.5 C with iat 61.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 104.5 C}
    note: "ect goes from 101.5 C to 104.5 C with iat 61.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 101.5 C}
    note: "ect goes from 104.5 C to 101.5 C with iat 61.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 98.5 C}
    note: "ect goes from 101.5 C to 98.5 C with iat 61.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with iat 61.5 C, while coolant-low and intake-low are active; or intake-low went wrong in the 13 changes before"
  - expect: {fan: low}
  - set: {ect: 98.5 C}
    note: "ect goes from 80 C to 98.5 C with iat 61.5 C, while intake-low is active"
  - expect: {fan: low}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 98.5 C, while intake-low is active"
  - expect: {fan: low}
  - set: {iat: 25 C}
    note: "iat goes from 69 C to 25 C with ect 98.5 C, while intake-low is active; or coolant-low went wrong in the 3 changes before"
  - expect: {fan: off}
  - set: {ect: 107.5 C, iat: 69 C}
    note: ect goes from 98.5 C to 107.5 C and iat goes from 25 C to 69 C
  - expect: {fan: medium}
  - set: {ect: 110.5 C}
    note: "ect goes from 107.5 C to 110.5 C with iat 69 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 116 C}
    note: "ect goes from 110.5 C to 116 C with iat 69 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: high}
  - set: {ect: 110.5 C}
    note: "ect goes from 116 C to 110.5 C with iat 69 C, while coolant-low, coolant-medium, coolant-high and intake-low are active"
  - expect: {fan: high}
  - set: {ect: 107.5 C}
    note: "ect goes from 110.5 C to 107.5 C with iat 69 C, while coolant-low, coolant-medium, coolant-high and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 104.5 C}
    note: "ect goes from 107.5 C to 104.5 C with iat 69 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 101.5 C}
    note: "ect goes from 104.5 C to 101.5 C with iat 69 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: low}
---
format: 1
name: "Transitions, part 3"
system: lea-single-fan
tags: [transitions]
follow_rules: true
start: {ect: 98.5 C, iat: 61.5 C}
steps:
  - expect: {fan: off}
  - set: {ect: 101.5 C}
    note: ect goes from 98.5 C to 101.5 C with iat 61.5 C
  - expect: {fan: low}
  - set: {ect: 110.5 C}
    note: "ect goes from 101.5 C to 110.5 C with iat 61.5 C, while coolant-low is active"
  - expect: {fan: medium}
  - set: {ect: 107.5 C}
    note: "ect goes from 110.5 C to 107.5 C with iat 61.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 104.5 C}
    note: "ect goes from 107.5 C to 104.5 C with iat 61.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 107.5 C}
    note: "ect goes from 104.5 C to 107.5 C with iat 61.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 80 C}
    note: "ect goes from 107.5 C to 80 C with iat 61.5 C, while coolant-low and coolant-medium are active; or intake-low went wrong in the 5 changes before"
  - expect: {fan: off}
  - set: {ect: 98.5 C, iat: 69 C}
    note: ect goes from 80 C to 98.5 C and iat goes from 61.5 C to 69 C
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with iat 69 C, while intake-low is active"
  - expect: {fan: low}
  - set: {iat: 61.5 C}
    note: "iat goes from 69 C to 61.5 C with ect 80 C, while intake-low is active"
  - expect: {fan: low}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 80 C, while intake-low is active"
  - expect: {fan: low}
  - set: {ect: 104.5 C, iat: 61.5 C}
    note: "ect goes from 80 C to 104.5 C and iat goes from 69 C to 61.5 C, while intake-low is active"
  - expect: {fan: low}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 104.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {iat: 61.5 C}
    note: "iat goes from 25 C to 61.5 C with ect 104.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 101.5 C}
    note: "ect goes from 104.5 C to 101.5 C with iat 61.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 101.5 C to 80 C with iat 61.5 C, while coolant-low is active; or intake-low went wrong in the 3 changes before"
  - expect: {fan: off}
  - set: {ect: 98.5 C, iat: 69 C}
    note: ect goes from 80 C to 98.5 C and iat goes from 61.5 C to 69 C
  - expect: {fan: low}
  - set: {ect: 101.5 C}
    note: "ect goes from 98.5 C to 101.5 C with iat 69 C, while intake-low is active"
  - expect: {fan: low}
  - set: {ect: 98.5 C}
    note: "ect goes from 101.5 C to 98.5 C with iat 69 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {iat: 61.5 C}
    note: "iat goes from 69 C to 61.5 C with ect 98.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 98.5 C, while coolant-low and intake-low are active; or coolant-low went wrong in the 3 changes before"
  - expect: {fan: low}
  - set: {ect: 80 C, iat: 61.5 C}
    note: "ect goes from 98.5 C to 80 C and iat goes from 25 C to 61.5 C, while coolant-low is active; or intake-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 101.5 C, iat: 69 C}
    note: ect goes from 80 C to 101.5 C and iat goes from 61.5 C to 69 C
  - expect: {fan: low}
  - set: {ect: 104.5 C}
    note: "ect goes from 101.5 C to 104.5 C with iat 69 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 101.5 C}
    note: "ect goes from 104.5 C to 101.5 C with iat 69 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {iat: 61.5 C}
    note: "iat goes from 69 C to 61.5 C with ect 101.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 98.5 C}
    note: "ect goes from 101.5 C to 98.5 C with iat 61.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with iat 61.5 C, while coolant-low and intake-low are active; or intake-low went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 80 C, while intake-low is active"
  - expect: {fan: off}
  - set: {ect: 107.5 C, iat: 61.5 C}
    note: ect goes from 80 C to 107.5 C and iat goes from 25 C to 61.5 C
  - expect: {fan: medium}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 107.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 104.5 C}
    note: "ect goes from 107.5 C to 104.5 C with iat 25 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 107.5 C}
    note: "ect goes from 104.5 C to 107.5 C with iat 25 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
---
format: 1
name: "Transitions, part 4"
system: lea-single-fan
tags: [transitions]
follow_rules: true
start: {ect: 98.5 C, iat: 61.5 C}
steps:
  - expect: {fan: off}
  - set: {iat: 69 C}
    note: iat goes from 61.5 C to 69 C with ect 98.5 C
  - expect: {fan: low}
  - set: {iat: 25 C}
    note: "iat goes from 69 C to 25 C with ect 98.5 C, while intake-low is active; or coolant-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 104.5 C, iat: 61.5 C}
    note: ect goes from 98.5 C to 104.5 C and iat goes from 25 C to 61.5 C
  - expect: {fan: low}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 104.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {iat: 61.5 C}
    note: "iat goes from 69 C to 61.5 C with ect 104.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 107.5 C}
    note: "ect goes from 104.5 C to 107.5 C with iat 61.5 C, while coolant-low and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 98.5 C}
    note: "ect goes from 107.5 C to 98.5 C with iat 61.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 101.5 C}
    note: "ect goes from 98.5 C to 101.5 C with iat 61.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 98.5 C}
    note: "ect goes from 101.5 C to 98.5 C with iat 61.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with iat 61.5 C, while coolant-low and intake-low are active; or intake-low went wrong in the 6 changes before"
  - expect: {fan: low}
  - set: {ect: 101.5 C}
    note: "ect goes from 80 C to 101.5 C with iat 61.5 C, while intake-low is active"
  - expect: {fan: low}
  - set: {ect: 98.5 C}
    note: "ect goes from 101.5 C to 98.5 C with iat 61.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 98.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {iat: 61.5 C}
    note: "iat goes from 69 C to 61.5 C with ect 98.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 98.5 C, while coolant-low and intake-low are active; or coolant-low went wrong in the 3 changes before"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with iat 25 C, while coolant-low is active"
  - expect: {fan: off}
  - set: {ect: 116 C, iat: 61.5 C}
    note: ect goes from 80 C to 116 C and iat goes from 25 C to 61.5 C
  - expect: {fan: high}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 116 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 104.5 C}
    note: "ect goes from 116 C to 104.5 C with iat 25 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: medium}
  - set: {ect: 101.5 C}
    note: "ect goes from 104.5 C to 101.5 C with iat 25 C, while coolant-low and coolant-medium are active"
  - expect: {fan: low}
  - set: {ect: 116 C, iat: 61.5 C}
    note: "ect goes from 101.5 C to 116 C and iat goes from 25 C to 61.5 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 116 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {iat: 61.5 C}
    note: "iat goes from 69 C to 61.5 C with ect 116 C, while coolant-low, coolant-medium, coolant-high and intake-low are active"
  - expect: {fan: high}
  - set: {ect: 110.5 C}
    note: "ect goes from 116 C to 110.5 C with iat 61.5 C, while coolant-low, coolant-medium, coolant-high and intake-low are active"
  - expect: {fan: high}
  - set: {ect: 116 C}
    note: "ect goes from 110.5 C to 116 C with iat 61.5 C, while coolant-low, coolant-medium, coolant-high and intake-low are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 116 C to 80 C with iat 61.5 C, while coolant-low, coolant-medium, coolant-high and intake-low are active; or intake-low went wrong in the 4 changes before"
  - expect: {fan: low}
  - set: {ect: 110.5 C}
    note: "ect goes from 80 C to 110.5 C with iat 61.5 C, while intake-low is active"
  - expect: {fan: medium}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 110.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 107.5 C}
    note: "ect goes from 110.5 C to 107.5 C with iat 69 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {iat: 61.5 C}
    note: "iat goes from 69 C to 61.5 C with ect 107.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 80 C}
    note: "ect goes from 107.5 C to 80 C with iat 61.5 C, while coolant-low, coolant-medium and intake-low are active; or intake-low went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 107.5 C}
    note: "ect goes from 80 C to 107.5 C with iat 61.5 C, while intake-low is active"
  - expect: {fan: medium}
---
format: 1
name: "Transitions, part 5"
system: lea-single-fan
tags: [transitions]
follow_rules: true
start: {ect: 101.5 C, iat: 61.5 C}
steps:
  - expect: {fan: low}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 101.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 98.5 C, iat: 61.5 C}
    note: "ect goes from 101.5 C to 98.5 C and iat goes from 25 C to 61.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 98.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {iat: 61.5 C}
    note: "iat goes from 69 C to 61.5 C with ect 98.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 98.5 C, while coolant-low and intake-low are active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {iat: 61.5 C}
    note: "iat goes from 25 C to 61.5 C with ect 98.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 98.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {iat: 61.5 C}
    note: "iat goes from 69 C to 61.5 C with ect 98.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with iat 61.5 C, while coolant-low and intake-low are active; or intake-low went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {ect: 107.5 C}
    note: "ect goes from 80 C to 107.5 C with iat 61.5 C, while intake-low is active"
  - expect: {fan: medium}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 107.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {iat: 61.5 C}
    note: "iat goes from 25 C to 61.5 C with ect 107.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 116 C}
    note: "ect goes from 107.5 C to 116 C with iat 61.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: high}
  - set: {ect: 110.5 C}
    note: "ect goes from 116 C to 110.5 C with iat 61.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 116 C}
    note: "ect goes from 110.5 C to 116 C with iat 61.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 116 C to 80 C with iat 61.5 C, while coolant-low, coolant-medium and coolant-high are active; or intake-low went wrong in the 5 changes before"
  - expect: {fan: off}
  - set: {ect: 110.5 C}
    note: ect goes from 80 C to 110.5 C with iat 61.5 C
  - expect: {fan: medium}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 110.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {iat: 61.5 C}
    note: "iat goes from 25 C to 61.5 C with ect 110.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 80 C}
    note: "ect goes from 110.5 C to 80 C with iat 61.5 C, while coolant-low and coolant-medium are active; or intake-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 104.5 C, iat: 69 C}
    note: ect goes from 80 C to 104.5 C and iat goes from 61.5 C to 69 C
  - expect: {fan: low}
  - set: {ect: 107.5 C}
    note: "ect goes from 104.5 C to 107.5 C with iat 69 C, while coolant-low and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 104.5 C, iat: 61.5 C}
    note: "ect goes from 107.5 C to 104.5 C and iat goes from 69 C to 61.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 104.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 107.5 C}
    note: "ect goes from 104.5 C to 107.5 C with iat 69 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 116 C, iat: 61.5 C}
    note: "ect goes from 107.5 C to 116 C and iat goes from 69 C to 61.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: high}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 116 C, while coolant-low, coolant-medium, coolant-high and intake-low are active"
  - expect: {fan: high}
  - set: {iat: 61.5 C}
    note: "iat goes from 25 C to 61.5 C with ect 116 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 116 C to 80 C with iat 61.5 C, while coolant-low, coolant-medium and coolant-high are active; or intake-low went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 104.5 C}
    note: ect goes from 80 C to 104.5 C with iat 61.5 C
  - expect: {fan: low}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 104.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 98.5 C, iat: 69 C}
    note: "ect goes from 104.5 C to 98.5 C and iat goes from 25 C to 69 C, while coolant-low is active"
  - expect: {fan: low}
---
format: 1
name: "Transitions, part 6"
system: lea-single-fan
tags: [transitions]
follow_rules: true
start: {ect: 101.5 C, iat: 61.5 C}
steps:
  - expect: {fan: low}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 101.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C, iat: 61.5 C}
    note: "ect goes from 101.5 C to 80 C and iat goes from 69 C to 61.5 C, while coolant-low and intake-low are active; or intake-low went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 116 C}
    note: "ect goes from 80 C to 116 C with iat 61.5 C, while intake-low is active"
  - expect: {fan: high}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 116 C, while coolant-low, coolant-medium, coolant-high and intake-low are active"
  - expect: {fan: high}
  - set: {ect: 110.5 C, iat: 61.5 C}
    note: "ect goes from 116 C to 110.5 C and iat goes from 69 C to 61.5 C, while coolant-low, coolant-medium, coolant-high and intake-low are active"
  - expect: {fan: high}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 110.5 C, while coolant-low, coolant-medium, coolant-high and intake-low are active"
  - expect: {fan: high}
  - set: {ect: 116 C}
    note: "ect goes from 110.5 C to 116 C with iat 69 C, while coolant-low, coolant-medium, coolant-high and intake-low are active"
  - expect: {fan: high}
  - set: {ect: 110.5 C, iat: 61.5 C}
    note: "ect goes from 116 C to 110.5 C and iat goes from 69 C to 61.5 C, while coolant-low, coolant-medium, coolant-high and intake-low are active"
  - expect: {fan: high}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 110.5 C, while coolant-low, coolant-medium, coolant-high and intake-low are active"
  - expect: {fan: high}
  - set: {iat: 61.5 C}
    note: "iat goes from 25 C to 61.5 C with ect 110.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 110.5 C to 80 C with iat 61.5 C, while coolant-low, coolant-medium and coolant-high are active; or intake-low went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 110.5 C}
    note: ect goes from 80 C to 110.5 C with iat 61.5 C
  - expect: {fan: medium}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 110.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 80 C, iat: 61.5 C}
    note: "ect goes from 110.5 C to 80 C and iat goes from 69 C to 61.5 C, while coolant-low, coolant-medium and intake-low are active; or intake-low went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 101.5 C}
    note: "ect goes from 80 C to 101.5 C with iat 61.5 C, while intake-low is active"
  - expect: {fan: low}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 101.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 98.5 C}
    note: "ect goes from 101.5 C to 98.5 C with iat 69 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 101.5 C}
    note: "ect goes from 98.5 C to 101.5 C with iat 69 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 107.5 C, iat: 61.5 C}
    note: "ect goes from 101.5 C to 107.5 C and iat goes from 69 C to 61.5 C, while coolant-low and intake-low are active"
  - expect: {fan: medium}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 107.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 104.5 C, iat: 61.5 C}
    note: "ect goes from 107.5 C to 104.5 C and iat goes from 69 C to 61.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 104.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {iat: 61.5 C}
    note: "iat goes from 25 C to 61.5 C with ect 104.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 80 C}
    note: "ect goes from 104.5 C to 80 C with iat 61.5 C, while coolant-low and coolant-medium are active; or intake-low went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 107.5 C}
    note: ect goes from 80 C to 107.5 C with iat 61.5 C
  - expect: {fan: medium}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 107.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 80 C, iat: 61.5 C}
    note: "ect goes from 107.5 C to 80 C and iat goes from 69 C to 61.5 C, while coolant-low, coolant-medium and intake-low are active; or intake-low went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 98.5 C}
    note: "ect goes from 80 C to 98.5 C with iat 61.5 C, while intake-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with iat 61.5 C, while intake-low is active"
  - expect: {fan: low}
  - set: {ect: 104.5 C}
    note: "ect goes from 80 C to 104.5 C with iat 61.5 C, while intake-low is active"
  - expect: {fan: low}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 104.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 101.5 C, iat: 61.5 C}
    note: "ect goes from 104.5 C to 101.5 C and iat goes from 69 C to 61.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
---
format: 1
name: "Transitions, part 7"
system: lea-single-fan
tags: [transitions]
follow_rules: true
start: {ect: 116 C}
steps:
  - expect: {fan: high}
  - set: {ect: 98.5 C}
    note: "ect goes from 116 C to 98.5 C with iat 25 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: low}
  - set: {iat: 61.5 C}
    note: "iat goes from 25 C to 61.5 C with ect 98.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 98.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {iat: 69 C}
    note: "iat goes from 25 C to 69 C with ect 98.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with iat 69 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 98.5 C, iat: 25 C}
    note: "ect goes from 80 C to 98.5 C and iat goes from 69 C to 25 C, while intake-low is active; or coolant-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 116 C, iat: 61.5 C}
    note: ect goes from 98.5 C to 116 C and iat goes from 25 C to 61.5 C
  - expect: {fan: high}
  - set: {ect: 110.5 C}
    note: "ect goes from 116 C to 110.5 C with iat 61.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 110.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 116 C}
    note: "ect goes from 110.5 C to 116 C with iat 25 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 110.5 C, iat: 61.5 C}
    note: "ect goes from 116 C to 110.5 C and iat goes from 25 C to 61.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 110.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {iat: 61.5 C}
    note: "iat goes from 69 C to 61.5 C with ect 110.5 C, while coolant-low, coolant-medium, coolant-high and intake-low are active"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: "ect goes from 110.5 C to 80 C with iat 61.5 C, while coolant-low, coolant-medium, coolant-high and intake-low are active; or intake-low went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {ect: 101.5 C}
    note: "ect goes from 80 C to 101.5 C with iat 61.5 C, while intake-low is active"
  - expect: {fan: low}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 101.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {ect: 80 C, iat: 61.5 C}
    note: "ect goes from 101.5 C to 80 C and iat goes from 25 C to 61.5 C, while coolant-low is active; or intake-low went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 107.5 C}
    note: ect goes from 80 C to 107.5 C with iat 61.5 C
  - expect: {fan: medium}
  - set: {ect: 104.5 C}
    note: "ect goes from 107.5 C to 104.5 C with iat 61.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {iat: 69 C}
    note: "iat goes from 61.5 C to 69 C with ect 104.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {iat: 61.5 C}
    note: "iat goes from 69 C to 61.5 C with ect 104.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {ect: 80 C}
    note: "ect goes from 104.5 C to 80 C with iat 61.5 C, while coolant-low, coolant-medium and intake-low are active; or intake-low went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {ect: 98.5 C}
    note: "ect goes from 80 C to 98.5 C with iat 61.5 C, while intake-low is active"
  - expect: {fan: low}
  - set: {ect: 101.5 C}
    note: "ect goes from 98.5 C to 101.5 C with iat 61.5 C, while intake-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 101.5 C to 80 C with iat 61.5 C, while coolant-low and intake-low are active; or intake-low went wrong in the change before"
  - expect: {fan: low}
  - set: {ect: 98.5 C}
    note: "ect goes from 80 C to 98.5 C with iat 61.5 C, while intake-low is active"
  - expect: {fan: low}
  - set: {ect: 101.5 C}
    note: "ect goes from 98.5 C to 101.5 C with iat 61.5 C, while intake-low is active"
  - expect: {fan: low}
  - set: {ect: 98.5 C}
    note: "ect goes from 101.5 C to 98.5 C with iat 61.5 C, while coolant-low and intake-low are active"
  - expect: {fan: low}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 98.5 C, while coolant-low and intake-low are active; or coolant-low went wrong in the 2 changes before"
  - expect: {fan: low}
  - set: {ect: 107.5 C, iat: 61.5 C}
    note: "ect goes from 98.5 C to 107.5 C and iat goes from 25 C to 61.5 C, while coolant-low is active"
  - expect: {fan: medium}
  - set: {ect: 104.5 C}
    note: "ect goes from 107.5 C to 104.5 C with iat 61.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 104.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
---
format: 1
name: "Transitions, part 8"
system: lea-single-fan
tags: [transitions]
follow_rules: true
start: {ect: 116 C}
steps:
  - expect: {fan: high}
  - set: {ect: 110.5 C}
    note: "ect goes from 116 C to 110.5 C with iat 25 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 107.5 C}
    note: "ect goes from 110.5 C to 107.5 C with iat 25 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: medium}
  - set: {ect: 110.5 C, iat: 69 C}
    note: "ect goes from 107.5 C to 110.5 C and iat goes from 25 C to 69 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {iat: 61.5 C}
    note: "iat goes from 69 C to 61.5 C with ect 110.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {iat: 25 C}
    note: "iat goes from 61.5 C to 25 C with ect 110.5 C, while coolant-low, coolant-medium and intake-low are active"
  - expect: {fan: medium}
  - set: {iat: 61.5 C}
    note: "iat goes from 25 C to 61.5 C with ect 110.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 80 C}
    note: "ect goes from 110.5 C to 80 C with iat 61.5 C, while coolant-low and coolant-medium are active; or intake-low went wrong in the 2 changes before"
  - expect: {fan: off}
