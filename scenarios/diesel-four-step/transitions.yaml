# The parts of the generated tour that 'fanbench prove' finds the other files to need.

format: 1
name: "Transitions of after-run, part 1"
system: diesel-four-step
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  - set: {ect: 100.7 C}
    note: ect goes from 80 C to 100.7 C with ignition on
  - expect: {fan: [step1, step2]}
  - set: {ect: 103.5 C}
    note: ect goes from 100.7 C to 103.5 C with ignition on
  - wait: 2 s
  - expect: {fan: step2, for: 1 s}
  - set: {ect: 100.7 C}
    note: ect goes from 103.5 C to 100.7 C with ignition on
  - expect: {fan: step2}
  - set: {ignition: off}
    note: ignition goes from on to off with ect 100.7 C
  - wait: 2 s
  - expect: {fan: off, for: 2.4 s}
  - set: {ect: 80 C}
    note: ect goes from 100.7 C to 80 C with ignition off
  - expect: {fan: off}
  - set: {ignition: on}
    note: ignition goes from off to on with ect 80 C
  - wait: 3.4 s
  - expect: {fan: off, for: 1 s}
  - set: {ignition: off}
    note: ignition goes from on to off with ect 80 C
  - expect: {fan: off, for: 4.4 s}
  - set: {ect: 100.7 C}
    note: ect goes from 80 C to 100.7 C with ignition off
  - expect: {fan: off}
  - set: {ignition: on}
    note: ignition goes from off to on with ect 100.7 C
  - wait: 3.4 s
  - expect: {fan: [step1, step2], for: 1 s}
  - set: {ignition: off}
    note: ignition goes from on to off with ect 100.7 C
  - wait: 2 s
  - expect: {fan: off, for: 2.4 s}
  - set: {ect: 103.5 C}
    note: ect goes from 100.7 C to 103.5 C with ignition off
  - expect: {fan: off}
  - set: {ignition: on}
    note: ignition goes from off to on with ect 103.5 C
  - wait: 3.4 s
  - expect: {fan: step2, for: 1 s}
  - set: {ignition: off}
    note: ignition goes from on to off with ect 103.5 C
  - wait: 124.8 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 100.7 C}
    note: ect goes from 103.5 C to 100.7 C with ignition off
  - expect: {fan: off}
  - set: {ect: 103.5 C}
    note: ect goes from 100.7 C to 103.5 C with ignition off
  - expect: {fan: off}
  - set: {ect: 100.7 C}
    note: ect goes from 103.5 C to 100.7 C with ignition off
  - expect: {fan: off}
  - set: {ignition: on}
    note: ignition goes from off to on with ect 100.7 C
  - wait: 3.4 s
  - expect: {fan: [step1, step2], for: 1 s}
  - set: {ect: 80 C}
    note: ect goes from 100.7 C to 80 C with ignition on
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 103.5 C, ignition: off}
    note: ect goes from 80 C to 103.5 C and ignition goes from on to off
  - wait: 124.8 s
  - expect: {fan: off, for: 1 s}
  - set: {ignition: on}
    note: ignition goes from off to on with ect 103.5 C
  - wait: 3.4 s
  - expect: {fan: step2, for: 1 s}
  - set: {ect: 100.7 C}
    note: ect goes from 103.5 C to 100.7 C with ignition on
  - expect: {fan: step2}
  - set: {ect: 103.5 C}
    note: ect goes from 100.7 C to 103.5 C with ignition on
  - expect: {fan: step2}
  - set: {ignition: off}
    note: ignition goes from on to off with ect 103.5 C
  - wait: 124.8 s
  - expect: {fan: off, for: 1 s}
  - set: {ignition: on}
    note: ignition goes from off to on with ect 103.5 C
  - wait: 3.4 s
  - expect: {fan: step2, for: 1 s}
  - set: {ect: 100.7 C}
    note: ect goes from 103.5 C to 100.7 C with ignition on
  - expect: {fan: step2}
  - set: {ect: 80 C}
    note: ect goes from 100.7 C to 80 C with ignition on
  - expect: {fan: off}
  - set: {ect: 103.5 C, ignition: off}
    note: ect goes from 80 C to 103.5 C and ignition goes from on to off
  - wait: 124.8 s
  - expect: {fan: off, for: 1 s}
  - set: {ect: 100.7 C}
    note: ect goes from 103.5 C to 100.7 C with ignition off
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: ect goes from 100.7 C to 80 C with ignition off
  - expect: {fan: off}
  - set: {ect: 103.5 C}
    note: ect goes from 80 C to 103.5 C with ignition off
  - expect: {fan: off}
  - set: {ect: 100.7 C}
    note: ect goes from 103.5 C to 100.7 C with ignition off
  - expect: {fan: off}
---
format: 1
name: "Transitions, part 1"
system: diesel-four-step
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  - set: {ect: 93.5 C}
    note: ect goes from 80 C to 93.5 C with acp 700 kPa
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: ect goes from 93.5 C to 80 C with acp 700 kPa
  - expect: {fan: off}
  - set: {acp: 1100 kPa}
    note: acp goes from 700 kPa to 1100 kPa with ect 80 C
  - expect: {fan: off}
  - set: {ect: 93.5 C}
    note: ect goes from 80 C to 93.5 C with acp 1100 kPa
  - expect: {fan: off}
  - set: {acp: 1280 kPa}
    note: acp goes from 1100 kPa to 1280 kPa with ect 93.5 C
  - expect: {fan: step1}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 93.5 C, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 93.5 C, while pressure-step1 is active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 98.5 C}
    note: ect goes from 93.5 C to 98.5 C with acp 700 kPa
  - expect: {fan: step1}
  - set: {acp: 1100 kPa}
    note: "acp goes from 700 kPa to 1100 kPa with ect 98.5 C, while coolant-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1100 kPa, while coolant-step1 is active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1100 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1100 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1100 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1100 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1100 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1100 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1100 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1100 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1100 kPa, while coolant-step1 is active; or pressure-step1 went wrong in the 12 changes before"
  - expect: {fan: off}
  - set: {acp: 1280 kPa}
    note: acp goes from 1100 kPa to 1280 kPa with ect 80 C
  - expect: {fan: step1}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 80 C, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 80 C, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 1280 kPa, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1280 kPa to 1450 kPa with ect 93.5 C, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 93.5 C, while pressure-step1 is active"
  - expect: {fan: step2}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1630 kPa to 1450 kPa with ect 93.5 C, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 93.5 C, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1630 kPa to 1800 kPa with ect 93.5 C, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 93.5 C, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 2150 kPa}
    note: "acp goes from 1980 kPa to 2150 kPa with ect 93.5 C, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 93.5 C, while pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step1 went wrong in the 8 changes before"
  - expect: {fan: off}
