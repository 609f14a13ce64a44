# The parts of the generated tour that 'fanbench prove' finds the other files to need.

format: 1
name: "Transitions of ac-pressure and ambient, part 1"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {acp: 1430 kPa}
steps:
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {aat: 30 C}
    note: aat goes from 20 C to 30 C with acp 1430 kPa
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: acp goes from 1430 kPa to 700 kPa with aat 30 C
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: acp goes from 700 kPa to 1430 kPa with aat 30 C
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: acp goes from 1430 kPa to 2100 kPa with aat 30 C
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with acp 2100 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 20 C to 30 C with acp 2100 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with aat 30 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with acp 1430 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 20 C to 30 C with acp 1430 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with aat 30 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with acp 2100 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with aat 45 C, while ac-pressure and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with aat 45 C, while ac-pressure and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 700 kPa to 1430 kPa with aat 45 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with acp 1430 kPa, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with aat 30 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 700 kPa to 1430 kPa with aat 30 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with aat 30 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with aat 30 C, while ac-pressure and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with acp 1430 kPa, while ac-pressure and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with acp 1430 kPa, while ac-pressure and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with aat 30 C, while ac-pressure and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with acp 2100 kPa, while ac-pressure and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with acp 2100 kPa, while ac-pressure and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with acp 2100 kPa, while ac-pressure and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {acp: 1430 kPa, aat: 30 C}
    note: "acp goes from 2100 kPa to 1430 kPa and aat goes from 20 C to 30 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with aat 30 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: acp goes from 700 kPa to 1430 kPa with aat 30 C
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {aat: 45 C}
    note: aat goes from 30 C to 45 C with acp 1430 kPa
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with acp 1430 kPa, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with acp 1430 kPa, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 56.3 C}
    note: "aat goes from 45 C to 56.3 C with acp 1430 kPa, while ambient is active; or ambient went wrong in the 3 changes before"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 2, for: 800 ms}
---
format: 1
name: "Transitions of ac-pressure and ambient, part 2"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {acp: 1430 kPa, aat: 30 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {aat: 20 C}
    note: aat goes from 30 C to 20 C with acp 1430 kPa
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 45 C}
    note: aat goes from 20 C to 45 C with acp 1430 kPa
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with aat 45 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 700 kPa to 1430 kPa with aat 45 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with aat 45 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {acp: 1430 kPa, aat: 30 C}
    note: "acp goes from 2100 kPa to 1430 kPa and aat goes from 45 C to 30 C, while ac-pressure and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with acp 1430 kPa, while ac-pressure and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 45 C}
    note: "aat goes from 20 C to 45 C with acp 1430 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with aat 45 C, while ac-pressure and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {acp: 1430 kPa, aat: 30 C}
    note: "acp goes from 2100 kPa to 1430 kPa and aat goes from 45 C to 30 C, while ac-pressure and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with aat 30 C, while ac-pressure and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 700 kPa to 1430 kPa with aat 30 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with acp 1430 kPa, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 2100 kPa, aat: 30 C}
    note: acp goes from 1430 kPa to 2100 kPa and aat goes from 20 C to 30 C
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with aat 30 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with acp 1430 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 56.3 C}
    note: "aat goes from 45 C to 56.3 C with acp 1430 kPa, while ac-pressure and ambient are active; or ambient went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 2, for: 800 ms}
---
format: 1
name: "Transitions of ac-pressure and intake, part 1"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {acp: 1430 kPa}
steps:
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {iat: 54 C}
    note: iat goes from 25 C to 54 C with acp 1430 kPa
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {iat: 80 C}
    note: iat goes from 54 C to 80 C with acp 1430 kPa
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with iat 80 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {acp: 1430 kPa}
    note: "acp goes from 700 kPa to 1430 kPa with iat 80 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with acp 1430 kPa, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with acp 1430 kPa, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with iat 80 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with acp 2100 kPa, while ac-pressure and intake are active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with acp 2100 kPa, while ac-pressure and intake are active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with iat 80 C, while ac-pressure and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with acp 1430 kPa, while ac-pressure and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with acp 1430 kPa, while ac-pressure and intake are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 25 C to 54 C with acp 1430 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with iat 54 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: acp goes from 700 kPa to 1430 kPa with iat 54 C
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: acp goes from 1430 kPa to 2100 kPa with iat 54 C
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with acp 2100 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 25 C to 54 C with acp 2100 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with iat 54 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with acp 1430 kPa, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with iat 80 C, while ac-pressure and intake are active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {acp: 1430 kPa, iat: 54 C}
    note: "acp goes from 700 kPa to 1430 kPa and iat goes from 80 C to 54 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with iat 54 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 700 kPa to 1430 kPa with iat 54 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with iat 54 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with iat 54 C, while ac-pressure and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with iat 54 C, while ac-pressure and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with acp 2100 kPa, while ac-pressure and intake are active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {acp: 1430 kPa, iat: 54 C}
    note: "acp goes from 2100 kPa to 1430 kPa and iat goes from 25 C to 54 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with iat 54 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with acp 2100 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {iat: 101.3 C}
    note: "iat goes from 80 C to 101.3 C with acp 2100 kPa, while ac-pressure and intake are active; or intake went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 80 % +/- 2, for: 800 ms}
---
format: 1
name: "Transitions of ac-pressure and intake, part 2"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {acp: 1430 kPa, iat: 54 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 700 kPa}
    note: acp goes from 1430 kPa to 700 kPa with iat 54 C
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: acp goes from 700 kPa to 1430 kPa with iat 54 C
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {iat: 25 C}
    note: iat goes from 54 C to 25 C with acp 1430 kPa
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 2100 kPa, iat: 54 C}
    note: acp goes from 1430 kPa to 2100 kPa and iat goes from 25 C to 54 C
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with iat 54 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with acp 1430 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {iat: 80 C}
    note: "iat goes from 25 C to 80 C with acp 1430 kPa, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with iat 80 C, while ac-pressure and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {acp: 1430 kPa, iat: 54 C}
    note: "acp goes from 2100 kPa to 1430 kPa and iat goes from 80 C to 54 C, while ac-pressure and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with acp 1430 kPa, while ac-pressure and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with acp 1430 kPa, while ac-pressure and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with iat 54 C, while ac-pressure and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 700 kPa to 1430 kPa with iat 54 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with acp 1430 kPa, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
