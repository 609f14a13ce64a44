#include "learn/duty_search.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace fanbench {
namespace {

// Drops each point that lies on the line through its neighbours.
std::vector<CurvePoint> straightened(const std::vector<CurvePoint>& points, double slack) {
  std::vector<CurvePoint> kept{points.front()};
  std::size_t anchor = 0;
  for (std::size_t i = 2; i < points.size(); ++i) {
    const auto strays = [&](const CurvePoint& p) {
      return std::abs(interpolate({points[anchor], points[i]}, p.x) - p.y) > slack;
    };
    if (std::ranges::any_of(std::span{points}.subspan(anchor, i - anchor), strays))
      kept.push_back(points[anchor = i - 1]);
  }
  kept.push_back(points.back());
  return kept;
}

class DutySearcher {
 public:
  explicit DutySearcher(const DutySearch& search) : search_{search}, slack_{search.tolerance / 4} {}

  DutyFound run() const {
    std::vector<CurvePoint> points{search_.stops.front()};
    for (std::size_t i = 1; i < search_.stops.size(); ++i)
      refine(search_.stops[i - 1], search_.stops[i], search_.rest, points);
    points = straightened(points, slack_);

    std::vector<std::size_t> two_duties;
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
      const double back = duty_from(far_end(points[i].x), points[i].x);
      if (std::abs(back - points[i].y) > search_.tolerance) two_duties.push_back(i);
    }
    if (two_duties.empty()) return {points};
    if (two_duties.size() == 1) {
      if (auto found = with_hysteresis(points, two_duties.front())) return *found;
    }
    return {.points = points, .two_duties_at = points[two_duties.front()].x};
  }

  DutyFound::Hysteresis hysteresis(double running) const {
    const CurvePoint start = last_running({running, 0}, search_.rest, search_.rest);
    return edges(start, last_running({running, 0}, search_.rest, running));
  }

 private:
  // Each edge lies up to a step of the resolution nearer to `rest` than the last value that ran.
  DutyFound::Hysteresis edges(CurvePoint start, CurvePoint release) const {
    const double half_step = (start.x > search_.rest ? 0.5 : -0.5) * search_.resolution;
    return {start.x - half_step, release.x - half_step};
  }

  double far_end(double value) const {
    return value >= search_.rest ? search_.stops.back().x : search_.stops.front().x;
  }

  double duty_from(double origin, double value) const {
    search_.duty_at(origin);
    return search_.duty_at(value);
  }

  bool is_fine(CurvePoint a, CurvePoint b) const { return std::abs(b.x - a.x) <= 4 * search_.resolution; }

  // Appends what lies after `a`, up to `b`, with each value reached from `origin`.
  void refine(CurvePoint a, CurvePoint b, double origin, std::vector<CurvePoint>& into) const {
    if (std::abs(a.y - b.y) > slack_ && !is_fine(a, b)) {
      const CurvePoint middle{(a.x + b.x) / 2, duty_from(origin, (a.x + b.x) / 2)};
      if (std::abs(middle.y - (a.y + b.y) / 2) > slack_) {
        refine(a, middle, origin, into);
        return refine(middle, b, origin, into);
      }
    }
    into.push_back(b);
  }

  // The last value at which the output still runs, going from `running` toward `idle`.
  CurvePoint last_running(CurvePoint running, double idle, double origin) const {
    while (std::abs(running.x - idle) > search_.resolution) {
      const CurvePoint middle{(running.x + idle) / 2, duty_from(origin, (running.x + idle) / 2)};
      if (middle.y > search_.tolerance) {
        running = middle;
      } else {
        idle = middle.x;
      }
    }
    return running;
  }

  // Nothing unless the output is idle up to the point `foot`, and jumps just beyond it.
  std::optional<DutyFound> with_hysteresis(std::vector<CurvePoint> points, std::size_t foot) const {
    const double end = far_end(points[foot].x);
    const bool rising = end > search_.rest;
    if (!rising) {
      std::ranges::reverse(points);
      foot = points.size() - 1 - foot;
    }
    const auto runs = [this](const CurvePoint& point) { return point.y > search_.tolerance; };
    const CurvePoint top = points[foot + 1];
    if (std::ranges::any_of(std::span{points}.first(foot + 1), runs) || !runs(top) ||
        !is_fine(points[foot], top))
      return std::nullopt;

    const CurvePoint start = last_running(top, points[foot].x, search_.rest);
    const CurvePoint release = last_running(top, search_.rest, end);
    std::vector<CurvePoint> running{release};
    refine(release, top, end, running);
    std::ranges::copy(std::span{points}.subspan(foot + 2), std::back_inserter(running));
    if (!rising) std::ranges::reverse(running);
    return DutyFound{straightened(running, slack_), edges(start, release)};
  }

  const DutySearch& search_;
  double slack_;
};

}  // namespace

DutyFound search_duty_curve(const DutySearch& search) { return DutySearcher{search}.run(); }

DutyFound::Hysteresis search_duty_hysteresis(const DutySearch& search, double running) {
  return DutySearcher{search}.hysteresis(running);
}

}  // namespace fanbench
