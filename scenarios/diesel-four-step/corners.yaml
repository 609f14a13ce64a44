# Each of these catches faults that 'fanbench prove' finds the other files to miss.

# It fails an ECM in which:
#   pressure-step4 starts 4 s late
#   pressure-step4 ends 4 s late
format: 1
name: acp at the ends of its valid range
system: diesel-four-step
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  # The highest value that is valid and within a bench's reach.
  - set: {acp: 2971 kPa}
  - expect: {fan: step4}
  # The lowest.
  - set: {acp: 129 kPa}
  - expect: {fan: off}
  - set: {acp: 700 kPa}
  - expect: {fan: off, for: 3 s}
---
# It fails an ECM in which:
#   after-run starts on 'ignition turns off and ect >= 104 C', for 'ignition turns off and ect >= 102 C'
name: after-run needs ignition turns off
system: diesel-four-step
tags: [corners]
follow_rules: true
start: {ect: 103.3 C}
steps:
  # Without 'ignition turns off'.
  - expect: {fan: step2, for: 1 s}
  # With 'ignition turns off'.
  - set: {ignition: off}
  - wait: 124.8 s
  - expect: {fan: off, for: 1 s}
  # Without 'ignition turns off'.
  - set: {ignition: on}
  - wait: 3.4 s
  - expect: {fan: step2, for: 1 s}
---
# It fails an ECM in which:
#   after-run starts on 'ignition turns off and ect >= 100 C', for 'ignition turns off and ect >= 102 C'
name: after-run switches at ect >= 102 C
system: diesel-four-step
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  # Just short of 101..103 C, where it starts.
  - set: {ect: 100.7 C}
  - expect: {fan: [step1, step2]}
  - set: {ignition: off}
  - wait: 2 s
  - expect: {fan: off, for: 2.4 s}
  - set: {ignition: on}
  - wait: 3.4 s
  - expect: {fan: [step1, step2], for: 1 s}
  # Just past that.
  - set: {ect: 103.3 C}
  - wait: 2 s
  - expect: {fan: step2, for: 1 s}
  - set: {ignition: off}
  - wait: 124.8 s
  - expect: {fan: off, for: 1 s}
  # It has no release point, but must end at rest.
  - set: {ect: 80 C}
  - expect: {fan: off, for: 3 s}
---
# It fails an ECM in which:
#   coolant-step1 ends 4 s late
name: coolant-step2 is inside its hysteresis band at start-up
system: diesel-four-step
tags: [corners]
follow_rules: true
start: {ect: 98.5 C}
steps:
  # The start point has not been reached.
  - expect: {fan: step1, for: 1 s}
---
# It fails an ECM in which:
#   coolant-step2 starts 4 s late
#   coolant-step2 ends 4 s late
name: coolant-step3 is inside its hysteresis band at start-up
system: diesel-four-step
tags: [corners]
follow_rules: true
start: {ect: 103.5 C}
steps:
  # The start point has not been reached.
  - expect: {fan: step2, for: 1 s}
---
# It fails an ECM in which:
#   coolant-step3 ends 4 s late
name: coolant-step4 is inside its hysteresis band at start-up
system: diesel-four-step
tags: [corners]
follow_rules: true
start: {ect: 108.5 C}
steps:
  # The start point has not been reached.
  - expect: {fan: step3, for: 1 s}
---
# It fails an ECM in which:
#   ect wraps round at 128 C
#   ect wraps round below 0 C
name: ect at the ends of its valid range
system: diesel-four-step
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  # The highest value that is valid and within a bench's reach.
  - set: {ect: 143.3 C}
  - expect: {fan: step4}
  # The lowest.
  - set: {ect: -21.4 C}
  - expect: {fan: off}
  - set: {ect: 80 C}
  - expect: {fan: off, for: 3 s}
---
# It fails an ECM in which:
#   pressure-step1 starts 4 s late
name: pressure-step2 is inside its hysteresis band at start-up
system: diesel-four-step
tags: [corners]
follow_rules: true
start: {acp: 1450 kPa}
steps:
  # The start point has not been reached.
  - expect: {fan: step1, for: 1 s}
---
# It fails an ECM in which:
#   pressure-step2 starts 4 s late
name: pressure-step3 is inside its hysteresis band at start-up
system: diesel-four-step
tags: [corners]
follow_rules: true
start: {acp: 1800 kPa}
steps:
  # The start point has not been reached.
  - expect: {fan: step2, for: 1 s}
---
# It fails an ECM in which:
#   after-run ends 4 s late
name: Rule out that after-run ends 4 s late
system: diesel-four-step
tags: [corners]
follow_rules: true
start: {ect: 102.6 C}
steps:
  - expect: {fan: step2, for: 1 s}
  - set: {ignition: off}
  - wait: 79 s
  - set: {ect: 80 C}
  - wait: 2 s
  - expect: {fan: off, for: 43.2 s}