---
format: 1
name: "Transitions of ac-pressure and little-ram-air, part 1"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {acp: 1280 kPa}
steps:
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 1280 kPa to 1430 kPa with vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1430 kPa to 1280 kPa with vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1280 kPa to 2100 kPa with vss 0 mph, while little-ram-air is active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: "acp goes from 2100 kPa to 1130 kPa with vss 0 mph, while ac-pressure and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1130 kPa to 2100 kPa with vss 0 mph, while little-ram-air is active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with vss 0 mph, while ac-pressure and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1430 kPa to 1280 kPa with vss 0 mph, while ac-pressure and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
---
format: 1
name: "Transitions of ac-pressure and transmission, part 1"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {acp: 1430 kPa}
steps:
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {tft: 100 C}
    note: tft goes from 70 C to 100 C with acp 1430 kPa
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: acp goes from 1430 kPa to 700 kPa with tft 100 C
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: acp goes from 700 kPa to 1430 kPa with tft 100 C
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {tft: 117.5 C}
    note: tft goes from 100 C to 117.5 C with acp 1430 kPa
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with tft 117.5 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {acp: 1430 kPa}
    note: "acp goes from 700 kPa to 1430 kPa with tft 117.5 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with acp 1430 kPa, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with tft 100 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with tft 100 C, while ac-pressure and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with acp 1430 kPa, while ac-pressure and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 70 C to 100 C with acp 1430 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with tft 100 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with acp 2100 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 70 C to 100 C with acp 2100 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with tft 100 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with acp 1430 kPa, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with acp 1430 kPa, while ac-pressure and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with tft 100 C, while ac-pressure and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with acp 2100 kPa, while ac-pressure and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..56 %, for: 3.8 s}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with tft 117.5 C, while ac-pressure and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with tft 117.5 C, while ac-pressure and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..56 %, for: 800 ms}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with acp 2100 kPa, while ac-pressure and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with acp 2100 kPa, while ac-pressure and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {acp: 1430 kPa, tft: 117.5 C}
    note: "acp goes from 2100 kPa to 1430 kPa and tft goes from 70 C to 117.5 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with tft 117.5 C, while ac-pressure and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {acp: 1430 kPa, tft: 100 C}
    note: "acp goes from 700 kPa to 1430 kPa and tft goes from 117.5 C to 100 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with tft 100 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 700 kPa to 1430 kPa with tft 100 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with acp 1430 kPa, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with tft 117.5 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..56 %, for: 800 ms}
  - set: {acp: 2644 kPa}
    note: "acp goes from 2100 kPa to 2644 kPa with tft 117.5 C, while ac-pressure and transmission are active; or ac-pressure went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 99 % +/- 1, for: 800 ms}
---
format: 1
name: "Transitions of ac-pressure and transmission, part 2"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {acp: 1430 kPa, tft: 100 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: acp goes from 1430 kPa to 2100 kPa with tft 100 C
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with acp 2100 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..56 %, for: 3.8 s}
  - set: {tft: 131.3 C}
    note: "tft goes from 117.5 C to 131.3 C with acp 2100 kPa, while ac-pressure and transmission are active; or transmission went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 99 % +/- 1, for: 800 ms}
---
format: 1
name: "Transitions of ac-pressure and transmission, part 3"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {acp: 1430 kPa, tft: 100 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {tft: 70 C}
    note: tft goes from 100 C to 70 C with acp 1430 kPa
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 2100 kPa, tft: 100 C}
    note: acp goes from 1430 kPa to 2100 kPa and tft goes from 70 C to 100 C
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with tft 100 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with acp 1430 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 70 C to 100 C with acp 1430 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with tft 100 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1430 kPa, tft: 117.5 C}
    note: acp goes from 700 kPa to 1430 kPa and tft goes from 100 C to 117.5 C
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with acp 1430 kPa, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with acp 1430 kPa, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 2100 kPa, tft: 117.5 C}
    note: acp goes from 1430 kPa to 2100 kPa and tft goes from 70 C to 117.5 C
  - wait: 4.2 s
  - expect: {clutch: 44.5..56 %, for: 800 ms}
  - set: {acp: 1430 kPa, tft: 100 C}
    note: "acp goes from 2100 kPa to 1430 kPa and tft goes from 117.5 C to 100 C, while ac-pressure and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with acp 1430 kPa, while ac-pressure and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with acp 1430 kPa, while ac-pressure and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with tft 100 C, while ac-pressure and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
---
format: 1
name: "Transitions of ambient and little-ram-air, part 1"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {acp: 1130 kPa}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 30 C}
    note: aat goes from 20 C to 30 C with acp 1130 kPa and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: acp goes from 1130 kPa to 700 kPa with aat 30 C and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: acp goes from 700 kPa to 1130 kPa with aat 30 C and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 45 C}
    note: aat goes from 30 C to 45 C with acp 1130 kPa and vss 0 mph
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with aat 45 C and vss 0 mph, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 16..24 %, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: "acp goes from 700 kPa to 1130 kPa with aat 45 C and vss 0 mph, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 16..24 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with acp 1130 kPa and vss 0 mph, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with aat 30 C and vss 0 mph, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with aat 30 C and vss 0 mph, while ambient and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with acp 1130 kPa and vss 0 mph, while ambient and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 20 C to 30 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with aat 30 C and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with acp 1280 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 20 C to 30 C with acp 1280 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with aat 30 C and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with acp 1130 kPa and vss 0 mph, while ambient and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with acp 1130 kPa and vss 0 mph, while ambient and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 56.3 C}
    note: "aat goes from 45 C to 56.3 C with acp 1130 kPa and vss 0 mph, while ambient and little-ram-air are active; or ambient went wrong in the 3 changes before"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 2, for: 800 ms}
---
format: 1
name: "Transitions of ambient and little-ram-air, part 2"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {acp: 1130 kPa, aat: 30 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1280 kPa}
    note: acp goes from 1130 kPa to 1280 kPa with aat 30 C and vss 0 mph
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with acp 1280 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with acp 1280 kPa and vss 0 mph, while ambient and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with acp 1280 kPa and vss 0 mph, while ambient and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 56.3 C}
    note: "aat goes from 45 C to 56.3 C with acp 1280 kPa and vss 0 mph, while ambient and little-ram-air are active; or ambient went wrong in the 3 changes before"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 2, for: 800 ms}