---
format: 1
name: "Transitions, part 2"
system: diesel-four-step
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  - set: {ect: 103.5 C}
    note: ect goes from 80 C to 103.5 C with acp 700 kPa
  - expect: {fan: step2}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 700 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 700 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 700 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 700 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step3}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 700 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 700 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 700 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step2}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 700 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 700 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 700 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step1}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 700 kPa, while coolant-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 700 kPa, while coolant-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 1100 kPa}
    note: "acp goes from 700 kPa to 1100 kPa with ect 93.5 C, while coolant-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1100 kPa, while coolant-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1100 kPa, while coolant-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1100 kPa, while coolant-step1 is active; or pressure-step1 went wrong in the 3 changes before"
  - expect: {fan: off}
  - set: {acp: 700 kPa}
    note: acp goes from 1100 kPa to 700 kPa with ect 80 C
  - expect: {fan: off}
  - set: {acp: 2150 kPa}
    note: acp goes from 700 kPa to 2150 kPa with ect 80 C
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 80 C, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 2150 kPa}
    note: "acp goes from 1980 kPa to 2150 kPa with ect 80 C, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 2150 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 93.5 C, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 93.5 C, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 93.5 C, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 93.5 C, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 93.5 C, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1630 kPa to 700 kPa with ect 93.5 C, while pressure-step1 and pressure-step2 are active; or coolant-step1 went wrong in the 6 changes before"
  - expect: {fan: off}
  - set: {acp: 1100 kPa}
    note: acp goes from 700 kPa to 1100 kPa with ect 93.5 C
  - expect: {fan: off}
  - set: {ect: 80 C}
    note: ect goes from 93.5 C to 80 C with acp 1100 kPa
  - expect: {fan: off}
  - set: {ect: 98.5 C, acp: 2150 kPa}
    note: ect goes from 80 C to 98.5 C and acp goes from 1100 kPa to 2150 kPa
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 2150 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: step1}
---
format: 1
name: "Transitions, part 3"
system: diesel-four-step
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  - set: {ect: 108.5 C}
    note: ect goes from 80 C to 108.5 C with acp 700 kPa
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 108.5 C to 93.5 C with acp 700 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 700 kPa, while coolant-step1 is active"
  - expect: {fan: off}
  - set: {acp: 1450 kPa}
    note: acp goes from 700 kPa to 1450 kPa with ect 80 C
  - expect: {fan: step1}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 80 C, while pressure-step1 is active"
  - expect: {fan: step2}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1630 kPa to 1100 kPa with ect 80 C, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step1}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 1100 kPa, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 93.5 C, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 2150 kPa}
    note: "acp goes from 1280 kPa to 2150 kPa with ect 93.5 C, while pressure-step1 is active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 93.5 C, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1980 kPa to 1450 kPa with ect 93.5 C, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step2}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 93.5 C, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step1}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1280 kPa to 1450 kPa with ect 93.5 C, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 93.5 C, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1280 kPa to 1800 kPa with ect 93.5 C, while pressure-step1 is active"
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 93.5 C, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1630 kPa to 700 kPa with ect 93.5 C, while pressure-step1 and pressure-step2 are active; or coolant-step1 went wrong in the 10 changes before"
  - expect: {fan: off}
  - set: {ect: 98.5 C, acp: 1450 kPa}
    note: ect goes from 93.5 C to 98.5 C and acp goes from 700 kPa to 1450 kPa
  - expect: {fan: step1}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1450 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1450 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1450 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1450 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1450 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active; or pressure-step2 went wrong in the 10 changes before"
  - expect: {fan: step1}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1280 kPa to 1450 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1630 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step1 went wrong in the 4 changes before"
  - expect: {fan: step1}
---
format: 1
name: "Transitions, part 4"
system: diesel-four-step
tags: [transitions]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  - set: {acp: 1800 kPa}
    note: acp goes from 700 kPa to 1800 kPa with ect 80 C
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 80 C, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1630 kPa to 1450 kPa with ect 80 C, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 80 C, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1630 kPa to 1800 kPa with ect 80 C, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 80 C, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1980 kPa to 1450 kPa with ect 80 C, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step2}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 80 C, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step1}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1280 kPa to 1450 kPa with ect 80 C, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 80 C, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 114 C, acp: 1630 kPa}
    note: "ect goes from 80 C to 114 C and acp goes from 1280 kPa to 1630 kPa, while pressure-step1 is active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1630 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1630 kPa to 1800 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active; or pressure-step3 went wrong in the 6 changes before"
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1630 kPa to 1800 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 2150 kPa}
    note: "acp goes from 1980 kPa to 2150 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step2}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1630 kPa to 1450 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1450 kPa to 700 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the 11 changes before"
  - expect: {fan: step2}
  - set: {acp: 1100 kPa}
    note: "acp goes from 700 kPa to 1100 kPa with ect 98.5 C, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with acp 1100 kPa, while coolant-step1 and coolant-step2 are active; or pressure-step1 went wrong in the change before"
  - expect: {fan: off}
---
format: 1
name: "Transitions, part 5"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 98.5 C}
steps:
  - expect: {fan: step1, for: 1 s}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 700 kPa, while coolant-step1 is active"
  - expect: {fan: step2}
  - set: {acp: 1100 kPa}
    note: "acp goes from 700 kPa to 1100 kPa with ect 103.5 C, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 80 C}
    note: "ect goes from 103.5 C to 80 C with acp 1100 kPa, while coolant-step1 and coolant-step2 are active; or pressure-step1 went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 108.5 C, acp: 1630 kPa}
    note: ect goes from 80 C to 108.5 C and acp goes from 1100 kPa to 1630 kPa
  - expect: {fan: step3}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1630 kPa to 1450 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with acp 1450 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active; or pressure-step2 went wrong in the 7 changes before"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 1450 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1450 kPa to 700 kPa with ect 93.5 C, while pressure-step1 and pressure-step2 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 103.5 C, acp: 1980 kPa}
    note: ect goes from 93.5 C to 103.5 C and acp goes from 700 kPa to 1980 kPa
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1630 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1630 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1630 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1630 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1630 kPa to 1450 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 114 C to 93.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active; or pressure-step2 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1450 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 98.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1280 kPa to 1450 kPa with ect 98.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 98.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1630 kPa to 1450 kPa with ect 98.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 98.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1630 kPa to 1800 kPa with ect 98.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 98.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the 6 changes before"
  - expect: {fan: step1}
---
format: 1
name: "Transitions, part 6"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 93.5 C, acp: 1100 kPa}
steps:
  - expect: {fan: off, for: 1 s}
  - set: {ect: 98.5 C}
    note: ect goes from 93.5 C to 98.5 C with acp 1100 kPa
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with acp 1100 kPa, while coolant-step1 is active; or pressure-step1 went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 103.5 C, acp: 2150 kPa}
    note: ect goes from 80 C to 103.5 C and acp goes from 1100 kPa to 2150 kPa
  - expect: {fan: step3}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step3}
  - set: {acp: 2150 kPa}
    note: "acp goes from 1980 kPa to 2150 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1980 kPa to 1100 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the 5 changes before"
  - expect: {fan: step2}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1100 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1100 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1100 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1100 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1100 kPa, while coolant-step1 and pressure-step1 are active; or pressure-step1 went wrong in the 10 changes before"
  - expect: {fan: step1}
  - set: {ect: 93.5 C, acp: 2380 kPa}
    note: "ect goes from 80 C to 93.5 C and acp goes from 1100 kPa to 2380 kPa, while pressure-step1 is active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 93.5 C, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 93.5 C, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1800 kPa}
    note: "acp goes from 2380 kPa to 1800 kPa with ect 93.5 C, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 93.5 C, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1980 kPa to 700 kPa with ect 93.5 C, while pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step1 went wrong in the 6 changes before"
  - expect: {fan: off}
  - set: {acp: 2150 kPa}
    note: acp goes from 700 kPa to 2150 kPa with ect 93.5 C
  - expect: {fan: step3}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 2150 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 80 C, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 80 C, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 80 C, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 80 C, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
---
format: 1
name: "Transitions, part 7"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 93.5 C, acp: 1100 kPa}
steps:
  - expect: {fan: off, for: 1 s}
  - set: {acp: 700 kPa}
    note: acp goes from 1100 kPa to 700 kPa with ect 93.5 C
  - expect: {fan: off}
  - set: {ect: 108.5 C, acp: 2380 kPa}
    note: ect goes from 93.5 C to 108.5 C and acp goes from 700 kPa to 2380 kPa
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 2380 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step3}
  - set: {acp: 2150 kPa}
    note: "acp goes from 1980 kPa to 2150 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the 6 changes before"
  - expect: {fan: step3}
  - set: {acp: 1100 kPa}
    note: "acp goes from 700 kPa to 1100 kPa with ect 103.5 C, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 114 C}
    note: "ect goes from 103.5 C to 114 C with acp 1100 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 80 C}
    note: "ect goes from 114 C to 80 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active; or pressure-step1 went wrong in the 4 changes before"
  - expect: {fan: off}
  - set: {ect: 114 C, acp: 1280 kPa}
    note: ect goes from 80 C to 114 C and acp goes from 1100 kPa to 1280 kPa
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1280 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1280 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1280 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1280 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1280 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1280 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1280 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 98.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1100 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1100 kPa, while coolant-step1 and pressure-step1 are active; or pressure-step1 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 80 C, while pressure-step1 is active"
  - expect: {fan: off}
  - set: {ect: 108.5 C, acp: 1800 kPa}
    note: ect goes from 80 C to 108.5 C and acp goes from 700 kPa to 1800 kPa
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 80 C}
    note: "ect goes from 114 C to 80 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active; or pressure-step3 went wrong in the 5 changes before"
  - expect: {fan: step3}
