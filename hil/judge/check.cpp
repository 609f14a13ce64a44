#include "judge/check.hpp"

#include <algorithm>

namespace fanbench {

void AssumedRules::note(const ObservedState& observed, std::size_t output) {
  const auto& rules = observed.system().rules;
  for (std::size_t i = 0; i < rules.size(); ++i) {
    if (rules[i].assumed && observed.as_asked().rule_active(i).possible &&
        std::ranges::count(rules_, i) == 0 && rules[i].demand_on(output) != nullptr) {
      rules_.push_back(i);
      names_.push_back(rules[i].name);
    }
  }
}

}  // namespace fanbench
