#include "bench/bench_clock.hpp"

namespace fanbench {

Window BenchClock::from_host(Window time) const {
  if (master_)
    time = {at(*master_).from_host(time.earliest).earliest, at(*master_).from_host(time.latest).latest};
  return time - origin_;
}

// The latest that it may be, so that what is planned a little ahead of it is truly ahead.
Micros BenchClock::now() const {
  return (master_ ? at(*master_).from_host(host_.now()).latest : host_.now()) - origin_;
}

Window BenchClock::from_device(std::size_t device, Window time) const {
  if (device == master_) return time - origin_;
  return from_host({at(device).to_host(time.earliest).earliest, at(device).to_host(time.latest).latest});
}

Window BenchClock::on_device(std::size_t device, Micros time) const {
  if (device == master_) return Window::at(time + origin_);
  const Window host = master_ ? at(*master_).to_host(time + origin_) : Window::at(time + origin_);
  return {at(device).from_host(host.earliest).earliest, at(device).from_host(host.latest).latest};
}

Micros BenchClock::to_device(std::size_t device, Micros time) const {
  return on_device(device, time).middle();
}

Micros BenchClock::to_device_latest(std::size_t device, Micros time) const {
  return on_device(device, time).latest;
}

}  // namespace fanbench
