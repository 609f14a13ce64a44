#include <cstdlib>
#include <set>

#include "generate/dry_run.hpp"
#include "generate/ideal_pins.hpp"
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
std::vector<StimulusSequence> plain_drives(const System& system, bool clear_of_bands) {
  const std::vector<Term> terms = terms_of(system);
  std::vector<std::pair<std::size_t, Position>> choices;
  const auto offer = [&](std::size_t input, double value) {
    const auto is_near = [&](const Term& term) {
      return term.compares() && term.subject == input &&
             term.threshold.range.widened(system.inputs[input].tolerance / 5).contains(value);
    };
    if (!clear_of_bands || std::ranges::none_of(terms, is_near)) choices.push_back({input, {value}});
  };
  for (const Term& term : terms) {
    if (term.names_state()) continue;
    const Input& input = system.inputs[term.subject];
    offer(term.subject, input.rest);
    if (input.is_switch()) offer(term.subject, 1 - input.rest);
    if (term.names_failure())
      choices.push_back(
          {term.subject, {0, term.test == Term::Test::IsShort ? WireState::Short : WireState::Open}});
    if (!term.compares()) continue;
    for (const double side : {-0.45, 0.45, -5.0, 5.0})
      offer(term.subject,
            input.valid.clamp((side < 0 ? term.threshold.range.low : term.threshold.range.high) +
                              side * input.tolerance));
  }
  const std::size_t key = system.ignition().value();
  choices.insert(choices.end(), {{key, {0}}, {key, {1}}, {key, {1}}, {key, {1}}});
  Random random{1};
  std::vector<StimulusSequence> drives(40, {"drive", {{}}});
  for (StimulusSequence& drive : drives) {
    for (int i = 0; i < 25; ++i)
      drive.moves.push_back({.to = {choices[random.below(choices.size())]}, .dwell = 30s});
  }
  return drives;
}

// Whether an output is wrong at the end of some move, when every timer has run out.
bool settles_wrongly(const System& system, Ecm& ecm, const StimulusSequence& drive) {
  DryRun dry_run{system};
  return std::ranges::any_of(drive.moves, [&](const Move& move) {
    dry_run.play(move, &ecm);
    for (std::size_t i = 0; i < system.outputs.size(); ++i) {
      const Output& output = system.outputs[i];
      const Allowed& allowed = dry_run.oracle().allowed(i);
      if (output.pwm ? !allowed.duty_span(*output.pwm).contains(100 * ecm.lines()[output.lines[0]].active)
                     : !has_bit(allowed.speeds, output.speed_of(pattern_on(output, ecm.lines())).value()))
        return true;
    }
    return false;
  });
}

// Only then is the wider search made.
const char* asked_seeds() { return std::getenv("FANBENCH_SEEDS"); }

