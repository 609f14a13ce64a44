#pragma once

#include <string>
#include <vector>

#include "prove/prove.hpp"

namespace fanbench {

// A scenario that the suite lacks, and the survivors that it catches. Its heading names them.
struct Remedy {
  GeneratedScenario generated;
  std::vector<const MutantOutcome*> survivors;
};

std::vector<Remedy> remedies_for(const std::vector<MutantOutcome>& outcomes);

struct ProofLayout {
  std::string system;      // How the scenarios in the report name their system.
  bool lists_all = false;  // Also the caught mutants, and every fault of a transition.
};

// The mutants counted as equivalent, the survivors with their remedies, the counts by kind of fault, the
// limits, and last the totals.
std::string describe_proof(const std::vector<Scenario>& suite, const Proof& proof, const ProofLayout& layout);

}  // namespace fanbench
