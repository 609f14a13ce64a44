#include "learn/inhibitors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "generate/axis.hpp"

namespace fanbench {
namespace {

bool may_be_active(const LearnedRule& rule, std::size_t input, double value) {
  if (rule.thresholds.empty()) return rule.to_start == SwitchState{{input, value != 0}};
  return std::ranges::all_of(rule.thresholds, [&](const LearnedHysteresis& one) {
    return one.input == input &&
           (one.rising ? value >= one.release.range.low : value <= one.release.range.high);
  });
}

}  // namespace

void Inhibitors::find(std::size_t output) {
  const std::vector<Cause> causes = causes_of(output);
  if (causes.empty()) return;
  for (const std::size_t key : survey_.switches()) {
    // A switch that stops the fan at `rest` is one that demands or permits it when it is turned.
    const bool at_rest = survey_.states().front().at(key);
    if (std::ranges::all_of(causes, [&](const Cause& cause) { return cause.state.at(key) == at_rest; })) {
      overrides_.push_back(override_of(output));
      overrides_.back().to_start = {{key, !at_rest}};
    }
  }
  for (const std::size_t input : survey_.quantities()) find_quantity(output, input);
}

// For each stretch of a sweep at which a relay shows one speed, the stop in its middle. For a duty, the most.
std::vector<Inhibitors::Cause> Inhibitors::causes_of(std::size_t output) const {
  const bool is_duty = probe_.system().outputs[output].pwm.has_value();
  std::vector<Cause> causes;
  for (const SwitchState& state : survey_.states()) {
    const Values rest = survey_.rest_in(state);
    const double at_rest = survey_.in(state).at_rest[output];
    if (probe_.runs(output, at_rest)) causes.push_back({state, std::nullopt, rest, at_rest});
    for (const auto& [input, stops] : survey_.in(state).sweeps) {
      const auto level_at = [output](const auto& stop) { return stop.second[output]; };
      for (auto first = stops.begin(), end = first; first != stops.end(); first = end) {
        end = std::find_if(first, stops.end(),
                           [&](const auto& stop) { return !is_duty && level_at(stop) != level_at(*first); });
        const auto stop = is_duty ? std::ranges::max_element(stops, {}, level_at) : first + (end - first) / 2;
        if (level_at(*stop) > at_rest + probe_.tolerance_of(output) && probe_.runs(output, level_at(*stop)))
          causes.push_back({state, input, with_value(rest, input, stop->first), level_at(*stop)});
      }
    }
  }
  return causes;
}

void Inhibitors::find_quantity(std::size_t output, std::size_t input) {
  const System& system = probe_.system();
  // A fan that runs with all at `rest`, and stops when a sensor moves, has that sensor's `rest` past a
  // threshold.
  if (system.inputs[input].can_fail() &&
      probe_.runs(output, survey_.in(survey_.states().front()).at_rest[output]))
    return;
  std::vector<Cause> causes = causes_of(output);
  std::erase_if(causes, [input](const Cause& cause) { return cause.input == input; });
  if (causes.empty()) return;
  // The survey has swept the input under the causes that are switches alone.
  const auto first_cause = std::ranges::min_element(
      causes, {}, [](const Cause& cause) { return std::pair{!cause.input, cause.level}; });
  std::rotate(causes.begin(), first_cause, first_cause + 1);
  Stops stops = survey_.in(causes.front().state).sweeps.at(input);
  if (causes.front().input) {
    probe_.announce(
        fmt::format("trying whether {} inhibits {}", system.inputs[input].name, system.outputs[output].name));
    probe_.settle(causes.front().values);
    stops = survey_.sweep(input);
  }

  const auto runs_at = [&](std::size_t stop) { return probe_.runs(output, stops[stop].second[output]); };
  for (std::size_t first = 0; first < stops.size() && probe_.is_going(); ++first) {
    if (runs_at(first)) continue;
    std::size_t last = first;
    while (last + 1 < stops.size() && !runs_at(last + 1)) ++last;
    if (!Interval{stops[first].first, stops[last].first}.contains(system.inputs[input].rest))
      try_stretch(output, input, causes, stops, first, last);
    first = last;
  }
  survey_.return_to_rest(survey_.states().front());
}

// Under the first cause, the output is stopped from the stop `first` to the stop `last`.
void Inhibitors::try_stretch(std::size_t output, std::size_t index, const std::vector<Cause>& causes,
                             const Stops& stops, std::size_t first, std::size_t last) {
  const System& system = probe_.system();
  const Input& input = system.inputs[index];
  const Interval stretch{stops[first].first, stops[last].first};
  // Above `rest` the first stop may be inside a hysteresis band, and below it the last.
  const double inside = stops[(first + last + (stretch.low > input.rest ? 1 : 0)) / 2].first;
  const bool stops_all = std::ranges::all_of(causes, [&](const Cause& cause) {
    probe_.settle(cause.values);
    return !probe_.runs(output, probe_.settle({{index, inside}})[output]);
  });
  const bool demands_there = std::ranges::any_of(causes_of(output), [&](const Cause& cause) {
    return cause.input == index && stretch.contains(cause.values.at(index));
  });
  if (!stops_all || demands_there) {
    if (!causes.front().input) return;
    return probe_.doubt(fmt::format("{} at {} stops {} when {} demands it, but not under every demand",
                                    input.name, input.format(inside), system.outputs[output].name,
                                    system.inputs[*causes.front().input].name));
  }

  LearnedRule rule = override_of(output);
  const Boundary wanted{output, index, rule.speed + 1};
  probe_.settle(causes.front().values);
  for (const bool below : {true, false}) {
    if (below ? first == 0 : last + 1 == stops.size()) continue;
    Boundary boundary =
        boundary_between(probe_, wanted, stops, inside, stops[below ? first - 1 : last + 1].first);
    // The next stop may lie inside the hysteresis, where the output does not start again.
    boundary.with = boundary.far_with;
    const auto found = search_.measure(boundary);
    if (!found) return;
    rule.thresholds.push_back(found->inverted());
  }
  if (causes.front().input || yields_inside_its_bands(rule, causes.front()))
    overrides_.push_back(std::move(rule));
}

// Coming from `rest`, an override is idle inside its hysteresis band. If a switch cannot start the output
// there, the band belongs to that switch's own rule.
bool Inhibitors::yields_inside_its_bands(const LearnedRule& rule, const Cause& cause) {
  const auto yields = [&](const LearnedHysteresis& one) {
    const double rest = probe_.system().inputs[one.input].rest;
    if (one.start.range.overlaps(one.release.range) || one.rising != (one.start.nominal > rest)) return true;
    const double inside = (one.start.nominal + one.release.nominal) / 2;
    survey_.return_to_rest(survey_.states().front());
    probe_.settle({{one.input, inside}});
    return probe_.runs(rule.output, probe_.settle(with_value(cause.values, one.input, inside))[rule.output]);
  };
  return std::ranges::all_of(rule.thresholds, yields) && probe_.is_going();
}

LearnedRule Inhibitors::override_of(std::size_t output) const {
  const Output& fan = probe_.system().outputs[output];
  return {.output = output,
          .speed = fan.slowest,
          .curve = fan.pwm ? std::optional{DutyCurve{0, {{0, 0}}}} : std::nullopt};
}

bool Inhibitors::may_inhibit(std::size_t output, const Values& values) const {
  return std::ranges::any_of(overrides_, [&](const LearnedRule& rule) {
    return rule.output == output && std::ranges::any_of(values, [&](const auto& value) {
             return may_be_active(rule, value.first, value.second);
           });
  });
}

Stops Inhibitors::uninhibited(std::size_t output, std::size_t input, Stops stops) const {
  const double rest = probe_.system().inputs[input].rest;
  std::erase_if(stops, [&](const auto& stop) {
    return stop.first != rest && may_inhibit(output, {{input, stop.first}});
  });
  return stops;
}

SwitchState Inhibitors::other_switches(std::size_t output, SwitchState state) const {
  std::erase_if(state,
                [&](const auto& key) { return may_inhibit(output, {{key.first, key.second ? 0 : 1}}); });
  return state;
}

Values inhibiting_value(const LearnedRule& rule, const System& system) {
  if (rule.thresholds.empty()) return {{rule.to_start.begin()->first, rule.to_start.begin()->second ? 1 : 0}};
  const std::size_t input = rule.thresholds.front().input;
  Interval active = drivable_range(system.inputs[input]);
  for (const LearnedHysteresis& one : rule.thresholds)
    (one.rising ? active.low : active.high) = one.start.nominal;
  return {{input, active.middle()}};
}

}  // namespace fanbench