struct Counts {
  std::size_t mutants = 0, caught = 0, caught_in_budget = 0, survived = 0, beyond_promise = 0, good_runs = 0,
              good_passes = 0;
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

bool has_idle_curve(const System& system, std::size_t latch) {
  return std::ranges::any_of(curves_of(system, {latch}), [](const DutyCurve* curve) {
    return std::ranges::count(curve->points, 0.0, &CurvePoint::y) > 0;
  });
}

// A mutant that the suite passes has survived if a plain drive that keeps clear of the bands leaves an output
// wrong. It is beyond the suite's promise if it shows only inside a band, or only while a timer runs. So is
// one that skips the updates of a latch that can be active unseen, since one skip may undo another.
std::string try_faulty_ecms(const std::vector<Scenario>& suite, const std::vector<Scenario>& short_suite,
                            Counts& counts) {
  const auto system = suite.front().system;
  const auto whole = recorded(suite), in_budget = recorded(short_suite);
  const auto clear_drives = plain_drives(*system, true), any_drives = plain_drives(*system, false);
  const auto couplings = couplings_of(*system);
  std::string survivors;
  std::set<std::size_t> shown_latches;
  for (std::size_t i = 0; i < couplings.size(); ++i) {
    const MakeEcm make = [&] { return std::make_unique<CoupledEcm>(system, couplings[i]); };
    const auto is_shown_by = [&](const auto& drives, auto shows) {
      return std::ranges::any_of(
          drives, [&](const StimulusSequence& drive) { return shows(*system, *make(), drive); });
    };
    ++counts.mutants;
    if (find_catch(whole, make)) {
      ++counts.caught;
      if (couplings[i].effect == Coupling::Effect::RunsOnce && !has_idle_curve(*system, couplings[i].latch))
        shown_latches.insert(couplings[i].latch);
      counts.caught_in_budget += find_catch(in_budget, make) ? 1 : 0;
    } else if ((couplings[i].effect != Coupling::Effect::Skips ||
                shown_latches.contains(couplings[i].latch)) &&
               is_shown_by(clear_drives, settles_wrongly)) {
      ++counts.survived;
      survivors += couplings[i].description + "\n";
    } else if (asked_seeds() != nullptr && is_shown_by(any_drives, breaks_rules)) {
      ++counts.beyond_promise;
    }
  }
  return survivors;
}

// Gives the survivors.
std::string try_suite(const std::string& system, const TestFiles& files, std::uint64_t good_ecms,
                      Counts& counts) {
  const auto suite = written_suite(system, files), short_suite = written_suite(system, files, 5min);
  Micros short_time{};
  for (const Scenario& scenario : short_suite) short_time += expected_time(scenario);
  CHECK(short_time <= 5min);
  try_good_ecms(suite, good_ecms, counts);
  return try_faulty_ecms(suite, short_suite, counts);
}

void report(const std::string& name, const Counts& counts) {
  MESSAGE(
      fmt::format("{}: {:.1f} min, {} mutants, {} caught, {} of them within 5 min, {} survived, {} beyond "
                  "the promise; {} of {} good runs pass",
                  name, to_seconds(counts.time) / 60, counts.mutants, counts.caught, counts.caught_in_budget,
                  counts.survived, counts.beyond_promise, counts.good_passes, counts.good_runs));
}

TEST_CASE("complete: the suite of each shipped system passes good ECMs, and fails coupled rules") {
  REQUIRE(shipped_system_names().size() == 10);
  for (const std::string& name :
       is_quick() ? std::vector<std::string>{"gas-dual-fan"} : shipped_system_names()) {
    INFO(name);
    Counts counts;
    CHECK(try_suite(name, {}, sweep_size(4), counts) == "");
    report(name, counts);
    CHECK(counts.good_passes == counts.good_runs);
    CHECK(counts.caught > counts.mutants / 6);
  }
}

TEST_CASE("complete: the suite of a system with every feature passes good ECMs" * doctest::skip(is_quick())) {
  Counts counts;
  try_good_ecms(written_suite(kEveryFeature), 4, counts);
  CHECK(counts.good_passes == counts.good_runs);
}

void try_random_rules(std::string (RuleWriter::*write)(), bool must_catch_all) {
  const std::uint64_t count = asked_seeds() != nullptr ? std::stoull(asked_seeds()) : 12;
  Counts counts;
  for (std::uint64_t seed = 0, tried = 0; tried < count; ++seed) {
    const std::string text = (RuleWriter{seed}.*write)();
    // The warnings are of rules that hide each other, and of bands that overlap.
    const auto system = sound_system(text, true);
    if (!system) continue;
    ++tried;
    INFO("seed ", seed, "\n", text.substr(std::string_view{kSignals}.size()));
    const std::string survivors = try_suite("car.yaml", {{"car.yaml", text}}, 2, counts);
    // In pairs, a fault that needs three rules can escape.
    if (must_catch_all && model_of(system).scope == TestModel::Scope::AllRules)
      CHECK_MESSAGE(survivors.empty(), survivors);
  }
  report(counted(count, "random system"), counts);
  CHECK(counts.good_passes >= counts.good_runs * 99 / 100);
  CHECK(counts.caught > counts.mutants / 4);
  CHECK(counts.survived <= counts.caught / 50);
}

TEST_CASE("complete: the suite of any vehicle's rules passes good ECMs, and fails coupled rules" *
          doctest::skip(is_quick())) {
  try_random_rules(&RuleWriter::vehicle, true);
}

// Here a rule may show only where another leaves the outputs open, or at one point of another's curve.
TEST_CASE("complete: the suite of any mix of keys passes good ECMs, and fails nearly all coupled rules" *
          doctest::skip(is_quick())) {
  try_random_rules(&RuleWriter::system, false);
}

}  // namespace
}  // namespace fanbench
