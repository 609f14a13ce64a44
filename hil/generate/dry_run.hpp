#pragma once

#include <vector>

#include "ecm/ecm.hpp"
#include "generate/stimulus_sequence.hpp"
#include "rules/oracle.hpp"
#include "rules/output_history.hpp"

namespace fanbench {

// What the rules allow of each output, from some time after a move until the next stretch.
struct Stretch {
  Micros from{};
  std::vector<Allowed> allowed;
};

// What follows one move. Times count from the moment at which the next step would start.
struct Sequel {
  std::vector<Allowed> before;
  std::vector<Stretch> stretches;
  Micros answered{};  // `response` has passed since the last stimulus.
  Micros settled{};   // The timers have run out too.
  Micros length{};
};

// How far a real bench's clock and stimuli may have strayed from plan, this long into a timer.
Micros timer_slack(Micros elapsed);

// The least time for which a scenario watches the outputs once they have settled.
Micros shortest_look(const System& system);

// Plays a sequence to the rules on an ideal bench, with no devices and no judge, which takes microseconds.
class DryRun {
 public:
  // The system must outlive it.
  explicit DryRun(const System& system);

  // The first move is the scenario's `start`, and powers up. If every move comes with an ECM, it notes
  // whether that keeps to the rules, and gives no stretches.
  Sequel play(const Move& move, Ecm* ecm = nullptr);

  bool saw_rules_broken() const { return broken_; }

  const System& system() const { return system_; }
  const Oracle& oracle() const { return oracle_; }
  Oracle& oracle() { return oracle_; }
  Position position(std::size_t input) const { return positions_[input]; }
  Micros now() const { return now_; }
  bool is_timing() const { return oracle_.next_deadline() != kNever; }
  std::vector<Allowed> allowed_now() const;

  // Two settled runs with the same state answer any further moves alike.
  std::string state() const;

 private:
  void power_up(const Positions& start);
  void apply(const Positions& positions);
  void place(std::size_t input, Position position);
  void put(InputChanged change, double pin);
  void walk_ranges();
  void run_until(Micros end, Sequel* sequel = nullptr, Micros origin = {});
  void watch_ecm();
  bool is_allowed(std::size_t output);

  const System& system_;
  Ecm* ecm_ = nullptr;
  Oracle oracle_;
  std::optional<std::size_t> ignition_;
  std::vector<Position> positions_;
  std::vector<double> pins_;
  std::vector<std::optional<PullUpRange>> ranges_;  // The one that a dual-range ECM has been walked to.
  std::vector<std::optional<std::size_t>> speeds_;  // By output, as last seen.
  std::vector<OutputHistory> histories_;
  Micros now_{}, moved_at_{}, horizon_{};
  bool started_ = false, broken_ = false;
};

DryRun after_moves(const System& system, const std::vector<Move>& moves);
inline DryRun after_start(const System& system, const Move& start) { return after_moves(system, {start}); }

// Whether this ECM, fresh, shows something during the sequence that the system's rules forbid.
bool breaks_rules(const System& system, Ecm& ecm, const StimulusSequence& sequence);

}  // namespace fanbench
