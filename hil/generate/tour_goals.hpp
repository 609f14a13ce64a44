#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "generate/fault_trace.hpp"
#include "generate/sequence_plans.hpp"

namespace fanbench {

// What a transition tour has yet to do: to take each transition, and to show for each latch that could stay
// wrong after it that it is right. Machines that overlap share their goals.
class TourGoals {
 public:
  // One thing to show, by the number under which it is known in this very state, and in any state.
  struct Goal {
    std::size_t exact = 0, anywhere = 0;
  };

  // A latch that could be wrong after a transition, though the outputs would not show it yet.
  struct HiddenFault {
    Goal goal;
    std::size_t latch = 0;
    const FaultTrace* trace = nullptr;
  };

  struct OfTransition {
    Goal taken;
    std::vector<Goal> shown_at_once{};
    std::vector<HiddenFault> hidden{};
  };

  // The model must outlive it.
  explicit TourGoals(const TestModel& model);

  const OfTransition& of(std::size_t machine, std::size_t transition) const {
    return goals_[machine][transition];
  }

  // The quickest moves that make the fault show, or null if none can.
  const std::vector<Move>* way_to_show(std::size_t machine, const FaultTrace& trace);

  std::size_t goal_count() const { return numbers_.size(); }
  std::size_t transition_count() const { return transitions_; }
  std::size_t wrong_state_count() const { return wrong_states_; }  // Of those that can show.

 private:
  void add_machine(std::size_t index);
  Goal goal_named(const std::string& exact, const std::string& anywhere, std::size_t& count);

  const TestModel& model_;
  std::vector<std::vector<OfTransition>> goals_;
  std::deque<FaultTrace> traces_;
  std::map<std::string, std::size_t> numbers_;
  std::vector<std::map<std::string, std::optional<std::vector<Move>>>>
      ways_;  // By machine, and the trace's state.
  std::size_t transitions_ = 0, wrong_states_ = 0;
};

}  // namespace fanbench
