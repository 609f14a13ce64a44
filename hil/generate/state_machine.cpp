#include "generate/state_machine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <queue>
#include <utility>

#include "generate/rule_parts.hpp"

namespace fanbench {

StateMachine::StateMachine(std::set<std::size_t> latches, Alphabet classes)
    : latches_{std::move(latches)}, classes_{std::move(classes)} {}

std::optional<StateMachine> StateMachine::explore(const System& system, std::set<std::size_t> latches,
                                                  Alphabet classes, std::size_t most) {
  StateMachine machine{std::move(latches), std::move(classes)};
  machine.add(after_start(system, {}));
  for (std::size_t from = 0; from < machine.states_.size(); ++from) {
    machine.add_transitions(from, false);
    if (machine.transitions_.size() > most) return std::nullopt;
  }
  for (std::size_t from = 0; from < machine.states_.size(); ++from) {
    machine.add_transitions(from, true);
    machine.states_[from].may_stay_wrong = machine.latches_that_stay_wrong(machine.states_[from].dry_run);
    machine.states_[from].is_start = machine.find(after_start(system, machine.start_for(from))) == from;
  }
  return machine;
}

void StateMachine::add_transitions(std::size_t from, bool jumps) {
  State& state = states_[from];
  for (const auto& [input, positions] : classes_) {
    const auto present = std::ranges::find(positions, state.dry_run.position(input));
    for (auto position = positions.begin(); position != positions.end(); ++position) {
      const bool is_jump = std::abs(position - present) > 1 && present->wire == WireState::Intact &&
                           position->wire == WireState::Intact;
      if (position == present || is_jump != jumps) continue;
      const Move move{{{input, *position}}};
      DryRun next = state.dry_run;
      const Micros length = next.play(move).length;
      const auto to = jumps ? find(next) : add(std::move(next));
      if (!to) continue;
      state.transitions.push_back(transitions_.size());
      transitions_.push_back({from, *to, move, length, is_jump});
    }
  }
}

std::size_t StateMachine::add(DryRun dry_run) {
  const auto [entry, is_new] = index_.try_emplace(dry_run.state(), states_.size());
  if (is_new) states_.push_back({std::move(dry_run)});
  return entry->second;
}

std::optional<std::size_t> StateMachine::find(const DryRun& dry_run) const {
  const auto found = index_.find(dry_run.state());
  return found != index_.end() ? std::optional{found->second} : std::nullopt;
}

Move StateMachine::start_for(std::size_t state) const {
  Move start;
  for (const auto& entry : classes_) {
    const Position position = states_[state].dry_run.position(entry.first);
    if (entry.first != system().ignition() && position != states_.front().dry_run.position(entry.first))
      start.to[entry.first] = position;
  }
  return start;
}

std::vector<std::size_t> StateMachine::start_states() const {
  std::vector<std::size_t> starts;
  for (std::size_t i = 0; i < states_.size(); ++i) {
    if (states_[i].is_start) starts.push_back(i);
  }
  return starts;
}

std::vector<std::size_t> StateMachine::route(const std::vector<std::size_t>& from,
                                             const std::function<bool(std::size_t)>& is_wanted) const {
  using Arrival = std::pair<Micros, std::size_t>;
  std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> queue;
  std::vector<Micros> soonest(states_.size(), kNever);
  std::vector<std::optional<std::size_t>> reached_by(states_.size());
  for (const std::size_t state : from) queue.emplace(soonest[state] = {}, state);
  while (!queue.empty()) {
    const auto [time, state] = queue.top();
    queue.pop();
    for (const std::size_t index : states_[state].transitions) {
      if (is_wanted(index)) {
        std::vector way{index};
        while (const auto before = reached_by[transitions_[way.front()].from])
          way.insert(way.begin(), *before);
        return way;
      }
      const Transition& transition = transitions_[index];
      if (time + transition.length >= soonest[transition.to]) continue;
      reached_by[transition.to] = index;
      queue.emplace(soonest[transition.to] = time + transition.length, transition.to);
    }
  }
  return {};
}

std::vector<std::size_t> StateMachine::latches_that_stay_wrong(const DryRun& right) const {
  std::vector<std::size_t> latches;
  for (const std::size_t latch : latches_) {
    const Truth active = right.oracle().latch(latch).active();
    if (active.possible != active.sure || latch_at(system(), latch).at_most) continue;
    DryRun wrong = with_latch_turned_over(right, latch);
    wrong.play({});
    if (wrong.oracle().latch(latch).active().possible != active.possible) latches.push_back(latch);
  }
  return latches;
}

std::vector<std::size_t> StateMachine::latches_turned_by(const Transition& transition) const {
  std::vector<std::size_t> latches;
  for (const std::size_t latch : latches_) {
    const Truth before = states_[transition.from].dry_run.oracle().latch(latch).active(),
                after = states_[transition.to].dry_run.oracle().latch(latch).active();
    if (before.possible == before.sure && after == !before &&
        std::ranges::count(states_[transition.to].may_stay_wrong, latch) == 0)
      latches.push_back(latch);
  }
  return latches;
}

std::string StateMachine::describe_move(const DryRun& before, const Move& move) const {
  if (move.to.empty()) return "nothing changes";
  const auto& [moved, position] = *move.to.begin();
  const Input& input = system().inputs[moved];
  std::string text = fmt::format("{} goes from {} to {}", input.name, describe(input, before.position(moved)),
                                 describe(input, position));
  Positions others;
  for (const auto& entry : classes_) {
    if (entry.first != moved) others[entry.first] = before.position(entry.first);
  }
  if (!others.empty()) text += " with " + describe(system(), others);
  std::vector<std::string> active;
  for (const std::size_t latch : latches_) {
    const Truth truth = before.oracle().latch(latch).active();
    if (truth.possible) active.push_back((truth.sure ? "" : "perhaps ") + latch_at(system(), latch).name);
  }
  if (active.empty()) return text;
  return fmt::format("{}, while {} {} active", text, list_words(active, "and"),
                     active.size() == 1 ? "is" : "are");
}

DryRun with_latch_turned_over(DryRun dry_run, std::size_t latch) {
  dry_run.oracle().force(latch, !dry_run.oracle().latch(latch).active().possible);
  return dry_run;
}

}  // namespace fanbench
