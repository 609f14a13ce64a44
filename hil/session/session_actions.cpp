// What the steps' actions are made of.
#include <algorithm>

#include "base/overloaded.hpp"
#include "session/session.hpp"

namespace fanbench {

using namespace std::chrono_literals;

Outcome Session::perform(const Step& step, bool manual, const std::function<Outcome()>& action) {
  if (fault_) return Outcome::BenchFault;
  judge_.start_step(manual ? 0 : step.place.line, step.text, manual);
  const bool is_passive =
      std::holds_alternative<WaitStep>(step.action) || std::holds_alternative<ExpectStep>(step.action);
  if (!is_passive || !step.note.empty()) judge_.findings().set_note(step.note);
  const std::size_t failures = findings().failure_count();
  if (manual) pacing_ = Pacing::Free;
  pacing_after_step_ = Pacing::Timed;
  Outcome outcome = action();
  pacing_ = pacing_after_step_;
  if (outcome == Outcome::Done && findings().failure_count() > failures) outcome = Outcome::Failed;
  if (outcome == Outcome::Failed || outcome == Outcome::Interrupted) hold_everything();
  return outcome;
}

Outcome Session::apply(const std::vector<Setting>& settings) {
  Scheduler& scheduler = bench_.scheduler();
  start_stimulus();
  for (const Setting& setting : settings) {
    if (system_.clutch && setting.input == system_.clutch->feedback) {
      const auto* state = std::get_if<ClutchState>(&setting.to);
      scheduler.set_clutch(state != nullptr ? std::optional{*state} : std::nullopt);
    }
    Source& source = scheduler.edit(setting.input);
    std::visit(Overloaded{[&](const Quantity& quantity) { source.hold({.value = quantity.value}); },
                          [&](const RawVolts& raw) { source.hold({.volts = raw.volts}); },
                          [&](WireState wire) { source.hold({.wire = wire}); }, [](ClutchState) {}},
               setting.to);
  }
  return finish_stimuli(settings.size());
}

Outcome Session::await_response() {
  const Outcome outcome = run_until(observed().last_stimulus().latest + system_.timing.response);
  if (outcome == Outcome::Done && judge_.now() > mark_.latest) {
    mark_ = Window::at(judge_.now());
    pacing_ = std::max(pacing_, Pacing::Checked);
  }
  return outcome;
}

Outcome Session::watch_until(Micros time) {
  return judge_.now() < time ? watch(time - mark_.latest) : Outcome::Done;
}

ExpectContext Session::expect_context(int line) const {
  const bool unsettled = mark_.earliest < observed().last_stimulus().latest + system_.timing.response;
  return {line, mark_, moved_several_ && unsettled};
}

Outcome Session::finish_checks() {
  Outcome outcome = Outcome::Done;
  while (outcome == Outcome::Done && judge_.is_checking()) outcome = run_until(kNever);
  mark_ = Window::at(judge_.now());
  pacing_after_step_ = Pacing::Checked;
  if (outcome == Outcome::Done) judge_.start_gap();
  return outcome;
}

Outcome Session::clear_codes() {
  judge_.forget_gap();
  bench_.clear_codes();
  // Readings that were already on their way are passed over too.
  start_stimulus();
  const Outcome outcome = finish_stimuli(0);
  mark_ = Window::at(judge_.now());
  pacing_after_step_ = Pacing::Free;
  return outcome;
}

Outcome Session::ask_operator(const std::string& text) {
  options_.attendant->ask(text);
  pacing_after_step_ = Pacing::Free;
  judge_.forget_gap();
  // Virtual time stands still for the operator; a real bench is watched meanwhile.
  const bool still = rig_.in_virtual_time();
  while (!options_.attendant->has_answered(still ? 100ms : 0ms)) {
    if (options_.interrupted && options_.interrupted()) return Outcome::Interrupted;
    if (const Outcome outcome = still ? Outcome::Done : idle(100ms); outcome != Outcome::Done) return outcome;
  }
  return Outcome::Done;
}

void Session::hold_everything() {
  judge_.drop_checks();
  judge_.forget_gap();
  mark_ = Window::at(judge_.now());
  Scheduler& scheduler = bench_.scheduler();
  if (scheduler.busy_until() <= judge_.now()) return;
  const Micros time = bench_.replan();
  for (std::size_t i = 0; i < system_.inputs.size(); ++i) {
    if (scheduler.source(i).busy_until() > judge_.now()) scheduler.edit(i).freeze(time);
  }
}

}  // namespace fanbench
