# Each of these catches faults that 'fanbench prove' finds the other files to miss.

# It fails an ECM in which:
#   coolant-medium ends 4 s late
format: 1
name: coolant-high is inside its hysteresis band at start-up
system: lea-single-fan
tags: [corners]
follow_rules: true
start: {ect: 110.5 C}
steps:
  # The start point has not been reached.
  - expect: {fan: medium, for: 1 s}
---
# It fails an ECM in which:
#   coolant-high ends 4 s late
#   ect wraps round at 128 C
#   ect wraps round below 0 C
name: ect at the ends of its valid range
system: lea-single-fan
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
#   iat wraps round below 0 C
name: iat at the ends of its valid range
system: lea-single-fan
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  # The highest value that is valid and within a bench's reach.
  - set: {iat: 118.5 C}
  - expect: {fan: low}
  # The lowest.
  - set: {iat: -28.5 C}
  - expect: {fan: off}
  - set: {iat: 25 C}
  - expect: {fan: off, for: 3 s}
---
# It fails an ECM in which:
#   coolant-high starts only once
format: 1
name: coolant-high switches at ect >= 112 C
system: lea-single-fan
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 110.7 C}
    note: "just short of 111..113 C, where coolant-high starts"
  - expect: {fan: medium, for: 3 s}
  - set: {ect: 113.3 C}
    note: "just past 111..113 C, where coolant-high starts"
  - expect: {fan: high}
  - set: {ect: 110.3 C}
    note: "just short of 108..110 C, where coolant-high ends"
  - expect: {fan: high, for: 3 s}
  - set: {ect: 107.7 C}
    note: "just past 108..110 C, where coolant-high ends"
  - expect: {fan: medium}
  - set: {ect: 116 C}
    note: coolant-high starts again
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: coolant-high ends again
  - expect: {fan: off}
---
format: 1
name: coolant-low is inside its hysteresis band at start-up
system: lea-single-fan
tags: [corners]
follow_rules: true
start: {ect: 98.5 C}
steps:
  - expect: {fan: off, for: 1 s}
    note: coolant-low has not reached its start point
---
# It fails an ECM in which:
#   coolant-low starts only once
format: 1
name: coolant-low switches at ect >= 100 C
system: lea-single-fan
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 98.7 C}
    note: "just short of 99..101 C, where coolant-low starts"
  - expect: {fan: off, for: 3 s}
  - set: {ect: 101.3 C}
    note: "just past 99..101 C, where coolant-low starts"
  - expect: {fan: low}
  - set: {ect: 98.3 C}
    note: "just short of 96..98 C, where coolant-low ends"
  - expect: {fan: low, for: 3 s}
  - set: {ect: 95.7 C}
    note: "just past 96..98 C, where coolant-low ends"
  - expect: {fan: off}
  - set: {ect: 101.5 C}
    note: coolant-low starts again
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: coolant-low ends again
  - expect: {fan: off}
---
# It fails an ECM in which:
#   coolant-medium starts only once
format: 1
name: coolant-medium switches at ect >= 106 C
system: lea-single-fan
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 104.7 C}
    note: "just short of 105..107 C, where coolant-medium starts"
  - expect: {fan: low, for: 3 s}
  - set: {ect: 107.3 C}
    note: "just past 105..107 C, where coolant-medium starts"
  - expect: {fan: medium}
  - set: {ect: 104.3 C}
    note: "just short of 102..104 C, where coolant-medium ends"
  - expect: {fan: medium, for: 3 s}
  - set: {ect: 101.7 C}
    note: "just past 102..104 C, where coolant-medium ends"
  - expect: {fan: low}
  - set: {ect: 107.5 C}
    note: coolant-medium starts again
  - expect: {fan: medium}
  - set: {ect: 80 C}
    note: coolant-medium ends again
  - expect: {fan: off}
---
format: 1
name: intake-low is inside its hysteresis band at start-up
system: lea-single-fan
tags: [corners]
follow_rules: true
start: {iat: 61.5 C}
steps:
  - expect: {fan: off, for: 1 s}
    note: intake-low has not reached its start point
---
# It fails an ECM in which:
#   intake-low starts only once
format: 1
name: intake-low switches at iat >= 65 C
system: lea-single-fan
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {iat: 63.7 C}
    note: "just short of 64..66 C, where intake-low starts"
  - expect: {fan: off, for: 3 s}
  - set: {iat: 66.3 C}
    note: "just past 64..66 C, where intake-low starts"
  - expect: {fan: low}
  - set: {iat: 59.3 C}
    note: "just short of 57..59 C, where intake-low ends"
  - expect: {fan: low, for: 3 s}
  - set: {iat: 56.7 C}
    note: "just past 57..59 C, where intake-low ends"
  - expect: {fan: off}
  - set: {iat: 69 C}
    note: intake-low starts again
  - expect: {fan: low}
  - set: {iat: 25 C}
    note: intake-low ends again
  - expect: {fan: off}