---
format: 1
name: "Transitions of ambient and little-ram-air, part 3"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {acp: 1130 kPa, aat: 30 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 20 C}
    note: aat goes from 30 C to 20 C with acp 1130 kPa and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 45 C}
    note: aat goes from 20 C to 45 C with acp 1130 kPa and vss 0 mph
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with aat 45 C and vss 0 mph, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with aat 45 C and vss 0 mph, while ambient and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with aat 45 C and vss 0 mph, while ambient and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {acp: 1130 kPa, aat: 30 C}
    note: "acp goes from 700 kPa to 1130 kPa and aat goes from 45 C to 30 C with vss 0 mph, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with aat 30 C and vss 0 mph, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: "acp goes from 700 kPa to 1130 kPa with aat 30 C and vss 0 mph, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with acp 1130 kPa and vss 0 mph, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with acp 1130 kPa and vss 0 mph, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with acp 1130 kPa and vss 0 mph, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 1280 kPa, aat: 30 C}
    note: acp goes from 1130 kPa to 1280 kPa and aat goes from 20 C to 30 C with vss 0 mph
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with aat 30 C and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 45 C}
    note: "aat goes from 20 C to 45 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with aat 45 C and vss 0 mph, while ambient and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1130 kPa, aat: 30 C}
    note: "acp goes from 1280 kPa to 1130 kPa and aat goes from 45 C to 30 C with vss 0 mph, while ambient and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with aat 30 C and vss 0 mph, while ambient and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with acp 1280 kPa and vss 0 mph, while ambient and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1130 kPa, aat: 30 C}
    note: "acp goes from 1280 kPa to 1130 kPa and aat goes from 20 C to 30 C with vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with aat 30 C and vss 0 mph, while little-ram-air is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1280 kPa, aat: 45 C}
    note: acp goes from 700 kPa to 1280 kPa and aat goes from 30 C to 45 C with vss 0 mph
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 1130 kPa, aat: 30 C}
    note: "acp goes from 1280 kPa to 1130 kPa and aat goes from 45 C to 30 C with vss 0 mph, while ambient and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with aat 30 C and vss 0 mph, while ambient and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
---
format: 1
name: "Transitions of coolant and ac-pressure, part 1"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 90 C}
    note: ect goes from 80 C to 90 C with acp 700 kPa
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 80 C}
    note: ect goes from 90 C to 80 C with acp 700 kPa
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 1430 kPa}
    note: acp goes from 700 kPa to 1430 kPa with ect 80 C
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {ect: 90 C}
    note: ect goes from 80 C to 90 C with acp 1430 kPa
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {ect: 105 C}
    note: ect goes from 90 C to 105 C with acp 1430 kPa
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with ect 105 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {acp: 1430 kPa}
    note: "acp goes from 700 kPa to 1430 kPa with ect 105 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with acp 1430 kPa, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with acp 1430 kPa, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 2100 kPa}
    note: acp goes from 1430 kPa to 2100 kPa with ect 80 C
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 80 C to 90 C with acp 2100 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with ect 90 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with ect 90 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with acp 2100 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with ect 80 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 80 C to 90 C with acp 1430 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with acp 1430 kPa, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with acp 1430 kPa, while coolant and ac-pressure are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with ect 90 C, while coolant and ac-pressure are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 700 kPa to 1430 kPa with ect 90 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with acp 1430 kPa, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with ect 105 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..57 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with ect 105 C, while coolant and ac-pressure are active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with ect 105 C, while coolant and ac-pressure are active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..57 %, for: 800 ms}
  - set: {acp: 2644 kPa}
    note: "acp goes from 2100 kPa to 2644 kPa with ect 105 C, while coolant and ac-pressure are active; or ac-pressure went wrong in the 3 changes before"
  - wait: 4.2 s
  - expect: {clutch: 99 % +/- 1, for: 800 ms}
---
format: 1
name: "Transitions of coolant and ac-pressure, part 2"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {ect: 90 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 105 C}
    note: ect goes from 90 C to 105 C with acp 700 kPa
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with acp 700 kPa, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with acp 700 kPa, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 90 C, acp: 1430 kPa}
    note: ect goes from 80 C to 90 C and acp goes from 700 kPa to 1430 kPa
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 700 kPa}
    note: acp goes from 1430 kPa to 700 kPa with ect 90 C
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: acp goes from 700 kPa to 1430 kPa with ect 90 C
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: acp goes from 1430 kPa to 2100 kPa with ect 90 C
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with acp 2100 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..57 %, for: 3.8 s}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with acp 2100 kPa, while coolant and ac-pressure are active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with acp 2100 kPa, while coolant and ac-pressure are active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..57 %, for: 3.8 s}
  - set: {ect: 116.3 C}
    note: "ect goes from 105 C to 116.3 C with acp 2100 kPa, while coolant and ac-pressure are active; or coolant went wrong in the 3 changes before"
  - wait: 4.2 s
  - expect: {clutch: 99 % +/- 1, for: 800 ms}
---
format: 1
name: "Transitions of coolant and ac-pressure, part 3"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {acp: 1430 kPa}
steps:
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 700 kPa}
    note: acp goes from 1430 kPa to 700 kPa with ect 80 C
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 90 C, acp: 1430 kPa}
    note: ect goes from 80 C to 90 C and acp goes from 700 kPa to 1430 kPa
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {ect: 80 C}
    note: ect goes from 90 C to 80 C with acp 1430 kPa
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {ect: 105 C, acp: 2100 kPa}
    note: ect goes from 80 C to 105 C and acp goes from 1430 kPa to 2100 kPa
  - wait: 4.2 s
  - expect: {clutch: 44.5..57 %, for: 800 ms}
  - set: {ect: 90 C, acp: 1430 kPa}
    note: "ect goes from 105 C to 90 C and acp goes from 2100 kPa to 1430 kPa, while coolant and ac-pressure are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with ect 90 C, while coolant and ac-pressure are active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {acp: 1430 kPa}
    note: "acp goes from 2100 kPa to 1430 kPa with ect 90 C, while coolant and ac-pressure are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with acp 1430 kPa, while coolant and ac-pressure are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with ect 80 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {ect: 90 C, acp: 1430 kPa}
    note: "ect goes from 80 C to 90 C and acp goes from 2100 kPa to 1430 kPa, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with acp 1430 kPa, while ac-pressure is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with ect 80 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 105 C, acp: 1430 kPa}
    note: ect goes from 80 C to 105 C and acp goes from 700 kPa to 1430 kPa
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with acp 1430 kPa, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with ect 90 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with acp 700 kPa, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C, acp: 1430 kPa}
    note: "ect goes from 105 C to 90 C and acp goes from 700 kPa to 1430 kPa, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 2100 kPa}
    note: "acp goes from 1430 kPa to 2100 kPa with ect 90 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with acp 2100 kPa, while coolant and ac-pressure are active"
  - wait: 1.2 s
  - expect: {clutch: 44.5..55.5 %, for: 3.8 s}
  - set: {ect: 90 C, acp: 1430 kPa}
    note: "ect goes from 80 C to 90 C and acp goes from 2100 kPa to 1430 kPa, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with ect 90 C, while ac-pressure is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 105 C, acp: 2100 kPa}
    note: ect goes from 90 C to 105 C and acp goes from 700 kPa to 2100 kPa
  - wait: 4.2 s
  - expect: {clutch: 44.5..57 %, for: 800 ms}
  - set: {ect: 90 C, acp: 1430 kPa}
    note: "ect goes from 105 C to 90 C and acp goes from 2100 kPa to 1430 kPa, while coolant and ac-pressure are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with acp 1430 kPa, while coolant and ac-pressure are active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1430 kPa to 700 kPa with ect 105 C, while coolant and ac-pressure are active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
