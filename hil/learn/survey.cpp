#include "learn/survey.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <tuple>

#include "generate/axis.hpp"

namespace fanbench {
namespace {

constexpr int kStopsInSweep = 8, kHalvingsOfShaftSpeed = 9;

std::string describe_level(const Output& output, double level) {
  return output.pwm ? format_number(level, 1) + " %" : output.speeds[static_cast<std::size_t>(level)].name;
}

// "fan off at ect -21..97 C, low at 105 C"
std::string describe_stops(const Stops& stops, std::size_t input, std::size_t output, const System& system) {
  std::vector<std::string> stretches;
  for (auto first = stops.begin(); first != stops.end();) {
    const double level = first->second[output];
    const auto end = std::find_if(
        first, stops.end(), [&](const auto& stop) { return std::abs(stop.second[output] - level) > 0.5; });
    const Unit& unit = system.inputs[input].unit;
    stretches.push_back(fmt::format("{} at {}", describe_level(system.outputs[output], level),
                                    end == first + 1 ? format_value(first->first, unit)
                                                     : format_range({first->first, (end - 1)->first}, unit)));
    first = end;
  }
  return fmt::format("{}", fmt::join(stretches, ", "));
}

}  // namespace

Survey::Survey(EcmProbe& probe, const std::vector<std::size_t>& movable)
    : probe_{probe}, system_{probe.system()} {
  for (const std::size_t input : movable)
    (system_.inputs[input].is_switch() ? switches_ : quantities_).push_back(input);
  for (std::size_t turned = 0; turned < std::size_t{1} << switches_.size(); ++turned) {
    SwitchState& state = states_.emplace_back();
    for (std::size_t i = 0; i < switches_.size(); ++i)
      state[switches_[i]] = (system_.inputs[switches_[i]].rest != 0) != has_bit(turned, i);
  }
}

void Survey::take(LearnedSystem& learned) {
  for (const SwitchState& state : states_) {
    const std::string condition = while_switches(state, system_);
    const auto note = [&](const std::string& where, const auto& describe) {
      for (std::size_t i = 0; i < system_.outputs.size() && probe_.is_going(); ++i)
        learned.sweeps.push_back(
            fmt::format("{} {}{}: {}", system_.outputs[i].name, where, condition, describe(i)));
    };
    probe_.announce("watching the outputs at rest" + condition);
    if (!seen_.empty()) return_to_rest(states_.front());
    InState& seen = seen_[state];
    // The first time, this also waits out a slow boot.
    seen.at_rest = probe_.step(rest_in(state));
    note("at rest",
         [&](std::size_t output) { return describe_level(system_.outputs[output], seen.at_rest[output]); });
    for (const std::size_t input : quantities_) {
      probe_.announce(fmt::format("timing and sweeping {}{}", system_.inputs[input].name, condition));
      const Stops& stops = seen.sweeps[input] = sweep(input);
      note("against " + system_.inputs[input].name,
           [&](std::size_t output) { return describe_stops(stops, input, output, system_); });
    }
  }
}

Stops Survey::sweep(std::size_t input) {
  const double rest = system_.inputs[input].rest;
  const Interval range = drivable_range(system_.inputs[input]);
  const Levels at_rest = probe_.levels();
  Stops stops{{rest, at_rest}};
  // The smaller step comes first: one that gets no answer leaves a filter astray, with the dwell still short.
  std::array ends{range.low, range.high};
  std::ranges::sort(ends, {}, [&](double end) {
    return std::abs(system_.inputs[input].signal_at(end) - system_.inputs[input].signal_at(rest));
  });
  for (const double end : ends) {
    if (std::abs(end - rest) <= probe_.resolution_of(input)) continue;
    // Until one is answered, a large step comes first, so that the stops are held for long enough.
    if (!answered_.contains(input) && probe_.differs(probe_.step({{input, end}}), at_rest)) {
      probe_.step({{input, rest}}, at_rest);
      answered_.insert(input);
    }
    probe_.return_to({{input, rest}}, at_rest);
    for (const double value : stops_toward(input, end))
      stops.emplace_back(value, probe_.settle({{input, value}}));
    probe_.return_to({{input, rest}}, at_rest);
  }
  std::ranges::sort(stops);
  return stops;
}

std::vector<double> Survey::stops_toward(std::size_t index, double end) const {
  const Input& input = system_.inputs[index];
  std::vector<double> values;
  for (int stop = 1; stop <= kStopsInSweep; ++stop)
    values.push_back(std::lerp(input.rest, end, static_cast<double>(stop) / kStopsInSweep));
  // Cranking takes up only a sliver of an engine's range, just above standstill.
  if (input.unit.dimension == Dimension::Rotation) {
    const double first = std::max(input.rest, end) / kStopsInSweep;
    for (int halvings = 1; halvings <= kHalvingsOfShaftSpeed; ++halvings) {
      const double value = std::ldexp(first, -halvings);
      if (Interval::between(input.rest, end).contains(value) && value > 2 * probe_.resolution_of(index))
        values.push_back(value);
    }
  }
  std::ranges::sort(values, {}, [&](double value) { return std::abs(value - input.rest); });
  return values;
}

void Survey::time_switches(ResponseMeter& meter) {
  std::set<std::tuple<std::size_t, std::size_t, long, long>> timed;
  const auto time = [&](std::size_t key, const Values& values, const Levels& off, const Levels& on) {
    for (std::size_t output = 0; output < off.size(); ++output) {
      const double tolerance = probe_.tolerance_of(output);
      if (std::abs(off[output] - on[output]) <= 2 * tolerance) continue;
      if (!timed.emplace(key, output, std::lround(off[output]), std::lround(on[output])).second) continue;
      const auto side = [&](double position, double level) {
        return Side{[=](const Levels& levels) { return std::abs(levels[output] - level) <= tolerance; },
                    position, position, position};
      };
      probe_.settle(values);
      meter.time({output, key, side(0, off[output]), side(1, on[output])});
      return_to_rest(states_.front());
    }
  };
  for (const std::size_t key : switches_) {
    probe_.announce("timing the answer to " + system_.inputs[key].name);
    for (const SwitchState& state : states_) {
      if (state.at(key)) continue;
      SwitchState turned = state;
      turned[key] = true;
      const InState &off = in(state), &on = in(turned);
      time(key, rest_in(state), off.at_rest, on.at_rest);
      // Only the ends of a sweep are surely outside every hysteresis band.
      for (const auto& [input, stops] : off.sweeps) {
        for (const std::size_t end : {std::size_t{0}, stops.size() - 1}) {
          time(key, with_value(rest_in(state), input, stops[end].first), stops[end].second,
               on.sweeps.at(input)[end].second);
        }
      }
    }
  }
}

Values Survey::rest_in(const SwitchState& state) const {
  Values values;
  for (const auto& [input, on] : state) values[input] = on ? 1 : 0;
  for (const std::size_t input : quantities_) values[input] = system_.inputs[input].rest;
  return values;
}

void Survey::return_to_rest(const SwitchState& state) { probe_.return_to(rest_in(state), in(state).at_rest); }

}  // namespace fanbench
