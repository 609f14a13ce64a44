# Each of these catches faults that 'fanbench prove' finds the other files to miss.

# It fails an ECM in which:
#   ac-coolant does not end on 'ac is off'
#   ac-coolant acts without 'ac is on'
format: 1
name: ac-coolant ends on ac is off
system: dual-fan-acp
tags: [corners]
follow_rules: true
start: {ect: 118.3 C, ac: on}
steps:
  # It has started.
  - expect: {fan: high, for: 1 s}
  # With 'ac is off'.
  - set: {ac: off}
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  # Without it again.
  - set: {ac: on}
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  # Into the hysteresis band.
  - set: {ect: 115.5 C}
  - expect: {fan: high, for: 3 s}
  # With 'ac is off'.
  - set: {ac: off}
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  # It stays ended inside the band.
  - set: {ac: on}
  - expect: {fan: low}
---
# It fails an ECM in which:
#   ac-coolant starts 4 s late
name: ac-coolant needs ac is on
system: dual-fan-acp
tags: [corners]
follow_rules: true
start: {ect: 118.3 C}
steps:
  # Without 'ac is on'.
  - expect: {fan: high, for: 1 s}
  # With 'ac is on'.
  - set: {ac: on}
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
  # Without 'ac is on'.
  - set: {ac: off}
  - wait: 2 s
  - expect: {fan: high, for: 1 s}
---
# It fails an ECM in which:
#   ac-coolant ends 4 s late
name: "ect at the ends of its valid range, for ac-coolant"
system: dual-fan-acp
tags: [corners]
follow_rules: true
start: {ac: on}
steps:
  - expect: {fan: low, for: 1 s}
  # The highest value that is valid and within a bench's reach.
  - set: {ect: 143.3 C}
  - expect: {fan: high}
  # The lowest.
  - set: {ect: -21.4 C}
  - expect: {fan: low}
  - set: {ect: 80 C}
  - expect: {fan: low, for: 3 s}
---
# It fails an ECM in which:
#   ect wraps round at 128 C
#   ect wraps round below 0 C
name: ect at the ends of its valid range
system: dual-fan-acp
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  # The highest value that is valid and within a bench's reach.
  - set: {ect: 143.3 C}
  - expect: {fan: high}
  # The lowest.
  - set: {ect: -21.4 C}
  - expect: {fan: off}
  - set: {ect: 80 C}
  - expect: {fan: off, for: 3 s}
---
# It fails an ECM in which:
#   ac-on starts only once
format: 1
name: ac-on starts and ends twice
system: dual-fan-acp
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ac: on}
    note: ac-on starts
  - expect: {fan: low}
  - set: {ac: off}
    note: ac-on ends
  - expect: {fan: off}
  - set: {ac: on}
    note: ac-on starts again
  - expect: {fan: low}
  - set: {ac: off}
    note: ac-on ends again
  - expect: {fan: off}
---
# It fails an ECM in which:
#   ac-pressure starts only once
format: 1
name: ac-pressure switches at acp >= 1882 kPa
system: dual-fan-acp
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {acp: 1838 kPa}
    note: "just short of 1847..1917 kPa, where ac-pressure starts"
  - expect: {fan: off, for: 3 s}
  - set: {ac: on}
  - expect: {fan: low}
  - set: {acp: 1926 kPa}
    note: "just past 1847..1917 kPa, where ac-pressure starts"
  - expect: {fan: high}
  - set: {acp: 1492 kPa}
    note: "just short of 1413..1483 kPa, where ac-pressure ends"
  - expect: {fan: high, for: 3 s}
  - set: {acp: 1404 kPa}
    note: "just past 1413..1483 kPa, where ac-pressure ends"
  - expect: {fan: low}
  - set: {acp: 2010 kPa}
    note: ac-pressure starts again
  - expect: {fan: high}
  - set: {acp: 700 kPa}
    note: ac-pressure ends again
  - expect: {fan: low}
---
format: 1
name: coolant-high switches at ect >= 101 C
system: dual-fan-acp
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 99.7 C}
    note: "just short of 100..102 C, where coolant-high starts"
  - expect: {fan: low, for: 3 s}
  - set: {ect: 102.3 C}
    note: "just past 100..102 C, where coolant-high starts"
  - expect: {fan: high}
  - set: {ect: 99.3 C}
    note: "just short of 97..99 C, where coolant-high ends"
  - expect: {fan: high, for: 3 s}
  - set: {ect: 96.7 C}
    note: "just past 97..99 C, where coolant-high ends"
  - expect: {fan: low}
  - set: {ect: 108 C}
    note: coolant-high starts again
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: coolant-high ends again
  - expect: {fan: off}
---
format: 1
name: coolant-low is inside its hysteresis band at start-up
system: dual-fan-acp
tags: [corners]
follow_rules: true
start: {ect: 95.5 C}
steps:
  - expect: {fan: off, for: 1 s}
    note: coolant-low has not reached its start point
---
format: 1
name: coolant-low switches at ect >= 97 C
system: dual-fan-acp
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 95.7 C}
    note: "just short of 96..98 C, where coolant-low starts"
  - expect: {fan: off, for: 3 s}
  - set: {ect: 98.3 C}
    note: "just past 96..98 C, where coolant-low starts"
  - expect: {fan: low}
  - set: {ect: 95.3 C}
    note: "just short of 93..95 C, where coolant-low ends"
  - expect: {fan: low, for: 3 s}
  - set: {ect: 92.7 C}
    note: "just past 93..95 C, where coolant-low ends"
  - expect: {fan: off}
  - set: {ect: 99.5 C}
    note: coolant-low starts again
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: coolant-low ends again
  - expect: {fan: off}