---
format: 1
name: "Transitions of coolant and ambient, part 1"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 30 C}
    note: aat goes from 20 C to 30 C with ect 80 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 90 C}
    note: ect goes from 80 C to 90 C with aat 30 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 80 C}
    note: ect goes from 90 C to 80 C with aat 30 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 45 C}
    note: aat goes from 30 C to 45 C with ect 80 C
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with ect 80 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 80 C to 90 C with aat 30 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with aat 30 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with aat 30 C, while coolant and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with ect 90 C, while coolant and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 20 C to 30 C with ect 90 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with aat 30 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with ect 105 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 20 C to 30 C with ect 105 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with aat 30 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with ect 90 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with aat 45 C, while coolant and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 16..24 %, for: 3.8 s}
  - set: {ect: 90 C}
    note: "ect goes from 80 C to 90 C with aat 45 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 16..24 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with ect 90 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with ect 90 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with aat 45 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with aat 45 C, while coolant and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with ect 90 C, while coolant and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with aat 30 C, while coolant and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with ect 105 C, while coolant and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with ect 105 C, while coolant and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with ect 105 C, while coolant and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {ect: 90 C, aat: 30 C}
    note: "ect goes from 105 C to 90 C and aat goes from 20 C to 30 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with aat 30 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 20 C}
    note: aat goes from 30 C to 20 C with ect 80 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 90 C, aat: 30 C}
    note: ect goes from 80 C to 90 C and aat goes from 20 C to 30 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 20 C}
    note: aat goes from 30 C to 20 C with ect 90 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: aat goes from 20 C to 30 C with ect 90 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
---
format: 1
name: "Transitions of coolant and ambient, part 2"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {ect: 90 C, aat: 30 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 105 C}
    note: ect goes from 90 C to 105 C with aat 30 C
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with ect 105 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {ect: 90 C, aat: 30 C}
    note: "ect goes from 105 C to 90 C and aat goes from 45 C to 30 C, while coolant and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with aat 30 C, while coolant and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with ect 80 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {ect: 90 C, aat: 30 C}
    note: "ect goes from 80 C to 90 C and aat goes from 45 C to 30 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with aat 30 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with ect 80 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 90 C, aat: 30 C}
    note: ect goes from 80 C to 90 C and aat goes from 20 C to 30 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 45 C}
    note: aat goes from 30 C to 45 C with ect 90 C
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with aat 45 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 16..24 %, for: 3.8 s}
  - set: {ect: 90 C, aat: 30 C}
    note: "ect goes from 80 C to 90 C and aat goes from 45 C to 30 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with ect 90 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 105 C, aat: 30 C}
    note: ect goes from 90 C to 105 C and aat goes from 20 C to 30 C
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with aat 30 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with ect 90 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 45 C}
    note: "aat goes from 20 C to 45 C with ect 90 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with aat 45 C, while coolant and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C, aat: 30 C}
    note: "ect goes from 105 C to 90 C and aat goes from 45 C to 30 C, while coolant and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with ect 90 C, while coolant and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
---
format: 1
name: "Transitions of coolant and intake, part 1"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 54 C}
    note: iat goes from 25 C to 54 C with ect 80 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 80 C}
    note: iat goes from 54 C to 80 C with ect 80 C
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 80 C to 90 C with iat 80 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with ect 90 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with iat 54 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with ect 105 C, while coolant and intake are active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 25 C to 54 C with ect 105 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with iat 54 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with iat 54 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with ect 105 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with ect 105 C, while coolant and intake are active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with ect 105 C, while coolant and intake are active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {iat: 101.3 C}
    note: "iat goes from 80 C to 101.3 C with ect 105 C, while coolant and intake are active; or intake went wrong in the 3 changes before"
  - wait: 4.2 s
  - expect: {clutch: 80 % +/- 2, for: 800 ms}
---
format: 1
name: "Transitions of coolant and intake, part 2"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {ect: 90 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 54 C}
    note: iat goes from 25 C to 54 C with ect 90 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 80 C}
    note: iat goes from 54 C to 80 C with ect 90 C
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with iat 80 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with ect 80 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 80 C to 90 C with iat 54 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with ect 90 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with iat 80 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with iat 80 C, while coolant and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with iat 80 C, while coolant and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 116.3 C}
    note: "ect goes from 105 C to 116.3 C with iat 80 C, while coolant and intake are active; or coolant went wrong in the 3 changes before"
  - wait: 4.2 s
  - expect: {clutch: 99 % +/- 1, for: 800 ms}
---
format: 1
name: "Transitions of coolant and intake, part 3"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {iat: 54 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 90 C}
    note: ect goes from 80 C to 90 C with iat 54 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 105 C}
    note: ect goes from 90 C to 105 C with iat 54 C
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with ect 105 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {ect: 90 C, iat: 54 C}
    note: "ect goes from 105 C to 90 C and iat goes from 25 C to 54 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with ect 90 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 25 C to 54 C with ect 90 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with ect 90 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with ect 90 C, while coolant and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with iat 54 C, while coolant and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with iat 54 C, while coolant and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with iat 54 C, while coolant and intake are active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with ect 80 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {ect: 90 C, iat: 54 C}
    note: "ect goes from 80 C to 90 C and iat goes from 80 C to 54 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with iat 54 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with ect 80 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 90 C, iat: 54 C}
    note: ect goes from 80 C to 90 C and iat goes from 25 C to 54 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 80 C}
    note: ect goes from 90 C to 80 C with iat 54 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 25 C}
    note: iat goes from 54 C to 25 C with ect 80 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 90 C, iat: 54 C}
    note: ect goes from 80 C to 90 C and iat goes from 25 C to 54 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 25 C}
    note: iat goes from 54 C to 25 C with ect 90 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 105 C, iat: 80 C}
    note: ect goes from 90 C to 105 C and iat goes from 25 C to 80 C
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C, iat: 54 C}
    note: "ect goes from 105 C to 90 C and iat goes from 80 C to 54 C, while coolant and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with ect 90 C, while coolant and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with iat 80 C, while coolant and intake are active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {ect: 90 C, iat: 54 C}
    note: "ect goes from 80 C to 90 C and iat goes from 80 C to 54 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with ect 90 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 105 C, iat: 54 C}
    note: ect goes from 90 C to 105 C and iat goes from 25 C to 54 C
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with iat 54 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with iat 54 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 105 C, iat: 80 C}
    note: ect goes from 80 C to 105 C and iat goes from 54 C to 80 C
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C, iat: 54 C}
    note: "ect goes from 105 C to 90 C and iat goes from 80 C to 54 C, while coolant and intake are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with ect 90 C, while coolant and intake are active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
