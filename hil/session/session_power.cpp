// How a session powers the ECM up and down.
#include "session/session.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanbench {

using namespace std::chrono_literals;

Outcome Session::arm() {
  bench_.arm();
  Outcome outcome = Outcome::Done;
  while (outcome == Outcome::Done && !bench_.is_armed()) outcome = pump(kNever);
  return outcome;
}

Outcome Session::power_up() {
  judge_.start_step(0, "power up");
  Outcome outcome = arm();
  const auto ignition = system_.ignition();
  std::vector<Setting> inputs;
  bool key_on = ignition.has_value();
  for (const Setting& setting : scenario_.start) {
    if (setting.input != ignition) {
      inputs.push_back(setting);
    } else {
      key_on = std::get<Quantity>(setting.to).value != 0;
    }
  }
  if (outcome == Outcome::Done) outcome = apply(inputs);
  if (outcome != Outcome::Done) return outcome;
  if (scenario_.follow_rules) judge_.follow_rules(scenario_.follow_rules_place.line);

  const Micros start = bench_.replan();
  if (key_on) bench_.scheduler().edit(*ignition).hold({.value = 1});
  outcome = finish_stimuli(0);
  if (outcome != Outcome::Done) return outcome;
  // The walk of a dual-range input runs past the boot, and ends on a jump that the ECM has yet to answer.
  const Timing& timing = system_.timing;
  const bool walked = bench_.scheduler().busy_until() > start + timing.boot;
  pacing_ = Pacing::Checked;
  return watch(walked ? timing.response : timing.boot);
}

Outcome Session::await_power_down() {
  Outcome outcome = arm();
  if (outcome == Outcome::Done) outcome = apply({});
  if (outcome == Outcome::Done) outcome = watch(system_.timing.power_down);
  Micros longest_timer{};
  for (const Rule& rule : system_.rules) {
    longest_timer = std::max({longest_timer, rule.at_most.value_or(0us), rule.at_least, rule.linger});
  }
  if (outcome == Outcome::Done) outcome = watch(longest_timer, [this] { return grounded_lines() == 0; });
  powered_down_ = outcome == Outcome::Done;
  return outcome;
}

Outcome Session::power_down() {
  if (fault_) return Outcome::BenchFault;
  // A failure on the way down counts, but must not keep the ECM from powering down.
  if (findings().failure_count() > 0 && !options_.keep_going) judge_.stop_following_rules(false);
  options_.keep_going = true;
  pacing_ = Pacing::Free;
  judge_.drop_checks();
  judge_.start_step(0, "power down");
  judge_.findings().set_note({});

  const auto ignition = system_.ignition();
  Scheduler& scheduler = bench_.scheduler();
  const Micros start = bench_.replan();
  for (std::size_t i = 0; i < system_.inputs.size(); ++i) {
    Source& source = scheduler.edit(i);
    source = Source{i == ignition ? source.plain_at(start) : Level{.value = system_.inputs[i].rest}};
  }
  scheduler.set_clutch(ClutchState::Healthy);
  Outcome outcome = finish_stimuli(0);
  if (outcome == Outcome::Done) outcome = watch(system_.timing.response);
  if (ignition && scheduler.path(*ignition)) {
    if (outcome == Outcome::Done) outcome = apply({{*ignition, Quantity{}}});
    if (outcome == Outcome::Done) outcome = watch(system_.timing.power_down);
    if (outcome != Outcome::Done) return outcome;
    for (std::size_t line = 0; line < system_.lines.size(); ++line) {
      if (!has_bit(grounded_lines(), line)) continue;
      note(Noted::Kind::Warning,
           fmt::format("{} is still grounded {} after ignition off", system_.lines[line],
                       format_duration(system_.timing.power_down)));
    }
    powered_down_ = grounded_lines() == 0;
  } else {
    powered_down_ = outcome == Outcome::Done;
  }
  if (outcome == Outcome::Done) judge_.stop_following_rules(true);
  return outcome;
}

Pattern Session::grounded_lines() const {
  Pattern grounded = 0;
  for (std::size_t i = 0; i < system_.outputs.size(); ++i) {
    const Shown& shown = observed().shown(i);
    grounded |= shown.duty > 0 ? system_.outputs[i].line_mask() : shown.pattern;
  }
  return grounded;
}

}  // namespace fanbench