---
format: 1
name: "Transitions, part 8"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 98.5 C, acp: 1100 kPa}
steps:
  - expect: {fan: step1, for: 1 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 98.5 C, while coolant-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 93.5 C, acp: 1800 kPa}
    note: "ect goes from 98.5 C to 93.5 C and acp goes from 700 kPa to 1800 kPa, while coolant-step1 is active"
  - expect: {fan: step2}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 93.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step2}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1630 kPa to 1800 kPa with ect 93.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 93.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1630 kPa to 1450 kPa with ect 93.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 93.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step1}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active; or coolant-step1 went wrong in the 8 changes before"
  - expect: {fan: step1}
  - set: {ect: 80 C, acp: 1100 kPa}
    note: "ect goes from 93.5 C to 80 C and acp goes from 700 kPa to 1100 kPa, while coolant-step1 is active; or pressure-step1 went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 98.5 C}
    note: ect goes from 80 C to 98.5 C with acp 1100 kPa
  - expect: {fan: step1}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 98.5 C, while coolant-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 98.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1100 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 103.5 C to 93.5 C with acp 1100 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1100 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1100 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1100 kPa, while coolant-step1 and pressure-step1 are active; or pressure-step1 went wrong in the 6 changes before"
  - expect: {fan: step1}
  - set: {ect: 98.5 C, acp: 2380 kPa}
    note: "ect goes from 80 C to 98.5 C and acp goes from 1100 kPa to 2380 kPa, while pressure-step1 is active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 2380 kPa, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step3}
  - set: {acp: 2150 kPa}
    note: "acp goes from 1980 kPa to 2150 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 1100 kPa}
    note: "acp goes from 2380 kPa to 1100 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step1}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active; or coolant-step1 went wrong in the 8 changes before"
  - expect: {fan: step1}
  - set: {acp: 2150 kPa}
    note: "acp goes from 700 kPa to 2150 kPa with ect 93.5 C, while coolant-step1 is active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 2150 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
---
format: 1
name: "Transitions, part 9"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 93.5 C, acp: 1280 kPa}
steps:
  - expect: {fan: step1, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1280 kPa, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 108.5 C, acp: 2150 kPa}
    note: "ect goes from 80 C to 108.5 C and acp goes from 1280 kPa to 2150 kPa, while pressure-step1 is active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 2150 kPa}
    note: "acp goes from 1980 kPa to 2150 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active; or pressure-step4 went wrong in the 2 changes before"
  - expect: {fan: step3}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 1450 kPa}
    note: "acp goes from 2380 kPa to 1450 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step3 went wrong in the 2 changes before"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step2}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1280 kPa to 1450 kPa with ect 98.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1450 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active; or pressure-step2 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1450 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 98.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1280 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1280 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1280 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1280 kPa to 1450 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 114 C to 93.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active; or pressure-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1450 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 1450 kPa, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 700 kPa}
    note: "acp goes from 1450 kPa to 700 kPa with ect 93.5 C, while pressure-step1 is active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 103.5 C, acp: 1980 kPa}
    note: ect goes from 93.5 C to 103.5 C and acp goes from 700 kPa to 1980 kPa
  - expect: {fan: step3}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1980 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1980 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the 3 changes before"
  - expect: {fan: step3}
  - set: {ect: 98.5 C, acp: 1630 kPa}
    note: "ect goes from 103.5 C to 98.5 C and acp goes from 700 kPa to 1630 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step2}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1630 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1630 kPa to 1800 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
---
format: 1
name: "Transitions, part 10"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 93.5 C, acp: 1280 kPa}
steps:
  - expect: {fan: step1, for: 1 s}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1280 kPa, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1280 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active; or coolant-step1 went wrong in the 3 changes before"
  - expect: {fan: step1}
  - set: {acp: 1980 kPa}
    note: "acp goes from 700 kPa to 1980 kPa with ect 93.5 C, while coolant-step1 is active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1980 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 2150 kPa}
    note: "acp goes from 1980 kPa to 2150 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1800 kPa}
    note: "acp goes from 2380 kPa to 1800 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step3}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step2}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1630 kPa to 1100 kPa with ect 98.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the 7 changes before"
  - expect: {fan: step1}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 98.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 108.5 C, acp: 2380 kPa}
    note: "ect goes from 98.5 C to 108.5 C and acp goes from 1280 kPa to 2380 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 2380 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 2380 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step4 went wrong in the 3 changes before"
  - expect: {fan: step4}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 700 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 114 C to 93.5 C with acp 700 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step1}
  - set: {ect: 108.5 C, acp: 2150 kPa}
    note: "ect goes from 93.5 C to 108.5 C and acp goes from 700 kPa to 2150 kPa, while coolant-step1 is active"
  - expect: {fan: step3}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step4 went wrong in the 2 changes before"
  - expect: {fan: step3}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1980 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1980 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1980 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 1980 kPa to 2150 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 114 C to 103.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active; or pressure-step4 went wrong in the change before"
  - expect: {fan: step3}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step3}
---
format: 1
name: "Transitions, part 11"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 108.5 C}
steps:
  - expect: {fan: step3, for: 1 s}
  - set: {acp: 1100 kPa}
    note: "acp goes from 700 kPa to 1100 kPa with ect 108.5 C, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 80 C}
    note: "ect goes from 108.5 C to 80 C with acp 1100 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active; or pressure-step1 went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 103.5 C, acp: 1450 kPa}
    note: ect goes from 80 C to 103.5 C and acp goes from 1100 kPa to 1450 kPa
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 103.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1630 kPa to 1450 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 108.5 C to 98.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with acp 1450 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active; or pressure-step2 went wrong in the 6 changes before"
  - expect: {fan: step2}
  - set: {ect: 114 C, acp: 2150 kPa}
    note: "ect goes from 80 C to 114 C and acp goes from 1450 kPa to 2150 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 80 C}
    note: "ect goes from 108.5 C to 80 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or pressure-step4 went wrong in the 3 changes before"
  - expect: {fan: step4}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 80 C, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1800 kPa}
    note: "acp goes from 2380 kPa to 1800 kPa with ect 80 C, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 80 C, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1980 kPa to 1100 kPa with ect 80 C, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step1}
  - set: {ect: 98.5 C, acp: 1630 kPa}
    note: "ect goes from 80 C to 98.5 C and acp goes from 1100 kPa to 1630 kPa, while pressure-step1 is active"
  - expect: {fan: step2}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1630 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1630 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1630 kPa to 1450 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1450 kPa to 700 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the 3 changes before"
  - expect: {fan: step2}
  - set: {acp: 1450 kPa}
    note: "acp goes from 700 kPa to 1450 kPa with ect 98.5 C, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 98.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1280 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {ect: 103.5 C, acp: 1450 kPa}
    note: "ect goes from 93.5 C to 103.5 C and acp goes from 700 kPa to 1450 kPa, while coolant-step1 is active"
  - expect: {fan: step2}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 103.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 103.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 80 C}
    note: "ect goes from 103.5 C to 80 C with acp 1100 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active; or pressure-step1 went wrong in the change before"
  - expect: {fan: step1}
---
format: 1
name: "Transitions, part 12"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 103.5 C, acp: 1100 kPa}
steps:
  - expect: {fan: step2, for: 1 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 103.5 C, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C, acp: 1800 kPa}
    note: "ect goes from 103.5 C to 98.5 C and acp goes from 700 kPa to 1800 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 114 C to 93.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active; or pressure-step3 went wrong in the 2 changes before"
  - expect: {fan: step2}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1800 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 1800 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 93.5 C, while pressure-step1 and pressure-step2 are active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 114 C, acp: 1450 kPa}
    note: ect goes from 93.5 C to 114 C and acp goes from 700 kPa to 1450 kPa
  - expect: {fan: step4}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C}
    note: "ect goes from 114 C to 98.5 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1100 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1100 kPa, while coolant-step1 and pressure-step1 are active; or pressure-step1 went wrong in the 5 changes before"
  - expect: {fan: step1}
  - set: {ect: 114 C}
    note: "ect goes from 80 C to 114 C with acp 1100 kPa, while pressure-step1 is active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {acp: 1100 kPa}
    note: "acp goes from 700 kPa to 1100 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 80 C}
    note: "ect goes from 114 C to 80 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active; or pressure-step1 went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 103.5 C, acp: 2150 kPa}
    note: ect goes from 80 C to 103.5 C and acp goes from 1100 kPa to 2150 kPa
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1980 kPa to 1450 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1630 kPa to 1450 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1450 kPa to 700 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the 5 changes before"
  - expect: {fan: step2}
  - set: {ect: 93.5 C, acp: 1100 kPa}
    note: "ect goes from 98.5 C to 93.5 C and acp goes from 700 kPa to 1100 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step1}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 93.5 C, while coolant-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: step1}
