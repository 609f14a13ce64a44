#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "device/wiring.hpp"
#include "ecm/ecm.hpp"
#include "sim/front_end.hpp"
#include "sim/line_wave.hpp"

namespace fanbench {

// All that lies beyond the boards' own pins: their front ends, the harness, the supplies and the ECM.
class World {
 public:
  // Each device of the setup gets a front end, which only a board uses. When the system does not fit the
  // wiring, nothing is connected, and ecm_fault() says why.
  World(std::shared_ptr<const System> system, const BenchSetup& setup, double ecm_rail_volts);

  // Puts in a fresh ECM, whose own time starts at `now`.
  Result<> start_ecm(const EcmFactory& factory, Micros now);

  // Call after changing a front end.
  void touch() { touched_ = true; }
  void set_coil_supply_lost(bool lost);

  // A real bench holds its inputs at rest through a power-down before any scenario. A simulated one skips
  // that, so until its board is first armed the ECM is shown the same.
  void note_armed(std::size_t device);

  // Brings the ECM and the lines up to `now`. True when a front end may have changed.
  bool advance(Micros now);
  Micros next_deadline() const { return next_deadline_; }

  const System& system() const { return *system_; }
  FrontEnd& front_end(std::size_t device) { return front_ends_.at(device); }

  // Null before start_ecm().
  Ecm* ecm() { return ecm_.get(); }
  const std::optional<std::string>& ecm_fault() const { return ecm_fault_; }

  // What the ECM is given for each input: volts as they are at a 5 V rail, or hertz.
  const std::vector<double>& pins() const { return pins_; }

 private:
  // One end of a wire: `number` is 2 for `line2`.
  struct Socket {
    std::size_t device = 0, number = 0;
  };
  struct InputWire : Socket {
    ChannelKind kind = ChannelKind::Analog;
    std::optional<double> open_volts{};  // Of a sensor that can fail.
    double pulled_to = 0;                // Of a switch.
  };
  struct LineWire {
    Socket socket;
    const Pwm* pwm = nullptr;
  };

  void connect(const BenchSetup& setup);
  double pin_of(std::size_t input) const;
  void update_supplies();
  bool update_pins();
  void advance_ecm(Micros now);
  bool update_lines(Micros now);

  std::shared_ptr<const System> system_;
  std::optional<std::size_t> ignition_;
  bool coils_die_with_ignition_;
  double ecm_rail_volts_;
  std::vector<FrontEnd> front_ends_;
  std::vector<bool> was_armed_;  // By device.
  std::vector<std::optional<InputWire>> input_wires_;
  std::vector<LineWire> line_wires_;

  std::unique_ptr<Ecm> ecm_;
  std::optional<std::string> ecm_fault_;
  Micros ecm_started_{}, ecm_deadline_ = kNever, next_deadline_ = kNever;
  std::vector<double> pins_;
  std::vector<LineDrive> drives_;
  std::vector<LineWave> waves_;
  bool touched_ = true, coil_supply_lost_ = false, wired_ = false;
};

}  // namespace fanbench
