#include "generate/dry_run.hpp"

#include <array>
#include <bit>
#include <utility>

#include "bench/range_walk.hpp"
#include "generate/ideal_pins.hpp"
#include "generate/rule_parts.hpp"

namespace fanbench {
namespace {

using namespace std::chrono_literals;

// About what a bench takes to get from one step to the next.
constexpr Micros kStepGap = 30ms;

PullUpRange opposite_range(PullUpRange range) {
  return range == PullUpRange::Hot ? PullUpRange::Cold : PullUpRange::Hot;
}

InputChanged in_both_ranges(const System& system, std::size_t index, double pin, double value) {
  const Input& input = system.inputs[index];
  const Interval range =
      Interval::between(input.value_at(pin, PullUpRange::Hot), input.value_at(pin, PullUpRange::Cold));
  return {.input = index, .value = value, .range = range, .ambiguous = true};
}

}  // namespace

Micros timer_slack(Micros elapsed) {
  return std::chrono::ceil<std::chrono::duration<int, std::deci>>(300ms + elapsed / 50);
}

DryRun::DryRun(const System& system)
    : system_{system},
      oracle_{system},
      ignition_{system.ignition()},
      positions_(system.inputs.size()),
      pins_(system.inputs.size()),
      ranges_(system.inputs.size()),
      speeds_(system.outputs.size()),
      horizon_{system.timing.boot + system.timing.response + system.timing.power_down} {
  for (const Output& output : system.outputs) histories_.emplace_back(output, system.timing.response);
  for (std::size_t i = 0; i < latch_count(system); ++i) {
    const Latch& latch = latch_at(system, i);
    horizon_ += latch.after + latch.linger + latch.at_least + latch.at_most.value_or(0us);
  }
}

Sequel DryRun::play(const Move& move, Ecm* ecm) {
  ecm_ = ecm;
  Sequel sequel;
  const Micros began = now_;
  if (ecm_ == nullptr) sequel.before = allowed_now();
  if (!std::exchange(started_, true)) {
    power_up(move.to);
  } else if (!move.to.empty()) {
    apply(move.to);
  }
  const Micros origin = now_;
  if (ecm_ == nullptr) {
    sequel.stretches.push_back({{}, allowed_now()});
    // After a power-up or a range walk, the ECM may be anywhere that is allowed now.
    if (origin > began + kStepGap) sequel.before = allowed_now();
  }
  sequel.settled = sequel.answered = std::max(moved_at_ + system_.timing.response - origin, 0us);
  const Micros limit = origin + move.cut.value_or(horizon_);
  while (oracle_.next_deadline() <= limit) run_until(oracle_.next_deadline(), &sequel, origin);
  sequel.settled = std::max(sequel.settled, now_ - origin);

  const Micros slack = sequel.settled > sequel.answered ? timer_slack(sequel.settled) : 0us;
  sequel.length = move.cut.value_or(sequel.settled + slack + std::max(move.dwell, shortest_look(system_)));
  run_until(origin + sequel.length, &sequel, origin);
  return sequel;
}

// A duty is known only a period after it was decided, and takes a period to read.
Micros shortest_look(const System& system) {
  Micros look = 1s;
  for (const Output& output : system.outputs) {
    if (output.pwm)
      look = std::max<Micros>(
          look, std::chrono::ceil<std::chrono::seconds>(from_seconds(3.5 / output.pwm->frequency.range.low)));
  }
  return look;
}

std::string DryRun::state() const {
  std::string state;
  for (std::size_t i = 0; i < positions_.size(); ++i) {
    const auto bytes = std::bit_cast<std::array<char, sizeof(double)>>(positions_[i].value + 0.0);
    state.append(bytes.begin(), bytes.end());
    state += static_cast<char>(positions_[i].wire);
    state += ranges_[i] ? static_cast<char>(*ranges_[i]) : '?';
  }
  for (std::size_t i = 0; i < latch_count(system_); ++i) oracle_.latch(i).append_memory(state);
  if (is_timing()) state += std::to_string((oracle_.next_deadline() - now_) / 1s);
  return state;
}

void DryRun::power_up(const Positions& start) {
  for (std::size_t i = 0; i < positions_.size(); ++i)
    place(i, {i == ignition_ || is_clutch_feedback(system_, i) ? 0 : system_.inputs[i].rest});
  watch_ecm();
  run_until(now_ + kStepGap);
  for (const auto& [input, position] : start) {
    if (input != ignition_) place(input, position);
  }
  watch_ecm();
  run_until(now_ + kStepGap);
  if (ignition_) place(*ignition_, {1});
  watch_ecm();
  run_until(now_ + system_.timing.boot);
  if (std::ranges::none_of(system_.inputs, [](const Input& input) { return input.dual_range().has_value(); }))
    return;
  walk_ranges();
  run_until(now_ + system_.timing.response);
}

void DryRun::apply(const Positions& positions) {
  run_until(now_ + kStepGap);
  const bool was_on = !ignition_ || positions_[*ignition_].value != 0;
  for (const auto& [input, position] : positions) place(input, position);
  const bool is_on = !ignition_ || positions_[*ignition_].value != 0;
  bool must_boot = false;
  for (std::size_t i = 0; i < positions_.size() && is_on && !was_on; ++i) {
    if (!system_.inputs[i].dual_range()) continue;
    must_boot = true;
    ranges_[i].reset();
    place(i, positions_[i]);
  }
  watch_ecm();
  if (must_boot) run_until(now_ + system_.timing.boot);
  if (is_on) walk_ranges();
}

void DryRun::place(std::size_t index, Position position) {
  const Input& input = system_.inputs[index];
  const double pin = pin_for(input, position);
  positions_[index] = position;
  const bool intact = position.wire == WireState::Intact;
  if (input.dual_range() &&
      (!intact || std::abs(position.value - input.dual_range()->shift) < RangeWalk::kMargin))
    ranges_[index].reset();
  if (input.dual_range() && intact && ranges_[index] != input.pull_up_at(position.value))
    return put(in_both_ranges(system_, index, pin, position.value), pin);
  const double value = intact ? position.value : input.range().clamp(input.value_at(pin));
  put({.input = index, .wire = position.wire, .value = value}, pin);
}

void DryRun::put(InputChanged change, double pin) {
  oracle_.change(Window::at(now_), change);
  pins_[change.input] = pin;
  moved_at_ = now_;
}

// As RangeWalk does on a bench.
void DryRun::walk_ranges() {
  std::vector<std::size_t> walkers;
  for (std::size_t i = 0; i < positions_.size(); ++i) {
    const Input& input = system_.inputs[i];
    const auto [value, wire] = positions_[i];
    if (input.dual_range() && wire == WireState::Intact && ranges_[i] != input.pull_up_at(value) &&
        std::abs(value - input.dual_range()->shift) >= RangeWalk::kMargin) {
      walkers.push_back(i);
    }
  }
  if (walkers.empty()) return;
  for (const bool mild : {false, true}) {
    for (const std::size_t i : walkers) {
      const Input& input = system_.inputs[i];
      const PullUpRange wanted = input.pull_up_at(positions_[i].value);
      const double value =
          input.dual_range()->shift + (wanted == PullUpRange::Hot ? 1 : -1) * RangeWalk::kOvershoot;
      const double pin = input.signal_at(value, mild ? wanted : opposite_range(wanted));
      put(mild ? InputChanged{.input = i, .value = value} : in_both_ranges(system_, i, pin, value), pin);
      ranges_[i] = wanted;
    }
    watch_ecm();
    run_until(now_ + system_.timing.response);
  }
  for (const std::size_t i : walkers) place(i, positions_[i]);
  watch_ecm();
}

void DryRun::run_until(Micros end, Sequel* sequel, Micros origin) {
  while (now_ < end) {
    now_ = std::min({end, oracle_.next_deadline(),
                     ecm_ != nullptr ? std::max(ecm_->next_deadline(), now_ + 1us) : kNever});
    oracle_.advance(now_);
    if (ecm_ != nullptr) {
      if (ecm_->next_deadline() <= now_) std::ignore = ecm_->advance(now_, pins_);
      for (std::size_t i = 0; i < system_.outputs.size(); ++i) broken_ = broken_ || !is_allowed(i);
    } else if (sequel != nullptr && allowed_now() != sequel->stretches.back().allowed) {
      sequel->stretches.push_back({now_ - origin, allowed_now()});
    }
  }
}

void DryRun::watch_ecm() {
  if (ecm_ != nullptr) std::ignore = ecm_->advance(now_, pins_);
}

// As RulesCheck judges on a bench.
bool DryRun::is_allowed(std::size_t index) {
  const Output& output = system_.outputs[index];
  const Allowed& allowed = oracle_.allowed(index);
  const auto lines = ecm_->lines();
  OutputHistory& history = histories_[index];
  if (output.pwm) {
    const double duty = 100 * lines[output.lines.front()].active;
    history.note_duty(duty, now_);
    // A bench reads a duty no finer than this.
    constexpr double kReadingError = 0.2;
    return allowed.duty.widened(kReadingError).contains(duty) ||
           (allowed.or_released && duty <= output.pwm->tolerance) || history.has_paid(allowed);
  }
  const auto speed = output.speed_of(pattern_on(output, lines));
  if (!speed) return false;
  if (const auto before = std::exchange(speeds_[index], speed); before && before != speed) {
    history.note_speed_change(*before, *speed, now_);
    if (*speed > *before && has_bit(allowed.no_return, *speed)) return false;
  }
  return has_bit(allowed.speeds, *speed) || history.has_paid(allowed);
}

std::vector<Allowed> DryRun::allowed_now() const {
  std::vector<Allowed> allowed;
  for (std::size_t i = 0; i < system_.outputs.size(); ++i) allowed.push_back(oracle_.allowed(i));
  return allowed;
}

DryRun after_moves(const System& system, const std::vector<Move>& moves) {
  DryRun dry_run{system};
  for (const Move& move : moves) dry_run.play(move);
  return dry_run;
}

bool breaks_rules(const System& system, Ecm& ecm, const StimulusSequence& sequence) {
  DryRun dry_run{system};
  return std::ranges::any_of(sequence.moves, [&](const Move& move) {
    dry_run.play(move, &ecm);
    return dry_run.saw_rules_broken();
  });
}

}  // namespace fanbench
