#include "learn/band_trials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "generate/axis.hpp"
#include "learn/inhibitors.hpp"

namespace fanbench {
namespace {

// One value of one input each: the other position of each switch, and what starts a rule of another input.
std::set<Values> disturbances_of(const LearnedRule& rule, const LearnedSystem& learned,
                                 const System& system) {
  std::set<Values> found;
  for (const auto& [key, on] : rule.found_in) found.insert({{key, on ? 0 : 1}});
  for (const LearnedRule& other : learned.overrides) found.insert(inhibiting_value(other, system));
  for (const LearnedRule& other : learned.rules) {
    if (other.output != rule.output || !has_band(other) ||
        !std::ranges::includes(rule.found_in, other.to_start))
      continue;
    found.insert(values_around(other.thresholds.front(), system).started);
  }
  std::erase_if(found, [&](const Values& values) { return values.contains(rule.thresholds.front().input); });
  return found;
}

std::string describe_value(const Values& values, const System& system) {
  const Input& input = system.inputs[values.begin()->first];
  return fmt::format("{} {}", input.name, input.format(values.begin()->second));
}

}  // namespace

bool has_band(const LearnedRule& rule) {
  return rule.thresholds.size() == 1 &&
         !rule.thresholds.front().start.range.overlaps(rule.thresholds.front().release.range);
}

BandValues values_around(const LearnedHysteresis& band, const System& system) {
  const Interval range = drivable_range(system.inputs[band.input]);
  const auto beyond = [&](const Band& edge, bool upward) {
    const double margin = std::max(2 * edge.range.width(), range.width() / 200);
    return Values{{band.input, range.clamp(edge.nominal + (upward ? margin : -margin))}};
  };
  return {beyond(band.start, band.rising),
          {{band.input, (band.start.nominal + band.release.nominal) / 2}},
          beyond(band.release, !band.rising)};
}

Scenario band_trials(std::shared_ptr<const System> system, const LearnedSystem& learned) {
  Scenario scenario{.name = "Inside the hysteresis bands", .follow_rules = true};
  const auto hold = [&](const Values& values, const std::string& history) {
    scenario.steps.push_back({SetStep{settings_for(values)}, {}, history});
    scenario.steps.push_back({WaitStep{system->timing.response * 11 / 10}, {}, history});
  };
  for (const LearnedRule& rule : learned.rules) {
    if (!has_band(rule)) continue;
    const BandValues band = values_around(rule.thresholds.front(), *system);
    for (const Values& there : disturbances_of(rule, learned, *system)) {
      Values home{rule.found_in.begin(), rule.found_in.end()};
      home.try_emplace(there.begin()->first, system->inputs[there.begin()->first].rest);
      for (const Values& outside : {band.started, band.released}) {
        const std::string history = fmt::format(
            "{} was reached from {}", describe_value(band.inside, *system), describe_value(outside, *system));
        hold(with_value(home, outside.begin()->first, outside.begin()->second), {});
        hold(band.inside, history);
        hold(there, fmt::format("{}, and then came {}", history, describe_value(there, *system)));
        hold(home, fmt::format("{}, and then {} came and went", history, describe_value(there, *system)));
      }
    }
    const std::size_t input = rule.thresholds.front().input;
    hold({{input, system->inputs[input].rest}}, {});
  }
  scenario.system = std::move(system);
  return scenario;
}

}  // namespace fanbench
