# Each of these catches faults that 'fanbench prove' finds the other files to miss.

# It fails an ECM in which:
#   ac-pressure starts on 'acp >= 194.92 psi', for 'acp >= 200..300 psi'
#   ac-pressure starts on 'acp >= 305.08 psi', for 'acp >= 200..300 psi'
format: 1
name: ac-pressure switches at acp >= 200..300 psi
system: fleetwood
tags: [corners]
follow_rules: true
steps:
  - expect: {primary: off, secondary: off, for: 1 s}
  # Just short of 1379..2068.4 kPa, where it starts.
  - set: {acp: 1370 kPa}
  - expect: {primary: off, secondary: off, for: 3 s}
  # Just past that.
  - set: {acp: 2077 kPa}
  - expect: {primary: off, secondary: on}
  # It has no release point, but must end at rest.
  - set: {acp: 700 kPa}
  - expect: {primary: off, secondary: off}
---
# It fails an ECM in which:
#   coolant-primary starts 4 s late
#   coolant-secondary starts 4 s late
name: coolant-secondary switches at ect >= 111 C
system: fleetwood
tags: [corners]
follow_rules: true
steps:
  - expect: {primary: off, secondary: off, for: 1 s}
  # Just short of 110..112 C, where it starts.
  - set: {ect: 109.7 C}
  - expect: {primary: on, secondary: off}
  # Just past that.
  - set: {ect: 112.3 C}
  - expect: {primary: on, secondary: on}
  # It has no release point, but must end at rest.
  - set: {ect: 80 C}
  - expect: {primary: off, secondary: off}
---
# It fails an ECM in which:
#   ect wraps round at 128 C
#   ect wraps round below 0 C
name: ect at the ends of its valid range
system: fleetwood
tags: [corners]
follow_rules: true
steps:
  - expect: {primary: off, secondary: off, for: 1 s}
  # The highest value that is valid and within a bench's reach.
  - set: {ect: 143.3 C}
  - expect: {primary: on, secondary: on}
  # The lowest.
  - set: {ect: -21.4 C}
  - expect: {primary: off, secondary: off}
  - set: {ect: 80 C}
  - expect: {primary: off, secondary: off, for: 3 s}
---
format: 1
name: ac-pressure is inside its hysteresis band at start-up
system: fleetwood
tags: [corners]
follow_rules: true
start: {acp: 1370 kPa}
steps:
  - expect: {primary: off, secondary: off, for: 1 s}
    note: ac-pressure has not reached its start point
---
format: 1
name: "ac-pressure is met at start-up, and forgotten at key-off"
system: fleetwood
tags: [corners]
follow_rules: true
start: {acp: 2160 kPa}
steps:
  - expect: {primary: off, secondary: on}
  - set: {acp: 1370 kPa}
    note: into the hysteresis band of ac-pressure
  - expect: {primary: off}
  - set: {ignition: off}
  - wait: 2 s
  - expect: {primary: on, secondary: off, for: 2 s}
  - set: {ignition: on}
    note: ac-pressure has been forgotten after a key cycle
  - wait: 3.5 s
  - expect: {primary: off, secondary: off, for: 900 ms}
---
# It fails an ECM in which:
#   ac-pressure starts only once
format: 1
name: "ac-pressure switches at acp >= 200..300 psi, and starts again"
system: fleetwood
tags: [corners]
follow_rules: true
steps:
  - expect: {primary: off, secondary: off}
  - set: {acp: 1370 kPa}
    note: "just short of 1379..2068.4 kPa, where ac-pressure starts"
  - expect: {primary: off, secondary: off, for: 3 s}
  - set: {acp: 2077 kPa}
    note: "just past 1379..2068.4 kPa, where ac-pressure starts"
  - expect: {primary: off, secondary: on}
  - set: {acp: 700 kPa}
    note: ac-pressure ends
  - expect: {primary: off, secondary: off}
  - set: {acp: 2160 kPa}
    note: ac-pressure starts again
  - expect: {primary: off, secondary: on}
  - set: {acp: 700 kPa}
    note: ac-pressure ends again
  - expect: {primary: off, secondary: off}
---
format: 1
name: coolant-primary is inside its hysteresis band at start-up
system: fleetwood
tags: [corners]
follow_rules: true
start: {ect: 103.7 C}
steps:
  - expect: {primary: off, secondary: off, for: 1 s}
    note: coolant-primary has not reached its start point
---
# It fails an ECM in which:
#   coolant-primary starts only once
format: 1
name: coolant-primary switches at ect >= 105 C
system: fleetwood
tags: [corners]
follow_rules: true
steps:
  - expect: {primary: off, secondary: off}
  - set: {ect: 103.7 C}
    note: "just short of 104..106 C, where coolant-primary starts"
  - expect: {primary: off, secondary: off, for: 3 s}
  - set: {ect: 106.3 C}
    note: "just past 104..106 C, where coolant-primary starts"
  - expect: {primary: on, secondary: off}
  - set: {ect: 80 C}
    note: coolant-primary ends
  - expect: {primary: off, secondary: off}
  - set: {ect: 109.7 C}
    note: coolant-primary starts again
  - expect: {primary: on, secondary: off}
  - set: {ect: 80 C}
    note: coolant-primary ends again
  - expect: {primary: off, secondary: off}
---
format: 1
name: "coolant-secondary is met at start-up, and forgotten at key-off"
system: fleetwood
tags: [corners]
follow_rules: true
start: {ect: 115 C}
steps:
  - expect: {primary: on, secondary: on}
  - set: {ect: 109.7 C}
    note: into the hysteresis band of coolant-secondary
  - expect: {primary: on}
  - set: {ignition: off}
  - wait: 2 s
  - expect: {primary: on, secondary: off, for: 2 s}
  - set: {ignition: on}
    note: coolant-secondary has been forgotten after a key cycle
  - wait: 3.5 s
  - expect: {primary: on, secondary: off, for: 900 ms}
---
# It fails an ECM in which:
#   coolant-secondary starts only once
format: 1
name: "coolant-secondary switches at ect >= 111 C, and starts again"
system: fleetwood
tags: [corners]
follow_rules: true
steps:
  - expect: {primary: off, secondary: off}
  - set: {ect: 109.7 C}
    note: "just short of 110..112 C, where coolant-secondary starts"
  - expect: {primary: on, secondary: off, for: 3 s}
  - set: {ect: 112.3 C}
    note: "just past 110..112 C, where coolant-secondary starts"
  - expect: {primary: on, secondary: on}
  - set: {ect: 80 C}
    note: coolant-secondary ends
  - expect: {primary: off, secondary: off}
  - set: {ect: 115 C}
    note: coolant-secondary starts again
  - expect: {primary: on, secondary: on}
  - set: {ect: 80 C}
    note: coolant-secondary ends again
  - expect: {primary: off, secondary: off}
---
# It fails an ECM in which:
#   coolant-sensor-failed starts only once
format: 1
name: ect fails and recovers
system: fleetwood
tags: [corners]
follow_rules: true
steps:
  - expect: {primary: off, secondary: off}
  - set: {ect: open}
    note: "the lines must show a legal pattern, whatever the speed"
  - expect: {primary: on, secondary: on}
  - set: {ect: 80 C}
    note: the rules apply again
  - expect: {primary: off, secondary: off}
  - set: {ect: short}
    note: "the lines must show a legal pattern, whatever the speed"
  - expect: {primary: on, secondary: on}
  - set: {ect: 80 C}
    note: the rules apply again
  - expect: {primary: off, secondary: off}