---
format: 1
name: "Transitions of coolant and little-ram-air, part 1"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: acp goes from 700 kPa to 1130 kPa with ect 80 C and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: acp goes from 1130 kPa to 1280 kPa with ect 80 C and vss 0 mph
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 80 C to 90 C with acp 1280 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with ect 90 C and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with ect 90 C and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with acp 1280 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with ect 105 C and vss 0 mph, while coolant and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with acp 1130 kPa and vss 0 mph, while coolant and little-ram-air are active; or little-ram-air went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with ect 90 C and vss 0 mph, while coolant and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: "acp goes from 700 kPa to 1130 kPa with ect 90 C and vss 0 mph, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with acp 1130 kPa and vss 0 mph, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 90 C}
    note: ect goes from 80 C to 90 C with acp 1130 kPa and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 105 C}
    note: ect goes from 90 C to 105 C with acp 1130 kPa and vss 0 mph
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with acp 1130 kPa and vss 0 mph, while coolant is active; or little-ram-air went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with ect 90 C and vss 0 mph, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with ect 90 C and vss 0 mph, while coolant and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with ect 90 C and vss 0 mph, while coolant and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with acp 1280 kPa and vss 0 mph, while coolant and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with acp 1280 kPa and vss 0 mph, while coolant and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with acp 1280 kPa and vss 0 mph, while coolant and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with ect 80 C and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {ect: 90 C}
    note: "ect goes from 80 C to 90 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with ect 90 C and vss 0 mph, while little-ram-air is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: acp goes from 700 kPa to 1130 kPa with ect 90 C and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 80 C}
    note: ect goes from 90 C to 80 C with acp 1130 kPa and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: acp goes from 1130 kPa to 700 kPa with ect 80 C and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 105 C, acp: 1130 kPa}
    note: ect goes from 80 C to 105 C and acp goes from 700 kPa to 1130 kPa with vss 0 mph
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with ect 105 C and vss 0 mph, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: "acp goes from 700 kPa to 1130 kPa with ect 105 C and vss 0 mph, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with acp 1130 kPa and vss 0 mph, while coolant is active; or little-ram-air went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with acp 1130 kPa and vss 0 mph, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with acp 1130 kPa and vss 0 mph, while coolant is active; or little-ram-air went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
---
format: 1
name: "Transitions of coolant and little-ram-air, part 2"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {ect: 90 C, acp: 1130 kPa}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 700 kPa}
    note: acp goes from 1130 kPa to 700 kPa with ect 90 C and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: acp goes from 700 kPa to 1130 kPa with ect 90 C and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: acp goes from 1130 kPa to 1280 kPa with ect 90 C and vss 0 mph
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with acp 1280 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {ect: 90 C, acp: 1130 kPa}
    note: "ect goes from 80 C to 90 C and acp goes from 1280 kPa to 1130 kPa with vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with ect 80 C and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {ect: 90 C, acp: 1130 kPa}
    note: "ect goes from 80 C to 90 C and acp goes from 1280 kPa to 1130 kPa with vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with acp 1130 kPa and vss 0 mph, while coolant and little-ram-air are active; or little-ram-air went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with acp 1130 kPa and vss 0 mph, while coolant and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with ect 80 C and vss 0 mph, while little-ram-air is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 105 C, acp: 1130 kPa}
    note: ect goes from 80 C to 105 C and acp goes from 700 kPa to 1130 kPa with vss 0 mph
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with ect 105 C and vss 0 mph, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {ect: 90 C, acp: 1130 kPa}
    note: "ect goes from 105 C to 90 C and acp goes from 1280 kPa to 1130 kPa with vss 0 mph, while coolant and little-ram-air are active; or little-ram-air went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with acp 1130 kPa and vss 0 mph, while coolant and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with acp 1130 kPa and vss 0 mph, while coolant and little-ram-air are active; or little-ram-air went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with acp 1130 kPa and vss 0 mph, while coolant and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with ect 105 C and vss 0 mph, while coolant and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with ect 105 C and vss 0 mph, while coolant and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with ect 105 C and vss 0 mph, while coolant and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {ect: 90 C, acp: 1130 kPa}
    note: "ect goes from 105 C to 90 C and acp goes from 700 kPa to 1130 kPa with vss 0 mph, while coolant is active; or little-ram-air went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with ect 90 C and vss 0 mph, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
---
format: 1
name: "Transitions of coolant and transmission, part 1"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 100 C}
    note: tft goes from 70 C to 100 C with ect 80 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 117.5 C}
    note: tft goes from 100 C to 117.5 C with ect 80 C
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 80 C to 90 C with tft 117.5 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with ect 90 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with tft 100 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with ect 105 C, while coolant and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 70 C to 100 C with ect 105 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with tft 100 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with tft 100 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with ect 105 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 44..57 %, for: 800 ms}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with ect 105 C, while coolant and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with ect 105 C, while coolant and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 44..57 %, for: 800 ms}
  - set: {tft: 131.3 C}
    note: "tft goes from 117.5 C to 131.3 C with ect 105 C, while coolant and transmission are active; or transmission went wrong in the 3 changes before"
  - wait: 4.2 s
  - expect: {clutch: 99 % +/- 1, for: 800 ms}
---
format: 1
name: "Transitions of coolant and transmission, part 2"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {ect: 90 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 100 C}
    note: tft goes from 70 C to 100 C with ect 90 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 117.5 C}
    note: tft goes from 100 C to 117.5 C with ect 90 C
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with tft 117.5 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with ect 80 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 80 C to 90 C with tft 100 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with ect 90 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with tft 117.5 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 44..57 %, for: 3.8 s}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with tft 117.5 C, while coolant and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with tft 117.5 C, while coolant and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 44..57 %, for: 3.8 s}
  - set: {ect: 116.3 C}
    note: "ect goes from 105 C to 116.3 C with tft 117.5 C, while coolant and transmission are active; or coolant went wrong in the 3 changes before"
  - wait: 4.2 s
  - expect: {clutch: 99 % +/- 1, for: 800 ms}
