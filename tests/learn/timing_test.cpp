#include <cmath>

#include "learn/learned.hpp"
#include "support/good_ecm.hpp"
#include "support/test_run.hpp"

namespace fanbench {
namespace {

using namespace std::chrono_literals;

const std::string kAcInput = "ac: {switch: battery}", kAcRule = "ac: {fan: on, when: ac is on";
const std::string kDutyFan = "{pwm: drive, frequency: 10 Hz}";

// In time constants, from the cold end of the sensor to a degree past 97 C.
double slowest_crossing(const Learned& learned) {
  const Input& ect = learned.system->inputs[0];
  return std::log((ect.signal_at(-38) - ect.signal_at(98)) / (ect.signal_at(97) - ect.signal_at(98)));
}

double reported_timer(const Learned& learned) {
  const std::string words = "fan waits about ";
  return learned.says(words)
             ? std::stod(learned.result.text.substr(learned.result.text.find(words) + words.size()))
             : 0;
}

auto lagging(const std::vector<Micros>& lags) {
  return [lags](std::unique_ptr<Ecm> inner) -> std::unique_ptr<Ecm> {
    return std::make_unique<LaggingEcm>(std::move(inner), lags, lags.size() - 1);
  };
}

TEST_CASE("an ECM that keeps to the system's timing leaves it as it is") {
  const Learned learned{{.rules = {kCoolantRule}, .traits = {.task = 250ms, .filter = 150ms, .boot = 2s}}};
  INFO(learned.result.text);

  CHECK(learned.result.verdict == Verdict::Pass);
  CHECK_FALSE(learned.says("timing:"));
}

TEST_CASE("a filter gets its true thresholds, and a response for its slowest crossing" *
          doctest::skip(is_quick())) {
  for (const Micros filter : {500ms, 2000ms, 7000ms}) {
    const Learned learned{{.rules = {kCoolantRule}, .traits = {.task = 100ms, .filter = filter}}};
    INFO(learned.result.text);
    const double slowest = slowest_crossing(learned) * to_seconds(filter);

    CHECK(learned.result.verdict == Verdict::Pass);
    CHECK(are_near(learned.thresholds("ect"), {92, 97}, 0.2));
    CHECK(learned.response() > slowest);
    CHECK(learned.response() < 1.25 * slowest + 0.5);
    CHECK(learned.says("since 2 s does not safely cover this ECM"));
  }
}

TEST_CASE("a slow task gets a response of its whole period, and is no timer" * doctest::skip(is_quick())) {
  for (const Micros task : {2100ms, 3236ms, 5000ms, 12000ms}) {
    const Learned learned{
        {.rules = {kCoolantRule, kAcRule}, .more_inputs = {kAcInput}, .traits = {.task = task}}};
    INFO(learned.result.text);

    CHECK(learned.result.unexplained.empty());
    CHECK(are_near(learned.thresholds("ect"), {92, 97}, 0.2));
    CHECK(learned.response() > to_seconds(task));
    CHECK(learned.response() < 1.5 * to_seconds(task) + 0.5);
  }
}

TEST_CASE("no period of a task falls between the tries" * doctest::skip(is_quick())) {
  for (Micros task = 1800ms; task < 9s; task += 173ms) {
    const Learned learned{{.rules = {kAcRule}, .more_inputs = {kAcInput}, .traits = {.task = task}},
                          "checking"};
    INFO(format_duration(task), "\n", learned.result.text);

    CHECK(learned.response() > to_seconds(task));
    // It sees the key at one run of its task, and has booted by the next.
    CHECK(learned.system->timing.boot > 2 * task);
    CHECK(learned.result.unexplained.empty());
  }
}

TEST_CASE("the slowest input decides the response, even if it only lags" * doctest::skip(is_quick())) {
  for (const auto& [lags, words] : {std::pair{std::vector<Micros>{4s, 0s, 0s}, "after ect steps"},
                                    std::pair{std::vector<Micros>{0s, 4s, 0s}, "after ac turns"}}) {
    const Learned learned{
        {.rules = {kCoolantRule, kAcRule}, .more_inputs = {kAcInput}, .wrap = lagging(lags)}};
    INFO(learned.result.text);

    CHECK(learned.result.verdict == Verdict::Pass);
    CHECK(are_near(learned.thresholds("ect"), {92, 97}, 0.2));
    CHECK(learned.response() == 5);
    CHECK(learned.says(words));
  }
}

TEST_CASE("a slow boot lengthens boot, and not the response" * doctest::skip(is_quick())) {
  for (const Micros boot : {8s, 30s}) {
    const Learned learned{{.rules = {kCoolantRule}, .traits = {.boot = boot}}};
    INFO(learned.result.text);

    CHECK(learned.result.verdict == Verdict::Pass);
    CHECK(learned.response() == 2);
    CHECK(learned.system->timing.boot > boot);
    CHECK(learned.system->timing.boot < boot * 5 / 4);
  }
}

TEST_CASE("a filter before a duty bends no curve, and makes no hysteresis" * doctest::skip(is_quick())) {
  const Learned learned{{.rules = {"warm: {fan: {ect: {90 C: 0 %, 110 C: 80 %}}, when: ect >= 85 C"},
                         .traits = {.task = 100ms, .filter = 1500ms},
                         .fan = kDutyFan}};
  INFO(learned.result.text);

  CHECK(learned.result.verdict == Verdict::Pass);
  CHECK(learned.response() > 6);
  REQUIRE(learned.system->rules.size() == 1);
  for (const double ect : {92, 100, 108})
    CHECK(std::abs(interpolate(learned.system->rules[0].demands[0].curve->points, ect) - 4 * (ect - 90)) < 1);
}

TEST_CASE("a timer is reported with its length, and stays out of the response" * doctest::skip(is_quick())) {
  const std::string curve = "warm: {fan: {ect: {90 C: 0 %, 110 C: 80 %}}, when: ect >= 85 C";
  for (const UnknownEcm& ecm : std::vector<UnknownEcm>{
           {.rules = {kCoolantRule + ", after: 5 s"}},
           {.rules = {kCoolantRule + ", linger: 5 s"}},
           {.rules = {kCoolantRule + ", after: 5 s, linger: 5 s"}},
           {.rules = {kCoolantRule, kAcRule + ", linger: 5 s"}, .more_inputs = {kAcInput}},
           {.rules = {kAcRule + ", after: 5 s, linger: 5 s"}, .more_inputs = {kAcInput}},
           {.rules = {curve + ", after: 5 s"}, .fan = kDutyFan}}) {
    const Learned learned{ecm};
    INFO(ecm.rules.back(), "\n", learned.result.text);

    CHECK(learned.result.verdict == Verdict::Fail);
    CHECK(std::abs(reported_timer(learned) - 5) < 0.4);
    CHECK(learned.response() == 2);
  }
}

TEST_CASE("a timer that the response of a slow filter would cover is still reported" *
          doctest::skip(is_quick())) {
  for (const std::string timer : {", after: 3 s", ", linger: 3 s", ", after: 3 s, linger: 3 s"}) {
    const Learned learned{{.rules = {kCoolantRule + timer}, .traits = {.task = 100ms, .filter = 2s}}};
    INFO(timer, "\n", learned.result.text);

    CHECK(learned.result.verdict == Verdict::Fail);
    CHECK(std::abs(reported_timer(learned) - 3) < 0.4);
    CHECK(are_near(learned.thresholds("ect"), {92, 97}, 0.2));
  }
}

TEST_CASE("a timer that is shorter than the response, and lengthens it, is named" *
          doctest::skip(is_quick())) {
  const Learned learned{{.rules = {kCoolantRule + ", after: 1.5 s"}, .traits = {.filter = 500ms}}};
  INFO(learned.result.text);

  CHECK(learned.response() > 4);
  CHECK(learned.says("may be a short timer"));
}

TEST_CASE("a least running time is reported, and stays out of the response" * doctest::skip(is_quick())) {
  for (const std::string time : {"2.5 s", "3 s", "5 s", "8 s", "15 s", "22 s", "40 s"}) {
    for (const UnknownEcm& ecm :
         std::vector<UnknownEcm>{{.rules = {kCoolantRule + ", at_least: " + time}, .more_inputs = {kAcInput}},
                                 {.rules = {kAcRule + ", at_least: " + time}, .more_inputs = {kAcInput}}}) {
      const Learned learned{ecm};
      INFO(ecm.rules.back(), "\n", learned.result.text);

      CHECK(learned.result.verdict == Verdict::Fail);
      CHECK(learned.response() == 2);
      CHECK(learned.thresholds("ect").empty());
    }
  }
}

TEST_CASE("a timer of any length on one speed is no slowness of the others" * doctest::skip(is_quick())) {
  for (const std::string timer :
       {"after: 2.5 s", "after: 15 s", "linger: 2.5 s", "linger: 30 s", "linger: 90 s"}) {
    const Learned learned{{.rules = {"warm: {fan: low, when: ect >= 97 C, until: ect <= 92 C",
                                     "hot: {fan: high, when: ect >= 110 C, until: ect <= 105 C, " + timer},
                           .fan = "{lines: [one, two], speeds: {off: [], low: [one], high: [one, two]}}"}};
    INFO(timer, "\n", learned.result.text);

    CHECK(learned.result.verdict == Verdict::Fail);
    CHECK(learned.response() == 2);
  }
}

TEST_CASE("a fan that stops by itself is reported" * doctest::skip(is_quick())) {
  const Learned learned{{.rules = {kCoolantRule, kAcRule + ", at_most: 15 s"}, .more_inputs = {kAcInput}}};
  INFO(learned.result.text);

  CHECK(learned.says("fan runs for a while and stops again after ac goes to on"));
  CHECK(learned.response() == 2);
}

TEST_CASE("what takes over a minute is refused, unless the system allows that long" *
          doctest::skip(is_quick())) {
  UnknownEcm ecm{
      .rules = {kCoolantRule, kAcRule}, .more_inputs = {kAcInput}, .traits = {.task = 200ms, .filter = 12s}};
  const Learned refused{ecm};
  INFO(refused.result.text);

  CHECK(refused.result.verdict == Verdict::Fail);
  CHECK_FALSE(refused.result.complete);
  CHECK(refused.says("Incomplete: fan needs more than 60 s to settle after ect steps"));
  CHECK(refused.thresholds("ect").empty());
  CHECK(refused.says("when: ac is on"));

  ecm.timing = "{response: 2 min}";
  ecm.more_inputs.clear();
  ecm.rules.pop_back();
  CHECK(are_near(Learned{ecm, "checking"}.thresholds("ect"), {92, 97}, 0.2));
}

}  // namespace
}  // namespace fanbench
