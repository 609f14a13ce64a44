# The parts of the generated tour that 'fanbench prove' finds the other files to need.

format: 1
name: "Transitions, part 1"
system: ldk-single-fan
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 97.5 C}
    note: ect goes from 80 C to 97.5 C
  - expect: {fan: off}
  - set: {ect: 100.5 C}
    note: ect goes from 97.5 C to 100.5 C
  - expect: {fan: low}
  - set: {ect: 97.5 C}
    note: "ect goes from 100.5 C to 97.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 100.5 C}
    note: "ect goes from 97.5 C to 100.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 103.5 C}
    note: "ect goes from 100.5 C to 103.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 106.5 C}
    note: "ect goes from 103.5 C to 106.5 C, while coolant-low is active"
  - expect: {fan: medium}
  - set: {ect: 103.5 C}
    note: "ect goes from 106.5 C to 103.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 106.5 C}
    note: "ect goes from 103.5 C to 106.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 109.5 C}
    note: "ect goes from 106.5 C to 109.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 115 C}
    note: "ect goes from 109.5 C to 115 C, while coolant-low and coolant-medium are active"
  - expect: {fan: high}
  - set: {ect: 103.5 C}
    note: "ect goes from 115 C to 103.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: medium}
  - set: {ect: 100.5 C}
    note: "ect goes from 103.5 C to 100.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: low}
  - set: {ect: 115 C}
    note: "ect goes from 100.5 C to 115 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 97.5 C}
    note: "ect goes from 115 C to 97.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 97.5 C to 80 C, while coolant-low is active"
  - expect: {fan: off}
  - set: {ect: 109.5 C}
    note: ect goes from 80 C to 109.5 C
  - expect: {fan: medium}
  - set: {ect: 106.5 C}
    note: "ect goes from 109.5 C to 106.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 97.5 C}
    note: "ect goes from 106.5 C to 97.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: low}
  - set: {ect: 115 C}
    note: "ect goes from 97.5 C to 115 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 109.5 C}
    note: "ect goes from 115 C to 109.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 115 C}
    note: "ect goes from 109.5 C to 115 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 109.5 C}
    note: "ect goes from 115 C to 109.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 106.5 C}
    note: "ect goes from 109.5 C to 106.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: medium}
  - set: {ect: 80 C}
    note: "ect goes from 106.5 C to 80 C, while coolant-low and coolant-medium are active"
  - expect: {fan: off}
  - set: {ect: 103.5 C}
    note: ect goes from 80 C to 103.5 C
  - expect: {fan: low}
  - set: {ect: 100.5 C}
    note: "ect goes from 103.5 C to 100.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 100.5 C to 80 C, while coolant-low is active"
  - expect: {fan: off}
  - set: {ect: 97.5 C}
    note: ect goes from 80 C to 97.5 C
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: ect goes from 97.5 C to 80 C
  - expect: {fan: off}
