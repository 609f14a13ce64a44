#include "sim/world.hpp"

#include <algorithm>
#include <utility>

#include "drivers/board/io_board_channels.hpp"
#include "protocol/scales.hpp"

namespace fanbench {

World::World(std::shared_ptr<const System> system, const BenchSetup& setup, double ecm_rail_volts)
    : system_{std::move(system)},
      ignition_{system_->ignition()},
      coils_die_with_ignition_{setup.coils_die_with_ignition},
      ecm_rail_volts_{ecm_rail_volts},
      front_ends_(setup.devices.size()),
      was_armed_(setup.devices.size()),
      input_wires_(system_->inputs.size()),
      pins_(system_->inputs.size()),
      drives_(system_->lines.size()),
      waves_(system_->lines.size()) {
  for (std::size_t i = 0; i < front_ends_.size(); ++i) {
    if (const auto* board = as_simulated_board(*setup.devices[i].driver)) {
      front_ends_[i].errors = *board;
    }
  }
  connect(setup);
}

void World::connect(const BenchSetup& setup) {
  const DeviceInfo board = describe_real_board();
  Diagnostics diagnostics;
  const auto wiring = wire_up(*system_, setup, std::vector(setup.devices.size(), &board), diagnostics);
  if (!wiring) {
    ecm_fault_ = "the ECM is not connected: " + one_line(diagnostics.all().front().problem);
    return;
  }
  wired_ = true;
  const auto socket = [&](Terminal at) { return Socket{at.device, number_in_kind(board, at.channel)}; };
  for (std::size_t i = 0; i < input_wires_.size(); ++i) {
    if (!wiring->inputs[i]) continue;
    const Signal& signal = *system_->inputs[i].signal;
    const ChannelKind kind = signal.channel_kind();
    input_wires_[i] = {socket(*wiring->inputs[i]), kind, signal.open_volts(),
                       kind == ChannelKind::Switch ? signal.pin_at(0) : 0};
  }
  for (const Terminal terminal : wiring->lines) line_wires_.push_back({socket(terminal)});
  for (const Output& output : system_->outputs) {
    if (output.pwm) line_wires_[output.lines.front()].pwm = &*output.pwm;
  }
}

Result<> World::start_ecm(const EcmFactory& factory, Micros now) {
  if (!wired_) return {};
  ecm_.reset();
  std::ranges::fill(drives_, LineDrive{});
  ecm_deadline_ = kNever;
  touch();
  auto made = factory(system_);
  if (!made) {
    ecm_fault_ = one_line(made.error());
    return failure(made.error());
  }
  ecm_ = std::move(*made);
  ecm_fault_.reset();
  ecm_started_ = ecm_deadline_ = next_deadline_ = now;
  return {};
}

void World::set_coil_supply_lost(bool lost) {
  if (lost != coil_supply_lost_) touch();
  coil_supply_lost_ = lost;
}

void World::note_armed(std::size_t device) {
  was_armed_.at(device) = true;
  touch();
}

double World::pin_of(std::size_t index) const {
  const Input& input = system_->inputs[index];
  // A fixed input has its real sensor or switch.
  if (!input_wires_[index]) return pin_at(input, input.rest);
  const InputWire& to = *input_wires_[index];
  if (!was_armed_[to.device] && index != ignition_) return pin_at(input, input.rest);
  const FrontEnd& front = front_ends_[to.device];
  if (to.kind == ChannelKind::Switch) return front.switch_volts(to.number, to.pulled_to);
  if (to.kind == ChannelKind::Pulse) return front.outputs.hertz.at(to.number);
  const auto volts = front.driven_volts(to.number);
  return volts ? *volts * (wire::kNominalRailVolts / front.dac_rail_volts()) : to.open_volts.value_or(0);
}

void World::update_supplies() {
  const bool ignition_on = !ignition_ || switch_is_on(system_->inputs[*ignition_], pin_of(*ignition_));
  const bool coils_fed = !coil_supply_lost_ && (ignition_on || !coils_die_with_ignition_);
  const double rail = ignition_on ? ecm_rail_volts_ : 0;
  for (FrontEnd& front : front_ends_) {
    front.ecm_rail_volts = rail;
    front.coil_supply_volts = coils_fed ? kBatteryVolts : 0;
  }
  for (const auto& input : input_wires_) {
    if (!input || !input->open_volts) continue;
    front_ends_[input->device].open_volts.at(input->number) =
        *input->open_volts * rail / wire::kNominalRailVolts;
  }
}

bool World::update_pins() {
  bool changed = false;
  for (std::size_t i = 0; i < pins_.size(); ++i) {
    const double pin = pin_of(i);
    changed = changed || pin != pins_[i];
    pins_[i] = pin;
  }
  return changed;
}

void World::advance_ecm(Micros now) {
  if (!ecm_ || ecm_fault_) return;
  if (const auto advanced = ecm_->advance(now - ecm_started_, pins_); !advanced) {
    ecm_fault_ = one_line(advanced.error());
    ecm_deadline_ = kNever;
    return;
  }
  ecm_deadline_ = std::clamp(ecm_started_ + ecm_->next_deadline(), now + Micros{1}, kNever);
  const auto lines = ecm_->lines();
  std::copy_n(lines.begin(), std::min(lines.size(), drives_.size()), drives_.begin());
}

bool World::update_lines(Micros now) {
  bool changed = false;
  next_deadline_ = ecm_deadline_;
  for (std::size_t i = 0; i < line_wires_.size(); ++i) {
    LineWave& wave = waves_[i];
    const bool was_active = wave.active();
    wave.update(now, drives_[i]);
    next_deadline_ = std::min(next_deadline_, wave.next_edge());
    if (wave.active() == was_active) continue;
    changed = true;
    const auto& [socket, pwm] = line_wires_[i];
    FrontEnd& front = front_ends_[socket.device];
    if (pwm == nullptr) {
      front.lines_grounded ^= bit(socket.number);
    } else {
      (pwm->active_high ? front.pwm_driven_high : front.pwm_grounded) = wave.active();
    }
  }
  return changed;
}

bool World::advance(Micros now) {
  if (!touched_ && now < next_deadline_) return false;
  const bool touched = std::exchange(touched_, false);
  if (touched) update_supplies();
  if ((touched && update_pins()) || now >= ecm_deadline_) advance_ecm(now);
  return update_lines(now) || touched;
}

}  // namespace fanbench
