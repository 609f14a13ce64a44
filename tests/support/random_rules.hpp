#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "rules/lint.hpp"
#include "support/load.hpp"

namespace fanbench {

inline constexpr const char* kSignals = R"(inputs:
  ect: {sensor: gm-coolant, pull_up: 348 ohm, rest: 80 C, tolerance: 1 C, valid: -20..140 C}
  vss: {pulses: 4000/mile, rest: 0 km/h, tolerance: 2 km/h, valid: 0..200 km/h}
  ac: {switch: battery, rest: off}
  crank: {switch: ground, rest: off}
  ignition: {switch: battery, rest: on}
outputs:
  fan: {lines: [a, b], speeds: {off: [], low: [a], high: [a, b]}}
  clutch: {pwm: c, frequency: 10 Hz +/- 10 %}
)";

// Systems that nobody would think of: any mix of the keys and terms that a rule may have.
class RuleWriter {
 public:
  explicit RuleWriter(std::uint64_t seed) : random_{seed} {}

  std::string system() {
    std::string text = kSignals;
    if (random_.chance(0.4)) {
      text += fmt::format("states:\n  mode: {{{}}}\n", latch());
      has_state_ = true;
    }
    text += "rules:\n";
    for (auto i = 1 + random_.below(3); i > 0; --i) {
      const std::string demand = one_of({"fan: low", "fan: high", "fan: [low, high]", "clutch: 40 %",
                                         "clutch: 80 %", "clutch: {ect: {90 C: 10 %, 110 C: 90 %}}"});
      const std::string rank = one_of({"", "", "", "", ", may: true", ", overrides: true"});
      text += fmt::format("  r{}: {{{}, {}{}}}\n", i, demand, latch(), rank);
    }
    return text;
  }

  // More rules, of the kinds that vehicles have: thresholds with hysteresis, gated by switches and states.
  std::string vehicle() {
    std::string text = kSignals;
    has_state_ = random_.chance(0.4);
    if (has_state_) text += "states:\n  mode: {when: vss > 70 km/h, until: vss < 50 km/h}\n";
    text += "rules:\n";
    for (auto i = 2 + random_.below(4); i > 0; --i) {
      const bool inhibits = i == 1 && random_.chance(0.4);
      text += fmt::format(
          "  r{}: {{{}, {}{}}}\n", i,
          inhibits ? "fan: off, overrides: true"
                   : one_of({"fan: low", "fan: low", "fan: high", "fan: high", "clutch: 40 %"}),
          gated_threshold(inhibits), one_of({"", "", "", "", "", "", ", after: 4 s", ", linger: 6 s"}));
    }
    return text;
  }

 private:
  std::string gated_threshold(bool inhibits) {
    const std::string gate = has_state_ && random_.chance(0.4) ? "mode" : one_of({"ac", "crank"});
    const bool needs_on = inhibits || random_.chance(0.6);
    const std::string open = gate + (needs_on ? " is on" : " is off"),
                      shut = gate + (needs_on ? " is off" : " is on");
    if (needs_on && random_.chance(inhibits ? 0.7 : 0.25)) return "when: " + open;
    const bool by_speed = inhibits || random_.chance(0.25);
    const auto on = by_speed ? 90 + 15 * random_.below(5) : 92 + 2 * random_.below(12);
    const auto off = on - (by_speed ? 15 + 10 * random_.below(3) : 3 + random_.below(7));
    const std::string start = fmt::format(fmt::runtime(by_speed ? "vss > {} km/h" : "ect > {} C"), on),
                      end = fmt::format(fmt::runtime(by_speed ? "vss < {} km/h" : "ect < {} C"), off);
    return one_of({fmt::format("when: {}, until: {}", start, end),
                   fmt::format("when: {}, until: {}", start, end),
                   fmt::format("when: {} and {}, until: {} or {}", open, start, shut, end),
                   fmt::format("when: {} and {}, until: {}", open, start, end)});
  }

  std::string one_of(const std::vector<std::string>& choices) {
    return choices[random_.below(choices.size())];
  }

  std::string term(bool ends) {
    if (has_state_ && random_.chance(0.2)) return one_of({"mode is on", "mode is off"});
    if (random_.chance(0.4))
      return ends ? one_of({"ect < 86 C", "ect < 92 C"}) : one_of({"ect > 96 C", "ect > 104 C"});
    return one_of({"vss > 70 km/h", "vss < 30 km/h", "ac is on", "ac is off", "crank is on", "ac turns on",
                   "crank turns off", "ect is failed", "ignition turns off", "ignition is off"});
  }

  std::string condition(bool ends) {
    std::string text = term(ends);
    while (random_.chance(0.3)) {
      text += one_of({" and ", " or "});
      text += term(ends);
    }
    return text;
  }

  std::string latch() {
    std::string text = "when: " + condition(false);
    if (random_.chance(0.4)) text += ", until: " + condition(true);
    for (const char* timer : {"after: 3 s", "linger: 5 s", "at_least: 7 s", "at_most: 12 s"}) {
      if (random_.chance(0.25)) text += fmt::format(", {}", timer);
    }
    return text;
  }

  Random random_;
  bool has_state_ = false;
};

// Null if `check` would refuse it, or with `strictly`, warn of it.
inline std::shared_ptr<const System> sound_system(const std::string& text, bool strictly = false) {
  Bundle bundle = test_bundle({{"system.yaml", text}});
  Diagnostics diagnostics;
  auto system = Loader{bundle, diagnostics}.system({FileKind::System, "system.yaml"});
  if (system) lint_system(*system, diagnostics);
  return diagnostics.has_errors() || (strictly && !diagnostics.all().empty()) ? nullptr : system;
}

}  // namespace fanbench
