#include "rules/oracle.hpp"

#include <algorithm>
#include <bit>

namespace fanbench {
namespace {

constexpr Interval kAnyDuty{0, 100};

// Parts of a LatchTracker go by what others found in the run before, so news takes a few runs to get through.
constexpr int kRunsToSettle = 3;

Allowed anything(const Output& output) {
  return {static_cast<SpeedSet>((std::uint64_t{1} << output.speeds.size()) - 1), kAnyDuty, true};
}

Interval curve_over(const DutyCurve& curve, Interval values) {
  Interval duty =
      Interval::between(interpolate(curve.points, values.low), interpolate(curve.points, values.high));
  for (const CurvePoint& point : curve.points) {
    if (values.contains(point.x)) duty = duty.hull(Interval::at(point.y));
  }
  return duty;
}

// The rules of one rank, ordinary or overriding, on one output. The fastest active one wins.
struct Contest {
  SpeedSet speeds = 0;
  std::optional<Interval> duty;
  int least_speed = 0;
  double least_duty = 0;
  bool demanded = false;

  void allow(SpeedSet these, Interval this_duty) {
    speeds |= these;
    duty = duty ? duty->hull(this_duty) : this_duty;
  }
  void demand(SpeedSet these, Interval this_duty) {
    demanded = true;
    if (these != 0) least_speed = std::max(least_speed, std::countr_zero(these));
    least_duty = std::max(least_duty, this_duty.low);
  }
  SpeedSet winning_speeds() const { return speeds & ~(bit(least_speed) - 1); }
  Interval winning_duty() const { return {std::max(duty->low, least_duty), duty->high}; }
};

}  // namespace

Oracle::Oracle(const System& system, Values values, double clock_tolerance)
    : system_{system},
      values_{values},
      ignition_{system.ignition()},
      inputs_(system.inputs.size(), InputWindow{system.timing.response}),
      has_value_(system.inputs.size()),
      open_is_named_(system.inputs.size()),
      short_is_named_(system.inputs.size()),
      without_value_{system.inputs.size()},
      state_truths_(system.states.size()),
      owed_states_(system.states.size()),
      boundaries_{system} {
  const auto note_failures = [this](const Latch& latch) {
    for (const Term& term : terms_of(latch.when)) {
      if (!term.names_failure()) continue;
      if (term.test != Term::Test::IsShort) open_is_named_[term.subject] = true;
      if (term.test != Term::Test::IsOpen) short_is_named_[term.subject] = true;
    }
  };
  for (const Latch& state : system.states) {
    latches_.emplace_back(state, system, clock_tolerance);
    note_failures(state);
  }
  for (const Rule& rule : system.rules) {
    latches_.emplace_back(rule, system, clock_tolerance);
    note_failures(rule);
  }
  for (const Output& output : system.outputs) allowed_.push_back(anything(output));
}

void Oracle::change(Window at, const InputChanged& change) {
  advance(at.earliest);
  const bool widely = values_ == Values::WithUncertainty || change.ambiguous;
  inputs_[change.input].change(at, change.wire, change.value,
                               widely ? change.range : Interval::at(change.value));
  if (!has_value_[change.input]) {
    has_value_[change.input] = true;
    --without_value_;
    first_value_at_ = std::max(first_value_at_, at.latest);
  }
  evaluate(now_, change.input);
}

void Oracle::advance(Micros now) {
  while (deadline_ <= now) evaluate(deadline_);
  now_ = std::max(now_, now);
}

void Oracle::assume(std::size_t latch, Assumption assumption) {
  assumed_latch_ = latch;
  assumption_ = assumption;
  rules_due_ = now_;
  evaluate(now_);
}

void Oracle::force(std::size_t latch, bool active) {
  latches_[latch].force(active, now_);
  rules_due_ = now_;
  evaluate(now_);
}

Truth Oracle::active(std::size_t latch) const {
  const Truth truth = latches_[latch].active();
  if (latch != assumed_latch_ || assumption_ == Assumption::None) return truth;
  const bool is_active = assumption_ == Assumption::Eager ? truth.possible && latches_[latch].is_called_for()
                                                          : assumption_ == Assumption::StuckOn;
  return {is_active, is_active};
}

InputSnapshot Oracle::snapshot_at(Micros now) const {
  const Timing& timing = system_.timing;
  Truth ignition{true, true};
  bool on = true;
  Micros turned = first_value_at_;
  if (ignition_) {
    const InputWindow& key = inputs_[*ignition_];
    ignition = {key.seen().high > 0, key.seen().low > 0};
    on = key.asked() != 0;
    turned = on ? std::max(key.turned_at().latest, first_value_at_) : key.turned_at().latest;
  }
  // Turning the key off does not complete a boot that was under way.
  const bool cut_short = !on && ignition.possible && !running_;
  return {system_,
          inputs_,
          state_truths_,
          owed_states_,
          now,
          ignition,
          /*booting=*/cut_short || (on && now < turned + timing.boot),
          /*arming=*/now < first_value_at_ + timing.response,
          /*forgotten=*/!ignition.possible && now >= turned + timing.power_down};
}

// To the rules, an input that moves between two boundaries is one that stands still. That is true of nearly
// every stair of a ramp.
void Oracle::evaluate(Micros now, std::optional<std::size_t> changed) {
  now_ = now;
  deadline_ = kNever;
  if (without_value_ > 0) return;
  bool is_news = now >= rules_due_;
  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    InputWindow& input = inputs_[i];
    Micros due = input.next_deadline();
    if (i == changed || due <= now) {
      input.advance(now);
      due = input.next_deadline();
      is_news = is_news || boundaries_.may_have_crossed(i, input);
    }
    deadline_ = std::min(deadline_, due);
  }
  if (is_news) runs_owed_ = kRunsToSettle;
  if (runs_owed_ > 0) {
    --runs_owed_;
    apply_rules(now);
    boundaries_.note_positions(inputs_);
  }
  deadline_ = std::min(deadline_, rules_due_);
}

