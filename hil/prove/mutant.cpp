#include "prove/mutant.hpp"

#include <utility>

namespace fanbench {

Mutant with_rules(std::string description, System rules, std::set<std::size_t> inputs,
                  const EcmTraits& traits) {
  const std::vector systems{std::make_shared<const System>(std::move(rules))};
  return {{},
          std::move(description),
          std::make_shared<TamperedEcm>(systems, Tampering{}, traits),
          std::move(inputs)};
}

Mutant with_hooks(std::string description, const std::vector<System>& rules, Tampering tampering,
                  std::set<std::size_t> inputs) {
  std::vector<std::shared_ptr<const System>> systems;
  for (const System& system : rules) systems.push_back(std::make_shared<const System>(system));
  return {{},
          std::move(description),
          std::make_shared<TamperedEcm>(systems, std::move(tampering)),
          std::move(inputs)};
}

}  // namespace fanbench