---
format: 1
name: "Transitions of coolant and transmission, part 3"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {tft: 100 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 90 C}
    note: ect goes from 80 C to 90 C with tft 100 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 105 C}
    note: ect goes from 90 C to 105 C with tft 100 C
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with ect 105 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 43..57 %, for: 3.8 s}
  - set: {ect: 90 C, tft: 100 C}
    note: "ect goes from 105 C to 90 C and tft goes from 70 C to 100 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with ect 90 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 70 C to 100 C with ect 90 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with ect 90 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with ect 90 C, while coolant and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 105 C}
    note: "ect goes from 90 C to 105 C with tft 100 C, while coolant and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with tft 100 C, while coolant and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with tft 100 C, while coolant and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with ect 80 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {ect: 90 C, tft: 100 C}
    note: "ect goes from 80 C to 90 C and tft goes from 117.5 C to 100 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with tft 100 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with ect 80 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 90 C, tft: 100 C}
    note: ect goes from 80 C to 90 C and tft goes from 70 C to 100 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 80 C}
    note: ect goes from 90 C to 80 C with tft 100 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 70 C}
    note: tft goes from 100 C to 70 C with ect 80 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 90 C, tft: 100 C}
    note: ect goes from 80 C to 90 C and tft goes from 70 C to 100 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 70 C}
    note: tft goes from 100 C to 70 C with ect 90 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 105 C, tft: 117.5 C}
    note: ect goes from 90 C to 105 C and tft goes from 70 C to 117.5 C
  - wait: 4.2 s
  - expect: {clutch: 44..57 %, for: 800 ms}
  - set: {ect: 90 C, tft: 100 C}
    note: "ect goes from 105 C to 90 C and tft goes from 117.5 C to 100 C, while coolant and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with ect 90 C, while coolant and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with tft 117.5 C, while coolant and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {ect: 90 C, tft: 100 C}
    note: "ect goes from 80 C to 90 C and tft goes from 117.5 C to 100 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with ect 90 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 105 C, tft: 100 C}
    note: ect goes from 90 C to 105 C and tft goes from 70 C to 100 C
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
  - set: {ect: 90 C}
    note: "ect goes from 105 C to 90 C with tft 100 C, while coolant is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 80 C}
    note: "ect goes from 90 C to 80 C with tft 100 C, while coolant is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 105 C, tft: 117.5 C}
    note: ect goes from 80 C to 105 C and tft goes from 100 C to 117.5 C
  - wait: 4.2 s
  - expect: {clutch: 44..57 %, for: 800 ms}
  - set: {ect: 90 C, tft: 100 C}
    note: "ect goes from 105 C to 90 C and tft goes from 117.5 C to 100 C, while coolant and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with ect 90 C, while coolant and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
---
format: 1
name: "Transitions of intake and ambient, part 1"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {iat: 54 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 30 C}
    note: aat goes from 20 C to 30 C with iat 54 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 25 C}
    note: iat goes from 54 C to 25 C with aat 30 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 54 C}
    note: iat goes from 25 C to 54 C with aat 30 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 45 C}
    note: aat goes from 30 C to 45 C with iat 54 C
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with aat 45 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 16..24 %, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 25 C to 54 C with aat 45 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 16..24 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with iat 54 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with aat 30 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with aat 30 C, while intake and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with iat 54 C, while intake and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 20 C to 30 C with iat 54 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with aat 30 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with iat 80 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 20 C to 30 C with iat 80 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with aat 30 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with iat 54 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with iat 54 C, while intake and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with aat 30 C, while intake and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with iat 80 C, while intake and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with aat 45 C, while intake and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with aat 45 C, while intake and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with iat 80 C, while intake and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with iat 80 C, while intake and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {iat: 54 C, aat: 45 C}
    note: "iat goes from 80 C to 54 C and aat goes from 20 C to 45 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with aat 45 C, while intake and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 16..24 %, for: 3.8 s}
  - set: {iat: 54 C, aat: 30 C}
    note: "iat goes from 25 C to 54 C and aat goes from 45 C to 30 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with aat 30 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 25 C to 54 C with aat 30 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with iat 54 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with aat 45 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {iat: 54 C, aat: 30 C}
    note: "iat goes from 80 C to 54 C and aat goes from 45 C to 30 C, while intake and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with iat 54 C, while intake and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
---
format: 1
name: "Transitions of intake and ambient, part 2"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {iat: 54 C, aat: 30 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 80 C}
    note: iat goes from 54 C to 80 C with aat 30 C
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with iat 80 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {iat: 54 C, aat: 30 C}
    note: "iat goes from 80 C to 54 C and aat goes from 45 C to 30 C, while intake and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with aat 30 C, while intake and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 25 C to 54 C with aat 30 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with iat 54 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: aat goes from 20 C to 30 C with iat 54 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 20 C}
    note: aat goes from 30 C to 20 C with iat 54 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 80 C, aat: 30 C}
    note: iat goes from 54 C to 80 C and aat goes from 20 C to 30 C
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with aat 30 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with iat 54 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 20 C to 30 C with iat 54 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with aat 30 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
---
format: 1
name: "Transitions of intake and little-ram-air, part 1"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {acp: 1130 kPa}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 54 C}
    note: iat goes from 25 C to 54 C with acp 1130 kPa and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: acp goes from 1130 kPa to 700 kPa with iat 54 C and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: acp goes from 700 kPa to 1130 kPa with iat 54 C and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: acp goes from 1130 kPa to 1280 kPa with iat 54 C and vss 0 mph
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with acp 1280 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with acp 1280 kPa and vss 0 mph, while intake and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with acp 1280 kPa and vss 0 mph, while intake and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 25 C to 54 C with acp 1280 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with iat 54 C and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with acp 1130 kPa and vss 0 mph, while intake and little-ram-air are active; or little-ram-air went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with iat 54 C and vss 0 mph, while intake and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: "acp goes from 700 kPa to 1130 kPa with iat 54 C and vss 0 mph, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with iat 54 C and vss 0 mph, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with iat 54 C and vss 0 mph, while intake and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with acp 1130 kPa and vss 0 mph, while intake and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 25 C to 54 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with iat 54 C and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with acp 1280 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1130 kPa, iat: 80 C}
    note: "acp goes from 1280 kPa to 1130 kPa and iat goes from 25 C to 80 C with vss 0 mph, while little-ram-air is active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with iat 80 C and vss 0 mph, while intake and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: "acp goes from 700 kPa to 1130 kPa with iat 80 C and vss 0 mph, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with acp 1130 kPa and vss 0 mph, while intake is active; or little-ram-air went wrong in the 2 changes before"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with iat 54 C and vss 0 mph, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 1130 kPa, iat: 80 C}
    note: "acp goes from 700 kPa to 1130 kPa and iat goes from 54 C to 80 C with vss 0 mph, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with iat 80 C and vss 0 mph, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with iat 80 C and vss 0 mph, while intake and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with acp 1130 kPa and vss 0 mph, while intake and little-ram-air are active; or little-ram-air went wrong in the 2 changes before"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with iat 54 C and vss 0 mph, while intake and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with acp 1280 kPa and vss 0 mph, while intake and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with iat 80 C and vss 0 mph, while intake and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with iat 80 C and vss 0 mph, while intake and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
