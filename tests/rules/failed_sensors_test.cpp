// A sensor whose wire is open or short, or whose value is outside `valid`.
#include "rules/rules_under_test.hpp"

using namespace fanbench;

TEST_CASE("a failure that no rule names allows anything, until a response after it is over") {
  for (const WireState wire : {WireState::Open, WireState::Short}) {
    RulesUnderTest rules{kCoolant};
    CHECK(rules.fail("ect", wire).fan() == kAnySpeed);
    CHECK(rules.wait(1h).duty() == "0..100");
    CHECK(rules.set("ect", 80).at(2s - 1us).fan() == kAnySpeed);
    CHECK(rules.at(2s).fan() == "off");
  }
}

TEST_CASE("a rule on 'failed' demands its speed for an open wire and for a short") {
  for (const WireState wire : {WireState::Open, WireState::Short}) {
    RulesUnderTest rules{kCoolant + ", fail-safe: {fan: high, when: ect is failed}"};
    CHECK(rules.fail("ect", wire).at(2s - 1us).fan() == kAnySpeed);
    CHECK(rules.at(2s).fan() == "high");
    CHECK(rules.hold("ect", 80).fan() == "off");
  }
}

TEST_CASE("on the way from short to open, the ECM may take the sensor for sound") {
  RulesUnderTest rules{kCoolant + ", fail-safe: {fan: high, when: ect is failed}"};
  CHECK(rules.fail("ect", WireState::Short).wait(1min).fan() == "high");
  CHECK(rules.fail("ect", WireState::Open).at(2s - 1us).fan() == kAnySpeed);
  CHECK(rules.at(2s).fan() == "high");
}

TEST_CASE("a rule that names one failure says nothing of the other") {
  const std::string open = "fail-safe: {fan: high, when: ect is open}";
  CHECK(RulesUnderTest{open}.fail("ect", WireState::Open).wait(2s).fan() == "high");
  CHECK(RulesUnderTest{open}.fail("ect", WireState::Short).wait(2s).fan() == kAnySpeed);

  const std::string shorted = "fail-safe: {fan: high, when: ect is short}";
  CHECK(RulesUnderTest{shorted}.fail("ect", WireState::Short).wait(2s).fan() == "high");
  CHECK(RulesUnderTest{shorted}.fail("ect", WireState::Open).wait(2s).fan() == kAnySpeed);
}

TEST_CASE("the rules hold up to each end of the valid range, and anything is allowed beyond it") {
  RulesUnderTest rules{kCoolant};
  CHECK(rules.hold("ect", 144.99).fan() == "low");
  CHECK(rules.hold("ect", 145.01).fan() == kAnySpeed);
  CHECK(rules.hold("ect", -29.99).fan() == "off");
  CHECK(rules.hold("ect", -30.01).fan() == kAnySpeed);
}

TEST_CASE("after a failure, a rule is in doubt between its two thresholds") {
  RulesUnderTest rules{kCoolant};
  CHECK(rules.hold("ect", 95.5).fan() == "off");
  CHECK(rules.fail("ect", WireState::Short).wait(2s).hold("ect", 95.5).fan() == "off or low");
}
