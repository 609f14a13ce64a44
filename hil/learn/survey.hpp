#pragma once

#include <map>
#include <set>
#include <vector>

#include "learn/boundary_search.hpp"
#include "learn/probe.hpp"

namespace fanbench {

// What the outputs do in each state of the switches, at `rest` and with one other input away from it.
class Survey {
 public:
  struct InState {
    Levels at_rest;
    std::map<std::size_t, Stops> sweeps;  // By input.
  };

  // `movable` are the inputs to explore.
  Survey(EcmProbe& probe, const std::vector<std::size_t>& movable);

  // Adds what each sweep shows to `learned`, in words.
  void take(LearnedSystem& learned);

  // Times each kind of change that a switch was seen to make.
  void time_switches(ResponseMeter& meter);

  const std::vector<std::size_t>& switches() const { return switches_; }
  const std::vector<std::size_t>& quantities() const { return quantities_; }

  // In the order taken, which starts with every switch at `rest`.
  const std::vector<SwitchState>& states() const { return states_; }
  const InState& in(const SwitchState& state) const { return seen_.at(state); }

  // The switches so, and every other input at `rest`.
  Values rest_in(const SwitchState& state) const;
  void return_to_rest(const SwitchState& state);

  // Takes the input from `rest`, where it must be, to both ends of its range and back.
  Stops sweep(std::size_t input);

 private:
  std::vector<double> stops_toward(std::size_t input, double end) const;

  EcmProbe& probe_;
  const System& system_;
  std::vector<std::size_t> switches_, quantities_;
  std::vector<SwitchState> states_;
  std::map<SwitchState, InState> seen_;
  std::set<std::size_t> answered_;  // The inputs whose large step has changed an output.
};

}  // namespace fanbench
