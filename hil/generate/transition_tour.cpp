#include "generate/transition_tour.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <tuple>

#include "generate/rule_parts.hpp"

namespace fanbench {
namespace {

using Goal = TourGoals::Goal;

// A scenario takes up no new transition after this many moves, so that it stays short enough to read.
constexpr std::size_t kMovesInScenario = 20;

// Faults that have set in and not shown yet, and that have all led to the same wrong state.
struct Pursuit {
  FaultTrace trace;
  std::size_t latch = 0;
  std::size_t since = 0;  // The move at which the first of them set in.
  std::vector<Goal> goals;
};

// A greedy tour of one machine.
class Tour {
 public:
  Tour(const TestModel& model, std::size_t machine, TourGoals& goals, std::vector<bool>& done, FaultKind kind)
      : index_{machine}, machine_{model.machines[machine]}, goals_{goals}, done_{done}, planned_{kind, {}} {}

  // Nothing once all is done.
  std::optional<PlannedSequence> next_scenario() {
    const auto first = route_from(machine_.start_states());
    if (first.empty()) return std::nullopt;
    planned_ = {planned_.kind, {{}, {machine_.start_for(machine_.transitions()[first.front()].from)}}};
    dry_run_.emplace(after_start(machine_.system(), planned_.sequence.moves.front()));
    for (const std::size_t transition : first) take(machine_.transitions()[transition].move());
    while (planned_.sequence.moves.size() <= kMovesInScenario && go_on()) {
    }
    while (!pursuits_.empty()) show_oldest();
    // Were a state to hide something that matters, the same scenario would come back for ever.
    if (planned_.transitions + planned_.wrong_states == 0) give_up(first.back());
    return planned_;
  }

 private:
  bool is_open(Goal goal) const {
    const auto number = planned_.kind == FaultKind::Change ? &Goal::anywhere : &Goal::exact;
    return !done_[goal.*number] && std::ranges::none_of(pursuits_, [&](const Pursuit& pursuit) {
      return std::ranges::count(pursuit.goals, goal.*number, number) > 0;
    });
  }

  bool is_open(std::size_t transition) const {
    const TourGoals::OfTransition& goals = goals_.of(index_, transition);
    return is_open(goals.taken) ||
           std::ranges::any_of(goals.shown_at_once, [&](Goal goal) { return is_open(goal); }) ||
           std::ranges::any_of(goals.hidden, [&](const auto& fault) { return is_open(fault.goal); });
  }

  void mark(Goal goal, std::size_t& count) {
    count += done_[goal.exact] ? 0 : 1;
    done_[goal.exact] = done_[goal.anywhere] = true;
  }

  void give_up(std::size_t transition) {
    const TourGoals::OfTransition& goals = goals_.of(index_, transition);
    std::size_t uncounted = 0;
    mark(goals.taken, uncounted);
    for (const Goal goal : goals.shown_at_once) mark(goal, uncounted);
    for (const auto& fault : goals.hidden) mark(fault.goal, uncounted);
  }

  std::vector<std::size_t> route_from(const std::vector<std::size_t>& states) const {
    return machine_.route(states, [this](std::size_t transition) { return is_open(transition); });
  }

  // False if the scenario had better end here.
  bool go_on() {
    const auto state = machine_.find(*dry_run_);
    if (!state) return false;
    if (const auto transition = best_open_transition(*state)) {
      take(machine_.transitions()[*transition].move());
    } else if (!pursuits_.empty()) {
      show_oldest();
    } else {
      const auto route = route_from({*state});
      if (route.empty() || planned_.sequence.moves.size() + route.size() > kMovesInScenario + 1) return false;
      for (const std::size_t index : route) take(machine_.transitions()[index].move());
    }
    return true;
  }

  // Of those that lose no fault that is being pursued, one that shows the most and leads to more work.
  std::optional<std::size_t> best_open_transition(std::size_t state) {
    std::optional<std::size_t> best;
    std::pair<std::size_t, std::ptrdiff_t> best_score;
    for (const std::size_t index : machine_.states()[state].transitions) {
      if (!is_open(index)) continue;
      const StateMachine::Transition& transition = machine_.transitions()[index];
      std::size_t shown = 0;
      const bool loses_none = std::ranges::all_of(pursuits_, [&](const Pursuit& pursuit) {
        FaultTrace trace = pursuit.trace;
        Move move = transition.move();
        const bool shows = trace.play(move);
        shown += shows ? 1 : 0;
        return shows || goals_.way_to_show(index_, trace) != nullptr;
      });
      const std::pair score{shown, std::ranges::count_if(machine_.states()[transition.to].transitions,
                                                         [this](std::size_t next) { return is_open(next); })};
      if (loses_none && (!best || score > best_score)) std::tie(best, best_score) = std::pair{index, score};
    }
    return best;
  }

