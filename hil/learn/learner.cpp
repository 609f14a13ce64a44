#include "learn/learner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "learn/band_trials.hpp"

namespace fanbench {
namespace {

bool is_part_of(const SwitchState& part, const SwitchState& whole) {
  return std::ranges::includes(whole, part);
}

// The stops on one side of `rest`, from there outward.
Stops stops_from(double rest, bool upward, Stops stops) {
  std::erase_if(stops, [&](const auto& stop) { return upward ? stop.first <= rest : stop.first >= rest; });
  if (!upward) std::ranges::reverse(stops);
  return stops;
}

}  // namespace

Learner::Learner(EcmProbe& probe, const std::vector<std::size_t>& movable, LearnedSystem& learned)
    : probe_{probe},
      system_{probe.system()},
      learned_{learned},
      meter_{probe, learned},
      search_{probe, meter_},
      survey_{probe, movable},
      inhibitors_{probe, survey_, search_, learned} {}

void Learner::run(bool can_cycle_ignition) {
  survey_.take(learned_);
  if (probe_.is_going()) survey_.time_switches(meter_);
  for (std::size_t output = 0; output < system_.outputs.size() && probe_.is_going(); ++output)
    inhibitors_.find(output);
  for (const SwitchState& state : survey_.states()) {
    for (std::size_t output = 0; output < system_.outputs.size() && probe_.is_going(); ++output) {
      if (inhibitors_.may_inhibit(output, Values{state.begin(), state.end()})) continue;
      survey_.return_to_rest(state);
      system_.outputs[output].pwm ? learn_duties(state, output) : learn_speeds(state, output);
    }
  }
  widen_plain_rules();
  if (can_cycle_ignition && probe_.is_going()) time_boot();
}

// Each boundary between two neighbouring speeds that a sweep crossed is one threshold with its hysteresis.
void Learner::learn_speeds(const SwitchState& state, std::size_t output) {
  const Output& fan = system_.outputs[output];
  const auto at_rest = static_cast<std::size_t>(survey_.in(state).at_rest[output]);
  for (std::size_t speed = fan.speeds.size() - 1; speed > fan.slowest; --speed) {
    LearnedRule plain = rule_in(state, {.output = output, .speed = speed});
    const bool is_plain = speed <= at_rest;
    const auto is_as_at_rest = [&](const auto& stop) { return shows_in(plain, stop.second) == is_plain; };
    for (const auto& [index, all_stops] : survey_.in(state).sweeps) {
      const Input& input = system_.inputs[index];
      const Stops stops = inhibitors_.uninhibited(output, index, all_stops);
      for (const bool upward : {false, true}) {
        const Stops way = stops_from(input.rest, upward, stops);
        const auto first = std::ranges::find_if_not(way, is_as_at_rest);
        if (first == way.end()) continue;
        if (const auto back = std::find_if(first, way.end(), is_as_at_rest); back != way.end()) {
          probe_.doubt(fmt::format("{} changes back again further out, near {} {}", fan.name, input.name,
                                   input.format(back->first)));
        }
        const auto found = search_.measure(boundary_between(probe_, {output, index, speed}, stops,
                                                            is_plain ? first->first : input.rest,
                                                            is_plain ? input.rest : first->first));
        if (found && is_plain) plain.thresholds.push_back(*found);
        if (found && !is_plain)
          add(rule_in(state, {.output = output, .speed = speed, .thresholds = {*found}}));
        survey_.return_to_rest(state);
      }
    }
    if (is_plain && probe_.is_going()) add(plain);
  }
}

void Learner::learn_duties(const SwitchState& state, std::size_t output) {
  const double at_rest = survey_.in(state).at_rest[output];
  const std::size_t known = learned_.rules.size();
  for (const auto& [input, all_stops] : survey_.in(state).sweeps) {
    const Stops stops = inhibitors_.uninhibited(output, input, all_stops);
    const auto [least, most] =
        std::ranges::minmax(stops, {}, [output](const auto& stop) { return stop.second[output]; });
    if (most.second[output] - least.second[output] <= probe_.tolerance_of(output)) continue;
    if (const auto rule = search_.measure_curve(output, input, stops)) add(rule_in(state, *rule));
    survey_.return_to_rest(state);
  }
  if (probe_.is_going() && learned_.rules.size() == known && probe_.runs(output, at_rest))
    add(rule_in(state, {.output = output, .curve = DutyCurve{0, {{0, at_rest}}}}));
}

LearnedRule Learner::rule_in(const SwitchState& state, LearnedRule rule) const {
  rule.found_in = state;
  rule.to_start = rule.to_keep = inhibitors_.other_switches(rule.output, state);
  return rule;
}

void Learner::add(LearnedRule rule) {
  if (is_known(rule)) return;
  if (has_band(rule)) {
    if (!shows_in(rule, survey_.in(rule.found_in).at_rest)) learn_memory(rule);
    learn_memory_under_overrides(rule);
  }
  learned_.rules.push_back(std::move(rule));
}

// A faster rule can hide this one in another state of the switches, where it still runs. What it does
// there shows inside its hysteresis band, once the switch is turned back.
void Learner::learn_memory(LearnedRule& rule) {
  const BandValues band = values_around(rule.thresholds.front(), system_);
  const auto shows = [&](const Values& values) { return shows_in(rule, probe_.settle(values)); };

  const SwitchState switches = rule.to_start;
  for (const auto& [key, on] : switches) {
    const Values here{{key, on ? 1 : 0}}, there{{key, on ? 0 : 1}};
    survey_.return_to_rest(rule.found_in);
    shows(band.started);
    shows(band.inside);
    const bool shows_there = shows(there);
    if (!shows(here)) continue;

    survey_.return_to_rest(rule.found_in);
    shows(there);
    const bool shows_beyond = shows(band.started);
    shows(band.inside);
    const bool starts_there = shows(here);
    if (!probe_.is_going()) return;
    if (starts_there) rule.to_start.erase(key);
    rule.to_keep.erase(key);
    if (!shows_there || (!shows_beyond && starts_there)) rule.to_show[key] = on;
  }
}

// An override hides the rule in the same way, and the ECM may clear or freeze its latch meanwhile.
void Learner::learn_memory_under_overrides(LearnedRule& rule) {
  const BandValues band = values_around(rule.thresholds.front(), system_);
  const auto shows_after = [&](const std::vector<Values>& steps) {
    survey_.return_to_rest(rule.found_in);
    for (const Values& step : steps) probe_.settle(step);
    return shows_in(rule, probe_.levels()) || !probe_.is_going();
  };
  for (std::size_t i = 0; i < learned_.overrides.size(); ++i) {
    const Values active = inhibiting_value(learned_.overrides[i], system_);
    const std::size_t input = active.begin()->first;
    if (learned_.overrides[i].output != rule.output || band.inside.contains(input)) continue;
    const Values idle{{input, system_.inputs[input].rest}};
    if (!shows_after({band.started, band.inside, active, idle})) {
      rule.ended_by.push_back(i);
    } else if (!shows_after({band.released, active, band.started, band.inside, idle})) {
      rule.held_off_by.push_back(i);
    }
  }
}

// Speeds are learned fastest first, so a speed that the ECM skips is known too.
bool Learner::is_known(const LearnedRule& rule) const {
  const auto alike = [this](const LearnedHysteresis& a, const LearnedHysteresis& b) {
    const double slack = 3 * probe_.resolution_of(a.input);
    return a.input == b.input && a.rising == b.rising &&
           std::abs(a.start.nominal - b.start.nominal) <= slack &&
           std::abs(a.release.nominal - b.release.nominal) <= slack;
  };
  const auto gives_as_much = [&](const LearnedRule& known) {
    if (!rule.curve) return known.speed >= rule.speed;
    return known.curve->input == rule.curve->input &&
           std::ranges::all_of(rule.curve->points, [&](CurvePoint point) {
             return std::abs(interpolate(known.curve->points, point.x) - point.y) <=
                    system_.outputs[rule.output].pwm->tolerance / 2;
           });
  };
  return std::ranges::any_of(learned_.rules, [&](const LearnedRule& known) {
    return known.output == rule.output && gives_as_much(known) && is_part_of(known.to_start, rule.to_start) &&
           is_part_of(known.to_show, rule.to_start) &&
           std::ranges::equal(known.thresholds, rule.thresholds, alike);
  });
}

bool Learner::shows_in(const LearnedRule& rule, const Levels& levels) const {
  const double level = levels[rule.output];
  return rule.curve ? level > system_.outputs[rule.output].pwm->tolerance
                    : level >= static_cast<double>(rule.speed);
}

// A rule on switches alone need not name one that makes no difference.
void Learner::widen_plain_rules() {
  std::vector<LearnedRule> narrow = std::exchange(learned_.rules, {});
  for (LearnedRule& rule : narrow) {
    const bool plain = rule.thresholds.empty() && !rule.curve;
    for (const std::size_t key : plain ? survey_.switches() : std::vector<std::size_t>{}) {
      SwitchState wider = rule.to_start;
      wider.erase(key);
      const auto holds_in = [&](const SwitchState& state) {
        return !is_part_of(wider, state) || shows_in(rule, survey_.in(state).at_rest) ||
               inhibitors_.may_inhibit(rule.output, Values{state.begin(), state.end()});
      };
      if (std::ranges::all_of(survey_.states(), holds_in)) rule.to_start = wider;
    }
    if (!plain || !is_known(rule)) learned_.rules.push_back(std::move(rule));
  }
}

// With one rule of each input only just demanded, since that input's filter may start from anywhere.
void Learner::time_boot() {
  std::set<std::pair<std::size_t, std::size_t>> timed;
  if (!learned_.rules.empty()) probe_.announce("timing the boot");
  for (const LearnedRule& rule : learned_.rules) {
    Values values = survey_.rest_in(rule.found_in);
    std::size_t input = system_.inputs.size();
    if (!shows_in(rule, survey_.in(rule.found_in).at_rest) && !rule.thresholds.empty()) {
      const LearnedHysteresis& one = rule.thresholds.front();
      values[input = one.input] = one.rising ? one.start.range.high : one.start.range.low;
    } else if (rule.curve && rule.curve->points.size() > 1) {
      values[input = rule.curve->input] = std::ranges::max(rule.curve->points, {}, &CurvePoint::y).x;
    }
    if (!timed.emplace(rule.output, input).second) continue;
    const double least = probe_.settle(values)[rule.output] - probe_.tolerance_of(rule.output);
    meter_.time_boot(rule.output, [&](const Levels& levels) { return levels[rule.output] >= least; });
  }
}

}  // namespace fanbench
