#pragma once

#include <string_view>
#include <vector>

#include "generate/test_model.hpp"
#include "prove/mutant.hpp"

namespace fanbench {

// Each is right but for one transition of one machine, after which a latch or an output is wrong; or it has a
// latch that starts only once in a key cycle.
std::vector<Mutant> machine_mutants_of(const TestModel& model);

// Whether there is a mutant of that kind for each transition, so that they are too many to list.
bool is_kind_of_transition(std::string_view kind);

}  // namespace fanbench
