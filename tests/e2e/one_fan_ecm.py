"""An ECM with one fan, for `--ecm-command`. It shares no code with the bench, and works in volts and hertz.

The fan runs from 95 C down to 90 C (gm-coolant under 2490 ohm), and while `ac` is on. Each argument, such as
`filter=0.7`, changes one of OPTIONS.
"""
import math
import os
import sys

OPTIONS = {
    "filter": 0.0,    # The time constant of the coolant reading, in seconds.
    "cooling": 0.0,   # Another for when the engine cools.
    "task": 0.0,      # It decides only this often.
    "boot": 0.1,
    "forgets": 0.0,   # An inhibitor clears the coolant's latch.
    "freezes": 0.0,   # The latch cannot be set during an inhibitor.
    "deaf": 0.0,      # An inhibitor is heeded only above 95 C.
    "shares": 0.0,    # The A/C sets the coolant's latch.
    "dies": math.inf,  # It exits at this time.
    "signal": 0.0,    # It sends this to the process $BENCH_PID when the ignition goes off.
}
STARTS_VOLTS, ENDS_VOLTS = 0.3823, 0.4412


def main():
    options = {**OPTIONS, **{key: float(value) for key, value in (word.split("=") for word in sys.argv[1:])}}
    woke, before = None, 0.0
    for line in sys.stdin:
        stamp, *fields = line.split()
        now, pins = int(stamp) / 1e6, {key: float(value) for key, value in (f.split("=") for f in fields)}
        if now >= options["dies"]:
            sys.exit("lost power")
        if options["signal"] and woke is not None and pins["ignition"] < 6:
            os.kill(int(os.environ["BENCH_PID"]), int(options["signal"]))
        if pins["ignition"] < 6:
            woke, fan = None, False
        elif woke is None:
            woke, due, volts, hot, fast, fan = now, now + options["boot"], pins["ect"], False, False, False
        else:
            tau = options["cooling"] if options["cooling"] and pins["ect"] > volts else options["filter"]
            volts += (pins["ect"] - volts) * (1 - math.exp((before - now) / tau) if tau else 1)
            if now >= due:
                due = max(due + options["task"], now)
                ac, rpm, speed = pins.get("ac", 0) > 6, pins.get("engine", 0) * 10, pins.get("vss", 0)
                fast = speed >= 100 or (fast and speed > 90)
                inhibited = pins.get("starter", 0) > 6 or 50 < rpm < 400 or fast
                if (volts <= STARTS_VOLTS and not (inhibited and options["freezes"])) or (ac and options["shares"]):
                    hot = True
                if (volts >= ENDS_VOLTS and not (ac and options["shares"])) or (inhibited and options["forgets"]):
                    hot = False
                fan = (hot or ac) and not (inhibited and (volts <= STARTS_VOLTS or not options["deaf"]))
        before = now
        print(f"relay={int(fan)}", flush=True)


if __name__ == "__main__":
    main()