---
format: 1
name: "Transitions, part 13"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 103.5 C, acp: 1100 kPa}
steps:
  - expect: {fan: step2, for: 1 s}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 103.5 C, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C, acp: 1100 kPa}
    note: "ect goes from 103.5 C to 98.5 C and acp goes from 1280 kPa to 1100 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1100 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1100 kPa, while coolant-step1 and pressure-step1 are active; or pressure-step1 went wrong in the 3 changes before"
  - expect: {fan: step1}
  - set: {ect: 114 C, acp: 1800 kPa}
    note: "ect goes from 80 C to 114 C and acp goes from 1100 kPa to 1800 kPa, while pressure-step1 is active"
  - expect: {fan: step4}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1630 kPa to 1800 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 114 C to 93.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active; or pressure-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1800 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 98.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1630 kPa to 1100 kPa with ect 98.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1100 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 2150 kPa}
    note: "acp goes from 1100 kPa to 2150 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1980 kPa to 1450 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 93.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1630 kPa to 1280 kPa with ect 93.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step1}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active; or coolant-step1 went wrong in the 9 changes before"
  - expect: {fan: step1}
  - set: {acp: 1100 kPa}
    note: "acp goes from 700 kPa to 1100 kPa with ect 93.5 C, while coolant-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 93.5 C, while coolant-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1100 kPa, while coolant-step1 and pressure-step1 are active; or pressure-step1 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {ect: 108.5 C}
    note: "ect goes from 80 C to 108.5 C with acp 1100 kPa, while pressure-step1 is active"
  - expect: {fan: step3}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1280 kPa to 1450 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 108.5 C to 93.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active; or pressure-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1450 kPa to 1980 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1980 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 1980 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1980 kPa to 700 kPa with ect 93.5 C, while pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: off}
---
format: 1
name: "Transitions, part 14"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 93.5 C, acp: 1450 kPa}
steps:
  - expect: {fan: step1, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1450 kPa, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 114 C, acp: 1800 kPa}
    note: "ect goes from 80 C to 114 C and acp goes from 1450 kPa to 1800 kPa, while pressure-step1 is active"
  - expect: {fan: step4}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C}
    note: "ect goes from 114 C to 98.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active; or pressure-step3 went wrong in the 2 changes before"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1980 kPa to 1100 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the 2 changes before"
  - expect: {fan: step2}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 103.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1280 kPa to 1450 kPa with ect 103.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 103.5 C to 93.5 C with acp 1450 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active; or pressure-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {acp: 2380 kPa}
    note: "acp goes from 1450 kPa to 2380 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 2380 kPa, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 2380 kPa, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2380 kPa to 700 kPa with ect 93.5 C, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {acp: 1630 kPa}
    note: acp goes from 700 kPa to 1630 kPa with ect 93.5 C
  - expect: {fan: step2}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1630 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 1630 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1630 kPa to 700 kPa with ect 93.5 C, while pressure-step1 and pressure-step2 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: off}
  - set: {acp: 1450 kPa}
    note: acp goes from 700 kPa to 1450 kPa with ect 93.5 C
  - expect: {fan: step1}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1450 kPa, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1450 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 2380 kPa}
    note: "acp goes from 1450 kPa to 2380 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2380 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step1 went wrong in the 5 changes before"
  - expect: {fan: step1}
  - set: {ect: 98.5 C, acp: 1800 kPa}
    note: "ect goes from 93.5 C to 98.5 C and acp goes from 700 kPa to 1800 kPa, while coolant-step1 is active"
  - expect: {fan: step2}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1800 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1800 kPa to 1100 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the 2 changes before"
  - expect: {fan: step2}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 98.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1280 kPa to 1630 kPa with ect 98.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
---
format: 1
name: "Transitions, part 15"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 114 C}
steps:
  - expect: {fan: step4, for: 1 s}
  - set: {ect: 98.5 C}
    note: "ect goes from 114 C to 98.5 C with acp 700 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 700 kPa to 1630 kPa with ect 98.5 C, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1630 kPa to 1450 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active; or pressure-step2 went wrong in the change before"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1450 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 108.5 C, acp: 1100 kPa}
    note: "ect goes from 93.5 C to 108.5 C and acp goes from 700 kPa to 1100 kPa, while coolant-step1 is active"
  - expect: {fan: step3}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 108.5 C, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 108.5 C to 98.5 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1100 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1100 kPa, while coolant-step1 and pressure-step1 are active; or pressure-step1 went wrong in the 4 changes before"
  - expect: {fan: step1}
  - set: {ect: 108.5 C, acp: 1800 kPa}
    note: "ect goes from 80 C to 108.5 C and acp goes from 1100 kPa to 1800 kPa, while pressure-step1 is active"
  - expect: {fan: step3}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1630 kPa to 1800 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 108.5 C to 98.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active; or pressure-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: step1}
  - set: {acp: 1280 kPa}
    note: "acp goes from 700 kPa to 1280 kPa with ect 93.5 C, while coolant-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1280 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 114 C, acp: 1100 kPa}
    note: "ect goes from 98.5 C to 114 C and acp goes from 1280 kPa to 1100 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C, acp: 2150 kPa}
    note: "ect goes from 114 C to 108.5 C and acp goes from 1280 kPa to 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 80 C}
    note: "ect goes from 103.5 C to 80 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active; or pressure-step3 went wrong in the 2 changes before"
  - expect: {fan: step3}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 80 C, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C, acp: 1450 kPa}
    note: "ect goes from 80 C to 98.5 C and acp goes from 1630 kPa to 1450 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1450 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with acp 1450 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active; or pressure-step2 went wrong in the 2 changes before"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 80 C to 98.5 C with acp 1450 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
---
format: 1
name: "Transitions, part 16"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 108.5 C, acp: 1100 kPa}
steps:
  - expect: {fan: step3, for: 1 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 108.5 C, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C, acp: 1800 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 700 kPa to 1800 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1630 kPa to 1450 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active; or pressure-step2 went wrong in the 2 changes before"
  - expect: {fan: step2}
  - set: {ect: 98.5 C, acp: 2150 kPa}
    note: "ect goes from 93.5 C to 98.5 C and acp goes from 1450 kPa to 2150 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1980 kPa to 1100 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the 3 changes before"
  - expect: {fan: step1}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 98.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 80 C, acp: 1100 kPa}
    note: "ect goes from 98.5 C to 80 C and acp goes from 700 kPa to 1100 kPa, while coolant-step1 is active; or pressure-step1 went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 114 C, acp: 2150 kPa}
    note: ect goes from 80 C to 114 C and acp goes from 1100 kPa to 2150 kPa
  - expect: {fan: step4}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C, acp: 1450 kPa}
    note: "ect goes from 114 C to 108.5 C and acp goes from 1980 kPa to 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1280 kPa to 1450 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 114 C to 93.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active; or pressure-step2 went wrong in the 3 changes before"
  - expect: {fan: step1}
  - set: {ect: 103.5 C, acp: 1980 kPa}
    note: "ect goes from 93.5 C to 103.5 C and acp goes from 1450 kPa to 1980 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1980 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1980 kPa to 1100 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 98.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 80 C, acp: 1100 kPa}
    note: "ect goes from 98.5 C to 80 C and acp goes from 700 kPa to 1100 kPa, while coolant-step1 and coolant-step2 are active; or pressure-step1 went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 93.5 C, acp: 2380 kPa}
    note: ect goes from 80 C to 93.5 C and acp goes from 1100 kPa to 2380 kPa
  - expect: {fan: step4}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 2380 kPa, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1100 kPa}
    note: "acp goes from 2380 kPa to 1100 kPa with ect 80 C, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step1}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 1100 kPa, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1100 kPa, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 103.5 C, acp: 2380 kPa}
    note: "ect goes from 80 C to 103.5 C and acp goes from 1100 kPa to 2380 kPa, while pressure-step1 is active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 2380 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2380 kPa to 700 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step2 went wrong in the 3 changes before"
  - expect: {fan: step2}
