#pragma once

#include <vector>

#include "base/time.hpp"
#include "generate/sequence_plans.hpp"

namespace fanbench {

struct Candidate {
  FaultKind kind;
  Micros time;
};

// Which of them to keep. Each rule's switching comes first; the other kinds then share the time that is left,
// and each spends it on its candidates in their order.
std::vector<bool> fit_budget(const std::vector<Candidate>& candidates, Micros budget);

}  // namespace fanbench
