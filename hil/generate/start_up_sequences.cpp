#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "generate/rule_parts.hpp"
#include "generate/sequence_builder.hpp"
#include "generate/sequence_plans.hpp"

namespace fanbench {
namespace {

using namespace std::chrono_literals;
using Fault = FaultTrace::Fault;

// A fault that sets in at the end of some moves from power-up.
struct Onset {
  std::vector<Move> moves;
  FaultTrace trace;
};

using OnsetIn = std::function<std::optional<Onset>(const StateMachine&, std::size_t state)>;

// The quickest sequence that shows such a fault, out of those that the machines' states offer.
std::optional<std::vector<Move>> quickest(const TestModel& model,
                                          const std::vector<const StateMachine*>& machines,
                                          const std::set<std::size_t>& fixed, const OnsetIn& onset_in) {
  for (const StateMachine* machine : machines) {
    Alphabet alphabet = model.alphabet_for(*machine);
    for (const std::size_t input : fixed) alphabet.erase(input);
    StateSearch<FaultTrace> search{std::move(alphabet)};
    for (std::size_t state = 0; state < machine->states().size(); ++state) {
      auto onset = onset_in(*machine, state);
      if (!onset) continue;
      // Of two that take as long, the one with fewer inputs away from rest reads better.
      const Micros cost = onset->trace.rules().now() + 1ms * std::ssize(onset->moves.front().to);
      const bool shows = onset->trace.shows_now();
      search.start_from(std::move(onset->trace), std::move(onset->moves), shows, cost);
    }
    if (auto moves = search.next()) return moves;
  }
  return std::nullopt;
}

bool is_surely(const DryRun& dry_run, std::size_t latch, bool active) {
  return dry_run.oracle().latch(latch).active() == Truth{active, active};
}

bool stays_wrong(const StateMachine& machine, std::size_t state, std::size_t latch) {
  return std::ranges::count(machine.states()[state].may_stay_wrong, latch) > 0;
}

// The latch is active inside its hysteresis band when the key goes off, and is wrongly so after the next
// boot.
std::optional<Onset> kept_over_key_cycle(const StateMachine& machine, std::size_t state, std::size_t latch) {
  const System& system = machine.system();
  const std::size_t key = *system.ignition();
  const DryRun& before = machine.states()[state].dry_run;
  if (!before.oracle().latch(latch).active().possible || before.position(key).value == 0) return std::nullopt;
  const auto after = machine.find(after_start(system, machine.start_for(state)));
  if (!after || !is_surely(machine.states()[*after].dry_run, latch, false) ||
      !stays_wrong(machine, *after, latch))
    return std::nullopt;

  // It must surely have been active, though inside the band that may no longer be sure.
  std::vector<std::size_t> starts = machine.start_states();
  std::erase_if(starts,
                [&](std::size_t start) { return !is_surely(machine.states()[start].dry_run, latch, true); });
  const auto route = machine.route(starts.empty() ? machine.start_states() : starts, [&](std::size_t index) {
    return machine.transitions()[index].to == state;
  });
  if (route.empty()) return std::nullopt;
  std::vector moves{machine.start_for(machine.transitions()[route.front()].from)};
  for (const std::size_t index : route) moves.push_back(machine.transitions()[index].move);
  const std::string& name = latch_at(system, latch).name;
  moves.back().note = "into the hysteresis band of " + name;
  moves.push_back(
      {.to = {{key, {0}}},
       .cut = std::max(system.timing.response, system.timing.power_down) + system.timing.response});
  moves.push_back({{{key, {1}}}, fmt::format("after a key cycle, {} has been forgotten", name)});
  DryRun dry_run{system};
  for (const Move& move : moves) dry_run.play(move);
  if (!is_surely(dry_run, latch, false)) return std::nullopt;
  return Onset{moves, {dry_run, with_latch_turned_over(dry_run, latch), latch, Fault::WrongState}};
}

}  // namespace

std::vector<PlannedSequence> plan_start_ups(const TestModel& model, std::size_t latch) {
  const System& system = *model.system;
  const std::string& name = latch_at(system, latch).name;
  std::set<std::size_t> fixed;
  if (const auto key = system.ignition()) fixed.insert(*key);
  std::vector<PlannedSequence> planned;
  const auto plan = [&](const char* what, const OnsetIn& onset_in) {
    if (auto moves = quickest(model, model.machines_with(latch), fixed, onset_in))
      planned.push_back({FaultKind::StartUp, {fmt::format("{} {}", name, what), std::move(*moves)}, {latch}});
  };
  const auto at_power_up = [&](bool active, const char* note) {
    return [&, active, note](const StateMachine& machine, std::size_t state) -> std::optional<Onset> {
      const DryRun& dry_run = machine.states()[state].dry_run;
      if (!machine.states()[state].is_start || !is_surely(dry_run, latch, active) ||
          (!active && !stays_wrong(machine, state, latch)))
        return std::nullopt;
      Move start = machine.start_for(state);
      start.note = fmt::format("{} {}", name, note);
      start.dwell = 1s;
      const DryRun booted = after_start(system, start);
      return Onset{{start},
                   active
                       ? FaultTrace{booted, booted, latch, Fault::StuckOff}
                       : FaultTrace{booted, with_latch_turned_over(booted, latch), latch, Fault::WrongState}};
    };
  };
  plan("is inside its hysteresis band at start-up", at_power_up(false, "has not reached its start point"));
  const std::size_t before = planned.size();
  if (system.ignition()) {
    plan("is forgotten at key-off", [&](const StateMachine& machine, std::size_t state) {
      return kept_over_key_cycle(machine, state, latch);
    });
  }
  if (planned.size() > before) {
    const DryRun booted = after_start(system, planned.back().sequence.moves.front());
    if (FaultTrace{booted, booted, latch, Fault::StuckOff}.shows_now()) {
      planned.back().sequence.name = name + " is met at start-up, and forgotten at key-off";
      return planned;
    }
  }
  fixed.merge(inputs_of(system, latch));
  plan("is met at start-up", at_power_up(true, "is met before the ignition comes on"));
  return planned;
}

std::vector<PlannedSequence> plan_early_inputs(const TestModel& model, std::vector<Move> starts) {
  const System& system = *model.system;
  std::vector<const StateMachine*> machines;
  std::vector<std::pair<std::size_t, Position>> early;
  for (const StateMachine& machine : model.machines) {
    machines.push_back(&machine);
    for (const auto& [input, positions] : machine.classes()) {
      for (const Position position : positions) {
        const bool is_event = system.inputs[input].is_switch() || position.wire != WireState::Intact;
        if (is_event && input != system.ignition() && position != Position{system.inputs[input].rest} &&
            std::ranges::count(early, std::pair{input, position}) == 0)
          early.emplace_back(input, position);
      }
    }
  }
  std::vector<PlannedSequence> planned;
  for (const auto& entry : early) {
    const auto missed_in = [&](const Move& start) -> std::optional<Onset> {
      Move without = start;
      if (without.to.erase(entry.first) == 0 || start.to.at(entry.first) != entry.second) return std::nullopt;
      return Onset{{start}, {after_start(system, start), after_start(system, without)}};
    };
    const auto has_shown = [&](const Move& start) {
      const auto onset = missed_in(start);
      return onset && onset->trace.shows_now();
    };
    if (std::ranges::any_of(starts, has_shown)) continue;
    std::set fixed{entry.first};
    if (const auto key = system.ignition()) fixed.insert(*key);
    auto moves = quickest(model, machines, fixed, [&](const StateMachine& machine, std::size_t state) {
      return machine.states()[state].is_start ? missed_in(machine.start_for(state)) : std::nullopt;
    });
    if (!moves) continue;
    starts.push_back(moves->front());
    const Input& input = system.inputs[entry.first];
    planned.push_back(
        {FaultKind::StartUp,
         {fmt::format("{} is {} before the ignition", input.name, describe(input, entry.second)),
          std::move(*moves)}});
  }
  return planned;
}

}  // namespace fanbench
