#pragma once

#include <string>
#include <vector>

#include "judge/observed_state.hpp"

namespace fanbench {

// One step's watch over the ECM. The judge applies each event to the observed state before it shows it to a
// check.
class Check {
 public:
  virtual ~Check() = default;

  // Called at each event, and with none at each deadline.
  virtual void observe(const Event* event) = 0;

  // The step's last stimulus has taken effect.
  virtual void note_stimuli_over() {}

  // Always later than the observed state's time, unless the check is done.
  virtual Micros deadline() const = 0;
  virtual bool is_done() const = 0;
};

// Collects the assumed rules that bear on an output while a check watches it.
class AssumedRules {
 public:
  void note(const ObservedState& observed, std::size_t output);
  const std::vector<std::string>& names() const { return names_; }

 private:
  std::vector<std::string> names_;
  std::vector<std::size_t> rules_;  // Those named.
};

}  // namespace fanbench
