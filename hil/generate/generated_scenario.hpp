#pragma once

#include <memory>

#include "config/scenario/scenario_writer.hpp"
#include "generate/stimulus_sequence.hpp"
#include "model/scenario.hpp"

namespace fanbench {

// A scenario that was built in code, with the heading that its file is to carry.
struct GeneratedScenario {
  Scenario scenario;
  ScenarioNotes notes;
};

// Gives each move the expectations that the rules bear out, and no others. The scenario follows the rules
// too, which covers the moments that no `expect` can name.
GeneratedScenario build_scenario(const std::shared_ptr<const System>& system,
                                 const StimulusSequence& sequence);

// As the documents of one file, which finds its system under that name or path.
std::string write_generated(const std::vector<GeneratedScenario>& generated_scenarios,
                            const std::string& system);

// Letters, digits and dashes, from a name that may hold anything.
std::string file_stem_for(std::string_view name);

}  // namespace fanbench
