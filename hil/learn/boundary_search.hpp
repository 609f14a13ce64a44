#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "learn/duty_search.hpp"
#include "learn/probe.hpp"
#include "learn/response_meter.hpp"

namespace fanbench {

// The outputs at some values of one input, which rise and include `rest`.
using Stops = std::vector<std::pair<double, Levels>>;

// Two values of one input, between which an output passes a level.
struct Boundary {
  std::size_t output = 0, input = 0;
  std::size_t speed = 0;  // A duty has none, and only runs or not.

  // The output shows less than `speed` at `without`, and at least that at `with`. It still does so at the
  // `far_` values, which are the furthest that it is known to.
  double without = 0, with = 0, far_without = 0, far_with = 0;
  double resolution = 0;
};

// Fills in the values of `wanted`.
Boundary boundary_between(const EcmProbe& probe, Boundary wanted, const Stops& stops, double without,
                          double with);

// Measures where an output changes, and how soon. If the ECM proves slower than the dwell that a point was
// measured at, the point is measured again.
class BoundarySearch {
 public:
  BoundarySearch(EcmProbe& probe, ResponseMeter& meter) : probe_{probe}, meter_{meter} {}

  // Nothing when it was stopped, or has noted a doubt or a refusal.
  std::optional<LearnedHysteresis> measure(const Boundary& boundary);

  // The curve through these stops, as a rule with no switches.
  std::optional<LearnedRule> measure_curve(std::size_t output, std::size_t input, const Stops& stops);

 private:
  std::optional<LearnedHysteresis> locate(const Boundary& boundary);
  LearnedHysteresis hysteresis_at(std::size_t input, bool rising, double start, double release,
                                  double resolution);
  Crossing crossing_of(const Boundary& boundary, const std::optional<LearnedHysteresis>& found) const;
  bool holds_steady(const Crossing& crossing, double resolution);
  std::vector<Crossing> crossings_of(const LearnedRule& rule, const DutyFound& found, const Stops& stops);

  EcmProbe& probe_;
  ResponseMeter& meter_;
};

}  // namespace fanbench
