#pragma once

#include <vector>

#include "model/system.hpp"

namespace fanbench {

// The values of an input that lie in `valid`, that a board can produce, and that need no range walk from
// `rest`.
Interval drivable_range(const Input& input);

// The values of one analog or pulse input, cut up by the edges of every band that the rules put on it.
// A value that a sequence holds keeps a margin from each edge, so that the bench's own error cannot decide
// it.
class Axis {
 public:
  Axis(const System& system, std::size_t input);

  // A quarter of the input's tolerance, or what the bench can resolve there if that is more.
  double margin_at(double value) const;

  // A round value one margin past the edge, going in `direction` (1 or -1). Where the next edge
  // is too near for that, the middle between the two.
  double beyond(double edge, int direction) const;

  // Just outside the comparison's band, on the side where it holds or on the other.
  double beside(const Term& term, bool holds) const;

  // A round value near this one that keeps its margin from every edge.
  double near(double value) const;

  // What lies in `valid` by a margin, and within a board's reach.
  Interval usable() const { return usable_; }

  // Rising, and within usable().
  const std::vector<double>& edges() const { return edges_; }

  // The parts of usable() between two edges that are wide enough to hold a value, rising.
  std::vector<Interval> stretches() const;

  // With no more digits than `fineness` calls for, in the input's own unit.
  double rounded(double value, double fineness) const;

 private:
  bool has_room(double from, double to) const;

  const Input* input_;
  Interval usable_;
  std::vector<double> edges_;
};

// One for each input. A switch's is of no use.
std::vector<Axis> axes_of(const System& system);

}  // namespace fanbench
