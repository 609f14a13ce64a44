#include "generate/wrong_states.hpp"

#include "generate/state_search.hpp"

namespace fanbench {

std::optional<std::size_t> WrongStates::number_of(const FaultTrace& trace) {
  const auto [entry, is_new] = numbers_.try_emplace(trace.state());
  if (!is_new) return entry->second;
  StateSearch<FaultTrace> search{alphabet_, cuts_};
  search.start_from(trace);
  if (auto way = search.next()) {
    entry->second = states_.size();
    states_.push_back({trace, std::move(*way)});
  }
  return entry->second;
}

const WrongStates::Outcome& WrongStates::after(std::size_t state, const Move& move) {
  const auto [entry, is_new] = states_[state].outcomes.try_emplace({move.to, move.cut});
  if (is_new) {
    FaultTrace trace = states_[state].trace;
    Move played{.to = move.to, .cut = move.cut};
    const bool shows = trace.play(played);
    entry->second = {shows, shows ? std::nullopt : number_of(trace), played.dwell};
  }
  return entry->second;
}

}  // namespace fanbench
