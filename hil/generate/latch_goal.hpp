#pragma once

#include <string>

#include "generate/dry_run.hpp"

namespace fanbench {

// For a StateSearch that is to start or end a latch, whether or not the outputs show it.
struct LatchGoal {
  DryRun dry_run;
  std::size_t latch;
  bool active;

  bool is_met() const { return dry_run.oracle().latch(latch).active() == Truth{active, active}; }
  bool play(const Move& move) {
    dry_run.play(move);
    return is_met();
  }
  const DryRun& rules() const { return dry_run; }
  std::string state() const { return dry_run.state(); }
  bool is_timing() const { return dry_run.is_timing(); }
};

}  // namespace fanbench
