#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "model/sensor.hpp"

namespace fanbench {

struct DutySearch {
  std::vector<CurvePoint> stops;  // Rising, with `rest` among them; each was reached from there.
  double rest = 0;
  double resolution = 0;                  // Of the input.
  double tolerance = 0;                   // Of the duty.
  std::function<double(double)> duty_at;  // Moves the input there, and reads the settled duty.
};

struct DutyFound {
  // The duty jumps from nothing at `start`, and falls back only at `release`.
  struct Hysteresis {
    double start = 0, release = 0;
  };

  std::vector<CurvePoint> points;  // With a hysteresis, only where the output runs.
  std::optional<Hysteresis> hysteresis{};

  // A value at which the duty depends, in some other way, on the side from which the input came.
  // `points` are then those on the way out from `rest`.
  std::optional<double> two_duties_at{};
};

// Fills in between the stops, more densely where the curve bends, and tries each bend from both sides.
DutyFound search_duty_curve(const DutySearch& search);

// For an output that is idle at the search's `rest`, and runs at the value `running`. It needs no stops.
DutyFound::Hysteresis search_duty_hysteresis(const DutySearch& search, double running);

}  // namespace fanbench
