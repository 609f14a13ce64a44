#include "learn/learned.hpp"

#include "support/test_run.hpp"

namespace fanbench {
namespace {

using namespace std::chrono_literals;

const std::string kRoadSpeed = "vss: {pulses: 4000/km, tolerance: 2 km/h}";
const std::string kRamAir = "when: vss >= 100 km/h, until: vss <= 90 km/h, overrides: true";

TEST_CASE("a road speed that stops every demand is one override, whatever the output and the filter") {
  for (const UnknownEcm& ecm : std::vector<UnknownEcm>{
           {.rules = {kCoolantRule, "ram: {fan: off, " + kRamAir}, .more_inputs = {kRoadSpeed}},
           {.rules = {kCoolantRule, "ram: {fan: off, " + kRamAir},
            .more_inputs = {kRoadSpeed},
            .traits = {.task = 1s, .filter = 1s}},
           {.rules = {"hot: {fan: 60 %, when: ect >= 97 C, until: ect <= 92 C", "ram: {fan: 0 %, " + kRamAir},
            .more_inputs = {kRoadSpeed},
            .fan = "{pwm: drive, frequency: 10 Hz}"}}) {
    const Learned learned{ecm};
    INFO(learned.result.text);

    CHECK(learned.result.verdict == Verdict::Pass);
    CHECK(learned.system->rules.size() == 2);
    CHECK(are_near(learned.thresholds("vss", true), {90, 100}, 0.5));
    CHECK(are_near(learned.thresholds("ect"), {92, 97}, 0.2));
  }
}

TEST_CASE("a hysteresis that is wider than a sweep's steps is measured all the same" *
          doctest::skip(is_quick())) {
  const Learned learned{
      {.rules = {kCoolantRule,
                 "ram: {fan: off, when: vss >= 130 km/h, until: vss <= 50 km/h, overrides: true"},
       .more_inputs = {kRoadSpeed}}};
  INFO(learned.result.text);

  CHECK(learned.result.verdict == Verdict::Pass);
  CHECK(are_near(learned.thresholds("vss", true), {50, 130}, 0.7));
}

TEST_CASE(
    "an engine speed below idle that stops the fan is an override, down to standstill or from just above "
    "it" *
    doctest::skip(is_quick())) {
  for (const auto& [rest, latch] : {std::pair{"800 rpm", "when: engine <= 400 rpm, until: engine >= 500 rpm"},
                                    std::pair{"0 rpm",
                                              "when: engine >= 2 rpm and engine <= 400 rpm, until: engine "
                                              "<= 1 rpm or engine >= 500 rpm"}}) {
    const Learned learned{
        {.rules = {kCoolantRule, fmt::format("cranking: {{fan: off, {}, overrides: true", latch)},
         .more_inputs = {fmt::format("engine: {{pulses: 6/rev, rest: {}}}", rest)}}};
    INFO(learned.result.text);
    std::vector<double> found = learned.thresholds("engine", true);
    std::erase_if(found, [](double rpm) { return rpm < 5; });

    CHECK(learned.result.verdict == Verdict::Pass);
    CHECK(are_near(found, {400, 500}, 5));
  }
}

TEST_CASE("a switch inhibits in the position that is not its rest, and no other rule names it" *
          doctest::skip(is_quick())) {
  const Learned learned{{.rules = {kCoolantRule, "ac: {fan: on, when: ac is on",
                                   "stalled: {fan: off, when: running is off, overrides: true"},
                         .more_inputs = {"ac: {switch: battery}", "running: {switch: ground, rest: on}"}}};
  INFO(learned.result.text);

  CHECK(learned.result.verdict == Verdict::Pass);
  CHECK(learned.says("when: running is off\n    overrides: true"));
  CHECK_FALSE(learned.says("running is on"));
}

TEST_CASE("a road speed that takes away only one demand is a condition of that rule" *
          doctest::skip(is_quick())) {
  const Learned learned{
      {.rules = {kCoolantRule,
                 "ac: {fan: on, when: ac is on and vss < 58 km/h, until: ac is off or vss > 70 km/h"},
       .more_inputs = {kRoadSpeed, "ac: {switch: battery}"}}};
  INFO(learned.result.text);

  CHECK(learned.result.verdict == Verdict::Pass);
  CHECK(learned.overrides() == 0);
  CHECK(are_near(learned.thresholds("vss"), {58, 70}, 0.5));
}

TEST_CASE(
    "under one demand alone, what a switch can start inside the band tells an override from a condition" *
    doctest::skip(is_quick())) {
  const std::vector<std::string> inputs{kRoadSpeed, "ac: {switch: battery}"};
  const Learned inhibited{
      {.rules = {"ac: {fan: on, when: ac is on", "ram: {fan: off, " + kRamAir}, .more_inputs = inputs}};
  const Learned conditional{
      {.rules = {"ac: {fan: on, when: ac is on and vss < 90 km/h, until: ac is off or vss > 100 km/h"},
       .more_inputs = inputs}};
  INFO(inhibited.result.text, conditional.result.text);

  CHECK(inhibited.result.verdict == Verdict::Pass);
  CHECK(inhibited.overrides() == 1);
  CHECK(conditional.result.verdict == Verdict::Pass);
  CHECK(conditional.overrides() == 0);
}

TEST_CASE("a road speed that spares an overheating engine is reported, and is no override" *
          doctest::skip(is_quick())) {
  const Learned learned{
      {.rules = {"warm: {fan: low, when: ect >= 97 C and vss < 90 km/h, until: ect <= 92 C or vss > 100 km/h",
                 "hot: {fan: high, when: ect >= 120 C, until: ect <= 115 C"},
       .more_inputs = {kRoadSpeed},
       .fan = "{lines: [one, two], speeds: {off: [], low: [one], high: [one, two]}}"}};
  INFO(learned.result.text);

  CHECK(learned.result.verdict == Verdict::Fail);
  CHECK(learned.overrides() == 0);
  CHECK(learned.says("stops fan when ect demands it, but not under every demand"));
}

}  // namespace
}  // namespace fanbench
