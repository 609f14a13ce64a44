# Each of these catches faults that 'fanbench prove' finds the other files to miss.

# It fails an ECM in which:
#   ac-pressure gives clutch 6 points too much
format: 1
name: "ac-pressure follows its curve of acp, with vss 40 mph"
system: lmm-viscous-clutch
tags: [corners]
follow_rules: true
start: {acp: 1544 kPa, vss: 40 mph}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..3 %, for: 800 ms}
  # Up along the curve.
  - set: {acp: 1556 kPa}
  - wait: 1.2 s
  - expect: {clutch: 0..3 %, for: 3.8 s}
  - set: {acp: 1700 kPa}
  - wait: 4.2 s
  - expect: {clutch: 4.5..15.5 %, for: 800 ms}
  - set: {acp: 2100 kPa}
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
  - set: {acp: 2500 kPa}
  - wait: 4.2 s
  - expect: {clutch: 90 % +/- 5.5, for: 800 ms}
  - set: {acp: 2644 kPa}
  - wait: 4.2 s
  - expect: {clutch: 99 % +/- 1, for: 800 ms}
  # And down.
  - set: {acp: 2100 kPa}
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
---
# It fails an ECM in which:
#   coolant gives clutch 6 points too much
name: coolant switches at ect >= 92 C
system: lmm-viscous-clutch
tags: [corners]
follow_rules: true
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  # Just short of 91..93 C, where it starts.
  - set: {ect: 90.7 C}
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  # Just past that.
  - set: {ect: 93.3 C}
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  # Back to just short of 87..89 C, where it ends.
  - set: {ect: 89.3 C}
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  # Just past that.
  - set: {ect: 86.7 C}
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  # Into the hysteresis band again, from this side.
  - set: {ect: 90 C}
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
---
# It fails an ECM in which:
#   ect wraps round at 128 C
#   ect wraps round below 0 C
name: ect at the ends of its valid range
system: lmm-viscous-clutch
tags: [corners]
follow_rules: true
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  # The highest value that is valid and within a bench's reach.
  - set: {ect: 143.3 C}
  - wait: 4.2 s
  - expect: {clutch: 99 % +/- 1, for: 800 ms}
  # The lowest.
  - set: {ect: -21.4 C}
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 80 C}
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
---
# It fails an ECM in which:
#   iat wraps round below 0 C
name: iat at the ends of its valid range
system: lmm-viscous-clutch
tags: [corners]
follow_rules: true
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  # The highest value that is valid and within a bench's reach.
  - set: {iat: 118.5 C}
  - wait: 4.2 s
  - expect: {clutch: 80 % +/- 2, for: 800 ms}
  # The lowest.
  - set: {iat: -28.5 C}
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 25 C}
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
---
# It fails an ECM in which:
#   intake has 32 F too little hysteresis
name: intake follows its curve of iat
system: lmm-viscous-clutch
tags: [corners]
follow_rules: true
start: {iat: 57.3 C}
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  # Up along the curve.
  - set: {iat: 58.7 C}
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 64 C}
  - wait: 4.2 s
  - expect: {clutch: 4..12 %, for: 800 ms}
  - set: {iat: 80 C}
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
  - set: {iat: 96 C}
  - wait: 4.2 s
  - expect: {clutch: 72 % +/- 4, for: 800 ms}
  - set: {iat: 100 C}
  - wait: 4.2 s
  - expect: {clutch: 79 % +/- 3, for: 800 ms}
  - set: {iat: 101.3 C}
  - wait: 4.2 s
  - expect: {clutch: 80 % +/- 2, for: 800 ms}
  # And down.
  - set: {iat: 80 C}
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
---
# It fails an ECM in which:
#   little-ram-air has its start and release points swapped, and rattles
name: little-ram-air is inside its hysteresis band at start-up
system: lmm-viscous-clutch
tags: [corners]
follow_rules: true
start: {acp: 1125 kPa}
steps:
  # The start point has not been reached.
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
---
# It fails an ECM in which:
#   little-ram-air starts on 'acp >= 1130 kPa', for 'acp >= 1200 kPa'
#   little-ram-air ends on 'acp <= 1120 kPa', for 'acp <= 1050 kPa'
#   little-ram-air ends where it starts
name: little-ram-air switches at acp >= 1200 kPa
system: lmm-viscous-clutch
tags: [corners]
follow_rules: true
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  # Just short of 1165..1235 kPa, where it starts.
  - set: {acp: 1156 kPa}
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  # Just past that.
  - set: {acp: 1244 kPa}
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  # Back to just short of 1015..1085 kPa, where it ends.
  - set: {acp: 1094 kPa}
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  # Just past that.
  - set: {acp: 1006 kPa}
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  # Into the hysteresis band again, from this side.
  - set: {acp: 1125 kPa}
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
---
# It fails an ECM in which:
#   little-ram-air ends on 'acp <= 980 kPa', for 'acp <= 1050 kPa'
name: little-ram-air takes over from ambient
system: lmm-viscous-clutch
tags: [corners]
follow_rules: true
start: {aat: 33.3 C}
steps:
  # ambient is met.
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  # little-ram-air is met.
  - set: {acp: 1244 kPa}
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  # little-ram-air ends.
  - set: {acp: 1006 kPa}
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  # little-ram-air is met again.
  - set: {acp: 1244 kPa}
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  # ambient ends.
  - set: {aat: 26.7 C}
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  # little-ram-air ends.
  - set: {acp: 1006 kPa}
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
---
# It fails an ECM in which:
#   tft wraps round below 0 C
name: tft at the ends of its valid range
system: lmm-viscous-clutch
tags: [corners]
follow_rules: true
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  # The highest value that is valid and within a bench's reach.
  - set: {tft: 143.3 C}
  - wait: 4.2 s
  - expect: {clutch: 99 % +/- 1, for: 800 ms}
  # The lowest.
  - set: {tft: -21.4 C}
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 70 C}
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
---
# It fails an ECM in which:
#   transmission gives clutch 6 points too much
name: transmission switches at tft >= 102 C
system: lmm-viscous-clutch
tags: [corners]
follow_rules: true
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  # Just short of 101..103 C, where it starts.
  - set: {tft: 100.7 C}
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  # Just past that.
  - set: {tft: 103.3 C}
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  # Back to just short of 97..99 C, where it ends.
  - set: {tft: 99.3 C}
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  # Just past that.
  - set: {tft: 96.7 C}
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  # Into the hysteresis band again, from this side.
  - set: {tft: 100 C}
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
---
# It fails an ECM in which:
#   little-ram-air starts on 'acp >= 1270 kPa', for 'acp >= 1200 kPa'
#   little-ram-air has its hysteresis band centred on its start point
name: vss at the ends of its valid range
system: lmm-viscous-clutch
tags: [corners]
follow_rules: true
start: {acp: 1244 kPa}
steps:
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  # The highest value that is valid and within a bench's reach.
  - set: {vss: 155.3 mph}
  - wait: 4.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  # The lowest.
  - set: {vss: 0 mph}
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
---
# It fails an ECM in which:
#   ac-pressure starts only once
format: 1
name: ac-pressure switches at acp >= 1500 kPa
system: lmm-viscous-clutch
tags: [corners]
follow_rules: true
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {acp: 1456 kPa}
    note: "just short of 1465..1535 kPa, where ac-pressure starts"
  - wait: 4.2 s
  - expect: {clutch: 30 % +/- 2, for: 800 ms}
  - set: {acp: 1544 kPa}
    note: "just past 1465..1535 kPa, where ac-pressure starts"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1394 kPa}
    note: "just short of 1315..1385 kPa, where ac-pressure ends"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 1306 kPa}
    note: "just past 1315..1385 kPa, where ac-pressure ends"
  - wait: 1.2 s
  - expect: {clutch: 30 % +/- 2, for: 3.8 s}
  - set: {acp: 2100 kPa}
    note: ac-pressure starts again
  - wait: 4.2 s
  - expect: {clutch: 44.5..55.5 %, for: 800 ms}
