# Each of these catches faults that 'fanbench prove' finds the other files to miss.

# It fails an ECM in which:
#   ac-low starts 4 s late
#   ac-high starts 4 s late
format: 1
name: ac-high switches at ac_temp >= 70 C
system: eldorado-seville
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  # Just short of 69..71 C, where it starts.
  - set: {ac_temp: 68.7 C}
  - expect: {fan: low}
  # Just past that.
  - set: {ac_temp: 71.3 C}
  - expect: {fan: high}
  # It has no release point, but must end at rest.
  - set: {ac_temp: 40 C}
  - expect: {fan: off}
---
# It fails an ECM in which:
#   ac_temp wraps round at 128 C
#   ac_temp wraps round below 0 C
name: ac_temp at the ends of its valid range
system: eldorado-seville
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
#   coolant-low starts 4 s late
name: coolant-high switches at ect >= 108 C
system: eldorado-seville
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  # Just short of 107.3..108.7 C, where it starts.
  - set: {ect: 107.1 C}
  - expect: {fan: low}
  # Just past that.
  - set: {ect: 108.9 C}
  - expect: {fan: high}
  # It has no release point, but must end at rest.
  - set: {ect: 80 C}
  - expect: {fan: off}
---
# It fails an ECM in which:
#   ect wraps round at 128 C
#   ect wraps round below 0 C
name: ect at the ends of its valid range
system: eldorado-seville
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
#   slow-with-ac starts on 'vss <= 20 mph and ac is on and aat >= 5 C', for 'vss <= 20 mph and ac is on and aat >= 7 C'
name: slow-with-ac switches at aat >= 7 C
system: eldorado-seville
tags: [corners]
follow_rules: true
start: {aat: 5.7 C, ac: on}
steps:
  - expect: {fan: off, for: 1 s}
  # Just past that.
  - set: {aat: 8.3 C}
  - expect: {fan: [off, low], for: 3 s}
  # Back out.
  - set: {aat: 5.7 C}
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
---
# It fails an ECM in which:
#   slow-with-ac starts on 'vss <= 22 mph and ac is on and aat >= 7 C', for 'vss <= 20 mph and ac is on and aat >= 7 C'
name: slow-with-ac switches at vss <= 20 mph
system: eldorado-seville
tags: [corners]
follow_rules: true
start: {vss: 21.3 mph, ac: on}
steps:
  - expect: {fan: off, for: 1 s}
  # Just past that.
  - set: {vss: 18.7 mph}
  - expect: {fan: [off, low], for: 3 s}
  # Back out.
  - set: {vss: 21.3 mph}
  - wait: 2 s
  - expect: {fan: off, for: 1 s}
---
format: 1
name: aat at the ends of its valid range
system: eldorado-seville
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {aat: 78.9 C}
    note: "valid, and within a bench's reach"
  - expect: {fan: off}
  - set: {aat: -28.9 C}
    note: "valid, and within a bench's reach"
  - expect: {fan: off}
  - set: {ac: on}
    note: now a misreading of aat would show
  - expect: {fan: off}
  - set: {aat: 20 C}
    note: "valid, and within a bench's reach"
  - expect: {fan: [off, low]}
---
format: 1
name: "ac-high is met at start-up, and forgotten at key-off"
system: eldorado-seville
tags: [corners]
follow_rules: true
start: {ac_temp: 74 C}
steps:
  - expect: {fan: high}
  - set: {ac_temp: 68.7 C}
    note: into the hysteresis band of ac-high
  - expect: {fan: [low, high]}
  - set: {ignition: off}
  - wait: 2 s
  - expect: {fan: off, for: 2 s}
  - set: {ignition: on}
    note: ac-high has been forgotten after a key cycle
  - wait: 3.5 s
  - expect: {fan: low, for: 900 ms}
---
# It fails an ECM in which:
#   ac-high starts only once
format: 1
name: "ac-high switches at ac_temp >= 70 C, and starts again"
system: eldorado-seville
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ac_temp: 68.7 C}
    note: "just short of 69..71 C, where ac-high starts"
  - expect: {fan: low, for: 3 s}
  - set: {ac_temp: 71.3 C}
    note: "just past 69..71 C, where ac-high starts"
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: ac-high ends
  - expect: {fan: off}
  - set: {ac_temp: 74 C}
    note: ac-high starts again
  - expect: {fan: high}
  - set: {ac_temp: 40 C}
    note: ac-high ends again
  - expect: {fan: off}
