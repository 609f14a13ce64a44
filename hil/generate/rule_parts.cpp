#include "generate/rule_parts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <utility>

namespace fanbench {
namespace {

template <typename AnyLatch>
auto find_release(AnyLatch& latch, const Term& start) -> decltype(&latch.until->clauses[0][0]) {
  if (!latch.until || !start.compares()) return nullptr;
  for (auto& clause : latch.until->clauses) {
    for (auto& term : clause) {
      if (term.compares() && term.subject == start.subject && term.test != start.test &&
          (start.threshold.nominal - term.threshold.nominal) * direction_of(start) >= 0) {
        return &term;
      }
    }
  }
  return nullptr;
}

std::string describe_demand(const System& system, const Demand& demand) {
  const Output& output = system.outputs[demand.output];
  const Unit percent = base_unit(Dimension::Ratio);
  if (!output.pwm) return output.format(demand.speeds);
  if (demand.curve) return "a curve of " + system.inputs[demand.curve->input].name;
  return demand.duty.width() > 0 ? format_range(demand.duty, percent)
                                 : format_value(demand.duty.low, percent);
}

}  // namespace

const Latch& latch_at(const System& system, std::size_t index) {
  return index < system.states.size() ? system.states[index] : system.rules[index - system.states.size()];
}

Latch& latch_at(System& system, std::size_t index) {
  return index < system.states.size() ? system.states[index] : system.rules[index - system.states.size()];
}

const Rule* rule_at(const System& system, std::size_t index) {
  return index < system.states.size() ? nullptr : &system.rules[index - system.states.size()];
}

std::set<std::size_t> with_named_states(const System& system, std::size_t latch) {
  std::set latches{latch};
  // A state names only those before it, so one pass from the top finds them all.
  for (std::size_t i = latch + 1; i-- > 0;) {
    if (!latches.contains(i)) continue;
    for (const Term& term : terms_of(latch_at(system, i))) {
      if (term.names_state()) latches.insert(term.subject);
    }
  }
  return latches;
}

std::vector<const DutyCurve*> curves_of(const System& system, const std::set<std::size_t>& latches) {
  std::vector<const DutyCurve*> curves;
  for (const std::size_t latch : latches) {
    const Rule* rule = rule_at(system, latch);
    for (std::size_t i = 0; rule != nullptr && i < rule->demands.size(); ++i) {
      if (rule->demands[i].curve) curves.push_back(&*rule->demands[i].curve);
    }
  }
  return curves;
}

std::set<std::size_t> inputs_of(const System& system, std::size_t latch) {
  std::set<std::size_t> inputs;
  for (const std::size_t named : with_named_states(system, latch)) {
    for (const Term& term : terms_of(latch_at(system, named))) {
      if (!term.names_state()) inputs.insert(term.subject);
    }
  }
  for (const DutyCurve* curve : curves_of(system, {latch})) inputs.insert(curve->input);
  return inputs;
}

std::set<std::size_t> inputs_that_rules_read(const System& system) {
  std::set<std::size_t> inputs;
  for (std::size_t i = system.states.size(); i < latch_count(system); ++i) inputs.merge(inputs_of(system, i));
  if (const auto key = system.ignition()) inputs.erase(*key);
  return inputs;
}

Micros longest_timer(const Latch& latch) {
  return std::max({latch.after, latch.linger, latch.at_least, latch.at_most.value_or(Micros{})});
}

bool has_timers(const System& system) {
  const auto has_timer = [](const Latch& latch) { return longest_timer(latch) > Micros{}; };
  return std::ranges::any_of(system.states, has_timer) || std::ranges::any_of(system.rules, has_timer);
}

const Term* release_of(const Latch& latch, const Term& start) { return find_release(latch, start); }
Term* release_of(Latch& latch, const Term& start) { return find_release(latch, start); }

std::string describe(const System& system, const Term& term) {
  static constexpr auto kVerbs = std::to_array({">=", "<=", "is on", "is off", "is open", "is short",
                                                "is failed", "turns on", "turns off", "is on", "is off"});
  const std::string& subject =
      term.names_state() ? system.states[term.subject].name : system.inputs[term.subject].name;
  std::string text = fmt::format("{} {}", subject, kVerbs.at(static_cast<std::size_t>(term.test)));
  if (!term.compares()) return text;
  const Band& band = term.threshold;
  const bool is_usual = std::abs(band.range.width() / 2 - system.inputs[term.subject].tolerance) < 1e-6;
  return text + " " +
         (is_usual ? format_value(band.nominal, band.unit) : format_range(band.range, band.unit));
}

std::string describe(const System& system, const Clause& clause) {
  std::vector<std::string> terms;
  for (const Term& term : clause) terms.push_back(describe(system, term));
  return fmt::format("{}", fmt::join(terms, " and "));
}

std::string describe(const System& system, const Condition& condition) {
  std::vector<std::string> clauses;
  for (const Clause& clause : condition.clauses) clauses.push_back(describe(system, clause));
  return fmt::format("{}", fmt::join(clauses, " or "));
}

std::string describe(const Input& input, Position position) {
  if (position.wire == WireState::Intact) return input.format(position.value);
  return position.wire == WireState::Open ? "open" : "short";
}

std::string describe(const System& system, const Positions& positions) {
  std::vector<std::string> words;
  for (const auto& [input, position] : positions)
    words.push_back(system.inputs[input].name + " " + describe(system.inputs[input], position));
  return list_words(words, "and");
}

std::string describe_latch(const System& system, std::size_t index) {
  const Latch& latch = latch_at(system, index);
  const Rule* rule = rule_at(system, index);
  std::string text = latch.name + ":";
  const auto add = [&](std::string_view key, const std::string& value) {
    if (!value.empty()) text += fmt::format("\n  {}: {}", key, value);
  };
  if (rule != nullptr) {
    for (const Demand& demand : rule->demands)
      add(system.outputs[demand.output].name, describe_demand(system, demand));
  }
  add("when", describe(system, latch.when));
  if (latch.until) add("until", describe(system, *latch.until));
  for (const auto& [key, timer] :
       {std::pair{"after", latch.after}, std::pair{"linger", latch.linger},
        std::pair{"at_least", latch.at_least}, std::pair{"at_most", latch.at_most.value_or(Micros{})}}) {
    if (timer > Micros{}) add(key, format_duration(timer));
  }
  if (rule != nullptr && rule->overrides) add("overrides", "true");
  if (rule != nullptr && rule->may) add("may", "true");
  if (latch.assumed) add("assumed", "true");
  add("source", latch.source);
  return text;
}

}  // namespace fanbench