  void show_oldest() {
    const std::size_t since = pursuits_.front().since, latch = pursuits_.front().latch;
    const auto is_oldest = [&](const Pursuit& pursuit) {
      return pursuit.since == since && pursuit.latch == latch;
    };
    for (const Move& move : *goals_.way_to_show(index_, pursuits_.front().trace)) take(move);
    pursuits_.remove_if(is_oldest);
  }

  void take(Move move) {
    const auto transition = transition_for(move);
    move.note = machine_.describe_move(*dry_run_, move);
    for (const Pursuit& pursuit : pursuits_) FaultTrace{pursuit.trace}.play(move);
    const DryRun before = *dry_run_;
    dry_run_->play(move);
    for (const std::size_t latch : machine_.latches()) {
      if (before.oracle().latch(latch).active() != dry_run_->oracle().latch(latch).active())
        planned_.latches.insert(latch);
    }
    pursuits_.remove_if([&](Pursuit& pursuit) { return is_over_after(move, pursuit); });
    if (transition) begin(goals_.of(index_, *transition));
    planned_.sequence.moves.push_back(std::move(move));
  }

  std::optional<std::size_t> transition_for(const Move& move) const {
    const auto state = machine_.find(*dry_run_);
    if (!state) return std::nullopt;
    for (const std::size_t index : machine_.states()[*state].transitions) {
      if (machine_.transitions()[index].move().to == move.to) return index;
    }
    return std::nullopt;
  }

  bool is_over_after(Move& move, Pursuit& pursuit) {
    Move played = move;
    if (!pursuit.trace.play(played)) return goals_.way_to_show(index_, pursuit.trace) == nullptr;
    for (const Goal goal : pursuit.goals) mark(goal, planned_.wrong_states);
    const std::size_t ago = planned_.sequence.moves.size() - pursuit.since;
    move.note += fmt::format("; this also shows if {} went wrong in the {}",
                             latch_at(machine_.system(), pursuit.latch).name,
                             ago == 1 ? "change before" : fmt::format("{} changes before", ago));
    planned_.latches.insert(pursuit.latch);
    return true;
  }

  void begin(const TourGoals::OfTransition& goals) {
    mark(goals.taken, planned_.transitions);
    for (const Goal goal : goals.shown_at_once) mark(goal, planned_.wrong_states);
    for (const TourGoals::HiddenFault& fault : goals.hidden) {
      const auto same = std::ranges::find(pursuits_, fault.trace->state(),
                                          [](const Pursuit& pursuit) { return pursuit.trace.state(); });
      if (same != pursuits_.end()) {
        same->goals.push_back(fault.goal);
      } else if (is_open(fault.goal)) {
        pursuits_.push_back({*fault.trace, fault.latch, planned_.sequence.moves.size(), {fault.goal}});
      }
    }
  }

  std::size_t index_;
  const StateMachine& machine_;
  TourGoals& goals_;
  std::vector<bool>& done_;  // By the number of the goal.
  PlannedSequence planned_;
  std::optional<DryRun> dry_run_;
  std::list<Pursuit> pursuits_;  // The oldest first.
};

std::string name_of(const TestModel& model, const StateMachine& machine) {
  std::vector<std::string> rules;
  for (const std::size_t latch : machine.latches()) {
    if (rule_at(*model.system, latch) != nullptr) rules.push_back(latch_at(*model.system, latch).name);
  }
  const bool has_most = model.scope == TestModel::Scope::AllRules && &machine == &model.machines.front();
  return has_most ? "Transitions" : "Transitions of " + list_words(rules, "and");
}

}  // namespace

std::vector<PlannedSequence> plan_tours(const TestModel& model, TourGoals& goals, bool each_change_first) {
  std::vector<bool> done(goals.goal_count());
  std::vector<std::size_t> parts(model.machines.size());
  std::vector<PlannedSequence> planned;
  for (const FaultKind kind : {FaultKind::Change, FaultKind::Transition}) {
    if (kind == FaultKind::Change && !each_change_first) continue;
    for (std::size_t i = 0; i < model.machines.size(); ++i) {
      Tour tour{model, i, goals, done, kind};
      while (auto scenario = tour.next_scenario()) {
        scenario->sequence.name = fmt::format("{}, part {}", name_of(model, model.machines[i]), ++parts[i]);
        planned.push_back(std::move(*scenario));
      }
    }
  }
  return planned;
}

}  // namespace fanbench