---
format: 1
name: "Transitions, part 17"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 93.5 C, acp: 1630 kPa}
steps:
  - expect: {fan: step2, for: 1 s}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1630 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1630 kPa to 700 kPa with ect 98.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 114 C, acp: 1100 kPa}
    note: "ect goes from 98.5 C to 114 C and acp goes from 700 kPa to 1100 kPa, while coolant-step1 is active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C, acp: 1450 kPa}
    note: "ect goes from 114 C to 108.5 C and acp goes from 700 kPa to 1450 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1630 kPa to 1450 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 114 C to 93.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active; or pressure-step2 went wrong in the 3 changes before"
  - expect: {fan: step2}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1450 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C, acp: 700 kPa}
    note: "ect goes from 80 C to 93.5 C and acp goes from 1450 kPa to 700 kPa, while pressure-step1 and pressure-step2 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: off}
  - set: {acp: 1630 kPa}
    note: acp goes from 700 kPa to 1630 kPa with ect 93.5 C
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1630 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1630 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1630 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {acp: 2380 kPa}
    note: "acp goes from 700 kPa to 2380 kPa with ect 93.5 C, while coolant-step1 is active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 2380 kPa, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1980 kPa to 1100 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the 5 changes before"
  - expect: {fan: step1}
  - set: {ect: 108.5 C, acp: 1450 kPa}
    note: "ect goes from 98.5 C to 108.5 C and acp goes from 1100 kPa to 1450 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C, acp: 1980 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 1280 kPa to 1980 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 80 C}
    note: "ect goes from 103.5 C to 80 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active; or pressure-step3 went wrong in the 3 changes before"
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 1800 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 93.5 C, while pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: off}
  - set: {acp: 1980 kPa}
    note: acp goes from 700 kPa to 1980 kPa with ect 93.5 C
  - expect: {fan: step3}
---
format: 1
name: "Transitions, part 18"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 114 C, acp: 1100 kPa}
steps:
  - expect: {fan: step4, for: 1 s}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C, acp: 1100 kPa}
    note: "ect goes from 114 C to 98.5 C and acp goes from 1280 kPa to 1100 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1100 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1100 kPa, while coolant-step1 and pressure-step1 are active; or pressure-step1 went wrong in the 3 changes before"
  - expect: {fan: step1}
  - set: {ect: 93.5 C, acp: 1980 kPa}
    note: "ect goes from 80 C to 93.5 C and acp goes from 1100 kPa to 1980 kPa, while pressure-step1 is active"
  - expect: {fan: step3}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1980 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 108.5 C, acp: 1800 kPa}
    note: "ect goes from 80 C to 108.5 C and acp goes from 1980 kPa to 1800 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1630 kPa to 1800 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active; or pressure-step3 went wrong in the 2 changes before"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C, acp: 1100 kPa}
    note: "ect goes from 93.5 C to 98.5 C and acp goes from 1800 kPa to 1100 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1100 kPa to 1980 kPa with ect 98.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1980 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1980 kPa to 700 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 98.5 C, acp: 2380 kPa}
    note: "ect goes from 103.5 C to 98.5 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 2380 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1450 kPa}
    note: "acp goes from 2380 kPa to 1450 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 114 C, acp: 1450 kPa}
    note: "ect goes from 103.5 C to 114 C and acp goes from 1630 kPa to 1450 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C, acp: 2380 kPa}
    note: "ect goes from 114 C to 108.5 C and acp goes from 1630 kPa to 2380 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 80 C}
    note: "ect goes from 108.5 C to 80 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or pressure-step4 went wrong in the 3 changes before"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 2150 kPa, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 93.5 C, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 98.5 C, acp: 1980 kPa}
    note: ect goes from 93.5 C to 98.5 C and acp goes from 700 kPa to 1980 kPa
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1980 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C, acp: 1800 kPa}
    note: "ect goes from 103.5 C to 98.5 C and acp goes from 1980 kPa to 1800 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the 2 changes before"
  - expect: {fan: step2}
---
format: 1
name: "Transitions, part 19"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 93.5 C, acp: 1800 kPa}
steps:
  - expect: {fan: step2, for: 1 s}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1800 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C, acp: 1450 kPa}
    note: "ect goes from 80 C to 98.5 C and acp goes from 1800 kPa to 1450 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1450 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1450 kPa to 1100 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the 2 changes before"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1100 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: step1}
  - set: {acp: 1100 kPa}
    note: "acp goes from 700 kPa to 1100 kPa with ect 93.5 C, while coolant-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 93.5 C, while coolant-step1 is active"
  - expect: {fan: step1}
  - set: {acp: 1630 kPa}
    note: "acp goes from 700 kPa to 1630 kPa with ect 93.5 C, while coolant-step1 is active"
  - expect: {fan: step2}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1630 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C, acp: 700 kPa}
    note: "ect goes from 80 C to 93.5 C and acp goes from 1630 kPa to 700 kPa, while pressure-step1 and pressure-step2 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: off}
  - set: {acp: 2150 kPa}
    note: acp goes from 700 kPa to 2150 kPa with ect 93.5 C
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 2150 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 103.5 C, acp: 2150 kPa}
    note: "ect goes from 98.5 C to 103.5 C and acp goes from 700 kPa to 2150 kPa, while coolant-step1 is active"
  - expect: {fan: step3}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C, acp: 1450 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 2150 kPa to 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step3}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1630 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1630 kPa to 700 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step2}
  - set: {acp: 1100 kPa}
    note: "acp goes from 700 kPa to 1100 kPa with ect 98.5 C, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 98.5 C, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 2150 kPa}
    note: "acp goes from 700 kPa to 2150 kPa with ect 98.5 C, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1100 kPa}
    note: "acp goes from 2150 kPa to 1100 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 103.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 80 C, acp: 1100 kPa}
    note: "ect goes from 103.5 C to 80 C and acp goes from 700 kPa to 1100 kPa, while coolant-step1 and coolant-step2 are active; or pressure-step1 went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 93.5 C, acp: 2150 kPa}
    note: ect goes from 80 C to 93.5 C and acp goes from 1100 kPa to 2150 kPa
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 2150 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C, acp: 700 kPa}
    note: "ect goes from 98.5 C to 93.5 C and acp goes from 2150 kPa to 700 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 98.5 C, acp: 1980 kPa}
    note: "ect goes from 93.5 C to 98.5 C and acp goes from 700 kPa to 1980 kPa, while coolant-step1 is active"
  - expect: {fan: step3}
---
format: 1
name: "Transitions, part 20"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 93.5 C, acp: 1800 kPa}
steps:
  - expect: {fan: step2, for: 1 s}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1800 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 98.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {acp: 1980 kPa}
    note: "acp goes from 700 kPa to 1980 kPa with ect 98.5 C, while coolant-step1 is active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1980 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1980 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: step1}
  - set: {acp: 2150 kPa}
    note: "acp goes from 700 kPa to 2150 kPa with ect 93.5 C, while coolant-step1 is active"
  - expect: {fan: step3}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 2150 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C, acp: 700 kPa}
    note: "ect goes from 80 C to 93.5 C and acp goes from 2150 kPa to 700 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: off}
  - set: {acp: 1800 kPa}
    note: acp goes from 700 kPa to 1800 kPa with ect 93.5 C
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1800 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1800 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {acp: 1630 kPa}
    note: "acp goes from 700 kPa to 1630 kPa with ect 93.5 C, while coolant-step1 is active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1630 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1630 kPa to 1280 kPa with ect 98.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 108.5 C, acp: 1100 kPa}
    note: "ect goes from 98.5 C to 108.5 C and acp goes from 1280 kPa to 1100 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 80 C, acp: 1100 kPa}
    note: "ect goes from 108.5 C to 80 C and acp goes from 700 kPa to 1100 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active; or pressure-step1 went wrong in the change before"
  - expect: {fan: off}
  - set: {ect: 93.5 C, acp: 2380 kPa}
    note: ect goes from 80 C to 93.5 C and acp goes from 1100 kPa to 2380 kPa
  - expect: {fan: step4}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 2380 kPa, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2380 kPa to 700 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 114 C, acp: 1450 kPa}
    note: "ect goes from 98.5 C to 114 C and acp goes from 700 kPa to 1450 kPa, while coolant-step1 is active"
  - expect: {fan: step4}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 80 C, acp: 1450 kPa}
    note: "ect goes from 114 C to 80 C and acp goes from 1630 kPa to 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active; or pressure-step2 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 1450 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1450 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 108.5 C}
    note: "ect goes from 80 C to 108.5 C with acp 1450 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C, acp: 1450 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 1630 kPa to 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1280 kPa to 1450 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 103.5 C to 93.5 C with acp 1450 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active; or pressure-step2 went wrong in the 2 changes before"
  - expect: {fan: step1}
