#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "prove/tampered_ecm.hpp"

namespace fanbench {

// The reference ECM with one fault in it.
struct Mutant {
  std::string kind;  // "shift", or a field fault's name.
  std::string description;
  std::shared_ptr<const TamperedEcm> fresh;

  // Where a search must look. With neither a latch nor a machine of the test model, that is all of them.
  std::set<std::size_t> inputs{};  // Those that it tries on both sides of every edge, and along curves.
  std::optional<std::size_t> latch{}, machine{};
  std::optional<std::size_t>
      transition{};  // Of that machine. It is right but for this, and has a good twin beside it.

  std::unique_ptr<Ecm> operator()() const { return std::make_unique<TamperedEcm>(*fresh); }
};

// Both leave `kind` empty.
Mutant with_rules(std::string description, System rules, std::set<std::size_t> inputs = {},
                  const EcmTraits& traits = {});
Mutant with_hooks(std::string description, const std::vector<System>& rules, Tampering tampering,
                  std::set<std::size_t> inputs = {});

}  // namespace fanbench
