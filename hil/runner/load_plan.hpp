#pragma once

#include <optional>

#include "config/yaml/bundle.hpp"
#include "runner/run_request.hpp"

namespace fanbench {

// Loads and lints the files. Each scenario has its warnings, and a name that no other has. With several
// `jobs` the outcome is the same, but the bundle's finder is called from as many threads.
std::vector<Scenario> load_scenarios(const std::vector<std::string>& files, Bundle& bundle,
                                     Diagnostics& diagnostics, std::size_t jobs = 1);

// Selects from those, and warns of each selector that matches none. Nothing, when there are errors.
std::optional<Plan> plan_from(std::vector<Scenario> scenarios, const RunRequest& request,
                              const Bundle& bundle, Diagnostics& diagnostics);

// Both of these.
std::optional<Plan> load_plan(const RunRequest& request, Bundle& bundle, Diagnostics& diagnostics);

// The bundle's files as the record's `inputs/` takes them.
std::vector<std::pair<std::string, std::string>> files_to_record(const Bundle& bundle);

}  // namespace fanbench
