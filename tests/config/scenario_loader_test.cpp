#include <doctest/doctest.h>
#include <fmt/format.h>

#include "base/text.hpp"
#include "config/complaints.hpp"
#include "config/scenario/scenario_writer.hpp"
#include "steps/step_line.hpp"

using namespace fanbench;

TEST_CASE("the example scenario loads with its ramps, bands and places") {
  const Scenario scenario = shipped_scenarios("scenarios/dual-fan-acp/coolant-hysteresis.yaml").at(0);
  REQUIRE(scenario.steps.size() == 5);
  const auto& ramp = std::get<RampStep>(scenario.steps[1].action);
  CHECK(*ramp.rate == doctest::Approx(0.2));
  CHECK(ramp.transitions->at(1).at->range == Interval{100, 102});
  CHECK(ramp.transitions->at(1).place.line == 12);
  CHECK(scenario.steps[0].text == "expect fan off for 5 s");
  CHECK(scenario.system->rules.size() == 5);
}

TEST_CASE("a step's line, its YAML and the step itself say the same") {
  const auto system = shipped_system("dual-fan-acp");
  for (const std::string line :
       {"set ect 99 C ac on", "set ect open acp 1.25 V", "wait 2 s", "ramp ect 104 C rate 0.2 C/s",
        "ramp ect 104 C acp 273 psi over 30 s transitions [{fan: low, at: {ect: 97 C +/- 1}}]",
        "ramp ect -20.125 F rate 1 F/s transitions []", "expect fan low within 2 s for 5 s",
        "expect fan [low, high] not_before 500 ms name \"wait for fan\"",
        "expect codes [P0117] reported {ect: 100 C +/- 2}",
        "measure name low on fan low input ect from 90 C to 100 C resolution 0.1 C at 97 C +/- 1",
        "skew ect -5 C", "noise ect 0.5 C seed 7", "dropout ect short for 200 ms", "clear codes",
        "prompt Pull relay #2: it's $$5, really}"}) {
    CAPTURE(line);
    const auto step = parse_step_line(line, *system);
    REQUIRE_MESSAGE(step, one_line(step.error()));
    CHECK(step->text == line);
    CHECK(step_line(*step, *system) == line);
    Scenario scenario{.name = "null", .system = system, .steps = {*step}, .follow_rules = true};
    const Scenario again = scenario_from(write_scenario(scenario, {.heading = "a\nb\rc"}));
    CHECK(again.name == "null");
    CHECK(again.steps.at(0).text == line);
  }
}

TEST_CASE("files as people save them load like clean ones") {
  const std::string clean =
      "name: 'a: b'\nsystem: dual-fan-acp\nstart: {ect: -5 C}\nsteps:\n  - expect: {fan: off}\n";
  std::string wide = "\xff\xfe";
  for (const char c : clean) wide += {c, '\0'};
  for (const std::string& saved :
       {"\xef\xbb\xbf" + clean, wide, wide.substr(2), replace_all(clean, "\n", "\r\n"),
        replace_all(clean, "\n", "\r"),
        replace_all(clean, " C",
                    "\xb0"
                    "C"),
        replace_all(clean, "  - ", "\u00a0\u00a0\u2013\u00a0"), replace_all(clean, "-5", "\u22125"),
        replace_all(clean, "'a: b'", "\u201ca: b\u201d"),
        replace_all(clean, "expect: {fan: off", "EXPECT: {Fan: False"),
        replace_all(clean, "{ect:", "{<<: [&a {ect: 9 C}, *a], ect:"), "---\n" + clean + "...\n"}) {
    CHECK(write_scenario(scenario_from(saved)) == write_scenario(scenario_from(clean)));
  }
}