void Oracle::apply_rules(Micros now) {
  rules_due_ = kNever;
  const InputSnapshot snapshot = snapshot_at(now);
  if (snapshot.ignition.sure || !snapshot.ignition.possible)
    running_ = snapshot.ignition.sure && !snapshot.booting;
  const Micros turned = ignition_ ? inputs_[*ignition_].turned_at().latest : -kNever;
  for (const Micros end : {std::max(turned, first_value_at_) + system_.timing.boot,
                           turned + system_.timing.power_down, first_value_at_ + system_.timing.response}) {
    if (end > now) rules_due_ = std::min(rules_due_, end);
  }

  for (std::size_t i = 0; i < latches_.size(); ++i) {
    latches_[i].update(snapshot);
    rules_due_ = std::min(rules_due_, latches_[i].next_deadline());
    if (i >= state_truths_.size()) continue;
    state_truths_[i] = active(i);
    owed_states_[i] = latches_[i].owed_since().has_value() && state_truths_[i].possible;
    if (owed_states_[i]) state_truths_[i].sure = false;
  }
  left_open_ = is_left_open(snapshot);
  for (std::size_t i = 0; i < allowed_.size(); ++i) {
    allowed_[i] = left_open_ ? anything(system_.outputs[i]) : combine(i, snapshot);
  }
}

bool Oracle::is_left_open(const InputSnapshot& snapshot) const {
  if (system_.rules.empty()) return true;
  if (!snapshot.ignition.possible) return false;
  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    if (!snapshot.in_doubt(i)) continue;
    const InputWindow& input = inputs_[i];
    if (input.may_be(WireState::Intact) || (input.may_be(WireState::Open) && !open_is_named_[i]) ||
        (input.may_be(WireState::Short) && !short_is_named_[i])) {
      return true;
    }
  }
  return false;
}

Interval Oracle::duty_of(const Demand& demand, const InputSnapshot& snapshot) const {
  if (!demand.curve) return demand.duty;
  const std::size_t input = demand.curve->input;
  if (snapshot.in_doubt(input)) return curve_over(*demand.curve, system_.inputs[input].range());
  return curve_over(*demand.curve, inputs_[input].seen().widened(system_.inputs[input].tolerance));
}

Allowed Oracle::combine(std::size_t output, const InputSnapshot& snapshot) const {
  const Output& fan = system_.outputs[output];
  const SpeedSet released = fan.pwm ? 0 : bit(fan.speed_of(0).value_or(0));
  Contest ordinary, overriding;
  Allowed allowed;
  SpeedSet may_start = 0;
  for (std::size_t i = 0; i < system_.rules.size(); ++i) {
    const Rule& rule = system_.rules[i];
    const std::size_t latch = system_.states.size() + i;
    const Truth active = rule_active(i);
    if (!active.possible) continue;
    for (const Demand& demand : rule.demands) {
      if (demand.output != output) continue;
      Contest& contest = rule.overrides ? overriding : ordinary;
      const Interval duty = duty_of(demand, snapshot);
      contest.allow(demand.speeds, duty);
      (latches_[latch].is_past_starting() ? allowed.no_return : may_start) |= demand.speeds;
      if (!active.sure || (rule.may && (latch != assumed_latch_ || assumption_ == Assumption::None)))
        continue;
      contest.demand(demand.speeds, duty);
      if (!latches_[latch].owed_since()) continue;
      allowed.owed_since = latches_[latch].owed_since();
      allowed.owed_duty =
          demand.curve ? curve_over(*demand.curve, system_.inputs[demand.curve->input].range()) : duty;
    }
  }
  const bool idle = !ordinary.demanded && !overriding.demanded;
  if (idle) ordinary.allow(snapshot.ignition.possible && !fan.pwm ? bit(fan.slowest) : 0, Interval::at(0));

  const Contest& first = overriding.demanded ? overriding : ordinary;
  allowed.speeds = first.winning_speeds() | overriding.winning_speeds();
  allowed.duty = first.winning_duty();
  if (overriding.duty) allowed.duty = allowed.duty.hull(overriding.winning_duty());
  allowed.or_released = snapshot.booting || (idle && !snapshot.ignition.sure);
  if (allowed.or_released) allowed.speeds |= released;
  allowed.no_return &= ~(may_start | released);
  if (!fan.pwm) return allowed;
  if (allowed.owed_since)
    allowed.owed_duty = allowed.owed_duty.hull(allowed.duty).widened(fan.pwm->tolerance);
  allowed.duty = allowed.duty.widened(fan.pwm->tolerance);
  return allowed;
}

}  // namespace fanbench
