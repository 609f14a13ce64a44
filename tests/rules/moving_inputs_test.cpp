#include <doctest/doctest.h>

#include <algorithm>

#include "base/random.hpp"
#include "rules/rules_under_test.hpp"

using namespace fanbench;

// Setting a switch, even to where it is, makes the oracle run every rule.
TEST_CASE("the rules allow the same for a wandering input, however often they are run") {
  for (const char* rules : {
           "a: {fan: low, when: ect >= 97 C, until: ect <= 94 C}, b: {fan: high, when: ect > 104 C}",
           "a: {fan: low, when: ect > 90 C, after: 3 s, linger: 5 s}",
           "a: {fan: high, when: ect < 70 C or ect > 100 C, at_least: 7 s}",
           "a: {fan: low, when: ect > 90 C, until: ect < 85 C, at_most: 12 s}",
           "a: {fan: high, when: ect is failed}, b: {fan: low, when: ect > 97 C}",
           "a: {clutch: {ect: {90 C: 10 %, 110 C: 90 %}}, when: ect > 85 C}",
       }) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
      CAPTURE(std::string{rules});
      CAPTURE(seed);
      const RulesUnderTest::Options options{.values = Oracle::Values::WithUncertainty};
      RulesUnderTest seldom{rules, options}, often{rules, options};
      Random random{seed};
      double ect = 80, slope = 0;
      for (int stair = 0; stair < 1500; ++stair) {
        if (random.chance(0.02)) slope = random.uniform(-0.5, 0.5);
        ect = std::clamp(ect + slope, 60.0, seed % 2 == 0 ? 110.0 : 148.0);
        const bool fails = random.chance(0.003);
        for (RulesUnderTest* one : {&seldom, &often})
          fails ? one->fail("ect", WireState::Open)
                : one->set("ect", ect, 0.1 * static_cast<double>(seed % 3));
        often.set("ac", kOff);
        CAPTURE(stair);
        REQUIRE(seldom.fan() == often.fan());
        REQUIRE(seldom.duty() == often.duty());
        seldom.wait(250ms);
        often.wait(250ms);
      }
    }
  }
}

TEST_CASE("a rule that a turn has ended is demanded again at the next stair, though that crosses nothing") {
  RulesUnderTest rules{"a: {fan: low, when: ect > 96 C, until: ac turns on}"};
  rules.hold("ect", 105).hold("ac", kOn).wait(1s);
  CHECK(rules.set("ect", 105.1).fan() == "low");
}
