#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "generate/fault_trace.hpp"
#include "generate/state_search.hpp"
#include "generate/test_model.hpp"

namespace fanbench {

// Grows a sequence by searching the model's machines for the moves that would show one fault after another.
class SequenceBuilder {
 public:
  // Where a search may go.
  struct Bounds {
    std::vector<const StateMachine*> machines;  // Tried in turn.
    Alphabet more{};                            // Positions beside their classes.
    std::set<std::size_t> fixed{};              // Inputs that stay where they are.
    bool interrupts_timers = false;
  };

  // The model must outlive it.
  SequenceBuilder(const TestModel& model, std::string name, Move start = {});

  void play(Move move);
  void play(const std::vector<Move>& moves);

  // The rest of the moves that show the fault, which may be none at all. Nothing if it cannot be shown.
  std::optional<std::vector<Move>> moves_to_show(const FaultTrace& trace, const Bounds& bounds) const;

  // Plays them, with the note on the last. False if it cannot be shown.
  bool show(const FaultTrace& trace, const Bounds& bounds, const std::string& note);

  // Plays the quickest moves that surely end the latch, whether or not that shows.
  void end(std::size_t latch, const Bounds& bounds);

  // An ECM that has followed other rules for that latch since the start, which must outlive the trace.
  // Nothing if `once` is set and the sequence has shown that already.
  std::optional<FaultTrace> following(const System& other, std::size_t latch, bool once = true) const;

  const DryRun& dry_run() const { return dry_run_; }
  StimulusSequence& sequence() { return sequence_; }

 private:
  template <typename Product>
  std::optional<std::vector<Move>> search(const Product& start, const Bounds& bounds) const;

  const TestModel& model_;
  StimulusSequence sequence_;
  DryRun dry_run_;
};

}  // namespace fanbench