---
format: 1
name: "Transitions, part 21"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 108.5 C, acp: 1450 kPa}
steps:
  - expect: {fan: step3, for: 1 s}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C, acp: 1450 kPa}
    note: "ect goes from 108.5 C to 93.5 C and acp goes from 1630 kPa to 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active; or pressure-step2 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1450 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1450 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1450 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 103.5 C, acp: 1800 kPa}
    note: "ect goes from 93.5 C to 103.5 C and acp goes from 700 kPa to 1800 kPa, while coolant-step1 is active"
  - expect: {fan: step2}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1980 kPa to 1450 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C, acp: 1450 kPa}
    note: "ect goes from 103.5 C to 93.5 C and acp goes from 1280 kPa to 1450 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active; or pressure-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1280 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {ect: 93.5 C, acp: 700 kPa}
    note: "ect goes from 80 C to 93.5 C and acp goes from 1280 kPa to 700 kPa, while pressure-step1 is active; or coolant-step1 went wrong in the change before"
  - expect: {fan: off}
  - set: {acp: 2380 kPa}
    note: acp goes from 700 kPa to 2380 kPa with ect 93.5 C
  - expect: {fan: step4}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 2380 kPa, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 2380 kPa, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2380 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {ect: 103.5 C, acp: 2380 kPa}
    note: "ect goes from 93.5 C to 103.5 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 is active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 2380 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2380 kPa to 700 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step4 went wrong in the change before"
  - expect: {fan: step3}
  - set: {ect: 103.5 C, acp: 1100 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 700 kPa to 1100 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 103.5 C, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 80 C}
    note: "ect goes from 103.5 C to 80 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active; or pressure-step1 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 1100 kPa, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1100 kPa, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with acp 1100 kPa, while coolant-step1 and pressure-step1 are active; or pressure-step1 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 1100 kPa, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1100 kPa, while pressure-step1 is active"
  - expect: {fan: step1}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1100 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step1}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 93.5 C, while coolant-step1 and pressure-step1 are active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {ect: 103.5 C, acp: 2380 kPa}
    note: "ect goes from 93.5 C to 103.5 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 is active"
  - expect: {fan: step4}
---
format: 1
name: "Transitions, part 22"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 93.5 C, acp: 1980 kPa}
steps:
  - expect: {fan: step3, for: 1 s}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1980 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1980 kPa to 700 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 103.5 C, acp: 2380 kPa}
    note: "ect goes from 98.5 C to 103.5 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 is active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 2380 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C, acp: 1100 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 2380 kPa to 1100 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step3}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1280 kPa to 1980 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1980 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 114 C, acp: 1800 kPa}
    note: "ect goes from 108.5 C to 114 C and acp goes from 1980 kPa to 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C, acp: 1800 kPa}
    note: "ect goes from 114 C to 108.5 C and acp goes from 1980 kPa to 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 1980 kPa to 2150 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 114 C to 103.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active; or pressure-step4 went wrong in the 2 changes before"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 700 kPa to 1630 kPa with ect 98.5 C, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1630 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1630 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 98.5 C, acp: 2380 kPa}
    note: "ect goes from 93.5 C to 98.5 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 is active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 2380 kPa, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2380 kPa to 700 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 98.5 C, acp: 1630 kPa}
    note: "ect goes from 103.5 C to 98.5 C and acp goes from 700 kPa to 1630 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1630 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C, acp: 1100 kPa}
    note: "ect goes from 93.5 C to 98.5 C and acp goes from 1630 kPa to 1100 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {acp: 2380 kPa}
    note: "acp goes from 1100 kPa to 2380 kPa with ect 98.5 C, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 2380 kPa, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C, acp: 1800 kPa}
    note: "ect goes from 103.5 C to 98.5 C and acp goes from 2380 kPa to 1800 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1980 kPa to 1280 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the 3 changes before"
  - expect: {fan: step2}
  - set: {acp: 2380 kPa}
    note: "acp goes from 1280 kPa to 2380 kPa with ect 98.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step4}
---
format: 1
name: "Transitions, part 23"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 93.5 C, acp: 1980 kPa}
steps:
  - expect: {fan: step3, for: 1 s}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1980 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1980 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1980 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {ect: 98.5 C, acp: 2150 kPa}
    note: "ect goes from 93.5 C to 98.5 C and acp goes from 700 kPa to 2150 kPa, while coolant-step1 is active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 2150 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 98.5 C, acp: 2380 kPa}
    note: "ect goes from 103.5 C to 98.5 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 2380 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2380 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 98.5 C, acp: 2150 kPa}
    note: "ect goes from 93.5 C to 98.5 C and acp goes from 700 kPa to 2150 kPa, while coolant-step1 is active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 2150 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C, acp: 1280 kPa}
    note: "ect goes from 103.5 C to 98.5 C and acp goes from 2150 kPa to 1280 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step2}
  - set: {acp: 2380 kPa}
    note: "acp goes from 1280 kPa to 2380 kPa with ect 98.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 2380 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C, acp: 1100 kPa}
    note: "ect goes from 93.5 C to 98.5 C and acp goes from 2380 kPa to 1100 kPa, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 114 C}
    note: "ect goes from 98.5 C to 114 C with acp 1100 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {acp: 1100 kPa}
    note: "acp goes from 700 kPa to 1100 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 80 C}
    note: "ect goes from 108.5 C to 80 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active; or pressure-step1 went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 114 C}
    note: ect goes from 80 C to 114 C with acp 1100 kPa
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 80 C}
    note: "ect goes from 108.5 C to 80 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active; or pressure-step1 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {ect: 108.5 C, acp: 2380 kPa}
    note: "ect goes from 80 C to 108.5 C and acp goes from 1100 kPa to 2380 kPa, while pressure-step1 is active"
  - expect: {fan: step4}
  - set: {ect: 114 C, acp: 2150 kPa}
    note: "ect goes from 108.5 C to 114 C and acp goes from 2380 kPa to 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1450 kPa}
    note: "acp goes from 2380 kPa to 1450 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step4 went wrong in the 2 changes before"
  - expect: {fan: step4}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1630 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
---
format: 1
name: "Transitions, part 24"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {acp: 2380 kPa}
steps:
  - expect: {fan: step4, for: 1 s}
  - set: {acp: 1450 kPa}
    note: "acp goes from 2380 kPa to 1450 kPa with ect 80 C, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step2}
  - set: {ect: 108.5 C}
    note: "ect goes from 80 C to 108.5 C with acp 1450 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 80 C, acp: 1450 kPa}
    note: "ect goes from 108.5 C to 80 C and acp goes from 1280 kPa to 1450 kPa, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active; or pressure-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 114 C, acp: 1800 kPa}
    note: "ect goes from 80 C to 114 C and acp goes from 1450 kPa to 1800 kPa, while pressure-step1 is active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1630 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C, acp: 1100 kPa}
    note: "ect goes from 114 C to 108.5 C and acp goes from 1630 kPa to 1100 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 1280 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C, acp: 2380 kPa}
    note: "ect goes from 114 C to 108.5 C and acp goes from 1280 kPa to 2380 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 2380 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C, acp: 2150 kPa}
    note: "ect goes from 114 C to 98.5 C and acp goes from 2380 kPa to 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1100 kPa}
    note: "acp goes from 2380 kPa to 1100 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step3 went wrong in the 2 changes before"
  - expect: {fan: step2}
  - set: {ect: 98.5 C, acp: 1980 kPa}
    note: "ect goes from 103.5 C to 98.5 C and acp goes from 1100 kPa to 1980 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1980 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1980 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 108.5 C, acp: 2380 kPa}
    note: "ect goes from 93.5 C to 108.5 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 is active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C, acp: 2150 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 2380 kPa to 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1800 kPa}
    note: "acp goes from 2380 kPa to 1800 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step4 went wrong in the 2 changes before"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C, acp: 1800 kPa}
    note: "ect goes from 108.5 C to 98.5 C and acp goes from 1980 kPa to 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 108.5 C, acp: 2380 kPa}
    note: "ect goes from 93.5 C to 108.5 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 is active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C, acp: 1800 kPa}
    note: "ect goes from 108.5 C to 98.5 C and acp goes from 2380 kPa to 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1800 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the 2 changes before"
  - expect: {fan: step1}
