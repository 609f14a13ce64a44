#pragma once

#include <optional>
#include <vector>

#include "model/event.hpp"
#include "model/system.hpp"
#include "rules/boundaries.hpp"
#include "rules/input_window.hpp"
#include "rules/latch_tracker.hpp"

namespace fanbench {

// What one output may show: `speeds` of a relay output, `duty` of a PWM one.
struct Allowed {
  SpeedSet speeds = 0;
  Interval duty{};
  bool or_released = false;  // PWM: 0 % as well, with the ignition off or during boot.

  // Set for the instant by which a rule with `at_most` must have started.
  // An output that has entered one of `speeds` since this time has met it.
  std::optional<Micros> owed_since{};
  Interval owed_duty{};  // PWM: all that the rule may have asked for since then.

  // Those of `speeds` that the output may keep, but not rise to: their one rule cannot start again.
  SpeedSet no_return = 0;

  // The one range that holds all the duties allowed.
  Interval duty_span(const Pwm& pwm) const { return or_released ? duty.hull({0, pwm.tolerance}) : duty; }

  bool operator==(const Allowed&) const = default;
};

// The one meaning of the rules: which speeds are allowed now, given what the inputs did.
// The judge, the suite generator and the lint all ask it.
class Oracle {
 public:
  enum class Values {
    AsAsked,          // The inputs are just what the scenario asked for.
    WithUncertainty,  // They lie anywhere in the bench's range for them.
  };

  // What is taken for granted of one latch, in order to ask what an ECM with a fault in it would show.
  enum class Assumption {
    None,
    Eager,  // It is active, and demands its speed, whenever it may.
    StuckOn,
    StuckOff,
  };

  // The system must outlive it. Give each input its first value before anything else.
  explicit Oracle(const System& system, Values values = Values::AsAsked, double clock_tolerance = 0);

  // Times never go back. Both pass through every deadline on the way.
  void change(Window at, const InputChanged& change);
  void advance(Micros now);

  // The next time at which the answer may change with no input moving; kNever when all has settled.
  Micros next_deadline() const { return deadline_; }

  const Allowed& allowed(std::size_t output) const { return allowed_[output]; }
  Truth rule_active(std::size_t rule) const { return active(system_.states.size() + rule); }
  const InputWindow& input_window(std::size_t input) const { return inputs_[input]; }

  // The rules say nothing of the present, as with a failed sensor that none of them names.
  bool left_open() const { return left_open_; }

  // The ignition is on and the boot is over.
  bool running() const { return running_; }

  // Latches are counted with the states first, and then the rules.
  const LatchTracker& latch(std::size_t index) const { return latches_[index]; }
  void assume(std::size_t latch, Assumption assumption);
  void force(std::size_t latch, bool active);

 private:
  Truth active(std::size_t latch) const;
  void evaluate(Micros now, std::optional<std::size_t> changed = {});
  void apply_rules(Micros now);
  InputSnapshot snapshot_at(Micros now) const;
  bool is_left_open(const InputSnapshot& snapshot) const;
  Allowed combine(std::size_t output, const InputSnapshot& snapshot) const;
  Interval duty_of(const Demand& demand, const InputSnapshot& snapshot) const;

  const System& system_;
  Values values_;
  std::optional<std::size_t> ignition_;
  std::vector<InputWindow> inputs_;
  std::vector<bool> has_value_, open_is_named_, short_is_named_;
  std::size_t without_value_;
  std::vector<LatchTracker> latches_;
  std::size_t assumed_latch_ = 0;
  Assumption assumption_ = Assumption::None;
  std::vector<Truth> state_truths_;
  std::vector<bool> owed_states_;
  std::vector<Allowed> allowed_;
  Boundaries boundaries_;
  Micros now_{}, deadline_ = kNever, rules_due_ = -kNever;
  int runs_owed_ = 0;
  Micros first_value_at_{};
  bool running_ = false, left_open_ = true;
};

}  // namespace fanbench
