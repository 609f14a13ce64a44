#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "generate/generated_scenario.hpp"
#include "generate/test_model.hpp"
#include "prove/mutant.hpp"

namespace fanbench {

// What became of one faulty ECM.
struct MutantOutcome {
  enum class Kind {
    Caught,      // A scenario of the suite failed it.
    Survived,    // None did, yet it can be made to break the rules, or a part of them is out of reach.
    Equivalent,  // None did, and neither the search nor the generated suite can make it break them.
  };

  std::string fault, description;
  Kind kind = Kind::Caught;

  // The scenario that failed it, and how: one of the suite's, or for a survivor the witness. For a survivor
  // with no witness, `failure` says why it has none.
  std::string scenario{}, failure{};

  // It has been run: it passes the reference ECM, and fails this one.
  std::optional<GeneratedScenario> witness{};
};

struct Proof {
  std::vector<MutantOutcome> outcomes;  // One for each mutant.
  std::vector<std::string> limits;      // The kinds of fault that the suite cannot promise to catch.
};

struct ProofOptions {
  int jobs = 1;  // The result is the same for any number.
  std::function<void(std::size_t done, std::size_t count)> progress{};  // Called by one thread at a time.
};

// The mutations, the field faults, and the faults of the machines.
std::vector<Mutant> mutants_of(const TestModel& model);

// Runs scenarios of one system against mutants of it, on the simulated bench. They must be ones that
// it can simulate. Refuses a suite that does not pass on the reference ECM.
Result<Proof> prove_suite(const TestModel& model, const std::vector<Scenario>& suite,
                          const std::vector<Mutant>& mutants, const ProofOptions& options = {});

}  // namespace fanbench
