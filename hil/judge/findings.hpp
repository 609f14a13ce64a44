#pragma once

#include <map>
#include <string>

#include "judge/observed_state.hpp"

namespace fanbench {

// Where the checks of one scenario hand in their verdicts and measurements.
class Findings {
 public:
  Findings(const ObservedState& observed, EventSink& sink) : observed_{observed}, sink_{sink} {}

  // Adds the inputs at this moment, and the note, to a check that did not pass.
  void report(Checked check);
  void set_note(std::string note) { note_ = std::move(note); }

  // Makes the measurement's name unique.
  void measure(Measured measured);

  // Skipped until there is a check.
  Verdict verdict() const { return verdict_; }
  // The first message of that verdict, with its line.
  const std::string& reason() const { return reason_; }
  std::size_t failure_count() const { return failures_; }

 private:
  const ObservedState& observed_;
  EventSink& sink_;
  Verdict verdict_ = Verdict::Skipped;
  std::string reason_, note_;
  std::size_t failures_ = 0;
  std::map<std::string, int> names_;
};

}  // namespace fanbench
