#include "bench/signal_path.hpp"

#include <fmt/format.h>

#include <cmath>

namespace fanbench {

SignalPath::SignalPath(const System& system, std::size_t input, Terminal terminal, Rig& rig)
    : input_{&system.inputs[input]}, index_{input}, terminal_{terminal} {
  const RigDevice& device = rig.devices()[terminal.device];
  channel_ = channel_at(rig, terminal);
  channel_name_ = terminal_name(rig, terminal);
  const bool calibrated =
      terminal.channel < device.corrections.size() && device.corrections[terminal.channel];
  correction_ =
      calibrated ? *device.corrections[terminal.channel] : Correction{.accuracy = channel_.accuracy};
  update_period_ = std::max<Micros>(device.device->info().update_period, std::chrono::milliseconds{10});
}

double SignalPath::signal_for(const Level& level, PullUpRange pull_up) const {
  if (channel_.kind == ChannelKind::Value) return level.volts ? input_->value_at(*level.volts) : level.value;
  return level.volts ? *level.volts : input_->signal_at(level.value, pull_up);
}

double SignalPath::value_of(double signal, PullUpRange pull_up) const {
  return channel_.kind == ChannelKind::Value ? signal : input_->value_at(signal, pull_up);
}

Result<> SignalPath::supports(const Level& level) const {
  if (level.wire != WireState::Intact) {
    if (channel_.can_open_and_short) return {};
    return failure(fmt::format("{} cannot {} '{}'", channel_name_,
                               level.wire == WireState::Open ? "open" : "short", input_->name),
                   "that channel has no fault switches",
                   "wire the input to an I/O board, or set it to a voltage");
  }
  if (input_->is_switch() || (channel_.kind == ChannelKind::Value && channel_.range.width() == 0)) return {};
  const double signal = signal_for(level, input_->pull_up_at(level.value));
  const Interval reach{channel_.range.low * correction_.gain + correction_.offset,
                       channel_.range.high * correction_.gain + correction_.offset};
  if (reach.widened(channel_.step).contains(signal)) return {};
  const Unit unit =
      channel_.kind == ChannelKind::Value
          ? input_->unit
          : base_unit(channel_.kind == ChannelKind::Pulse ? Dimension::Frequency : Dimension::Voltage);
  const Interval values =
      Interval::between(value_of(reach.low, PullUpRange::Hot), value_of(reach.high, PullUpRange::Hot));
  const Interval usable{input_->range().clamp(values.low), input_->range().clamp(values.high)};
  return failure(
      fmt::format("{} cannot produce {} {}", channel_name_, input_->name,
                  level.volts ? format_value(*level.volts, unit) : input_->format(level.value)),
      fmt::format("that takes {}, and the channel gives {}", format_value(signal, unit),
                  format_range(reach, unit)),
      "keep within " + format_range(level.volts ? reach : usable, level.volts ? unit : input_->unit));
}

Drive SignalPath::drive_for(const Level& level, PullUpRange pull_up) const {
  if (level.wire != WireState::Intact) return {level.wire, 0};
  if (input_->is_switch()) return {WireState::Intact, level.value};
  double drive = (signal_for(level, pull_up) - correction_.offset) / correction_.gain;
  if (channel_.step > 0) drive = std::round(drive / channel_.step) * channel_.step;
  // Only noise at the very end of the range gets here unrefused; the reported range then tells the truth.
  return {WireState::Intact, channel_.range.width() > 0 ? channel_.range.clamp(drive) : drive};
}

std::optional<Interval> SignalPath::values_rounding_to(const Drive& drive) const {
  if (drive.wire != WireState::Intact || input_->is_switch()) return std::nullopt;
  // Short of half a step, by far more than a curve and its inverse can disagree.
  const Interval drives = Interval::at(drive.level).widened(0.499 * channel_.step);
  const auto value = [&](double level) {
    return value_of(level * correction_.gain + correction_.offset, PullUpRange::Hot);
  };
  return Interval::between(value(drives.low), value(drives.high));
}

Interval SignalPath::values_of(const Drive& drive, PullUpRange pull_up) const {
  const double signal = drive.level * correction_.gain + correction_.offset;
  const double error = correction_.accuracy.at(std::abs(signal));
  if (error == 0) return Interval::at(value_of(signal, pull_up));
  return Interval::between(value_of(signal - error, pull_up), value_of(signal + error, pull_up));
}

SignalPath::Realized SignalPath::realize(const Level& level, PullUpRange pull_up) const {
  const Drive drive = drive_for(level, pull_up);
  InputChanged change{.input = index_, .wire = level.wire, .value = level.value, .signal = drive.level};
  if (level.wire != WireState::Intact) {
    change.signal = level.wire == WireState::Open ? input_->open_volts() : 0;
    change.value = input_->range().clamp(input_->value_at(change.signal));
  }
  change.range = Interval::at(change.value);
  if (level.wire != WireState::Intact || input_->is_switch()) return {drive, change};

  if (level.volts) change.value = input_->value_at(*level.volts, pull_up);
  change.signal = channel_.kind == ChannelKind::Value ? input_->signal_at(change.value)
                                                      : drive.level * correction_.gain + correction_.offset;
  change.range = values_of(drive, pull_up).hull(Interval::at(change.value));
  return {drive, change};
}

}  // namespace fanbench