---
# It fails an ECM in which:
#   after-run starts only once
format: 1
name: after-run starts and ends twice
system: diesel-four-step
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  - set: {ect: 103.5 C}
  - expect: {fan: step2}
  - set: {ignition: off}
    note: after-run starts
  - wait: 124.8 s
  - expect: {fan: off, for: 1 s}
  - set: {ignition: on}
  - wait: 3.4 s
  - expect: {fan: step2, for: 1 s}
  - set: {ignition: off}
    note: after-run starts again
  - wait: 124.8 s
  - expect: {fan: off, for: 1 s}
---
format: 1
name: "after-run switches at ect >= 102 C, and starts again"
system: diesel-four-step
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  - set: {ect: 100.7 C}
    note: "just short of 101..103 C, where after-run starts"
  - expect: {fan: [step1, step2], for: 3 s}
  - set: {ignition: off}
  - wait: 2 s
  - expect: {fan: off, for: 2.4 s}
  - set: {ect: 103.3 C}
    note: "just past 101..103 C, where after-run starts"
  - expect: {fan: off}
  - set: {ignition: on}
  - wait: 3.4 s
  - expect: {fan: step2, for: 1 s}
  - set: {ignition: off}
  - wait: 124.8 s
  - expect: {fan: off, for: 1 s}
---
format: 1
name: coolant-step1 is inside its hysteresis band at start-up
system: diesel-four-step
tags: [corners]
follow_rules: true
start: {ect: 93.5 C}
steps:
  - expect: {fan: off, for: 1 s}
    note: coolant-step1 has not reached its start point
---
# It fails an ECM in which:
#   coolant-step1 starts only once
format: 1
name: coolant-step1 switches at ect >= 95 C
system: diesel-four-step
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  - set: {ect: 93.7 C}
    note: "just short of 94..96 C, where coolant-step1 starts"
  - expect: {fan: off, for: 3 s}
  - set: {ect: 96.3 C}
    note: "just past 94..96 C, where coolant-step1 starts"
  - expect: {fan: step1}
  - set: {ect: 93.3 C}
    note: "just short of 91..93 C, where coolant-step1 ends"
  - expect: {fan: step1, for: 3 s}
  - set: {ect: 90.7 C}
    note: "just past 91..93 C, where coolant-step1 ends"
  - expect: {fan: off}
  - set: {ect: 98.5 C}
    note: coolant-step1 starts again
  - expect: {fan: step1}
  - set: {ect: 80 C}
    note: coolant-step1 ends again
  - expect: {fan: off}
---
# It fails an ECM in which:
#   coolant-step2 starts only once
format: 1
name: coolant-step2 switches at ect >= 100 C
system: diesel-four-step
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  - set: {ect: 98.7 C}
    note: "just short of 99..101 C, where coolant-step2 starts"
  - expect: {fan: step1, for: 3 s}
  - set: {ect: 101.3 C}
    note: "just past 99..101 C, where coolant-step2 starts"
  - expect: {fan: step2}
  - set: {ect: 98.3 C}
    note: "just short of 96..98 C, where coolant-step2 ends"
  - expect: {fan: step2, for: 3 s}
  - set: {ect: 95.7 C}
    note: "just past 96..98 C, where coolant-step2 ends"
  - expect: {fan: step1}
  - set: {ect: 103.5 C}
    note: coolant-step2 starts again
  - expect: {fan: step2}
  - set: {ect: 80 C}
    note: coolant-step2 ends again
  - expect: {fan: off}
---
# It fails an ECM in which:
#   coolant-step3 starts only once
format: 1
name: coolant-step3 switches at ect >= 105 C
system: diesel-four-step
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  - set: {ect: 103.7 C}
    note: "just short of 104..106 C, where coolant-step3 starts"
  - expect: {fan: step2, for: 3 s}
  - set: {ect: 106.3 C}
    note: "just past 104..106 C, where coolant-step3 starts"
  - expect: {fan: step3}
  - set: {ect: 103.3 C}
    note: "just short of 101..103 C, where coolant-step3 ends"
  - expect: {fan: step3, for: 3 s}
  - set: {ect: 100.7 C}
    note: "just past 101..103 C, where coolant-step3 ends"
  - expect: {fan: step2}
  - set: {ect: 108.5 C}
    note: coolant-step3 starts again
  - expect: {fan: step3}
  - set: {ect: 80 C}
    note: coolant-step3 ends again
  - expect: {fan: off}
---
# It fails an ECM in which:
#   coolant-step4 starts only once
format: 1
name: coolant-step4 switches at ect >= 110 C
system: diesel-four-step
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  - set: {ect: 108.7 C}
    note: "just short of 109..111 C, where coolant-step4 starts"
  - expect: {fan: step3, for: 3 s}
  - set: {ect: 111.3 C}
    note: "just past 109..111 C, where coolant-step4 starts"
  - expect: {fan: step4}
  - set: {ect: 108.3 C}
    note: "just short of 106..108 C, where coolant-step4 ends"
  - expect: {fan: step4, for: 3 s}
  - set: {ect: 105.7 C}
    note: "just past 106..108 C, where coolant-step4 ends"
  - expect: {fan: step3}
  - set: {ect: 114 C}
    note: coolant-step4 starts again
  - expect: {fan: step4}
  - set: {ect: 80 C}
    note: coolant-step4 ends again
  - expect: {fan: off}
