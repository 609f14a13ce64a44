#include <fmt/format.h>

#include "prove/fault_search.hpp"
#include "prove/proof_report.hpp"
#include "prove/recorded_stimuli.hpp"
#include "prove/suites.hpp"

namespace fanbench {
namespace {

using Kind = MutantOutcome::Kind;

// Under the sanitizers, only a sample.
std::vector<Mutant> mutants_to_try(const TestModel& model) {
  std::vector<Mutant> mutants = mutants_of(model);
  std::size_t index = 0;
  if (is_quick()) std::erase_if(mutants, [&](const Mutant&) { return index++ % 10 != 0; });
  return mutants;
}

Proof proof_of(const std::vector<Scenario>& suite, int jobs = 1) {
  const TestModel model = model_of(suite.front().system);
  auto proof = prove_suite(model, suite, mutants_to_try(model), {.jobs = jobs});
  if (!proof) FAIL(one_line(proof.error()));
  return *proof;
}

std::string survivors_in(const Proof& proof) {
  std::string text;
  for (const MutantOutcome& outcome : proof.outcomes)
    text += outcome.kind == Kind::Survived ? outcome.description + "\n" : "";
  return text;
}

Mutant mutant_described(const TestModel& model, const std::string& description) {
  const auto mutants = mutants_of(model);
  const auto found = std::ranges::find(mutants, description, &Mutant::description);
  REQUIRE(found != mutants.end());
  return *found;
}

EcmFactory factory_of(const Mutant& mutant) {
  return [mutant](const auto&) -> Result<std::unique_ptr<Ecm>> { return mutant(); };
}

TEST_CASE("the generated suite leaves no survivor, and the search alone finds each fault that it catches") {
  std::vector<std::string> names{"dual-fan-acp", "fleetwood", "diesel-four-step"};
  if (is_quick()) names = {"gas-dual-fan"};
  for (const std::string& name : names) {
    INFO(name);
    const auto suite = written_suite(name);
    const Proof proof = proof_of(suite);
    CHECK(survivors_in(proof) == "");
    CHECK(std::ranges::count(proof.outcomes, Kind::Caught, &MutantOutcome::kind) >
          std::ssize(proof.outcomes) / 2);
    // The search is the ground on which a mutant is counted as equivalent, so it must miss none that can be
    // caught.
    const TestModel model = model_of(suite.front().system);
    const auto mutants = mutants_to_try(model);
    for (std::size_t i = 0; i < mutants.size(); i += name == "diesel-four-step" ? 10 : 1) {
      if (proof.outcomes[i].kind == Kind::Caught)
        CHECK_MESSAGE(FaultSearch(model, mutants[i]).next().has_value(), mutants[i].description);
    }
  }
}

TEST_CASE("the scenarios that a proof offers close every gap, for any number of jobs") {
  std::vector suite{
      shipped_scenario(is_quick() ? "gas-dual-fan/coolant.yaml" : "dual-fan-acp/ac-pressure.yaml")};
  const Proof proof = proof_of(suite);
  CHECK(describe_proof(suite, proof, {"s", true}) == describe_proof(suite, proof_of(suite, 3), {"s", true}));
  REQUIRE(survivors_in(proof) != "");
  std::vector<GeneratedScenario> offered;
  for (const Remedy& remedy : remedies_for(proof.outcomes)) offered.push_back(remedy.generated);
  for (Scenario& scenario : scenarios_from(write_generated(offered, suite.front().system->name))) {
    scenario.system = suite.front().system;
    suite.push_back(std::move(scenario));
  }
  CHECK(survivors_in(proof_of(suite)) == "");
}

TEST_CASE("a mutant of one transition goes wrong there, and nowhere else") {
  const TestModel model = model_of(shipped_system("dual-fan-acp"));
  const auto verdict = [&](const char* description, const std::string& steps) {
    return TestRun{dual_fan_steps(steps, "follow_rules: true\n"),
                   {.ecm = factory_of(mutant_described(model, description))}}
        .ended.verdict;
  };
  const auto drive = [](std::initializer_list<const char*> settings) {
    std::string steps;
    for (const char* setting : settings) steps += fmt::format("  - set: {{{}}}\n  - wait: 3 s\n", setting);
    return steps;
  };
  const char* wrong_state =
      "coolant-low is left active when ac goes from off to on with ect 95.5 C and acp 700 kPa";
  CHECK(verdict(wrong_state, drive({"ect: 96 C", "ac: on"})) == Verdict::Pass);
  CHECK(verdict(wrong_state, drive({"ect: 95.5 C", "ac: on", "ac: off"})) == Verdict::Fail);
  CHECK(verdict(wrong_state, drive({"ac: on", "ect: 95.5 C", "ac: off"})) == Verdict::Pass);
  const char* wrong_output = "fan gives off when ac goes from off to on with ect 80 C and acp 700 kPa";
  CHECK(verdict(wrong_output, drive({"ac: on"})) == Verdict::Fail);
  CHECK(verdict(wrong_output, drive({"acp: 1600 kPa", "ac: on", "acp: 700 kPa"})) == Verdict::Pass);
  const char* once = "ac-on starts only once";
  CHECK(verdict(once, drive({"ac: on", "ac: off", "ac: on"})) == Verdict::Fail);
  CHECK(verdict(once, drive({"ac: on", "ac: off", "ignition: off", "ignition: on", "ect: 81 C", "ac: on"})) ==
        Verdict::Pass);
}

TEST_CASE("a report counts by kind of fault, gives examples of the many, and names what it cannot promise") {
  const std::vector suite{scenario_from("system: gas-dual-fan\nsteps: [expect: {fan: off, for: 40 s}]")};
  const TestModel model = model_of(suite.front().system);
  const Proof proof = prove_suite(model, suite, mutants_of(model)).value();
  const std::string text = describe_proof(suite, proof, {"s"}),
                    all = describe_proof(suite, proof, {"s", true});
  for (const std::string part :
       {"\nstarts-once                0         2           0\n",
        "\nwrong-output               0        12           0\n",
        "\nSURVIVED starts-once: coolant-high starts only once\n",
        "more survived that go wrong at one transition", "more than 45 s of steady inputs",
        "a hidden state that the rules don't have"}) {
    CHECK_MESSAGE(text.find(part) != std::string::npos, part);
  }
  CHECK(split(all, '\n').size() > split(text, '\n').size());
  CHECK(all.find("more survived") == std::string::npos);
}

TEST_CASE("the search finds the quickest sequence that shows a fault") {
  const TestModel model = model_of(shipped_system("dual-fan-acp"));
  const Mutant mutant = mutant_described(model, "ac-coolant does not end on 'ac is off'");
  FaultSearch search{model, mutant};
  const auto sequence = search.next();
  REQUIRE(sequence);
  CHECK(sequence->moves.size() == 4);
  const GeneratedScenario generated = build_scenario(model.system, search.shrunk(*sequence));
  CHECK(first_failure(generated.scenario, mutant));
  CHECK(record_stimuli(generated.scenario).ended.verdict == Verdict::Pass);
}

TEST_CASE("the search finds a fault that shows only inside the band of another rule") {
  const TestModel model =
      model_of(system_from("extends: gas-dual-fan\nparameters: {low_on: 108 C, low_off: 105 C}"));
  CHECK(FaultSearch(model, mutant_described(model, "coolant-low never starts")).next());
  CHECK(FaultSearch(model, mutant_described(model, "coolant-low starts only once")).next());
}

TEST_CASE("the search finds a fault that shows only when an input moves while a timer runs") {
  const TestModel model =
      model_of(system_from(one_fan_system("ac: {switch: battery}", "ac is on, at_least: 20 s")));
  CHECK(FaultSearch(model, mutant_described(model, "rule has 'at_least: 10 s', for 20 s")).next());
}

TEST_CASE("a change that 'until' makes good is no fault, and the search finds none" *
          doctest::skip(is_quick())) {
  const TestModel model = model_of(shipped_system("dual-fan-acp"));
  const Mutant mutant =
      mutant_described(model, "ac-coolant starts on 'ect >= 117 C', for 'ac is on and ect >= 117 C'");
  FaultSearch search{model, mutant};
  CHECK_FALSE(search.next());
  CHECK_FALSE(search.gave_up());
}

TEST_CASE("the reference ECM keeps to the rules in every state of the search") {
  // Were it not so, mutants that differ from it in nothing would survive any suite.
  for (const std::string timer : {"at_most: 20 s", "after: 5 s, linger: 7 s"}) {
    INFO(timer);
    const TestModel model =
        model_of(system_from(one_fan_system("", "ect >= 102 C, until: ect <= 96 C, " + timer)));
    CHECK_FALSE(FaultSearch(model, with_rules("", *model.system, {0})).next());
  }
}

TEST_CASE("a dry run judges the one run of an 'at_most' rule as a bench does") {
  const auto system = system_from(R"(
inputs:
  ect: {sensor: gm-coolant, pull_up: 348 ohm, rest: 80 C, tolerance: 1 C}
  ac: {switch: battery}
outputs: {fan: {lines: [relay], speeds: {off: [], on: [relay]}}}
rules:
  burst: {fan: on, when: ect >= 102 C, until: ect <= 96 C, at_most: 20 s}
  cool: {fan: on, when: ac is on}
)");
  const auto check_agreement = [&](const StimulusSequence& sequence, const Mutant& mutant, bool is_faulty) {
    CHECK(breaks_rules(*system, *mutant(), sequence) == is_faulty);
    CHECK(first_failure(build_scenario(system, sequence).scenario, mutant).has_value() == is_faulty);
  };
  const Move inside_band{{{0, {102.5}}}}, past_band{{{0, {110}}}};
  check_agreement({"It runs behind another rule", {{{{1, {1}}}}, inside_band, {{{1, {0}}}}, past_band}},
                  with_rules("", *system), false);

  const auto pause = [](TamperMoment& moment, const auto&, std::vector<LineDrive>& lines) {
    moment.wake_in = std::chrono::seconds{1};
    if (moment.still_for / std::chrono::seconds{4} == 2) lines.front() = {};
  };
  check_agreement({"It runs twice", {{}, past_band}}, with_hooks("", {*system}, {.on_lines = pause}), true);
}

TEST_CASE("no mutant is counted as equivalent while a threshold is out of reach") {
  // 4000 rpm is 4 kHz, which no board makes. The margin of the other input leaves nothing of its range.
  for (const auto& [input, condition] :
       {std::pair{"x: {pulses: 60/rev, tolerance: 50 rpm}", "x >= 4000 rpm, until: x <= 3500 rpm"},
        std::pair{"x: {sensor: gm-coolant, pull_up: 348 ohm, rest: 80 C, tolerance: 50 C, valid: 75..95 C}",
                  "x >= 90 C +/- 1, until: x <= 85 C +/- 1"}}) {
    const std::string yaml = one_fan_system(input, condition);
    INFO(yaml);
    const std::vector suite{scenario_from("system: car\nsteps: [expect: {fan: off}]", {{"car.yaml", yaml}})};
    const TestModel model = model_of(suite.front().system);
    const auto outcomes =
        prove_suite(model, suite, {mutant_described(model, "rule never starts")}).value().outcomes;
    CHECK(outcomes.front().kind == Kind::Survived);
    CHECK(outcomes.front().failure.find("of rule is out of reach") != std::string::npos);
  }
}

TEST_CASE("an inconclusive check catches nothing") {
  // The ramp is so fast that the interval of a switch point 2 C too high still reaches into the band.
  const Scenario ramp = dual_fan_steps(
      "  - set: {ect: 95.5 C}\n  - ramp: {ect: 99.9 C, rate: 1 C/s}\n    transitions: [{fan: low, at: 96 C "
      "+/- 2}]\n");
  const Mutant mutant =
      mutant_described(model_of(ramp.system), "coolant-low starts on 'ect >= 99 C', for 'ect >= 97 C'");
  CHECK_VERDICT(TestRun(ramp, {.ecm = factory_of(mutant)}), Inconclusive);
  CHECK_FALSE(first_failure(ramp, mutant));
}

}  // namespace
}  // namespace fanbench