---
format: 1
name: ac-low is inside its hysteresis band at start-up
system: eldorado-seville
tags: [corners]
follow_rules: true
start: {ac_temp: 58.7 C}
steps:
  - expect: {fan: off, for: 1 s}
    note: ac-low has not reached its start point
---
format: 1
name: "ac-low is met at start-up, and forgotten at key-off"
system: eldorado-seville
tags: [corners]
follow_rules: true
start: {ac_temp: 68.7 C}
steps:
  - expect: {fan: low}
  - set: {ac_temp: 58.7 C}
    note: into the hysteresis band of ac-low
  - expect: {fan: [off, low]}
  - set: {ignition: off}
  - wait: 2 s
  - expect: {fan: off, for: 2 s}
  - set: {ignition: on}
    note: ac-low has been forgotten after a key cycle
  - wait: 3.5 s
  - expect: {fan: off, for: 900 ms}
---
# It fails an ECM in which:
#   ac-low starts only once
format: 1
name: ac-low switches at ac_temp >= 60 C
system: eldorado-seville
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ac_temp: 58.7 C}
    note: "just short of 59..61 C, where ac-low starts"
  - expect: {fan: off, for: 3 s}
  - set: {ac_temp: 61.3 C}
    note: "just past 59..61 C, where ac-low starts"
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: ac-low ends
  - expect: {fan: off}
  - set: {ac_temp: 68.7 C}
    note: ac-low starts again
  - expect: {fan: low}
  - set: {ac_temp: 40 C}
    note: ac-low ends again
  - expect: {fan: off}
---
# It fails an ECM in which:
#   coolant-high starts only once
format: 1
name: "coolant-high switches at ect >= 108 C, and starts again"
system: eldorado-seville
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 107.1 C}
    note: "just short of 107.3..108.7 C, where coolant-high starts"
  - expect: {fan: low, for: 3 s}
  - set: {ect: 108.9 C}
    note: "just past 107.3..108.7 C, where coolant-high starts"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: coolant-high ends
  - expect: {fan: off}
  - set: {ect: 110.7 C}
    note: coolant-high starts again
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: coolant-high ends again
  - expect: {fan: off}
---
format: 1
name: "coolant-low is met at start-up, and forgotten at key-off"
system: eldorado-seville
tags: [corners]
follow_rules: true
start: {ect: 107.1 C}
steps:
  - expect: {fan: low}
  - set: {ect: 105.1 C}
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
name: coolant-low switches at ect >= 106 C
system: eldorado-seville
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: 105.1 C}
    note: "just short of 105.3..106.7 C, where coolant-low starts"
  - expect: {fan: off, for: 3 s}
  - set: {ect: 106.9 C}
    note: "just past 105.3..106.7 C, where coolant-low starts"
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: coolant-low ends
  - expect: {fan: off}
  - set: {ect: 107.1 C}
    note: coolant-low starts again
  - expect: {fan: low}
  - set: {ect: 80 C}
    note: coolant-low ends again
  - expect: {fan: off}
---
# It fails an ECM in which:
#   sensor-failed starts only once
format: 1
name: ect fails and recovers
system: eldorado-seville
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {ect: open}
    note: "the lines must show a legal pattern, whatever the speed"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: the rules apply again
  - expect: {fan: off}
  - set: {ect: short}
    note: "the lines must show a legal pattern, whatever the speed"
  - expect: {fan: high}
  - set: {ect: 80 C}
    note: the rules apply again
  - expect: {fan: off}
---
format: 1
name: vss at the ends of its valid range
system: eldorado-seville
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off}
  - set: {vss: 155.3 mph}
    note: "valid, and within a bench's reach"
  - expect: {fan: off}
  - set: {ac: on}
    note: now a misreading of vss would show
  - expect: {fan: off}
  - set: {vss: 0 mph}
    note: "valid, and within a bench's reach"
  - expect: {fan: [off, low]}
