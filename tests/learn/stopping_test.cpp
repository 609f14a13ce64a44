#include "learn/learned.hpp"

namespace fanbench {
namespace {

using namespace std::chrono_literals;

const UnknownEcm kThreeRules{
    .rules = {kCoolantRule, "ac: {fan: on, when: ac is on",
              "ram: {fan: off, when: vss >= 100 km/h, until: vss <= 90 km/h, overrides: true"},
    .more_inputs = {"ac: {switch: battery}", "vss: {pulses: 4000/km, tolerance: 2 km/h}"}};

TEST_CASE("a stop keeps what was measured by then, and says where it came, with the ignition off") {
  const Learned early{kThreeRules, "sweeping vss"}, late{kThreeRules, "drive 2"};
  INFO(early.result.text, late.result.text);

  CHECK(early.result.verdict == Verdict::Aborted);
  CHECK(early.says("Incomplete: learn stopped while timing and sweeping vss while ac is off (interrupted)"));
  CHECK(early.says("Seen: fan against ect while ac is off: off at -38.1..97.03 C, on at 105.54..148.1 C"));
  CHECK(early.system->rules.empty());
  CHECK(late.result.verdict == Verdict::Aborted);
  CHECK(late.says("Incomplete: learn stopped while checking the rules on random drive 2 of 4"));
  CHECK(late.system->rules.size() == 3);
  CHECK(early.ignition_volts == 0.0);
}

TEST_CASE("a stop before anything was read leaves no file") {
  const Learned learned{kThreeRules, "powering up"};

  CHECK(learned.result.verdict == Verdict::Aborted);
  CHECK(learned.result.text.empty());
}

TEST_CASE(
    "whenever the bench fails, the file is marked, has only true rules, and blames the ECM for nothing") {
  const Learned whole{kThreeRules};
  REQUIRE(whole.result.verdict == Verdict::Pass);
  REQUIRE(whole.result.complete);
  CHECK_FALSE(whole.says("INCOMPLETE"));
  const auto checking = std::ranges::find_if(
      whole.activities, [](const auto& one) { return one.second.starts_with("checking"); });
  std::size_t most_rules = 0;

  for (Micros at = 30s; at < checking->first; at += 23s) {
    UnknownEcm ecm = kThreeRules;
    ecm.faults = {{.kind = PlantedFault::Kind::CutLink, .at = at}};
    const Learned cut{ecm};
    INFO(format_instant(at), "\n", cut.result.text);

    CHECK(cut.result.verdict == Verdict::Error);
    CHECK(cut.result.text.starts_with("# INCOMPLETE"));
    CHECK(cut.system->title.ends_with("(INCOMPLETE)"));
    CHECK(cut.result.unexplained.empty());
    CHECK(cut.result.too_slow.empty());
    CHECK(cut.result.timing.empty());
    CHECK((cut.thresholds("ect").empty() || cut.thresholds("ect") == whole.thresholds("ect")));
    CHECK(cut.system->rules.size() >= most_rules);
    most_rules = cut.system->rules.size();
  }
  CHECK(most_rules == 3);
}

}  // namespace
}  // namespace fanbench
