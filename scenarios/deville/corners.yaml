# Each of these catches faults that 'fanbench prove' finds the other files to miss.

# It fails an ECM in which:
#   ac-high starts 4 s late
format: 1
name: ac-high switches at ac_temp >= 100 C
system: deville
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  # Just short of 99..101 C, where it starts.
  - set: {ac_temp: 98.7 C}
  - expect: {fan: off, for: 3 s}
  # Just past that.
  - set: {ac_temp: 101.3 C}
  - expect: {fan: high}
  # It has no release point, but must end at rest.
  - set: {ac_temp: 40 C}
  - expect: {fan: off}
---
# It fails an ECM in which:
#   ac_temp wraps round at 128 C
#   ac_temp wraps round below 0 C
name: ac_temp at the ends of its valid range
system: deville
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  # The highest value that is valid and within a bench's reach.
  - set: {ac_temp: 143.3 C}
  - expect: {fan: high}
  # The lowest.
  - set: {ac_temp: -21.4 C}
  - expect: {fan: off}
  - set: {ac_temp: 40 C}
  - expect: {fan: off, for: 3 s}
---
# It fails an ECM in which:
#   ect wraps round at 128 C
#   ect wraps round below 0 C
name: ect at the ends of its valid range
system: deville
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
format: 1
name: ac-high is inside its hysteresis band at start-up
system: deville
tags: [corners]
follow_rules: true
start: {ac_temp: 98.7 C}
steps:
  - expect: {fan: off, for: 1 s}
    note: ac-high has not reached its start point
---
format: 1
name: "ac-high is met at start-up, and forgotten at key-off"
system: deville
tags: [corners]
follow_rules: true
start: {ac_temp: 104 C}
steps:
  - expect: {fan: high}
  - set: {ac_temp: 98.7 C}
    note: into the hysteresis band of ac-high
  - expect: {fan: [off, high]}
  - set: {ignition: off}
  - wait: 2 s
  - expect: {fan: off, for: 2 s}
  - set: {ignition: on}
    note: ac-high has been forgotten after a key cycle
  - wait: 3.5 s
  - expect: {fan: off, for: 900 ms}
---
# It fails an ECM in which:
#   ac-high starts only once
format: 1
name: "ac-high switches at ac_temp >= 100 C, and starts again"
system: deville
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ac_temp: 98.7 C}
    note: "just short of 99..101 C, where ac-high starts"
  - expect: {fan: off, for: 3 s}
  - set: {ac_temp: 101.3 C}
    note: "just past 99..101 C, where ac-high starts"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: ac-high ends
  - expect: {fan: off}
  - set: {ac_temp: 104 C}
    note: ac-high starts again
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: ac-high ends again
  - expect: {fan: off}
---
format: 1
name: "coolant-high is met at start-up, and forgotten at key-off"
system: deville
tags: [corners]
follow_rules: true
start: {ect: 111 C}
steps:
  - expect: {fan: high}
  - set: {ect: 105.7 C}
    note: into the hysteresis band of coolant-high
  - expect: {fan: [low, high]}
  - set: {ignition: off}
  - wait: 2 s
  - expect: {fan: off, for: 2 s}
  - set: {ignition: on}
    note: coolant-high has been forgotten after a key cycle
  - wait: 3.5 s
  - expect: {fan: low, for: 900 ms}
---
# It fails an ECM in which:
#   coolant-high starts only once
format: 1
name: coolant-high switches at ect >= 107 C
system: deville
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 105.7 C}
    note: "just short of 106..108 C, where coolant-high starts"
  - expect: {fan: low, for: 3 s}
  - set: {ect: 108.3 C}
    note: "just past 106..108 C, where coolant-high starts"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: coolant-high ends
  - expect: {fan: off}
  - set: {ect: 111 C}
    note: coolant-high starts again
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: coolant-high ends again
  - expect: {fan: off}
---
format: 1
name: coolant-low is inside its hysteresis band at start-up
system: deville
tags: [corners]
follow_rules: true
start: {ect: 96.7 C}
steps:
  - expect: {fan: off, for: 1 s}
    note: coolant-low has not reached its start point
---
format: 1
name: "coolant-low is met at start-up, and forgotten at key-off"
system: deville
tags: [corners]
follow_rules: true
start: {ect: 105.7 C}
steps:
  - expect: {fan: low}
  - set: {ect: 96.7 C}
    note: into the hysteresis band of coolant-low
  - expect: {fan: [off, low]}
  - set: {ignition: off}
  - wait: 2 s
  - expect: {fan: off, for: 2 s}
  - set: {ignition: on}
    note: coolant-low has been forgotten after a key cycle
  - wait: 3.5 s
  - expect: {fan: off, for: 900 ms}
---
# It fails an ECM in which:
#   coolant-low starts only once
format: 1
name: coolant-low switches at ect >= 98 C
system: deville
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
  - set: {ect: 80 C}
    note: coolant-low ends
  - expect: {fan: off}
  - set: {ect: 105.7 C}
    note: coolant-low starts again
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: coolant-low ends again
  - expect: {fan: off}