---
format: 1
name: "Transitions, part 25"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 103.5 C}
steps:
  - expect: {fan: step2, for: 1 s}
  - set: {ect: 98.5 C, acp: 1100 kPa}
    note: "ect goes from 103.5 C to 98.5 C and acp goes from 700 kPa to 1100 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1100 kPa to 1280 kPa with ect 98.5 C, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1100 kPa}
    note: "acp goes from 1280 kPa to 1100 kPa with ect 98.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with acp 1100 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active; or pressure-step1 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {ect: 108.5 C, acp: 2380 kPa}
    note: "ect goes from 80 C to 108.5 C and acp goes from 1100 kPa to 2380 kPa, while pressure-step1 is active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1100 kPa}
    note: "acp goes from 2380 kPa to 1100 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step3 went wrong in the 2 changes before"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {acp: 1100 kPa}
    note: "acp goes from 700 kPa to 1100 kPa with ect 103.5 C, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 80 C}
    note: "ect goes from 103.5 C to 80 C with acp 1100 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active; or pressure-step1 went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {ect: 114 C, acp: 2380 kPa}
    note: ect goes from 80 C to 114 C and acp goes from 1100 kPa to 2380 kPa
  - expect: {fan: step4}
  - set: {ect: 108.5 C, acp: 1800 kPa}
    note: "ect goes from 114 C to 108.5 C and acp goes from 2380 kPa to 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1980 kPa to 1280 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the 2 changes before"
  - expect: {fan: step3}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1280 kPa to 1450 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {acp: 2150 kPa}
    note: "acp goes from 1280 kPa to 2150 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C, acp: 1450 kPa}
    note: "ect goes from 98.5 C to 103.5 C and acp goes from 2150 kPa to 1450 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 98.5 C, acp: 1980 kPa}
    note: "ect goes from 103.5 C to 98.5 C and acp goes from 1450 kPa to 1980 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1980 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C, acp: 1280 kPa}
    note: "ect goes from 93.5 C to 98.5 C and acp goes from 1980 kPa to 1280 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 114 C, acp: 2380 kPa}
    note: "ect goes from 98.5 C to 114 C and acp goes from 1280 kPa to 2380 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 2380 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 2380 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2380 kPa to 700 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step3}
  - set: {acp: 1100 kPa}
    note: "acp goes from 700 kPa to 1100 kPa with ect 103.5 C, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step3}
---
format: 1
name: "Transitions, part 26"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 108.5 C}
steps:
  - expect: {fan: step3, for: 1 s}
  - set: {ect: 103.5 C, acp: 1100 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 700 kPa to 1100 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 103.5 C, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 2380 kPa}
    note: "acp goes from 700 kPa to 2380 kPa with ect 103.5 C, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 2380 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2380 kPa to 700 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step2}
  - set: {acp: 1980 kPa}
    note: "acp goes from 700 kPa to 1980 kPa with ect 98.5 C, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1980 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1980 kPa to 1450 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 114 C}
    note: "ect goes from 103.5 C to 114 C with acp 1450 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 80 C, acp: 1450 kPa}
    note: "ect goes from 114 C to 80 C and acp goes from 1280 kPa to 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active; or pressure-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 114 C, acp: 2380 kPa}
    note: "ect goes from 80 C to 114 C and acp goes from 1450 kPa to 2380 kPa, while pressure-step1 is active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 2380 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 2380 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 2380 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1800 kPa}
    note: "acp goes from 2380 kPa to 1800 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step4 went wrong in the 2 changes before"
  - expect: {fan: step3}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C, acp: 1800 kPa}
    note: "ect goes from 108.5 C to 93.5 C and acp goes from 1630 kPa to 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active; or pressure-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 98.5 C, acp: 2380 kPa}
    note: "ect goes from 93.5 C to 98.5 C and acp goes from 1800 kPa to 2380 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 2150 kPa, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 103.5 C, acp: 2380 kPa}
    note: "ect goes from 93.5 C to 103.5 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 is active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step4 went wrong in the change before"
  - expect: {fan: step3}
  - set: {ect: 103.5 C, acp: 2380 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 2380 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C, acp: 1280 kPa}
    note: "ect goes from 98.5 C to 103.5 C and acp goes from 2380 kPa to 1280 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 98.5 C, acp: 2150 kPa}
    note: "ect goes from 103.5 C to 98.5 C and acp goes from 1280 kPa to 2150 kPa, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: step1}
---
format: 1
name: "Transitions, part 27"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {acp: 1630 kPa}
steps:
  - expect: {fan: step2, for: 1 s}
  - set: {ect: 93.5 C, acp: 1450 kPa}
    note: "ect goes from 80 C to 93.5 C and acp goes from 1630 kPa to 1450 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1450 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1450 kPa to 700 kPa with ect 98.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 103.5 C, acp: 2380 kPa}
    note: "ect goes from 98.5 C to 103.5 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 is active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C, acp: 1280 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 2150 kPa to 1280 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step3}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1280 kPa to 1450 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 80 C, acp: 1450 kPa}
    note: "ect goes from 103.5 C to 80 C and acp goes from 1630 kPa to 1450 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active; or pressure-step2 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 1450 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1450 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1450 kPa, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1450 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {acp: 2380 kPa}
    note: "acp goes from 700 kPa to 2380 kPa with ect 93.5 C, while coolant-step1 is active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 2150 kPa, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1280 kPa}
    note: "acp goes from 2150 kPa to 1280 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 114 C, acp: 2380 kPa}
    note: "ect goes from 98.5 C to 114 C and acp goes from 1280 kPa to 2380 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C, acp: 2150 kPa}
    note: "ect goes from 114 C to 98.5 C and acp goes from 1980 kPa to 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active; or pressure-step4 went wrong in the change before"
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C, acp: 1280 kPa}
    note: "ect goes from 93.5 C to 98.5 C and acp goes from 2150 kPa to 1280 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 114 C, acp: 1800 kPa}
    note: "ect goes from 98.5 C to 114 C and acp goes from 1280 kPa to 1800 kPa, while coolant-step1 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C, acp: 1800 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 1980 kPa to 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active; or pressure-step3 went wrong in the 2 changes before"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step2}
  - set: {acp: 1450 kPa}
    note: "acp goes from 700 kPa to 1450 kPa with ect 98.5 C, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 98.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: "acp goes from 1630 kPa to 700 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step2}
---
format: 1
name: "Transitions, part 28"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 103.5 C}
steps:
  - expect: {fan: step2, for: 1 s}
  - set: {ect: 98.5 C, acp: 1450 kPa}
    note: "ect goes from 103.5 C to 98.5 C and acp goes from 700 kPa to 1450 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step2}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1450 kPa to 1630 kPa with ect 98.5 C, while coolant-step1, coolant-step2 and pressure-step1 are active"
  - expect: {fan: step2}
  - set: {acp: 1450 kPa}
    note: "acp goes from 1630 kPa to 1450 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step2}
  - set: {ect: 80 C}
    note: "ect goes from 98.5 C to 80 C with acp 1450 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active; or pressure-step2 went wrong in the 2 changes before"
  - expect: {fan: step2}
  - set: {ect: 93.5 C, acp: 1980 kPa}
    note: "ect goes from 80 C to 93.5 C and acp goes from 1450 kPa to 1980 kPa, while pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 93.5 C, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1800 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 1800 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1800 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 114 C, acp: 1100 kPa}
    note: "ect goes from 98.5 C to 114 C and acp goes from 700 kPa to 1100 kPa, while coolant-step1 is active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1100 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 1100 kPa to 700 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C, acp: 1980 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 700 kPa to 1980 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1980 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1980 kPa to 700 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step2}
  - set: {acp: 2380 kPa}
    note: "acp goes from 700 kPa to 2380 kPa with ect 98.5 C, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step1 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 98.5 C, acp: 1980 kPa}
    note: "ect goes from 93.5 C to 98.5 C and acp goes from 700 kPa to 1980 kPa, while coolant-step1 is active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1800 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 98.5 C, acp: 2380 kPa}
    note: "ect goes from 103.5 C to 98.5 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 2150 kPa, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step2 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {acp: 1980 kPa}
    note: "acp goes from 700 kPa to 1980 kPa with ect 98.5 C, while coolant-step1 is active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 1800 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step2 went wrong in the 2 changes before"
  - expect: {fan: step2}