---
# It fails an ECM in which:
#   ambient starts only once
format: 1
name: ambient switches at aat >= 32 C
system: lmm-viscous-clutch
tags: [corners]
follow_rules: true
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {aat: 30.7 C}
    note: "just short of 31..33 C, where ambient starts"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 33.3 C}
    note: "just past 31..33 C, where ambient starts"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 29.3 C}
    note: "just short of 27..29 C, where ambient ends"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 26.7 C}
    note: "just past 27..29 C, where ambient ends"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {aat: 45 C}
    note: ambient starts again
  - wait: 4.2 s
  - expect: {clutch: 16..24 %, for: 800 ms}
---
# It fails an ECM in which:
#   coolant starts only once
format: 1
name: "coolant switches at ect >= 92 C, and starts again"
system: lmm-viscous-clutch
tags: [corners]
follow_rules: true
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {ect: 90.7 C}
    note: "just short of 91..93 C, where coolant starts"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 93.3 C}
    note: "just past 91..93 C, where coolant starts"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 89.3 C}
    note: "just short of 87..89 C, where coolant ends"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 86.7 C}
    note: "just past 87..89 C, where coolant ends"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {ect: 105 C}
    note: coolant starts again
  - wait: 4.2 s
  - expect: {clutch: 43..57 %, for: 800 ms}
---
# It fails an ECM in which:
#   intake starts only once
format: 1
name: intake switches at iat >= 56 C
system: lmm-viscous-clutch
tags: [corners]
follow_rules: true
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {iat: 54.7 C}
    note: "just short of 55..57 C, where intake starts"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 57.3 C}
    note: "just past 55..57 C, where intake starts"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 53.3 C}
    note: "just short of 51..53 C, where intake ends"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 50.7 C}
    note: "just past 51..53 C, where intake ends"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {iat: 80 C}
    note: intake starts again
  - wait: 4.2 s
  - expect: {clutch: 40 % +/- 4, for: 800 ms}
---
# It fails an ECM in which:
#   transmission starts only once
format: 1
name: "transmission switches at tft >= 102 C, and starts again"
system: lmm-viscous-clutch
tags: [corners]
follow_rules: true
steps:
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 800 ms}
  - set: {tft: 100.7 C}
    note: "just short of 101..103 C, where transmission starts"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 103.3 C}
    note: "just past 101..103 C, where transmission starts"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 99.3 C}
    note: "just short of 97..99 C, where transmission ends"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 96.7 C}
    note: "just past 97..99 C, where transmission ends"
  - wait: 1.2 s
  - expect: {clutch: 0..2 %, for: 3.8 s}
  - set: {tft: 117.5 C}
    note: transmission starts again
  - wait: 4.2 s
  - expect: {clutch: 44..56 %, for: 800 ms}
