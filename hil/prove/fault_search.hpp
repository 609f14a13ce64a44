#pragma once

#include <optional>
#include <string>
#include <vector>

#include "generate/state_search.hpp"
#include "generate/test_model.hpp"
#include "prove/mutant.hpp"

namespace fanbench {

// Looks for stimuli under which a mutant breaks the rules. It runs the mutant itself through every state that
// it and the rules can reach together, and uses none of the generator's sequences.
class FaultSearch {
 public:
  // Both must outlive it.
  FaultSearch(const TestModel& model, const Mutant& mutant);

  // The next quickest sequence that shows the fault. Nothing once all are found.
  std::optional<StimulusSequence> next();

  // There were too many states to try them all, so finding nothing proves nothing.
  bool gave_up() const { return gave_up_; }

  // Cut down to the moves and the dwell that it needs.
  StimulusSequence shrunk(StimulusSequence sequence) const;

 private:
  struct MutantRun {
    DryRun dry_run;
    TamperedEcm ecm;
    Micros dwell;
    bool can_wear_off;

    bool play(Move& move);
    const DryRun& rules() const { return dry_run; }
    std::string state() const;
    bool is_timing() const { return dry_run.is_timing() || ecm.next_deadline() != kNever; }
  };

  struct Pass {
    const StateMachine* machine;
    std::optional<std::size_t> fine_input;  // To try two finely at once would take too long.
  };

  void begin(const Pass& pass);

  const TestModel& model_;
  const Mutant& mutant_;
  std::vector<Pass> passes_;  // Those that are left, the next one last.
  std::optional<StateSearch<MutantRun>> search_;
  bool gave_up_ = false;
};

}  // namespace fanbench