---
format: 1
name: "Transitions of intake and little-ram-air, part 2"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {acp: 1130 kPa, iat: 54 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 25 C}
    note: iat goes from 54 C to 25 C with acp 1130 kPa and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 54 C}
    note: iat goes from 25 C to 54 C with acp 1130 kPa and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 80 C}
    note: iat goes from 54 C to 80 C with acp 1130 kPa and vss 0 mph
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with acp 1130 kPa and vss 0 mph, while intake is active; or little-ram-air went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with acp 1130 kPa and vss 0 mph, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with acp 1130 kPa and vss 0 mph, while intake is active; or little-ram-air went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with acp 1130 kPa and vss 0 mph, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 80 C}
    note: iat goes from 25 C to 80 C with acp 1130 kPa and vss 0 mph
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with iat 80 C and vss 0 mph, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {acp: 1280 kPa, iat: 54 C}
    note: "acp goes from 700 kPa to 1280 kPa and iat goes from 80 C to 54 C with vss 0 mph, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with iat 54 C and vss 0 mph, while intake and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with acp 1130 kPa and vss 0 mph, while intake and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 80 C to 25 C with acp 1130 kPa and vss 0 mph, while intake and little-ram-air are active; or little-ram-air went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {iat: 54 C}
    note: "iat goes from 25 C to 54 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 25 C to 54 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with iat 54 C and vss 0 mph, while little-ram-air is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
---
format: 1
name: "Transitions of intake and transmission, part 1"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {iat: 54 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 100 C}
    note: tft goes from 70 C to 100 C with iat 54 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 25 C}
    note: iat goes from 54 C to 25 C with tft 100 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 54 C}
    note: iat goes from 25 C to 54 C with tft 100 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 117.5 C}
    note: tft goes from 100 C to 117.5 C with iat 54 C
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with tft 117.5 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 25 C to 54 C with tft 117.5 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with iat 54 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with tft 100 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with tft 100 C, while intake and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with iat 54 C, while intake and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 70 C to 100 C with iat 54 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with tft 100 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with iat 80 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 70 C to 100 C with iat 80 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with tft 100 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with iat 54 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with iat 54 C, while intake and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with tft 100 C, while intake and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with iat 80 C, while intake and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with tft 117.5 C, while intake and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with tft 117.5 C, while intake and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with iat 80 C, while intake and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with iat 80 C, while intake and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 40 % +/- 4, for: 3.8 s}
  - set: {iat: 54 C, tft: 117.5 C}
    note: "iat goes from 80 C to 54 C and tft goes from 70 C to 117.5 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with tft 117.5 C, while intake and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {iat: 54 C, tft: 100 C}
    note: "iat goes from 25 C to 54 C and tft goes from 117.5 C to 100 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with tft 100 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 54 C}
    note: "iat goes from 25 C to 54 C with tft 100 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with iat 54 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {iat: 80 C}
    note: "iat goes from 54 C to 80 C with tft 117.5 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {iat: 101.3 C}
    note: "iat goes from 80 C to 101.3 C with tft 117.5 C, while intake and transmission are active; or intake went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 80 % +/- 2, for: 800 ms}
---
format: 1
name: "Transitions of intake and transmission, part 2"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {iat: 54 C, tft: 100 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 80 C}
    note: iat goes from 54 C to 80 C with tft 100 C
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with iat 80 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {tft: 131.3 C}
    note: "tft goes from 117.5 C to 131.3 C with iat 80 C, while intake and transmission are active; or transmission went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 99 % +/- 1, for: 800 ms}
---
format: 1
name: "Transitions of intake and transmission, part 3"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {iat: 54 C, tft: 100 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 70 C}
    note: tft goes from 100 C to 70 C with iat 54 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 80 C, tft: 100 C}
    note: iat goes from 54 C to 80 C and tft goes from 70 C to 100 C
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {iat: 54 C}
    note: "iat goes from 80 C to 54 C with tft 100 C, while intake is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with iat 54 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 70 C to 100 C with iat 54 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with tft 100 C, while intake is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 54 C, tft: 117.5 C}
    note: iat goes from 25 C to 54 C and tft goes from 100 C to 117.5 C
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with iat 54 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with iat 54 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 80 C, tft: 117.5 C}
    note: iat goes from 54 C to 80 C and tft goes from 70 C to 117.5 C
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {iat: 54 C, tft: 100 C}
    note: "iat goes from 80 C to 54 C and tft goes from 117.5 C to 100 C, while intake and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with iat 54 C, while intake and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with iat 54 C, while intake and transmission are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 25 C}
    note: "iat goes from 54 C to 25 C with tft 100 C, while intake and transmission are active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
---
format: 1
name: "Transitions of transmission and ambient, part 1"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {tft: 100 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 30 C}
    note: aat goes from 20 C to 30 C with tft 100 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 70 C}
    note: tft goes from 100 C to 70 C with aat 30 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: tft goes from 70 C to 100 C with aat 30 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 45 C}
    note: aat goes from 30 C to 45 C with tft 100 C
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with aat 45 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 16..24 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 70 C to 100 C with aat 45 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 16..24 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with tft 100 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with aat 30 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with aat 30 C, while transmission and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with tft 100 C, while transmission and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 20 C to 30 C with tft 100 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with aat 30 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with tft 117.5 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 20 C to 30 C with tft 117.5 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with aat 30 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with tft 100 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with tft 100 C, while transmission and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with aat 30 C, while transmission and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with tft 117.5 C, while transmission and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with aat 45 C, while transmission and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with aat 45 C, while transmission and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {aat: 30 C}
    note: "aat goes from 45 C to 30 C with tft 117.5 C, while transmission and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with tft 117.5 C, while transmission and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {tft: 100 C, aat: 45 C}
    note: "tft goes from 117.5 C to 100 C and aat goes from 20 C to 45 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with aat 45 C, while transmission and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 16..24 %, for: 3.8 s}
  - set: {tft: 100 C, aat: 30 C}
    note: "tft goes from 70 C to 100 C and aat goes from 45 C to 30 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with aat 30 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 70 C to 100 C with aat 30 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with tft 100 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with aat 45 C, while ambient is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {tft: 100 C, aat: 30 C}
    note: "tft goes from 117.5 C to 100 C and aat goes from 45 C to 30 C, while transmission and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with tft 100 C, while transmission and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
