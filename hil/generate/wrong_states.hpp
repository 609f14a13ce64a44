#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "generate/fault_trace.hpp"
#include "generate/test_model.hpp"

namespace fanbench {

// The states that one machine can be in while a latch is wrong and the outputs do not show it, each by a
// number. Only those are kept from which some moves would show it.
class WrongStates {
 public:
  struct Outcome {
    bool shows = false;
    std::optional<std::size_t> next{};  // With neither, the fault can no longer be shown.
    Micros dwell{};                     // What the move needs for that.
  };

  WrongStates(Alphabet alphabet, std::vector<Micros> cuts)
      : alphabet_{std::move(alphabet)}, cuts_{std::move(cuts)} {}

  std::optional<std::size_t> number_of(const FaultTrace& trace);

  const Outcome& after(std::size_t state, const Move& move);

  const std::vector<Move>& quickest_way_to_show(std::size_t state) const { return states_[state].way; }

 private:
  struct State {
    FaultTrace trace;
    std::vector<Move> way;
    std::map<std::pair<Positions, std::optional<Micros>>, Outcome> outcomes{};
  };

  Alphabet alphabet_;
  std::vector<Micros> cuts_;
  std::deque<State> states_;
  std::unordered_map<std::string, std::optional<std::size_t>> numbers_;
};

}  // namespace fanbench
