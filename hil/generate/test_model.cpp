#include "generate/test_model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "generate/input_classes.hpp"
#include "generate/rule_parts.hpp"

namespace fanbench {
namespace {

using Rules = std::vector<std::size_t>;  // As latches.

constexpr std::size_t kMostLatches = 100;

// The limits of each scope, on the sum of its machines.
struct Limit {
  std::size_t transitions;
  Micros time;
};
constexpr Limit kWholeLimit{1000, std::chrono::hours{1}};
constexpr Limit kPairsLimit{8000, std::chrono::hours{8}};
constexpr Limit kSinglesLimit{8000, kNever};

class ModelBuilder {
 public:
  explicit ModelBuilder(const std::shared_ptr<const System>& system)
      : system_{*system}, model_{system, axes_of(*system)} {
    const DryRun at_rest = after_start(system_, {});
    for (std::size_t i = system_.states.size(); i < latch_count(system_); ++i) {
      rules_.push_back(i);
      if (at_rest.oracle().latch(i).active().possible) active_at_rest_.push_back(i);
    }
  }

  std::optional<TestModel> build() {
    Rules with_key, others;
    for (const std::size_t rule : rules_) {
      if (names_key(rule)) with_key.push_back(rule);
      if (!needs_key_off(latch_at(system_, rule))) others.push_back(rule);
    }
    if (!with_key.empty() && add_machines({rules_}, true, kWholeLimit)) return std::move(model_);
    model_.key_apart = !with_key.empty();
    if (!cover(others, false) || !cover(with_key, true)) return std::nullopt;
    return std::move(model_);
  }

 private:
  bool names_key(std::size_t rule) const {
    return system_.ignition() && inputs_of(system_, rule).contains(*system_.ignition());
  }

  bool needs_key_off(const Latch& latch) const {
    return std::ranges::all_of(latch.when.clauses, [&](const Clause& clause) {
      return std::ranges::any_of(clause, [&](const Term& term) {
        return (term.test == Term::Test::IsOff || term.test == Term::Test::TurnsOff) &&
               term.subject == system_.ignition();
      });
    });
  }

  bool cover(const Rules& rules, bool moves_key) {
    if (rules.empty() || add_machines({rules}, moves_key, kWholeLimit)) return true;
    std::vector<Rules> pairs, singles;
    for (std::size_t i = 0; i < rules.size(); ++i) {
      singles.push_back({rules[i]});
      for (std::size_t j = i + 1; j < rules.size(); ++j) pairs.push_back({rules[i], rules[j]});
    }
    const bool in_pairs = !pairs.empty() && add_machines(pairs, moves_key, kPairsLimit);
    if (rules.size() > (in_pairs ? 2 : 1))
      model_.scope =
          std::max(model_.scope, in_pairs ? TestModel::Scope::Pairs : TestModel::Scope::SingleRules);
    return in_pairs || add_machines(singles, moves_key, kSinglesLimit);
  }

  // The group's rules and their states, with the rules that could hide them from the start, and something for
  // a lone override to beat.
  std::set<std::size_t> latches_for(Rules group) const {
    const auto is_override = [&](std::size_t rule) { return rule_at(system_, rule)->overrides; };
    const auto rival_of = [&](std::size_t rule) {
      return [&, rule](std::size_t other) {
        return std::ranges::any_of(rule_at(system_, rule)->demands, [&](const Demand& demand) {
          return rule_at(system_, other)->demand_on(demand.output) != nullptr;
        });
      };
    };
    for (const std::size_t rule : Rules{group}) {
      const auto is_beaten = [&](std::size_t other) { return !is_override(other) && rival_of(rule)(other); };
      const auto beaten = std::ranges::find_if(rules_, is_beaten);
      if (is_override(rule) && beaten != rules_.end() && std::ranges::none_of(group, is_beaten))
        group.push_back(*beaten);
      std::ranges::copy_if(active_at_rest_, std::back_inserter(group), rival_of(rule));
    }
    std::set<std::size_t> latches;
    for (const std::size_t rule : group) latches.merge(with_named_states(system_, rule));
    return latches;
  }

