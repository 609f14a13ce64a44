#include "prove/proof_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "generate/guarantee.hpp"
#include "prove/machine_mutants.hpp"

namespace fanbench {
namespace {

// Of each kind of fault that has a mutant for every transition.
constexpr std::size_t kExamples = 2;

std::string outcome_line(const char* label, const MutantOutcome& outcome) {
  return printable(fmt::format("{:<8} {}: {}", label, outcome.fault, outcome.description)) + "\n";
}

std::string detail_line(std::string_view text) { return fmt::format("{:9}{}\n", "", printable(text)); }

struct Tally {
  std::size_t caught = 0, survived = 0, equivalent = 0;

  void add(const MutantOutcome& outcome) {
    using enum MutantOutcome::Kind;
    ++(outcome.kind == Caught ? caught : outcome.kind == Survived ? survived : equivalent);
  }
};

std::string table_by_kind(const std::vector<MutantOutcome>& outcomes) {
  std::vector<std::pair<std::string, Tally>> kinds;
  for (const MutantOutcome& outcome : outcomes) {
    const auto kind = std::ranges::find(kinds, outcome.fault, &std::pair<std::string, Tally>::first);
    (kind != kinds.end() ? *kind : kinds.emplace_back(outcome.fault, Tally{})).second.add(outcome);
  }
  const auto row = [](const auto&... cells) { return fmt::format("{:<20}{:>8}{:>10}{:>12}\n", cells...); };
  std::string text = row("Kind of fault", "Caught", "Survived", "Equivalent");
  for (const auto& [kind, tally] : kinds) text += row(kind, tally.caught, tally.survived, tally.equivalent);
  return text;
}

std::string indented(const std::string& scenario) {
  std::string text;
  for (const std::string_view line : split(scenario, '\n'))
    text += line.empty() ? "" : fmt::format("    {}\n", printable(line));
  return text;
}

std::string list_outcomes(const std::vector<MutantOutcome>& outcomes, const ProofLayout& layout) {
  using enum MutantOutcome::Kind;
  std::string text;
  for (const MutantOutcome& outcome : outcomes) {
    if (outcome.kind == Caught && layout.lists_all)
      text += outcome_line("caught", outcome) +
              detail_line(fmt::format("by '{}': {}", outcome.scenario, outcome.failure));
    if (outcome.kind == Equivalent && (layout.lists_all || !is_kind_of_transition(outcome.fault)))
      text += outcome_line("equivalent", outcome);
    if (outcome.kind == Survived && !outcome.witness)
      text += outcome_line("SURVIVED", outcome) + detail_line(outcome.failure);
  }
  std::map<std::string, std::size_t> seen;
  std::size_t unlisted = 0;
  for (Remedy& remedy : remedies_for(outcomes)) {
    std::string lines;
    for (const MutantOutcome* outcome : remedy.survivors) {
      if (is_kind_of_transition(outcome->fault) && ++seen[outcome->fault] > kExamples && !layout.lists_all) {
        ++unlisted;
      } else {
        lines += outcome_line("SURVIVED", *outcome) +
                 detail_line("the scenario below fails it: " + outcome->failure);
      }
    }
    remedy.generated.notes.heading.clear();
    if (!lines.empty())
      text += fmt::format("\n{}\n{}", lines, indented(write_generated({remedy.generated}, layout.system)));
  }
  if (unlisted == 0) return text;
  return text + fmt::format(
                    "\n{} more survived that go wrong at one transition. --all lists them, and --out writes "
                    "their scenarios.\n",
                    unlisted);
}

}  // namespace

std::vector<Remedy> remedies_for(const std::vector<MutantOutcome>& outcomes) {
  std::vector<Remedy> remedies;
  for (const MutantOutcome& outcome : outcomes) {
    if (!outcome.witness) continue;
    auto remedy = std::ranges::find(remedies, outcome.scenario,
                                    [](const Remedy& one) { return one.generated.scenario.name; });
    if (remedy == remedies.end()) {
      remedy = remedies.insert(remedy, {*outcome.witness, {}});
    }
    // A tour's notes say the same.
    std::string& heading = remedy->generated.notes.heading;
    if (!is_kind_of_transition(outcome.fault))
      heading +=
          fmt::format("{}\n  {}", heading.empty() ? "It fails an ECM in which:" : "", outcome.description);
    remedy->survivors.push_back(&outcome);
  }
  return remedies;
}

std::string describe_proof(const std::vector<Scenario>& suite, const Proof& proof,
                           const ProofLayout& layout) {
  const std::string listed = list_outcomes(proof.outcomes, layout);
  Tally all;
  for (const MutantOutcome& outcome : proof.outcomes) all.add(outcome);
  return fmt::format(
      "{}{}{}\n{}\n{}: {} against {} faulty ECMs: {} caught, {} survived, {} that the rules cannot tell from "
      "a good one\n",
      listed, listed.empty() ? "" : "\n", table_by_kind(proof.outcomes),
      titled_list("The suite cannot promise to catch these, which do not change the exit code:",
                  proof.limits),
      printable(suite.front().system->name), counted(suite.size(), "scenario"), proof.outcomes.size(),
      all.caught, all.survived, all.equivalent);
}

}  // namespace fanbench