TEST_CASE("each fault in a scenario gets one error, which names it") {
  std::string bomb = "  - &a0 [x, x]\n";
  for (int i = 1; i < 30; ++i) bomb += fmt::format("  - &a{0} [*a{1}, *a{1}]\n", i, i - 1);
  for (const auto& [steps, words] :
       Complaints{{"\t- wait: 1 s\n", "4:1: error: this line is indented with a tab"},
                  {"  - prompt: \"pull\n  - wait: 1 s\n", "4:13: error: this quote is never closed"},
                  {"  - set: {ect: 9 C\n  - wait: 1 s\n", "4:10: error: this '{' is never closed"},
                  {"  - set: {ect: 97,5 C}\n", "write '97.5 C'"},
                  {"  - set: {ect:97 C}\n", "space is missing"},
                  {"  - set: {ac: on, AC: off}\n", "'AC' is repeated"},
                  {"  - &a [*a]\n", "inside its own anchor"},
                  {bomb, "holds too much"},
                  {"  - " + std::string(900, '[') + std::string(900, ']'), "nested too deeply"},
                  {"#" + std::string(kLargestYamlFile, ' '), "too large"},
                  {"```\n", "code fence"},
                  {"format: 2\n", "use a newer fanbench"},
                  {"  - expcet: {fan: low}\n", "did you mean 'expect'?"},
                  {"  - set: {etc: 9 C}\n", "did you mean 'ect'?"},
                  {"  - expect: {fan: hihg}\n", "did you mean 'high'?"},
                  {"  - set: {ect: 151 C}\n", "covers -40..150 C"},
                  {"  - set: {ect: 5.1 V}\n", "0 V to 5 V"},
                  {"  - set: {acp: 100 ohm}\n", "no pull-up"},
                  {"  - set: {ect: $hot}\n", "unknown name '$hot'"},
                  {"  - skew: {ect: 71 C}\n", "with its skew"},
                  {"  - ramp: {ect: 90 C}\n", "needs one pace"},
                  {"  - transitions: []\n", "has no ramp"},
                  {"  - repeat: {times: 2, steps: [{ramp: {ect: 9 C, over: 1 s}}, {set: {ect: open}}]}\n",
                   "no value to start from"},
                  {"  - repeat: {times: 1000000, steps: [{wait: 1 h}]}\n", "too long"},
                  {"  - repeat: {times: 9999, steps: [{repeat: {times: 9999, steps: [{wait: 0 s}]}}]}\n",
                   "too many steps"},
                  {"  - expect: {fan: low, not_before: 3 s}\n", "leaves no time"},
                  {"  - expect: {for: 3 s}\n", "expects nothing"},
                  {"  - expect: {reported: {acp: 1 bar}}\n", "no PID"}}) {
    check_one_complaint(FileKind::Scenario, "system: dual-fan-acp\nsteps:\n  - expect: {fan: off}\n" + steps,
                        words);
  }
  check_one_complaint(FileKind::Scenario, "system: dual-fan-acp\nsteps: [{wait: 1 s}]\n", "checks nothing");
  check_one_complaint(FileKind::Scenario, " name: a\nsystem: dual-fan-acp\n", "first line is indented");
  check_one_complaint(FileKind::Scenario, "{name: a},\n", "does not belong");
  check_one_complaint(FileKind::Scenario, "system: bare\nfollow_rules: true\n", "no rules to follow",
                      {{"bare", "extends: deville\nrules:\n"}});
}

TEST_CASE("for_each gives each row its own name and values, and ohms go through the pull-up") {
  const auto all = scenarios_from(
      "name: n\nsystem: gas-dual-fan\nfor_each: [{t: $low_on}, {t: 348 ohm}]\nstart: {ect: "
      "$t}\nfollow_rules: true\n");
  REQUIRE(all.size() == 2);
  CHECK(all[1].name == "n (t: 348 ohm)");
  CHECK(std::get<Quantity>(all[0].start[0].to).value == 102);
  CHECK(std::get<RawVolts>(all[1].start[0].to).volts == 2.5);
}

TEST_CASE("a key that a $name repeats is refused, as one typed twice is") {
  check_one_complaint(
      FileKind::Scenario,
      "system: dual-fan-acp\nfor_each: [{key: for}]\nsteps:\n  - expect: {fan: off, for: 1 s, $key: 100 s}\n",
      "4:34: error: the key 'for' is repeated");
}

TEST_CASE("tags with commas and no brackets get a warning") {
  check_one_complaint(FileKind::Scenario, "system: dual-fan-acp\nfollow_rules: true\ntags: smoke, night\n",
                      "write 'tags: [smoke, night]'");
}

TEST_CASE("the loader stops reading once further errors would not be shown") {
  std::string steps = "system: dual-fan-acp\nsteps:\n";
  for (int i = 0; i < 2000; ++i) steps += "  - wait: 1\n";
  Bundle bundle = test_bundle({{"steps", steps}, {"good", "{system: dual-fan-acp, follow_rules: true}"}});
  Diagnostics diagnostics;
  Loader loader{bundle, diagnostics};
  CHECK(loader.scenarios({FileKind::Scenario, "steps"}).empty());
  CHECK(diagnostics.error_count() < 210);
  CHECK(diagnostics.render().ends_with("only the first 200 are shown\n"));
  CHECK(loader.scenarios({FileKind::Scenario, "good"}).empty());
}
