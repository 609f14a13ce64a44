#pragma once

#include <string>

#include "model/scenario.hpp"

// Scenarios and steps as short YAML, which loads to the same steps. A replay is written from its `text`.
namespace fanbench {

struct ScenarioNotes {
  std::string system{};   // A name or a path; else the system's name.
  std::string heading{};  // A comment at the top.
};

std::string write_scenario(const Scenario& scenario, const ScenarioNotes& notes = {});

// One item of a `steps` list, with its dash at `indent`.
std::string write_step(const Step& step, const System& system, std::size_t indent = 2);

// For the `text` of a step that was built in code.
std::string step_line(const Step& step, const System& system);

}  // namespace fanbench
