#include "support/test_run.hpp"

using namespace fanbench;
using namespace std::chrono_literals;

namespace {

TestRun run_on(const std::string& more_system, const std::string& steps) {
  return {scenario_from("system: more.yaml\nsteps:\n" + steps,
                        {{"more.yaml", "extends: dual-fan-acp\n" + more_system}}),
          {reference_ecm()}};
}

// "+ac-on -ac-on"
std::string coverage_of(const TestRun& run) {
  const auto rules = run.all<ScenarioStarted>().at(0).system.rules;
  std::string text;
  for (const RuleExercised& one : run.all<RuleExercised>())
    text += (text.empty() ? "" : " ") + ((one.started ? "+" : "-") + rules.at(one.rule).name);
  return text;
}

constexpr const char* kDelayed = "rules: {ac-on: {after: 3 s}}\n";

}  // namespace

TEST_CASE("a rule whose delay was measured counts as exercised") {
  CHECK(coverage_of(run_on(kDelayed,
                           "- set: {ac: on}\n- expect: {fan: low, not_before: 2.8 s, within: 3.5 s}\n"
                           "- set: {ac: off}\n- expect: {fan: off}\n")) == "+ac-on -ac-on");
}

TEST_CASE("so does one whose switch points a ramp found, without leaving their bands") {
  CHECK(coverage_of(run_on("",
                           "- ramp: {ect: 97.5 C, rate: 1 C/s}\n  transitions: [{fan: low}]\n"
                           "- ramp: {ect: 93.5 C, rate: 1 C/s}\n  transitions: [{fan: off}]\n")) ==
        "+coolant-low -coolant-low");
}

TEST_CASE("so does one that was measured through a state") {
  const std::string by_state =
      "states: {hot: {when: ect >= 88 C, until: ect <= 85 C}}\nrules: {early: {fan: low, when: hot is on}}\n";
  CHECK(coverage_of(run_on(by_state,
                           "- measure: {name: on, fan: low, input: ect, from: 82 C, to: 92 C}\n"
                           "- measure: {name: off, fan: off, input: ect, from: 92 C, to: 82 C}\n")) ==
        "+early -early");
}

TEST_CASE("a rule that only may be active, and does not show, is not exercised") {
  CHECK(coverage_of(run_on("", "- set: {ect: 96.5 C}\n- expect: {fan: off, for: 5 s}\n")).empty());
}

TEST_CASE("a release that was measured counts for no rule but its own") {
  CHECK(coverage_of(run_on("rules: {extra: {fan: high, when: ac is on and ect >= 110 C}}\n",
                           "- measure: {name: off, fan: off, input: ect, from: 99 C, to: 90 C}\n")) ==
        "-coolant-low");
}

TEST_CASE("a failure for coming too early gives the earliest time allowed") {
  const TestRun run =
      run_on(kDelayed, "- set: {ac: on}\n- expect: {fan: low, not_before: 4 s, within: 5 s}\n");
  CHECK_VERDICT(run, Fail);
  CHECK(run.complaint().expected == "fan low not before 7.070 s and by 8.070 s");
}

TEST_CASE("a breach of the rules says what they require") {
  const TestRun run{dual_fan_steps("- wait: 5 s\n", "follow_rules: true\n"),
                    {interfered_ecm({{{5s, 6s}, {{1}, {0}}}})}};
  CHECK(run.says("the rules require fan off at 5.000 s, but it was low"));
}

TEST_CASE("a step's note goes with a failure in it, or in the waits and checks that follow it") {
  const auto reason = [](const std::string& steps) { return run_on("", steps).ended.reason; };
  const std::string noted = "- set: {ac: on}\n  note: A/C $$1\n";
  CHECK(reason(noted + "- wait: 3 s\n- expect: {fan: off}\n").ends_with("but it stayed low (A/C $1)"));
  CHECK(reason(noted + "- expect: {fan: high}\n  note: own\n").ends_with("(own)"));
  CHECK(reason(noted + "- set: {ect: 81 C}\n- expect: {fan: high}\n").ends_with("low"));
}
