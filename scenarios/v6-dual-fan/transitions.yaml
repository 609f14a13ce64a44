# The parts of the generated tour that 'fanbench prove' finds the other files to need.

format: 1
name: "Transitions, part 1"
system: v6-dual-fan
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 96.5 C}
    note: ect goes from 80 C to 96.5 C
  - expect: {fan: off}
  - set: {ect: 99.5 C}
    note: ect goes from 96.5 C to 99.5 C
  - expect: {fan: low}
  - set: {ect: 96.5 C}
    note: "ect goes from 99.5 C to 96.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 99.5 C}
    note: "ect goes from 96.5 C to 99.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 102.5 C}
    note: "ect goes from 99.5 C to 102.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 105.5 C}
    note: "ect goes from 102.5 C to 105.5 C, while coolant-low is active"
  - expect: {fan: medium}
  - set: {ect: 102.5 C}
    note: "ect goes from 105.5 C to 102.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 105.5 C}
    note: "ect goes from 102.5 C to 105.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 108.5 C}
    note: "ect goes from 105.5 C to 108.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C, while coolant-low and coolant-medium are active"
  - expect: {fan: high}
  - set: {ect: 102.5 C}
    note: "ect goes from 114 C to 102.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: medium}
  - set: {ect: 99.5 C}
    note: "ect goes from 102.5 C to 99.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: low}
  - set: {ect: 114 C}
    note: "ect goes from 99.5 C to 114 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 96.5 C}
    note: "ect goes from 114 C to 96.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 96.5 C to 80 C, while coolant-low is active"
  - expect: {fan: off}
  - set: {ect: 108.5 C}
    note: ect goes from 80 C to 108.5 C
  - expect: {fan: medium}
  - set: {ect: 105.5 C}
    note: "ect goes from 108.5 C to 105.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: medium}
  - set: {ect: 96.5 C}
    note: "ect goes from 105.5 C to 96.5 C, while coolant-low and coolant-medium are active"
  - expect: {fan: low}
  - set: {ect: 114 C}
    note: "ect goes from 96.5 C to 114 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 105.5 C}
    note: "ect goes from 108.5 C to 105.5 C, while coolant-low, coolant-medium and coolant-high are active"
  - expect: {fan: medium}
  - set: {ect: 80 C}
    note: "ect goes from 105.5 C to 80 C, while coolant-low and coolant-medium are active"
  - expect: {fan: off}
  - set: {ect: 102.5 C}
    note: ect goes from 80 C to 102.5 C
  - expect: {fan: low}
  - set: {ect: 99.5 C}
    note: "ect goes from 102.5 C to 99.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 99.5 C to 80 C, while coolant-low is active"
  - expect: {fan: off}
  - set: {ect: 96.5 C}
    note: ect goes from 80 C to 96.5 C
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: ect goes from 96.5 C to 80 C
  - expect: {fan: off}
