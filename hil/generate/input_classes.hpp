#pragma once

#include <set>
#include <vector>

#include "generate/axis.hpp"
#include "generate/stimulus_sequence.hpp"

namespace fanbench {

// One position from each equivalence class of each input that the latches read. Within a class, every term of
// theirs has one answer. The ignition is not among the inputs.
Alphabet input_classes(const System& system, const std::vector<Axis>& axes,
                       const std::set<std::size_t>& latches);

// Keeps the order of an alphabet, and adds nothing twice.
void add_position(Alphabet& alphabet, std::size_t input, Position position);

}  // namespace fanbench
