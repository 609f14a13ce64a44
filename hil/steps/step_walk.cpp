#include "steps/step_walk.hpp"

#include <algorithm>

#include "steps/step_kind.hpp"

namespace fanbench {
namespace {

void walk_list(const std::vector<Step>& steps, const System& system, double times, PlannedInputs& inputs,
               const std::function<void(const StepVisit&)>& visit) {
  PlannedInputs before;
  for (const Step& step : steps) {
    if (const auto* repeat = std::get_if<RepeatStep>(&step.action)) {
      walk_list(repeat->steps, system, times, inputs, visit);
      if (repeat->times > 1) walk_list(repeat->steps, system, times * (repeat->times - 1), inputs, visit);
      continue;
    }
    before = inputs;
    const StepPlan plan = kind_of(step).plan(step, system, before);
    for (const InputMove& move : plan.moves) move.apply_to(inputs[move.input]);
    visit({step, plan, before, inputs, times});
  }
}

// A dual-range input is walked after a boot, after a failure, and across its shift.
Micros range_walk_time(const PlannedInputs& before, const PlannedInputs& after, const System& system) {
  const auto key = system.ignition();
  if (key && after[*key].value() == 0.0) return {};
  const bool boots = key && before[*key].value() == 0.0;
  for (std::size_t i = 0; i < system.inputs.size(); ++i) {
    const Input& input = system.inputs[i];
    const auto from = before[i].value(), to = after[i].value();
    if (input.dual_range() && to && (boots || !from || input.pull_up_at(*from) != input.pull_up_at(*to)))
      return 2 * system.timing.response + (boots ? system.timing.boot : Micros{});
  }
  return {};
}

PlannedInputs inputs_at_rest(const System& system) {
  PlannedInputs inputs;
  for (const Input& input : system.inputs) inputs.push_back({{.value = input.rest}});
  return inputs;
}

}  // namespace

void walk_steps(const Scenario& scenario, const std::function<void(const StepVisit&)>& visit) {
  const System& system = *scenario.system;
  PlannedInputs inputs = inputs_at_rest(system);
  for (const InputMove& move : moves_of(scenario.start, system)) move.apply_to(inputs[move.input]);
  walk_list(scenario.steps, system, 1, inputs, visit);
}

Micros expected_time(const Scenario& scenario) {
  const System& system = *scenario.system;
  Micros total = system.timing.boot + system.timing.response + system.timing.power_down;
  if (std::ranges::any_of(system.inputs, [](const Input& input) { return input.dual_range().has_value(); }))
    total += 3 * system.timing.response;
  TimeEstimate time{system.timing.response};
  const PlannedInputs at_rest = inputs_at_rest(system);
  Micros walk_to_rest{};
  walk_steps(scenario, [&](const StepVisit& visit) {
    const Micros once = kind_of(visit.step).estimate(visit.step, visit.plan, time) +
                        range_walk_time(visit.before, visit.after, system);
    total += from_seconds(to_seconds(once) * visit.times);
    walk_to_rest = range_walk_time(visit.after, at_rest, system);
  });
  return total + walk_to_rest;
}

ScanNeeds scan_needs(const Scenario& scenario) {
  ScanNeeds needs;
  walk_steps(scenario, [&](const StepVisit& visit) {
    needs.codes = needs.codes || visit.plan.needs_codes;
    for (const std::size_t input : visit.plan.reported_inputs) {
      const auto pid = scenario.system->inputs[input].pid;
      if (pid && std::ranges::count(needs.pids, *pid) == 0) needs.pids.push_back(*pid);
    }
  });
  return needs;
}

void lint_scenario(const Scenario& scenario, Diagnostics& diagnostics) {
  walk_steps(scenario, [&](const StepVisit& visit) {
    kind_of(visit.step).lint(visit.step, *scenario.system, visit.before, diagnostics);
  });
}

}  // namespace fanbench
