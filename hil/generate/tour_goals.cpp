#include "generate/tour_goals.hpp"

#include <fmt/format.h>

#include "generate/rule_parts.hpp"

namespace fanbench {

TourGoals::TourGoals(const TestModel& model) : model_{model} {
  for (std::size_t i = 0; i < model.machines.size(); ++i) add_machine(i);
}

void TourGoals::add_machine(std::size_t index) {
  const StateMachine& machine = model_.machines[index];
  WrongStates& wrong_states = wrong_states_.emplace_back(model_.alphabet_for(machine));
  std::vector<OfTransition>& goals = goals_.emplace_back();
  for (const StateMachine::Transition& transition : machine.transitions()) {
    if (transition.is_jump) break;
    const DryRun &from = machine.states()[transition.from].dry_run,
                 &to = machine.states()[transition.to].dry_run;
    const Input& input = machine.system().inputs[transition.input()];
    const std::string change =
        fmt::format("{} {} {}", input.name, describe(input, from.position(transition.input())),
                    describe(input, transition.position()));
    const std::string exact = from.state() + to.state();
    const auto is_active = [](const DryRun& dry_run, std::size_t latch) {
      return dry_run.oracle().latch(latch).active().possible;
    };
    std::string effect = change;
    for (const std::size_t latch : machine.latches()) {
      if (is_active(from, latch) != is_active(to, latch)) effect += fmt::format(" turns {}", latch);
    }
    OfTransition& these = goals.emplace_back(goal_named(exact, effect, transition_count_));
    const auto add = [&](std::size_t latch, const FaultTrace& trace) {
      const auto hidden = trace.shows_now() ? std::nullopt : wrong_states.number_of(trace);
      if (!hidden && !trace.shows_now()) return;
      const std::string which = fmt::format(" leaves {} {}", latch, is_active(to, latch));
      const Goal goal = goal_named(exact + which, effect + which, wrong_state_count_);
      if (hidden) {
        these.hidden.push_back({goal, latch, *hidden});
      } else {
        these.shown_at_once.push_back(goal);
      }
    };
    for (const std::size_t latch : machine.states()[transition.to].may_stay_wrong)
      add(latch, {to, with_latch_turned_over(to, latch), latch, FaultTrace::Fault::WrongState});
    for (const std::size_t latch : machine.latches_turned_by(transition))
      add(latch, FaultTrace::missing_a_turn(from, transition.move, latch));
  }
}

TourGoals::Goal TourGoals::goal_named(const std::string& exact, const std::string& anywhere,
                                      std::size_t& count) {
  const auto [entry, is_new] = numbers_.try_emplace(exact, numbers_.size());
  count += is_new ? 1 : 0;
  return {entry->second, numbers_.try_emplace(anywhere, numbers_.size()).first->second};
}

}  // namespace fanbench
