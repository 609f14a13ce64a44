#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "generate/dry_run.hpp"

namespace fanbench {

// Follows the rules beside the rules with a fault in them, to find where a test would tell them apart. The
// fault shows only where no answer is allowed by both, so it does on any ECM that has it.
class FaultTrace {
 public:
  // What `faulty` is, beside `rules`.
  enum class Fault {
    WrongState,  // The same rules, whose latch has been turned over. That can wear off.
    OtherRules,  // Rules in which the latch is defined otherwise.
    StuckOn,
    StuckOff,
  };

  FaultTrace(DryRun rules, DryRun faulty, std::size_t latch, Fault fault);

  // Of an ECM that has misread an input.
  FaultTrace(DryRun rules, DryRun faulty);

  // The latch misses the start or the end that this move of one input should bring. It heeds its conditions
  // again at the next move, or with `lasts`, never while that input alone moves.
  static FaultTrace missing_a_turn(const DryRun& before, Move move, std::size_t latch, bool lasts);

  // True if the fault shows. A move that settles is lengthened if only the faulty rules still have a timer
  // running.
  bool play(Move& move);
  bool shows_now() const;

  // From here on the fault counts as shown once the latch itself surely differs, whatever the outputs do.
  FaultTrace watching(std::size_t latch) const;

  const DryRun& rules() const { return rules_; }
  bool is_timing() const { return rules_.is_timing() || faulty_.is_timing(); }

  // Empty once the fault has worn off.
  std::string state() const;

 private:
  void follow(std::size_t latch, Fault fault);
  bool play_and_release(Move& move);
  void drop_what_is_unsure(const Move& move);
  bool shows_in(const Sequel& right, const Sequel& wrong, bool has_settled) const;

  DryRun rules_, faulty_;
  std::optional<std::size_t> eager_latch_, watched_latch_;
  std::vector<std::size_t> inputs_;                     // Of that latch.
  std::optional<std::pair<std::size_t, bool>> frozen_;  // A latch, and whether it is active.
  std::optional<std::size_t> lasts_along_;              // An input.
  bool can_wear_off_ = true, has_worn_off_ = false;
};

}  // namespace fanbench
