#pragma once

#include <optional>
#include <vector>

#include "learn/survey.hpp"

namespace fanbench {

// Finds the inputs that stop an output whatever else demands it, and adds them to the learned overrides.
// An input that takes away only some demands is a condition of their rules, and not an inhibitor.
class Inhibitors {
 public:
  Inhibitors(EcmProbe& probe, Survey& survey, BoundarySearch& search, LearnedSystem& learned)
      : probe_{probe}, survey_{survey}, search_{search}, overrides_{learned.overrides} {}

  void find(std::size_t output);

  // Whether an override may hold the output with any of these values.
  bool may_inhibit(std::size_t output, const Values& values) const;

  // The stops at which none does.
  Stops uninhibited(std::size_t output, std::size_t input, Stops stops) const;

  // The state without the switches that inhibit the output.
  SwitchState other_switches(std::size_t output, SwitchState state) const;

 private:
  // Values at which the survey saw the output run, with the one input that is away from `rest`, if any.
  struct Cause {
    SwitchState state;
    std::optional<std::size_t> input;
    Values values;
    double level = 0;
  };

  std::vector<Cause> causes_of(std::size_t output) const;
  void find_quantity(std::size_t output, std::size_t input);
  void try_stretch(std::size_t output, std::size_t input, const std::vector<Cause>& causes,
                   const Stops& stops, std::size_t first, std::size_t last);
  bool yields_inside_its_bands(const LearnedRule& rule, const Cause& cause);
  LearnedRule override_of(std::size_t output) const;

  EcmProbe& probe_;
  Survey& survey_;
  BoundarySearch& search_;
  std::vector<LearnedRule>& overrides_;
};

// The one input of an override, at a value that surely makes it active.
Values inhibiting_value(const LearnedRule& rule, const System& system);

}  // namespace fanbench
