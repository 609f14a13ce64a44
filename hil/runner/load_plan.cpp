#include "runner/load_plan.hpp"

#include <map>

#include "config/scenario/loader.hpp"
#include "rules/lint.hpp"
#include "steps/step_walk.hpp"

namespace fanbench {

std::vector<Scenario> load_scenarios(const std::vector<std::string>& files, Bundle& bundle,
                                     Diagnostics& diagnostics, bool in_parallel) {
  std::vector<Scenario> scenarios = Loader{bundle, diagnostics}.scenarios_of(files, in_parallel);
  std::map<const System*, std::vector<std::string>> of_systems;
  for (Scenario& scenario : scenarios) {
    const auto [of_system, is_new] = of_systems.try_emplace(scenario.system.get());
    if (is_new)
      of_system->second = diagnostics.warnings_during([&] { lint_system(*scenario.system, diagnostics); });
    add_warnings(scenario.warnings,
                 diagnostics.warnings_during([&] { lint_scenario(scenario, diagnostics); }));
    add_warnings(scenario.warnings, of_system->second);
  }
  make_names_unique(scenarios);
  return scenarios;
}

std::optional<Plan> plan_from(std::vector<Scenario> scenarios, const RunRequest& request,
                              const Bundle& bundle, Diagnostics& diagnostics) {
  if (diagnostics.has_errors()) return std::nullopt;
  std::vector<std::string> warnings = unmatched_selectors(scenarios, request.selection);
  for (const std::string& warning : warnings) diagnostics.warning({}, {warning});
  auto plan = select(std::move(scenarios), request.selection);
  if (!plan) {
    diagnostics.error({}, plan.error());
    return std::nullopt;
  }
  plan->warnings = std::move(warnings);
  if (plan->shard) {
    std::vector<std::string>& sources = plan->shard->sources;
    const auto all = bundle.with_all_they_use({sources.begin(), sources.end()});
    sources.assign(all.begin(), all.end());
  }
  return std::move(*plan);
}

std::optional<Plan> load_plan(const RunRequest& request, Bundle& bundle, Diagnostics& diagnostics) {
  return plan_from(load_scenarios(request.files, bundle, diagnostics), request, bundle, diagnostics);
}

std::vector<std::pair<std::string, std::string>> files_to_record(const Bundle& bundle) {
  std::vector<std::pair<std::string, std::string>> files;
  for (const auto& [name, file] : bundle.files()) files.emplace_back(name, file.bytes);
  return files;
}

}  // namespace fanbench
