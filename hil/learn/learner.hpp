#pragma once

#include <vector>

#include "learn/inhibitors.hpp"

namespace fanbench {

// Each switch doubles the bench time.
inline constexpr std::size_t kMostSwitchesToLearn = 4;

// Explores an ECM, one input at a time from `rest`, in each state of the switches. Whenever it is stopped,
// `learned` has what was measured by then.
class Learner {
 public:
  // `movable` are the inputs to explore.
  Learner(EcmProbe& probe, const std::vector<std::size_t>& movable, LearnedSystem& learned);

  void run(bool can_cycle_ignition);

 private:
  void learn_speeds(const SwitchState& state, std::size_t output);
  void learn_duties(const SwitchState& state, std::size_t output);
  LearnedRule rule_in(const SwitchState& state, LearnedRule rule) const;
  void add(LearnedRule rule);
  void learn_memory(LearnedRule& rule);
  void learn_memory_under_overrides(LearnedRule& rule);
  bool is_known(const LearnedRule& rule) const;
  bool shows_in(const LearnedRule& rule, const Levels& levels) const;
  void widen_plain_rules();
  void time_boot();

  EcmProbe& probe_;
  const System& system_;
  LearnedSystem& learned_;
  ResponseMeter meter_;
  BoundarySearch search_;
  Survey survey_;
  Inhibitors inhibitors_;
};

}  // namespace fanbench