  // All of them, or none if they are past the limit.
  bool add_machines(const std::vector<Rules>& groups, bool moves_key, Limit left) {
    std::vector<StateMachine> machines;
    std::set<std::set<std::size_t>> made;
    for (const Rules& group : groups) {
      const std::set<std::size_t> latches = latches_for(group);
      if (!made.insert(latches).second) continue;
      Alphabet classes = input_classes(system_, model_.axes, latches);
      if (moves_key) classes[*system_.ignition()] = {{0}, {1}};
      auto machine = StateMachine::explore(system_, latches, std::move(classes), left.transitions);
      if (!machine) return false;
      for (const auto& transition : machine->transitions()) {
        if (transition.is_jump) break;
        --left.transitions;
        left.time -= transition.length;
      }
      if (left.time < Micros{}) return false;
      machines.push_back(std::move(*machine));
    }
    std::ranges::move(machines, std::back_inserter(model_.machines));
    return true;
  }

  const System& system_;
  TestModel model_;
  Rules rules_, active_at_rest_;
};

}  // namespace

Alphabet TestModel::alphabet_for(const StateMachine& machine) const {
  std::set<std::size_t> latches = machine.latches();
  for (std::size_t i = system->states.size(); i < latch_count(*system); ++i) {
    const auto is_active = [i](const auto& state) {
      return state.dry_run.oracle().latch(i).active().possible;
    };
    if (!latches.contains(i) && !is_active(machine.states().front()) &&
        std::ranges::any_of(machine.states(), is_active))
      latches.merge(with_named_states(*system, i));
  }
  Alphabet alphabet = machine.classes();
  if (latches != machine.latches()) alphabet.merge(input_classes(*system, axes, latches));
  for (const DutyCurve* curve : curves_of(*system, latches)) {
    if (!alphabet.contains(curve->input)) continue;
    const Axis& axis = axes[curve->input];
    const auto [least, most] = std::ranges::minmax(curve->points, {}, &CurvePoint::y);
    // Past the ECM's tolerance, so that it is on the level part.
    const double reach = system->inputs[curve->input].tolerance + axis.margin_at(least.x);
    for (const double x : {least.x, most.x}) {
      const double outward = x == curve->points.front().x ? -reach : x == curve->points.back().x ? reach : 0;
      add_position(alphabet, curve->input, {axis.near(x + outward)});
    }
  }
  return alphabet;
}

std::vector<const StateMachine*> TestModel::machines_with(std::size_t latch) const {
  std::vector<const StateMachine*> found;
  for (const StateMachine& machine : machines) {
    if (machine.latches().contains(latch)) found.push_back(&machine);
  }
  std::ranges::stable_sort(found, {},
                           [](const StateMachine* machine) { return machine->transitions().size(); });
  return found;
}

Result<TestModel> test_model_of(const std::shared_ptr<const System>& system) {
  if (system->rules.empty()) {
    return failure(fmt::format("'{}' has no rules", system->name),
                   "suites and faulty ECMs are made from the rules",
                   "add 'rules:' to the system, or measure them on a good ECM with 'fanbench learn'");
  }
  const auto too_large = [&](std::string cause) {
    return failure(fmt::format("the rules of '{}' are too many to derive tests from", system->name),
                   std::move(cause),
                   "split them over several systems that extend this one, such as one for each output");
  };
  if (latch_count(*system) > kMostLatches)
    return too_large(
        fmt::format("it has {} rules and states, and the limit is {}", latch_count(*system), kMostLatches));
  auto model = ModelBuilder{system}.build();
  if (!model) {
    return too_large(fmt::format("even taken one at a time, they have more than the limit of {} transitions",
                                 kSinglesLimit.transitions));
  }
  return std::move(*model);
}

}  // namespace fanbench
