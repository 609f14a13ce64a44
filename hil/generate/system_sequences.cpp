#include <algorithm>
#include <bit>

#include "generate/rule_parts.hpp"
#include "generate/sequence_builder.hpp"
#include "generate/sequence_plans.hpp"

namespace fanbench {

std::vector<PlannedSequence> plan_quiet_sequences(const TestModel& model) {
  const System& system = *model.system;
  const Micros steady = steady_dwell(system);
  SequenceBuilder s{model,
                    "Quiet at boot, at rest and at key-off",
                    {{}, "the boot is judged too, and a blip fails", 3 * steady}};
  if (const auto key = system.ignition()) {
    s.play({{{*key, {0}}}, "key off", steady});
    s.play({{{*key, {1}}}, "a second boot"});
  }
  std::vector<PlannedSequence> planned{{FaultKind::Unprompted, s.sequence()}};

  // One state for each speed, or duty, that the rules can demand of an output.
  SequenceBuilder held{model, "Each speed holds steady"};
  std::set<std::pair<std::size_t, std::size_t>> levels;
  const auto has_new_level = [&](const DryRun& dry_run) {
    const std::size_t before = levels.size();
    for (std::size_t i = 0; i < system.outputs.size(); ++i) {
      const Allowed& allowed = dry_run.oracle().allowed(i);
      const Interval duty = allowed.duty;
      const bool is_decided =
          system.outputs[i].pwm ? !duty.contains(Interval{0, 100}) : std::has_single_bit(allowed.speeds);
      if (is_decided) levels.emplace(i, !system.outputs[i].pwm ? allowed.speeds : duty.contains(0) ? 0 : 1);
    }
    return levels.size() > before;
  };
  has_new_level(held.dry_run());
  for (const StateMachine& machine : model.machines) {
    for (const std::size_t state : machine.start_states()) {
      Move move = machine.start_for(state);
      for (const auto& entry : held.sequence().moves.back().to)
        move.to.try_emplace(entry.first, system.inputs[entry.first].rest);
      DryRun trial = held.dry_run();
      trial.play(move);
      if (!has_new_level(trial)) continue;
      move.note = "the outputs must hold, and a blip fails";
      move.dwell = kSteadyTime;
      held.play(move);
    }
  }
  if (held.sequence().moves.size() > 1) planned.push_back({FaultKind::Unprompted, held.sequence()});
  return planned;
}

// At each end, the other inputs are placed so that a reading that wrapped round to the other end would show.
std::vector<PlannedSequence> plan_range_sequences(const TestModel& model) {
  const System& system = *model.system;
  std::vector<PlannedSequence> planned;
  for (std::size_t i = 0; i < system.inputs.size(); ++i) {
    const Input& input = system.inputs[i];
    if (input.is_switch() || is_clutch_feedback(system, i)) continue;
    SequenceBuilder::Bounds bounds{.machines = {}, .fixed = {i}};
    for (const StateMachine& machine : model.machines) {
      if (machine.classes().contains(i)) bounds.machines.push_back(&machine);
    }
    SequenceBuilder s{model, input.name + " at the ends of its valid range"};
    const auto move_to = [&](double value) {
      if (s.dry_run().position(i) != Position{value})
        s.play({{{i, {value}}}, "valid, and within a bench's reach"});
    };
    const Axis& axis = model.axes[i];
    const double high = axis.near(axis.usable().high), low = axis.near(axis.usable().low);
    for (const auto& [end, other_end] : {std::pair{high, low}, std::pair{low, high}}) {
      DryRun wrapped = s.dry_run();
      wrapped.play({{{i, {other_end}}}});
      move_to(end);
      s.show({s.dry_run(), std::move(wrapped)}, bounds, "now a misreading of " + input.name + " would show");
    }
    move_to(input.rest);
    planned.push_back({FaultKind::Range, s.sequence()});
  }
  return planned;
}

// A failure that a rule names is one of its input's classes. Of any other, only the recovery is certain.
std::vector<PlannedSequence> plan_sensor_failures(const TestModel& model) {
  const System& system = *model.system;
  std::vector<PlannedSequence> planned;
  for (std::size_t i = 0; i < system.inputs.size(); ++i) {
    if (!system.inputs[i].can_fail()) continue;
    StimulusSequence sequence{system.inputs[i].name + " fails and recovers", {Move{}}};
    for (const WireState wire : {WireState::Open, WireState::Short}) {
      sequence.moves.push_back({{{i, {0, wire}}}, "the lines must show a legal pattern, whatever the speed"});
      sequence.moves.push_back({{{i, {system.inputs[i].rest}}}, "the rules apply again"});
    }
    planned.push_back({FaultKind::FailedSensor, std::move(sequence)});
  }
  return planned;
}

}  // namespace fanbench