---
format: 1
name: pressure-step1 is inside its hysteresis band at start-up
system: diesel-four-step
tags: [corners]
follow_rules: true
start: {acp: 1100 kPa}
steps:
  - expect: {fan: off, for: 1 s}
    note: pressure-step1 has not reached its start point
---
# It fails an ECM in which:
#   pressure-step1 starts only once
format: 1
name: pressure-step1 switches at acp >= 1200 kPa
system: diesel-four-step
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  - set: {acp: 1156 kPa}
    note: "just short of 1165..1235 kPa, where pressure-step1 starts"
  - expect: {fan: off, for: 3 s}
  - set: {acp: 1244 kPa}
    note: "just past 1165..1235 kPa, where pressure-step1 starts"
  - expect: {fan: step1}
  - set: {acp: 1044 kPa}
    note: "just short of 965..1035 kPa, where pressure-step1 ends"
  - expect: {fan: step1, for: 3 s}
  - set: {acp: 956 kPa}
    note: "just past 965..1035 kPa, where pressure-step1 ends"
  - expect: {fan: off}
  - set: {acp: 1280 kPa}
    note: pressure-step1 starts again
  - expect: {fan: step1}
  - set: {acp: 700 kPa}
    note: pressure-step1 ends again
  - expect: {fan: off}
---
# It fails an ECM in which:
#   pressure-step2 starts only once
format: 1
name: pressure-step2 switches at acp >= 1550 kPa
system: diesel-four-step
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  - set: {acp: 1506 kPa}
    note: "just short of 1515..1585 kPa, where pressure-step2 starts"
  - expect: {fan: step1, for: 3 s}
  - set: {acp: 1594 kPa}
    note: "just past 1515..1585 kPa, where pressure-step2 starts"
  - expect: {fan: step2}
  - set: {acp: 1394 kPa}
    note: "just short of 1315..1385 kPa, where pressure-step2 ends"
  - expect: {fan: step2, for: 3 s}
  - set: {acp: 1306 kPa}
    note: "just past 1315..1385 kPa, where pressure-step2 ends"
  - expect: {fan: step1}
  - set: {acp: 1630 kPa}
    note: pressure-step2 starts again
  - expect: {fan: step2}
  - set: {acp: 700 kPa}
    note: pressure-step2 ends again
  - expect: {fan: off}
---
# It fails an ECM in which:
#   pressure-step3 starts only once
format: 1
name: pressure-step3 switches at acp >= 1900 kPa
system: diesel-four-step
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  - set: {acp: 1856 kPa}
    note: "just short of 1865..1935 kPa, where pressure-step3 starts"
  - expect: {fan: step2, for: 3 s}
  - set: {acp: 1944 kPa}
    note: "just past 1865..1935 kPa, where pressure-step3 starts"
  - expect: {fan: step3}
  - set: {acp: 1744 kPa}
    note: "just short of 1665..1735 kPa, where pressure-step3 ends"
  - expect: {fan: step3, for: 3 s}
  - set: {acp: 1656 kPa}
    note: "just past 1665..1735 kPa, where pressure-step3 ends"
  - expect: {fan: step2}
  - set: {acp: 1980 kPa}
    note: pressure-step3 starts again
  - expect: {fan: step3}
  - set: {acp: 700 kPa}
    note: pressure-step3 ends again
  - expect: {fan: off}
---
# It fails an ECM in which:
#   pressure-step4 starts only once
format: 1
name: pressure-step4 switches at acp >= 2250 kPa
system: diesel-four-step
tags: [corners]
follow_rules: true
steps:
  - expect: {fan: off, for: 1 s}
  - set: {acp: 2206 kPa}
    note: "just short of 2215..2285 kPa, where pressure-step4 starts"
  - expect: {fan: step3, for: 3 s}
  - set: {acp: 2294 kPa}
    note: "just past 2215..2285 kPa, where pressure-step4 starts"
  - expect: {fan: step4}
  - set: {acp: 2094 kPa}
    note: "just short of 2015..2085 kPa, where pressure-step4 ends"
  - expect: {fan: step4, for: 3 s}
  - set: {acp: 2006 kPa}
    note: "just past 2015..2085 kPa, where pressure-step4 ends"
  - expect: {fan: step3}
  - set: {acp: 2380 kPa}
    note: pressure-step4 starts again
  - expect: {fan: step4}
  - set: {acp: 700 kPa}
    note: pressure-step4 ends again
  - expect: {fan: off}
