#include "bench/bench.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/overloaded.hpp"

namespace fanbench {
namespace {

using namespace std::chrono_literals;

// Time for a few frames to reach a board, so that values set together are applied together.
constexpr Micros kLead = 20ms;
// The queue is topped up at every report, so it never holds less than 300 ms.
constexpr Micros kLookahead = 410ms;
constexpr Micros kLongestWait = 110ms;
// Drivers report their own silence sooner; this is for one that hangs all the same.
constexpr Micros kSilenceLimit = 2500ms;
// kLead and the supply's guard, with room for a frame to be sent again.
constexpr Micros kStepGap = 100ms;
// A board closes a steady stretch of a PWM line only at its next status.
constexpr Micros kPwmReportGap = 100ms;
constexpr Micros kSupplyRiseLimit = 500ms;

std::optional<std::size_t> choose_master(Rig& rig, const Wiring& wiring) {
  std::vector<Terminal> terminals = wiring.lines;
  for (const auto& input : wiring.inputs) {
    if (input) terminals.push_back(*input);
  }
  for (const Terminal& terminal : terminals) {
    if (rig.devices()[terminal.device].device->info().keeps_time) return terminal.device;
  }
  return std::nullopt;
}

}  // namespace

Bench::Bench(Rig& rig, const System& system, Wiring wiring, ScanNeeds scan)
    : rig_{rig},
      devices_{rig.devices()},
      host_{rig.clock()},
      system_{system},
      wiring_{std::move(wiring)},
      scan_{std::move(scan)},
      clock_{rig, choose_master(rig, wiring_)},
      scheduler_{system, wiring_, rig, clock_},
      states_(rig.devices().size()) {
  assign_channels();
}

void Bench::assign_channels() {
  for (std::size_t i = 0; i < system_.inputs.size(); ++i) {
    const auto& path = scheduler_.path(i);
    if (!path) continue;
    const Input& input = system_.inputs[i];
    const Level safe{.value = i == system_.ignition() ? 0 : input.rest};
    states_[path->terminal().device].uses.push_back({path->terminal().channel, input.name, input.signal,
                                                     base_unit(input.unit.dimension),
                                                     path->drive_for(safe, input.pull_up_at(input.rest))});
  }
  for (const Output& output : system_.outputs) {
    for (const std::size_t line : output.lines) {
      DeviceState& state = states_[wiring_.lines[line].device];
      ChannelUse use{.channel = wiring_.lines[line].channel, .signal = system_.lines[line]};
      if (output.pwm) {
        use.active_high = output.pwm->active_high;
        use.longest_period = from_seconds(1 / output.pwm->frequency.range.low);
      }
      // A line is steady only after 1.5 periods, and may stay just under that at three levels in a row.
      if (output.pwm) state.timeout = std::max(state.timeout, 9 * use.longest_period / 2 + kPwmReportGap);
      state.uses.push_back(std::move(use));
    }
  }
  for (std::size_t i = 0; i < states_.size(); ++i) {
    DeviceState& state = states_[i];
    const DeviceInfo& info = devices_[i].device->info();
    state.watches_supply = watches_coil_supply(wiring_, i, info);
    state.in_use = !state.uses.empty() || state.watches_supply ||
                   (devices_[i].device->scan_tool() != nullptr && scan_.any());
    state.timeout += info.poll_period + info.longest_wait;
    if (state.in_use) longest_step_gap_ = std::max(longest_step_gap_, state.timeout);
    state.timeout += kSilenceLimit;
  }
  longest_step_gap_ += kStepGap + system_.timing.changeover + system_.timing.glitch;
}

void Bench::arm() {
  for (std::size_t i = 0; i < states_.size(); ++i) {
    if (!states_[i].in_use) continue;
    states_[i].heard_at = host_.now();
    Device& device = *devices_[i].device;
    if (ScanTool* tool = device.scan_tool()) tool->watch(scan_);
    device.arm(states_[i].uses);
  }
}

Micros Bench::longest_of(Micros (Device::*figure)() const) const {
  Micros longest{};
  for (std::size_t i = 0; i < states_.size(); ++i) {
    if (states_[i].in_use) longest = std::max(longest, (*devices_[i].device.*figure)());
  }
  return longest;
}

Micros Bench::replan(Micros deadline, bool unhurried) {
  const Micros time = std::max(clock_.now(), covered_) + kLead + longest_of(&Device::command_delay) +
                      (unhurried ? longest_of(&Device::resend_time) : Micros{});
  scheduler_.replan(time, deadline);
  return time;
}

void Bench::feed() {
  // On a slow link a stimulus may wait for the frames before it to go there and back, and then go itself.
  scheduler_.feed(clock_.now() + kLookahead + 3 * longest_of(&Device::command_delay), unwired_);
  for (Event& event : unwired_) take_applied(std::get<InputChanged>(event.what), event.at);
  unwired_.clear();
}

void Bench::pump(Micros needed, std::vector<Event>& events) {
  if (fault_) return;
  if (armed_) {
    feed();
    for (std::size_t i = 0; i < states_.size() && needed < kNever; ++i) {
      DeviceState& state = states_[i];
      // Having reached it on its own clock, a device may still fall short by the error of the mapping.
      const Micros wanted = std::max(needed + Evidence::kSupplyGuard, state.covered.value_or(Micros{}) + 1us);
      if (!state.in_use || wanted == state.asked_for ||
          state.covered > needed + Evidence::kSupplyGuard + 50ms)
        continue;
      state.asked_for = wanted;
      devices_[i].device->report_at(clock_.to_device_latest(i, wanted));
    }
  }
  const Micros before = least_covered();
  const Micros next = poll_devices();
  if (!fault_ && least_covered() == before) {
    host_.wait_until(std::min(next, host_.now() + kLongestWait));
    poll_devices();
  }
  look_for_silence();
  // After a pause of the host, the devices may have covered time for which nothing is queued yet.
  if (armed_ && !fault_ && least_covered() >= scheduler_.fed_until()) feed();
  if (!armed_ && !fault_ && least_covered() > -kNever) start_time();
  if (!armed_) return;
  for (std::size_t i = 0; i < states_.size(); ++i) look_for_overdue(i, states_[i].covered_on_device);
  covered_ = evidence_.release(std::min(least_covered(), trusted_until_ + Evidence::kSupplyGuard), events);
}

Micros Bench::poll_devices() {
  Micros next = kNever;
  for (std::size_t i = 0; i < states_.size(); ++i) {
    if (!states_[i].in_use || states_[i].faulted) continue;
    reports_.clear();
    next = std::min(next, devices_[i].device->poll(reports_));
    for (const Report& report : reports_) take(i, report);
  }
  if (auto broken = rig_.ecm_fault()) fail("ECM program", std::move(*broken));
  return next;
}

Micros Bench::least_covered() const {
  Micros least = kNever;
  for (const DeviceState& state : states_) {
    if (state.in_use) least = std::min(least, state.covered.value_or(-kNever));
  }
  return least;
}

void Bench::start_time() {
  const Micros zero = clock_.now();
  clock_.restart_at(zero);
  for (DeviceState& state : states_) {
    if (state.covered) *state.covered -= zero;
  }
  armed_ = true;
  for (const auto& [device, report] : std::exchange(early_reports_, {})) take(device, report);
}

void Bench::take(std::size_t device, const Report& report) {
  DeviceState& state = states_[device];
  if (const auto* covered = std::get_if<report::Covered>(&report)) {
    const Micros until = clock_.from_device(device, Window::at(covered->until)).earliest;
    if (until > state.covered) state.heard_at = host_.now();
    state.covered = std::max(state.covered.value_or(until), until);
    state.covered_on_device = covered->until;
    return;
  }
  if (const auto* fault = std::get_if<report::Fault>(&report)) {
    state.faulted = true;
    return fail(devices_[device].name, fault->message);
  }
  if (!armed_) {
    early_reports_.emplace_back(device, report);
    return;
  }
  const auto when = [&](Window at) { return clock_.from_device(device, at); };
  std::visit(
      Overloaded{
          [&](const report::Applied& applied) {
            look_for_overdue(device, unapplied_until(applied.at, devices_[device].device->info()));
            if (const auto change = scheduler_.applied(device, applied.id))
              take_applied(*change, when(applied.at));
          },
          [&](const report::Line& edge) {
            if (const auto line = line_at({device, edge.channel}))
              evidence_.add({when(edge.at), LineChanged{*line, edge.grounded}});
          },
          [&](const report::Pwm& pwm) {
            take_duty({device, pwm.channel}, pwm, when(pwm.span), when(pwm.chosen));
          },
          [&](const report::CoilSupply& supply) { take_supply(device, supply.present, when(supply.at)); },
          [&](const report::ScanValue& scanned) {
            for (std::size_t i = 0; i < system_.inputs.size(); ++i) {
              if (system_.inputs[i].pid == scanned.pid)
                evidence_.add({when(scanned.at), ValueReported{i, scanned.value}});
            }
          },
          [&](const report::TroubleCodes& read) {
            auto codes = read.codes;
            std::ranges::sort(codes);
            evidence_.add({when(read.at), CodesReported{std::move(codes)}});
          },
          [&](const report::ScanMissed& missed) {
            evidence_.add({when(missed.at), ReadingMissed{missed.pid, missed.cause}});
          },
          [](const auto&) {}},
      report);
}

// With no coil supply an active-low line reads as active, so a span that overlaps a loss is no reading.
void Bench::take_duty(Terminal terminal, const report::Pwm& pwm, Window span, Window chosen) {
  if (span.earliest < sighted_since_ + Evidence::kSupplyGuard) {
    if (fault_) trusted_until_ = std::min(trusted_until_, span.earliest);
    return;
  }
  const auto line = line_at(terminal);
  for (std::size_t i = 0; line && i < system_.outputs.size(); ++i) {
    if (!has_bit(system_.outputs[i].line_mask(), *line)) continue;
    scheduler_.note_duty(i, pwm.duty);
    evidence_.add({span, DutyRead{i, pwm.duty, pwm.hertz, chosen - span.earliest}});
  }
}

void Bench::take_applied(const InputChanged& change, Window at) {
  if (change.input == system_.ignition()) {
    ignition_on_since_ = change.value != 0 ? ignition_on_since_.value_or(at.latest) : std::optional<Micros>{};
  }
  if (change.cause != InputChanged::Cause::Background) last_applied_ = std::max(last_applied_, at.earliest);
  evidence_.add({at, change});
}

void Bench::take_supply(std::size_t device, bool present, Window at) {
  if (!states_[device].watches_supply) return;
  states_[device].supply_present = present;
  if (std::ranges::all_of(states_, &DeviceState::supply_present) == (sighted_since_ < kNever)) return;
  sighted_since_ = present ? at.latest : kNever;
  if (present) return evidence_.add({Window::at(at.latest + Evidence::kSupplyGuard), SightChanged{true}});

  const auto ignition = system_.ignition();
  const bool key_off =
      ignition && (!ignition_on_since_ || scheduler_.source(*ignition).at(at.latest + kLead).value == 0);
  if (rig_.setup().coils_die_with_ignition && key_off) {
    return evidence_.add({Window::at(evidence_.before_loss(at)), SightChanged{false}});
  }
  fail(devices_[device].name,
       "the coil supply is down, so every line reads as grounded; check its fuse and wiring, or say "
       "'coil_supply: ignition' in the bench file if the coils die with the ignition",
       evidence_.before_loss(at));
}

void Bench::look_for_silence() {
  for (std::size_t i = 0; i < states_.size(); ++i) {
    const DeviceState& state = states_[i];
    if (!state.in_use) continue;
    const std::string& name = devices_[i].name;
    if (host_.now() - state.heard_at > state.timeout) fail(name, "it has stopped reporting");
    if (!state.supply_present && ignition_on_since_ &&
        state.covered > *ignition_on_since_ + kSupplyRiseLimit) {
      fail(name, "the coil supply did not come up with the ignition");
    }
  }
}

void Bench::look_for_overdue(std::size_t device, Micros device_time) {
  if (auto overdue = scheduler_.overdue(device, device_time))
    fail(devices_[device].name, std::move(overdue->message), overdue->trusted_until);
}

void Bench::fail(std::string device, std::string message, Micros trusted_until) {
  trusted_until_ = std::min(trusted_until_, trusted_until);
  if (!fault_) fault_ = {std::move(device), std::move(message)};
}

std::optional<std::size_t> Bench::line_at(Terminal terminal) const {
  const auto found = std::ranges::find(wiring_.lines, terminal);
  if (found == wiring_.lines.end()) return std::nullopt;
  return found - wiring_.lines.begin();
}

void Bench::clear_codes() {
  for (std::size_t i = 0; i < states_.size(); ++i) {
    ScanTool* tool = devices_[i].device->scan_tool();
    if (states_[i].in_use && tool != nullptr) tool->clear_codes();
  }
}

std::vector<std::string> Bench::go_safe() {
  const auto device = [this](std::size_t i) -> Device& { return *devices_[i].device; };
  const auto is_pending = [&](std::size_t i) {
    return states_[i].in_use && !states_[i].faulted && !device(i).is_safe();
  };
  Micros limit = host_.now();
  for (std::size_t i = 0; i < states_.size(); ++i) {
    if (!states_[i].in_use) continue;
    device(i).go_safe();
    limit = std::max(limit, host_.now() + states_[i].timeout);
  }
  armed_ = false;
  for (;;) {
    const Micros next = poll_devices();
    bool pending = false;
    for (std::size_t i = 0; i < states_.size(); ++i) pending = pending || is_pending(i);
    if (!pending || host_.now() >= limit) break;
    host_.wait_until(std::min({next, limit, host_.now() + kLongestWait}));
  }
  std::vector<std::string> unconfirmed;
  for (std::size_t i = 0; i < states_.size(); ++i) {
    const bool drives =
        std::ranges::any_of(wiring_.inputs, [i](const auto& input) { return input && input->device == i; });
    if (drives && !device(i).is_safe() && !device(i).info().goes_safe_alone)
      unconfirmed.push_back(devices_[i].name);
  }
  return unconfirmed;
}

}  // namespace fanbench
