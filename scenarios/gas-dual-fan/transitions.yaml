# The parts of the generated tour that 'fanbench prove' finds the other files to need.

format: 1
name: "Transitions, part 1"
system: gas-dual-fan
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 100.5 C}
    note: ect goes from 80 C to 100.5 C
  - expect: {fan: off}
  - set: {ect: 104.5 C}
    note: ect goes from 100.5 C to 104.5 C
  - expect: {fan: low}
  - set: {ect: 100.5 C}
    note: "ect goes from 104.5 C to 100.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 104.5 C}
    note: "ect goes from 100.5 C to 104.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 108.5 C}
    note: "ect goes from 104.5 C to 108.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C, while coolant-low is active"
  - expect: {fan: high}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 100.5 C}
    note: "ect goes from 114 C to 100.5 C, while coolant-low and coolant-high are active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 100.5 C to 80 C, while coolant-low is active"
  - expect: {fan: off}
  - set: {ect: 108.5 C}
    note: ect goes from 80 C to 108.5 C
  - expect: {fan: low}
  - set: {ect: 104.5 C}
    note: "ect goes from 108.5 C to 104.5 C, while coolant-low is active"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: "ect goes from 104.5 C to 80 C, while coolant-low is active"
  - expect: {fan: off}
  - set: {ect: 100.5 C}
    note: ect goes from 80 C to 100.5 C
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: ect goes from 100.5 C to 80 C
  - expect: {fan: off}
  - set: {ect: 114 C}
    note: ect goes from 80 C to 114 C
  - expect: {fan: high}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C, while coolant-low and coolant-high are active"
  - expect: {fan: high}
  - set: {ect: 104.5 C}
    note: "ect goes from 108.5 C to 104.5 C, while coolant-low and coolant-high are active"
  - expect: {fan: low}
