# Each of these catches faults that 'fanbench prove' finds the other files to miss.

# It fails an ECM in which:
#   coolant-medium ends 4 s late
format: 1
name: coolant-high is inside its hysteresis band at start-up
system: v6-dual-fan
tags: [corners]
follow_rules: true
start: {ect: 108.5 C}
steps:
  # The start point has not been reached.
  - expect: {fan: medium, for: 1 s}
---
# It fails an ECM in which:
#   coolant-low ends 4 s late
name: coolant-medium is inside its hysteresis band at start-up
system: v6-dual-fan
tags: [corners]
follow_rules: true
start: {ect: 102.5 C}
steps:
  # The start point has not been reached.
  - expect: {fan: low, for: 1 s}
---
# It fails an ECM in which:
#   coolant-high ends 4 s late
#   ect wraps round at 128 C
#   ect wraps round below 0 C
name: ect at the ends of its valid range
system: v6-dual-fan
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
#   coolant-high starts only once
format: 1
name: coolant-high switches at ect >= 110 C
system: v6-dual-fan
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 108.7 C}
    note: "just short of 109..111 C, where coolant-high starts"
  - expect: {fan: medium, for: 3 s}
  - set: {ect: 111.3 C}
    note: "just past 109..111 C, where coolant-high starts"
  - expect: {fan: high}
  - set: {ect: 108.3 C}
    note: "just short of 106..108 C, where coolant-high ends"
  - expect: {fan: high, for: 3 s}
  - set: {ect: 105.7 C}
    note: "just past 106..108 C, where coolant-high ends"
  - expect: {fan: medium}
  - set: {ect: 114 C}
    note: coolant-high starts again
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: coolant-high ends again
  - expect: {fan: off}
---
format: 1
name: coolant-low is inside its hysteresis band at start-up
system: v6-dual-fan
tags: [corners]
follow_rules: true
start: {ect: 96.5 C}
steps:
  - expect: {fan: off, for: 1 s}
    note: coolant-low has not reached its start point
---
# It fails an ECM in which:
#   coolant-low starts only once
format: 1
name: coolant-low switches at ect >= 98 C
system: v6-dual-fan
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 96.7 C}
    note: "just short of 97..99 C, where coolant-low starts"
  - expect: {fan: off, for: 3 s}
  - set: {ect: 99.3 C}
    note: "just past 97..99 C, where coolant-low starts"
  - expect: {fan: low}
  - set: {ect: 96.3 C}
    note: "just short of 94..96 C, where coolant-low ends"
  - expect: {fan: low, for: 3 s}
  - set: {ect: 93.7 C}
    note: "just past 94..96 C, where coolant-low ends"
  - expect: {fan: off}
  - set: {ect: 99.5 C}
    note: coolant-low starts again
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: coolant-low ends again
  - expect: {fan: off}
---
# It fails an ECM in which:
#   coolant-medium starts only once
format: 1
name: coolant-medium switches at ect >= 104 C
system: v6-dual-fan
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 102.7 C}
    note: "just short of 103..105 C, where coolant-medium starts"
  - expect: {fan: low, for: 3 s}
  - set: {ect: 105.3 C}
    note: "just past 103..105 C, where coolant-medium starts"
  - expect: {fan: medium}
  - set: {ect: 102.3 C}
    note: "just short of 100..102 C, where coolant-medium ends"
  - expect: {fan: medium, for: 3 s}
  - set: {ect: 99.7 C}
    note: "just past 100..102 C, where coolant-medium ends"
  - expect: {fan: low}
  - set: {ect: 105.5 C}
    note: coolant-medium starts again
  - expect: {fan: medium}
  - set: {ect: 80 C}
    note: coolant-medium ends again
  - expect: {fan: off}