---
format: 1
name: "Transitions of transmission and ambient, part 2"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {tft: 100 C, aat: 30 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 117.5 C}
    note: tft goes from 100 C to 117.5 C with aat 30 C
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {aat: 45 C}
    note: "aat goes from 30 C to 45 C with tft 117.5 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {tft: 100 C, aat: 30 C}
    note: "tft goes from 117.5 C to 100 C and aat goes from 45 C to 30 C, while transmission and ambient are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with aat 30 C, while transmission and ambient are active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 70 C to 100 C with aat 30 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with tft 100 C, while ambient is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: aat goes from 20 C to 30 C with tft 100 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 20 C}
    note: aat goes from 30 C to 20 C with tft 100 C
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 117.5 C, aat: 30 C}
    note: tft goes from 100 C to 117.5 C and aat goes from 20 C to 30 C
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with aat 30 C, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 20 C}
    note: "aat goes from 30 C to 20 C with tft 100 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 30 C}
    note: "aat goes from 20 C to 30 C with tft 100 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with aat 30 C, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
---
format: 1
name: "Transitions of transmission and little-ram-air, part 1"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {acp: 1130 kPa}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 100 C}
    note: tft goes from 70 C to 100 C with acp 1130 kPa and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: acp goes from 1130 kPa to 700 kPa with tft 100 C and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: acp goes from 700 kPa to 1130 kPa with tft 100 C and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: acp goes from 1130 kPa to 1280 kPa with tft 100 C and vss 0 mph
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with acp 1280 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with acp 1280 kPa and vss 0 mph, while transmission and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with acp 1280 kPa and vss 0 mph, while transmission and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 70 C to 100 C with acp 1280 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with tft 100 C and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with acp 1130 kPa and vss 0 mph, while transmission and little-ram-air are active; or little-ram-air went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with tft 100 C and vss 0 mph, while transmission and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: "acp goes from 700 kPa to 1130 kPa with tft 100 C and vss 0 mph, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with tft 100 C and vss 0 mph, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with tft 100 C and vss 0 mph, while transmission and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with acp 1130 kPa and vss 0 mph, while transmission and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 70 C to 100 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with tft 100 C and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with acp 1280 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1130 kPa, tft: 117.5 C}
    note: "acp goes from 1280 kPa to 1130 kPa and tft goes from 70 C to 117.5 C with vss 0 mph, while little-ram-air is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with tft 117.5 C and vss 0 mph, while transmission and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: "acp goes from 700 kPa to 1130 kPa with tft 117.5 C and vss 0 mph, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with acp 1130 kPa and vss 0 mph, while transmission is active; or little-ram-air went wrong in the 2 changes before"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with tft 100 C and vss 0 mph, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {acp: 1130 kPa, tft: 117.5 C}
    note: "acp goes from 700 kPa to 1130 kPa and tft goes from 100 C to 117.5 C with vss 0 mph, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with tft 117.5 C and vss 0 mph, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with tft 117.5 C and vss 0 mph, while transmission and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with acp 1130 kPa and vss 0 mph, while transmission and little-ram-air are active; or little-ram-air went wrong in the 2 changes before"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with tft 100 C and vss 0 mph, while transmission and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with acp 1280 kPa and vss 0 mph, while transmission and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with tft 117.5 C and vss 0 mph, while transmission and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {acp: 1280 kPa}
    note: "acp goes from 1130 kPa to 1280 kPa with tft 117.5 C and vss 0 mph, while transmission and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
---
format: 1
name: "Transitions of transmission and little-ram-air, part 2"
system: lmm-viscous-clutch
tags: [transitions]
follow_rules: true
start: {acp: 1130 kPa, tft: 100 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 70 C}
    note: tft goes from 100 C to 70 C with acp 1130 kPa and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 100 C}
    note: tft goes from 70 C to 100 C with acp 1130 kPa and vss 0 mph
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 117.5 C}
    note: tft goes from 100 C to 117.5 C with acp 1130 kPa and vss 0 mph
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with acp 1130 kPa and vss 0 mph, while transmission is active; or little-ram-air went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with acp 1130 kPa and vss 0 mph, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {tft: 100 C}
    note: "tft goes from 117.5 C to 100 C with acp 1130 kPa and vss 0 mph, while transmission is active; or little-ram-air went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with acp 1130 kPa and vss 0 mph, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 117.5 C}
    note: tft goes from 70 C to 117.5 C with acp 1130 kPa and vss 0 mph
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with tft 117.5 C and vss 0 mph, while transmission is active"
  - wait: 1.2 s
  - expect: {clutch: 44..56 %, for: 3.8 s}
  - set: {acp: 1280 kPa, tft: 100 C}
    note: "acp goes from 700 kPa to 1280 kPa and tft goes from 117.5 C to 100 C with vss 0 mph, while transmission is active"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 1130 kPa}
    note: "acp goes from 1280 kPa to 1130 kPa with tft 100 C and vss 0 mph, while transmission and little-ram-air are active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {tft: 117.5 C}
    note: "tft goes from 100 C to 117.5 C with acp 1130 kPa and vss 0 mph, while transmission and little-ram-air are active"
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
  - set: {tft: 70 C}
    note: "tft goes from 117.5 C to 70 C with acp 1130 kPa and vss 0 mph, while transmission and little-ram-air are active; or little-ram-air went wrong in the change before"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {tft: 100 C}
    note: "tft goes from 70 C to 100 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {tft: 70 C}
    note: "tft goes from 100 C to 70 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {tft: 100 C}
    note: "tft goes from 70 C to 100 C with acp 1130 kPa and vss 0 mph, while little-ram-air is active"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 700 kPa}
    note: "acp goes from 1130 kPa to 700 kPa with tft 100 C and vss 0 mph, while little-ram-air is active"
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
