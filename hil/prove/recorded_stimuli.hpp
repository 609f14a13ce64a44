#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "ecm/ecm.hpp"
#include "model/event.hpp"
#include "model/scenario.hpp"

namespace fanbench {

using MakeEcm = std::function<std::unique_ptr<Ecm>()>;

// All that an ECM saw and did during one scenario.
struct StimulusRecording {
  struct Frame {
    Micros at{};
    std::vector<double> pins;
    std::vector<LineDrive> lines;
  };

  std::vector<Frame> frames;
  Micros length{};
  bool was_scanned = false;  // Then its lines are not all that the scenario judges.
};

// A scenario, with the recording of its run on the reference ECM.
struct RecordedScenario {
  const Scenario* scenario = nullptr;
  ScenarioEnded ended;
  StimulusRecording recording;
};

// Whether the simulated bench can run it with no operator; if not, the diagnostics say why.
bool can_simulate(const Scenario& scenario, Diagnostics& diagnostics);

RecordedScenario record_stimuli(const Scenario& scenario);

// A whole run on the simulated bench, up to the first check that fails: its message. An error or an
// inconclusive check is no failure.
std::optional<std::string> first_failure(const Scenario& scenario, const MakeEcm& make);

struct Catch {
  std::size_t scenario = 0;
  std::string message;
};

// A scenario that fails the ECM. One during whose recording it moves its lines just as the
// reference ECM did would run just the same, and is not run.
std::optional<Catch> find_catch(const std::vector<RecordedScenario>& suite, const MakeEcm& make);

}  // namespace fanbench
