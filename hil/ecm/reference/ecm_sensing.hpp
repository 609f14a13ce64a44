#pragma once

#include <optional>
#include <string>

#include "base/time.hpp"
#include "model/input.hpp"

namespace fanbench {

// One input as the reference ECM reads it: filter, pull-up range and failure detection.
class SensedInput {
 public:
  explicit SensedInput(const Input& input);

  // Drops the filter's memory, and goes back to the cold range.
  void power_up();

  // `smoothing` is the share of the way to the pin that the filter goes in this sample.
  void sample(double pin, double smoothing);

  // Another sample of the same pin would change nothing.
  bool is_settled() const { return settled_; }

  // `rest` stands in while the input is failed.
  double value() const { return failed_ ? input_.rest : reading_; }
  bool turned(bool on) const { return turned_ && (reading_ != 0) == on; }
  bool is_open() const { return failed_ && pin_is_low_ == (input_.open_volts() < middle_volts_); }
  bool is_short() const { return failed_ && pin_is_low_; }

  PullUpRange pull_up() const { return pull_up_; }

  // What a scan tool is told, held to the sensor's curve.
  double reported() const { return input_.range().clamp(reading_); }

  // The generic OBD-II code for a circuit that reads too low or too high.
  std::optional<std::string> trouble_code() const;

 private:
  void sample_analog(double pin, double smoothing);

  const Input& input_;
  Interval trusted_;
  double middle_volts_ = 0;
  PullUpRange pull_up_ = PullUpRange::Cold;
  std::optional<double> filtered_;
  double reading_ = 0;
  bool sampled_ = false, settled_ = false, turned_ = false, failed_ = false, pin_is_low_ = false;
};

}  // namespace fanbench