---
format: 1
name: "Transitions, part 29"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {acp: 1980 kPa}
steps:
  - expect: {fan: step3, for: 1 s}
  - set: {ect: 93.5 C, acp: 1800 kPa}
    note: "ect goes from 80 C to 93.5 C and acp goes from 1980 kPa to 1800 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 1800 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 1800 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {ect: 108.5 C, acp: 2380 kPa}
    note: "ect goes from 93.5 C to 108.5 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 is active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C, acp: 1800 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 2380 kPa to 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C, acp: 1630 kPa}
    note: "ect goes from 98.5 C to 103.5 C and acp goes from 1800 kPa to 1630 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 108.5 C, acp: 2380 kPa}
    note: "ect goes from 103.5 C to 108.5 C and acp goes from 1630 kPa to 2380 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 80 C}
    note: "ect goes from 114 C to 80 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or pressure-step4 went wrong in the change before"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 80 C to 108.5 C with acp 2150 kPa, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 114 C}
    note: "ect goes from 108.5 C to 114 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C, acp: 1800 kPa}
    note: "ect goes from 114 C to 108.5 C and acp goes from 2150 kPa to 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step4 went wrong in the change before"
  - expect: {fan: step4}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C, acp: 1800 kPa}
    note: "ect goes from 108.5 C to 93.5 C and acp goes from 1630 kPa to 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active; or pressure-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 93.5 C, while coolant-step1, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 1800 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 1800 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1800 kPa to 700 kPa with ect 93.5 C, while pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {acp: 2380 kPa}
    note: acp goes from 700 kPa to 2380 kPa with ect 93.5 C
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 93.5 C, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 2150 kPa, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C, acp: 1800 kPa}
    note: "ect goes from 80 C to 103.5 C and acp goes from 2150 kPa to 1800 kPa, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step3}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 80 C}
    note: "ect goes from 108.5 C to 80 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active; or pressure-step3 went wrong in the change before"
  - expect: {fan: step3}
  - set: {ect: 103.5 C}
    note: "ect goes from 80 C to 103.5 C with acp 1800 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 1800 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C, acp: 1630 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 1800 kPa to 1630 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1630 kPa to 1980 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
---
format: 1
name: "Transitions, part 30"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 114 C}
steps:
  - expect: {fan: step4, for: 1 s}
  - set: {ect: 108.5 C, acp: 1450 kPa}
    note: "ect goes from 114 C to 108.5 C and acp goes from 700 kPa to 1450 kPa, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1450 kPa to 1280 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C, acp: 1980 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 1280 kPa to 1980 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4 and pressure-step1 are active"
  - expect: {fan: step3}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 1980 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 103.5 C, acp: 1630 kPa}
    note: "ect goes from 98.5 C to 103.5 C and acp goes from 1980 kPa to 1630 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 114 C, acp: 1980 kPa}
    note: "ect goes from 103.5 C to 114 C and acp goes from 1630 kPa to 1980 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1800 kPa to 1630 kPa with ect 114 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C, acp: 1800 kPa}
    note: "ect goes from 114 C to 98.5 C and acp goes from 1630 kPa to 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1 and pressure-step2 are active; or pressure-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 114 C, acp: 2150 kPa}
    note: "ect goes from 98.5 C to 114 C and acp goes from 1800 kPa to 2150 kPa, while coolant-step1, coolant-step2, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2380 kPa to 700 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step4 went wrong in the change before"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 700 kPa to 2150 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3 and coolant-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 2380 kPa}
    note: "acp goes from 2150 kPa to 2380 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C, acp: 2150 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 2380 kPa to 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or pressure-step4 went wrong in the change before"
  - expect: {fan: step4}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 114 C, acp: 1980 kPa}
    note: "ect goes from 98.5 C to 114 C and acp goes from 700 kPa to 1980 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 114 C to 108.5 C with acp 1980 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 1980 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1630 kPa}
    note: "acp goes from 1980 kPa to 1630 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1630 kPa to 1800 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: "acp goes from 1980 kPa to 700 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 700 kPa to 1800 kPa with ect 103.5 C, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step3}
  - set: {acp: 1980 kPa}
    note: "acp goes from 1800 kPa to 1980 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1 and pressure-step2 are active"
  - expect: {fan: step3}
  - set: {acp: 1800 kPa}
    note: "acp goes from 1980 kPa to 1800 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step3}
  - set: {ect: 80 C}
    note: "ect goes from 103.5 C to 80 C with acp 1800 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2 and pressure-step3 are active; or pressure-step3 went wrong in the 2 changes before"
  - expect: {fan: step3}
  - set: {ect: 103.5 C, acp: 2380 kPa}
    note: "ect goes from 80 C to 103.5 C and acp goes from 1800 kPa to 2380 kPa, while pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step2}
---
format: 1
name: "Transitions, part 31"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {acp: 2380 kPa}
steps:
  - expect: {fan: step4, for: 1 s}
  - set: {ect: 93.5 C, acp: 2150 kPa}
    note: "ect goes from 80 C to 93.5 C and acp goes from 2380 kPa to 2150 kPa, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 2150 kPa, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step2 went wrong in the change before"
  - expect: {fan: step1}
  - set: {ect: 93.5 C, acp: 2380 kPa}
    note: "ect goes from 98.5 C to 93.5 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 is active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 80 C}
    note: "ect goes from 93.5 C to 80 C with acp 2150 kPa, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 80 C to 93.5 C with acp 2150 kPa, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 93.5 C, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: off}
  - set: {acp: 2380 kPa}
    note: acp goes from 700 kPa to 2380 kPa with ect 93.5 C
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 93.5 C, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C}
    note: "ect goes from 93.5 C to 98.5 C with acp 2150 kPa, while pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C}
    note: "ect goes from 98.5 C to 93.5 C with acp 2150 kPa, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 93.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step1 went wrong in the 2 changes before"
  - expect: {fan: step1}
  - set: {ect: 98.5 C, acp: 2380 kPa}
    note: "ect goes from 93.5 C to 98.5 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 is active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 2150 kPa, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step2}
  - set: {ect: 108.5 C, acp: 2380 kPa}
    note: "ect goes from 103.5 C to 108.5 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C, acp: 2150 kPa}
    note: "ect goes from 108.5 C to 103.5 C and acp goes from 2380 kPa to 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 103.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step3 went wrong in the 2 changes before"
  - expect: {fan: step2}
  - set: {ect: 114 C, acp: 2380 kPa}
    note: "ect goes from 103.5 C to 114 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C, acp: 2150 kPa}
    note: "ect goes from 114 C to 108.5 C and acp goes from 2380 kPa to 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 1980 kPa}
    note: "acp goes from 2150 kPa to 1980 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 93.5 C, acp: 2150 kPa}
    note: "ect goes from 108.5 C to 93.5 C and acp goes from 1980 kPa to 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2 and pressure-step3 are active; or pressure-step4 went wrong in the change before"
  - expect: {fan: step3}
  - set: {ect: 98.5 C, acp: 2380 kPa}
    note: "ect goes from 93.5 C to 98.5 C and acp goes from 2150 kPa to 2380 kPa, while coolant-step1, pressure-step1, pressure-step2 and pressure-step3 are active"
  - expect: {fan: step4}
  - set: {acp: 2150 kPa}
    note: "acp goes from 2380 kPa to 2150 kPa with ect 98.5 C, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 98.5 C to 103.5 C with acp 2150 kPa, while coolant-step1, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 98.5 C}
    note: "ect goes from 103.5 C to 98.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 98.5 C, while coolant-step1, coolant-step2, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step2 went wrong in the 2 changes before"
  - expect: {fan: step2}
  - set: {ect: 114 C, acp: 2380 kPa}
    note: "ect goes from 98.5 C to 114 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1 and coolant-step2 are active"
  - expect: {fan: step4}
---
format: 1
name: "Transitions, part 32"
system: diesel-four-step
tags: [transitions]
follow_rules: true
start: {ect: 114 C, acp: 2380 kPa}
steps:
  - expect: {fan: step4, for: 1 s}
  - set: {ect: 108.5 C, acp: 2150 kPa}
    note: "ect goes from 114 C to 108.5 C and acp goes from 2380 kPa to 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 103.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step3 went wrong in the change before"
  - expect: {fan: step3}
  - set: {ect: 114 C, acp: 2380 kPa}
    note: "ect goes from 103.5 C to 114 C and acp goes from 700 kPa to 2380 kPa, while coolant-step1, coolant-step2 and coolant-step3 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C, acp: 2150 kPa}
    note: "ect goes from 114 C to 108.5 C and acp goes from 2380 kPa to 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 103.5 C}
    note: "ect goes from 108.5 C to 103.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, coolant-step4, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {ect: 108.5 C}
    note: "ect goes from 103.5 C to 108.5 C with acp 2150 kPa, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active"
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: "acp goes from 2150 kPa to 700 kPa with ect 108.5 C, while coolant-step1, coolant-step2, coolant-step3, pressure-step1, pressure-step2, pressure-step3 and pressure-step4 are active; or coolant-step4 went wrong in the 2 changes before"
  - expect: {fan: step3}
