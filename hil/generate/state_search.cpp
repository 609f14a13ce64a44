#include "generate/state_search.hpp"

#include <set>

#include "generate/rule_parts.hpp"

namespace fanbench {

std::vector<Micros> timer_cuts(const System& system) {
  const auto once_surely_past = [&](Micros delay) {
    return delay + system.timing.response + timer_slack(delay);
  };
  std::set cuts{once_surely_past({})};
  for (std::size_t i = 0; i < latch_count(system); ++i) {
    const Latch& latch = latch_at(system, i);
    if (latch.at_most || latch.at_least > Micros{}) cuts.insert(once_surely_past(latch.after));
  }
  return {cuts.begin(), cuts.end()};
}

}  // namespace fanbench
