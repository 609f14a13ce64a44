#include "support/random_rules.hpp"
#include "generate/random_drive.hpp"
#include "support/good_ecm.hpp"
#include "support/test_run.hpp"

using namespace fanbench;
using namespace std::chrono_literals;

TEST_CASE("under any rules that 'check' takes, an ECM that follows them never fails") {
  std::uint64_t tried = 0, passed = 0;
  for (std::uint64_t seed = 0; tried < sweep_size(1000); ++seed) {
    const std::string text = RuleWriter{seed}.system();
    const auto system = sound_system(text);
    if (!system) continue;
    ++tried;
    const Scenario drive = random_drive(system, seed, 3min);
    const TestRun run{drive, {seed % 2 == 0 ? reference_ecm() : good_ecm(seed)}};
    CHECK_MESSAGE(run.ended.verdict <= Verdict::Inconclusive, "seed ", seed, ": ", run.ended.reason, "; ",
                  run.complaint().expected, "\n", text.substr(std::string_view{kSignals}.size()));
    passed += run.ended.verdict == Verdict::Pass ? 1 : 0;
  }
  CHECK(passed >= tried * 9 / 10);
}
