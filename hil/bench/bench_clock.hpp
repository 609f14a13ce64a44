#pragma once

#include <optional>
#include <span>

#include "device/rig.hpp"

namespace fanbench {

// Bench time, and each device's clock mapped onto it.
//
// It is the clock of one device that keeps time, best the one that stamps the lines, so that neither
// USB latency nor host load can move an edge against its stimulus. With none it is the host's.
class BenchClock {
 public:
  // The rig must stay connected for as long as the clock is used.
  BenchClock(Rig& rig, std::optional<std::size_t> master)
      : devices_{rig.devices()}, host_{rig.clock()}, master_{master} {}

  // Makes this moment of the present count the new zero.
  void restart_at(Micros time) { origin_ += time; }

  Micros now() const;
  Window from_device(std::size_t device, Window time) const;
  Micros to_device(std::size_t device, Micros time) const;

  // A device time by which `time` has surely passed.
  Micros to_device_latest(std::size_t device, Micros time) const;

  double tolerance() const { return master_ ? at(*master_).info().clock_tolerance : 0; }

 private:
  const Device& at(std::size_t device) const { return *devices_[device].device; }
  Window from_host(Window time) const;
  Window on_device(std::size_t device, Micros time) const;

  std::span<RigDevice> devices_;
  HostClock& host_;
  std::optional<std::size_t> master_;
  Micros origin_{};
};

}  // namespace fanbench
