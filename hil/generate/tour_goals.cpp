#include "generate/tour_goals.hpp"

#include <fmt/format.h>

#include "generate/rule_parts.hpp"
#include "generate/state_search.hpp"

namespace fanbench {

TourGoals::TourGoals(const TestModel& model) : model_{model}, ways_(model.machines.size()) {
  for (std::size_t i = 0; i < model.machines.size(); ++i) add_machine(i);
}

void TourGoals::add_machine(std::size_t index) {
  const StateMachine& machine = model_.machines[index];
  std::vector<std::vector<HiddenFault>> faults(machine.states().size());
  for (std::size_t state = 0; state < faults.size(); ++state) {
    const DryRun& right = machine.states()[state].dry_run;
    for (const std::size_t latch : machine.latches_that_stay_wrong(state)) {
      FaultTrace trace{right, with_latch_turned_over(right, latch), latch, FaultTrace::Fault::WrongState};
      if (trace.shows_now() || way_to_show(index, trace) != nullptr)
        faults[state].push_back({{}, latch, &traces_.emplace_back(std::move(trace))});
    }
  }

  std::vector<OfTransition>& goals = goals_.emplace_back();
  for (const StateMachine::Transition& transition : machine.transitions()) {
    const DryRun &from = machine.states()[transition.from].dry_run,
                 &to = machine.states()[transition.to].dry_run;
    const Input& input = machine.system().inputs[transition.input];
    const std::string change =
        fmt::format("{} {} {}", input.name, describe(input, from.position(transition.input)),
                    describe(input, transition.position));
    const std::string exact = from.state() + to.state();
    const auto is_active = [](const DryRun& dry_run, std::size_t latch) {
      return dry_run.oracle().latch(latch).active().possible;
    };
    std::string effect = change;
    for (const std::size_t latch : machine.latches()) {
      if (is_active(from, latch) != is_active(to, latch)) effect += fmt::format(" turns {}", latch);
    }
    OfTransition& these = goals.emplace_back(goal_named(exact, effect, transitions_));
    for (HiddenFault fault : faults[transition.to]) {
      const std::string which = fmt::format(" keeps {} {}", fault.latch, is_active(to, fault.latch));
      fault.goal = goal_named(exact + which, effect + which, wrong_states_);
      if (fault.trace->shows_now()) {
        these.shown_at_once.push_back(fault.goal);
      } else {
        these.hidden.push_back(fault);
      }
    }
  }
}

TourGoals::Goal TourGoals::goal_named(const std::string& exact, const std::string& anywhere,
                                      std::size_t& count) {
  const auto [entry, is_new] = numbers_.try_emplace(exact, numbers_.size());
  count += is_new ? 1 : 0;
  return {entry->second, numbers_.try_emplace(anywhere, numbers_.size()).first->second};
}

const std::vector<Move>* TourGoals::way_to_show(std::size_t machine, const FaultTrace& trace) {
  const auto [entry, is_new] = ways_[machine].try_emplace(trace.state());
  if (is_new) {
    StateSearch<FaultTrace> search{model_.alphabet_for(model_.machines[machine])};
    search.start_from(trace);
    entry->second = search.next();
  }
  return entry->second ? &*entry->second : nullptr;
}

}  // namespace fanbench
