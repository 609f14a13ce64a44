#include <cstdlib>

#include "generate/dry_run.hpp"
#include "generate/rule_parts.hpp"
#include "prove/coupled_ecm.hpp"
#include "prove/recorded_stimuli.hpp"
#include "prove/suites.hpp"
#include "steps/step_walk.hpp"
#include "support/good_ecm.hpp"
#include "support/random_rules.hpp"

namespace fanbench {
namespace {

using namespace std::chrono_literals;

// One input at a time goes to a value near one of its thresholds, or fails if a rule names that.
std::vector<StimulusSequence> plain_drives(const System& system) {
  std::vector<std::pair<std::size_t, Position>> choices;
  for (const Term& term : terms_of(system)) {
    if (term.names_state()) continue;
    const Input& input = system.inputs[term.subject];
    choices.push_back({term.subject, {input.rest}});
    if (input.is_switch()) choices.push_back({term.subject, {1 - input.rest}});
    if (term.names_failure())
      choices.push_back(
          {term.subject, {0, term.test == Term::Test::IsShort ? WireState::Short : WireState::Open}});
    for (const double side : {-0.45, 0.45, -5.0, 5.0}) {
      const double edge = side < 0 ? term.threshold.range.low : term.threshold.range.high;
      if (term.compares())
        choices.push_back({term.subject, {input.valid.clamp(edge + side * input.tolerance)}});
    }
  }
  const std::size_t key = system.ignition().value();
  choices.insert(choices.end(), {{key, {0}}, {key, {1}}, {key, {1}}, {key, {1}}});
  Random random{1};
  std::vector<StimulusSequence> drives(40, {"drive", {{}}});
  for (StimulusSequence& drive : drives) {
    for (int i = 0; i < 25; ++i)
      drive.moves.push_back({.to = {choices[random.below(choices.size())]}, .dwell = 1s});
  }
  return drives;
}

struct Counts {
  std::size_t mutants = 0, caught = 0, caught_in_budget = 0, survived = 0, good_runs = 0, good_passes = 0;
  Micros time{};
};

std::vector<RecordedScenario> recorded(const std::vector<Scenario>& suite) {
  std::vector<RecordedScenario> all;
  for (const Scenario& scenario : suite) {
    all.push_back(record_stimuli(scenario));
    CHECK_MESSAGE(all.back().ended.verdict == Verdict::Pass, scenario.name, ": ", all.back().ended.reason);
  }
  return all;
}

void try_good_ecms(const std::vector<Scenario>& suite, std::uint64_t each, Counts& counts) {
  for (const Scenario& scenario : suite) {
    counts.time += expected_time(scenario);
    for (std::uint64_t i = 0; i < each; ++i) {
      const TestRun run{scenario, {.ecm = good_ecm(++counts.good_runs)}};
      CHECK_MESSAGE(run.ended.verdict <= Verdict::Inconclusive, scenario.name, ", seed ", counts.good_runs,
                    ": ", run.ended.reason);
      counts.good_passes += run.ended.verdict == Verdict::Pass ? 1 : 0;
    }
  }
}

// A mutant that the suite passes has survived if a plain drive fails it.
void try_faulty_ecms(const std::vector<Scenario>& suite, const std::vector<Scenario>& short_suite,
                     Counts& counts) {
  const auto system = suite.front().system;
  const auto whole = recorded(suite), in_budget = recorded(short_suite);
  const auto drives = plain_drives(*system);
  const auto couplings = couplings_of(*system);
  for (std::size_t i = 0; i < couplings.size(); i += is_quick() ? 10 : 1) {
    const MakeEcm make = [&] { return std::make_unique<CoupledEcm>(system, couplings[i]); };
    ++counts.mutants;
    if (find_catch(whole, make)) {
      ++counts.caught;
      counts.caught_in_budget += find_catch(in_budget, make) ? 1 : 0;
      continue;
    }
    for (const StimulusSequence& drive : drives) {
      if (!breaks_rules(*system, *make(), drive)) continue;
      const auto failure = first_failure(build_scenario(system, drive).scenario, make);
      if (!failure) continue;
      ++counts.survived;
      std::string trail;
      {
        StimulusSequence d = drive;
        for (int r = 0; r < 3; ++r)
          for (std::size_t k = d.moves.size(); k-- > 1;) {
            auto e = d;
            e.moves.erase(e.moves.begin() + k);
            if (breaks_rules(*system, *make(), e) && first_failure(build_scenario(system, e).scenario, make))
              d = e;
          }
        for (auto& m : d.moves) trail += describe(*system, m.to) + "; ";
        trail += *first_failure(build_scenario(system, d).scenario, make);
      }
      FAIL_CHECK(couplings[i].description, ": ", trail);
      break;
    }
  }
}

void try_suite(const std::string& system, const TestFiles& files, std::uint64_t good_ecms, Counts& counts) {
  const auto suite = written_suite(system, files), short_suite = written_suite(system, files, 5min);
  Micros short_time{};
  for (const Scenario& scenario : short_suite) short_time += expected_time(scenario);
  CHECK(short_time <= 5min);
  try_good_ecms(suite, good_ecms, counts);
  try_faulty_ecms(suite, short_suite, counts);
}

void report(const std::string& name, const Counts& counts) {
  MESSAGE(fmt::format(
      "{}: {:.1f} min, {} mutants, {} caught, {} of them within 5 min, {} survived; {} of {} good runs pass",
      name, to_seconds(counts.time) / 60, counts.mutants, counts.caught, counts.caught_in_budget,
      counts.survived, counts.good_passes, counts.good_runs));
}

TEST_CASE("complete: the suite of each shipped system passes good ECMs, and fails coupled rules") {
  REQUIRE(shipped_system_names().size() == 10);
  std::vector<std::string> names = is_quick() ? std::vector<std::string>{} : shipped_system_names();
  names.push_back(kEveryFeature);
  for (const std::string& name : names) {
    INFO(name);
    Counts counts;
    try_suite(name, {}, sweep_size(4), counts);
    report(name, counts);
    CHECK(counts.good_passes == counts.good_runs);
    CHECK(counts.caught > counts.mutants / 4);
  }
}

TEST_CASE("complete: the suite of any rules passes good ECMs, and fails coupled rules") {
  const char* asked = std::getenv("FANBENCH_SEEDS");
  const std::uint64_t count = asked != nullptr ? std::stoull(asked) : sweep_size(40);
  Counts counts;
  for (std::uint64_t seed = getenv("FROM") ? atoi(getenv("FROM")) : 0, tried = 0; tried < count; ++seed) {
    const std::string text = tried % 2 == 0 ? RuleWriter{seed}.vehicle() : RuleWriter{seed}.system();
    if (!sound_system(text, true) || (getenv("VEH") && tried++ % 2)) continue;
    if (!getenv("VEH")) ++tried;
    if (getenv("DUMP")) {
      std::ofstream{fmt::format("/tmp/rs/r{}.yaml", seed)} << text;
      continue;
    }
    INFO("seed ", seed, "\n", text.substr(std::string_view{kSignals}.size()));
    try_suite("car.yaml", {{"car.yaml", text}}, 2, counts);
  }
  report(counted(count, "random system"), counts);
  CHECK(counts.good_passes >= counts.good_runs * 99 / 100);
  CHECK(counts.caught > counts.mutants / 4);
}

}  // namespace
}  // namespace fanbench
