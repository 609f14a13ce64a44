#include "steps/step_reader.hpp"

#include <fmt/format.h>

#include "base/quantity_parser.hpp"
#include "config/values/signal_values.hpp"
#include "config/yaml/value_parsers.hpp"
#include "steps/step_kind.hpp"
#include "steps/step_line.hpp"

namespace fanbench {
namespace {

using SettingValue = decltype(Setting::to);

Result<SettingValue> parse_clutch_state(std::string_view text) {
  return find_word("state of the clutch", text, clutch_state_names()).map([](std::size_t index) {
    return SettingValue{static_cast<ClutchState>(index)};
  });
}

Result<SettingValue> raw_setting(std::string_view text, const Quantity& raw, const Input& input) {
  auto volts = input.signal->raw_volts(raw);
  if (volts) return RawVolts{*volts};
  volts.error().message = fmt::format("'{}' cannot be {}", input.name, text);
  return failure(volts.error());
}

Result<SettingValue> parse_setting(std::string_view text, const Input& input) {
  if (input.can_fail()) {
    if (closest_name(text, {"open", "short", "shorted"})) return parse_wire_fault(text);
    const auto raw = parse_quantity(text, Dimension::None);
    const Dimension dimension = raw ? raw->unit.dimension : Dimension::None;
    if (dimension != input.unit.dimension &&
        (dimension == Dimension::Voltage || dimension == Dimension::Resistance)) {
      return raw_setting(text, *raw, input);
    }
  }
  return parse_input_value(text, input);
}

// `off` is 0.
Result<double> parse_disturbance(std::string_view text, const Input& input) {
  if (!parse_switch(text).value_or(true)) return 0.0;
  return parse_difference(text, input.unit.dimension).map([](const Quantity& amount) {
    return amount.value;
  });
}

}  // namespace

Result<WireState> parse_wire_fault(std::string_view text) {
  return one_of<WireState>("fault", {{"open", WireState::Open}, {"short", WireState::Short}})(text);
}

const std::vector<std::string>& step_verbs() {
  static const std::vector<std::string> verbs = [] {
    std::vector<std::string> all;
    for (const StepKind* kind : step_kinds()) all.push_back(kind->verb());
    return all;
  }();
  return verbs;
}

std::vector<std::string> step_keys(std::string_view verb, const System& system) {
  const auto kind = std::ranges::find(step_kinds(), verb, &StepKind::verb);
  return kind != step_kinds().end() ? (*kind)->keys(system) : std::vector<std::string>{};
}

std::vector<Step> StepReader::steps(const YamlNode& node) {
  std::vector<Step> all;
  if (node.is_map() && node.entries.size() > 1) {
    diagnostics.error(node.place(), {"'steps' needs a list", "this is a map", "start each step with '- '"});
    return all;
  }
  for (const YamlNode& item : read_items(node)) {
    if (diagnostics.give_up()) break;
    all.push_back(step(item));
  }
  return all;
}

Step StepReader::step(const YamlNode& node) {
  static const std::vector<std::string> keys = [] {
    std::vector<std::string> all = step_verbs();
    all.insert(all.end(), {"transitions", "note"});
    return all;
  }();
  const std::size_t errors = diagnostics.error_count();
  const MapReader map{node, "a step", keys, diagnostics};
  std::vector<std::pair<std::string, const YamlNode*>> verbs;
  map.each_of(step_verbs(),
              [&](std::size_t verb, const YamlNode& body) { verbs.emplace_back(step_verbs()[verb], &body); });
  Step made{WaitStep{}, node.place()};
  if (verbs.size() > 1) {
    diagnostics.error(verbs[1].second->place(),
                      {fmt::format("'{}' and '{}' are in one step", verbs[0].first, verbs[1].first),
                       "a step does one thing", fmt::format("put '- ' before '{}'", verbs[1].first)});
  }
  if (map.find("transitions") != nullptr && map.find("ramp") == nullptr && map.understood()) {
    diagnostics.error(node.place(), {"'transitions' has no ramp", "it belongs to the same step as its 'ramp'",
                                     "line it up under 'ramp', with no dash"});
  } else if (verbs.empty() && map.understood()) {
    diagnostics.error(node.place(), {"this step is empty", {}, "remove it"});
  }
  map.each_of(step_verbs(), [&](std::size_t verb, const YamlNode& body) {
    made.action = step_kinds()[verb]->read(body, map, *this);
  });
  made.note = map.text("note").value_or("");
  if (diagnostics.error_count() == errors && !verbs.empty()) made.text = line_of_step_node(node, system);
  return made;
}

std::vector<Setting> StepReader::settings(const YamlNode& node, const std::string& what) {
  const std::vector<std::string> inputs = names_of(system.inputs);
  std::vector<Setting> all;
  MapReader{node, what, inputs, diagnostics}.each_of(inputs, [&](std::size_t input, const YamlNode& value) {
    const auto to = read_value(value, diagnostics, [&](std::string_view text) {
      return is_feedback(input) ? parse_clutch_state(text) : parse_setting(text, system.inputs[input]);
    });
    if (to) all.push_back({input, *to, value.place()});
  });
  return all;
}

Result<> StepReader::check_sweepable(std::size_t input) const {
  if (!system.inputs[input].is_switch() && !is_feedback(input)) return {};
  return failure(fmt::format("this step cannot move '{}'", system.inputs[input].name),
                 is_feedback(input) ? "the clutch model drives it" : "it is a switch", "use 'set'");
}

std::vector<StepReader::NamedInput> StepReader::swept_inputs(const MapReader& map) {
  std::vector<NamedInput> named;
  bool any = false;
  map.each_of(names_of(system.inputs), [&](std::size_t input, const YamlNode& value) {
    any = true;
    if (const auto sweepable = check_sweepable(input)) {
      named.emplace_back(input, &value);
    } else {
      diagnostics.error(value.place(), sweepable.error());
    }
  });
  if (!any && map.understood())
    diagnostics.error(map.place(), {"this step names no input", {}, "add one, with its value"});
  return named;
}

std::optional<StepReader::NamedInput> StepReader::one_swept_input(const MapReader& map,
                                                                  const std::string& verb) {
  const std::vector<NamedInput> named = swept_inputs(map);
  if (named.size() > 1) {
    diagnostics.error(named[1].second->place(),
                      {fmt::format("'{}' takes one input", verb), {}, "give each its own step"});
  }
  return named.empty() ? std::nullopt : std::optional{named.front()};
}

double StepReader::amount(const NamedInput& named) {
  const auto parse = [&](auto text) { return parse_disturbance(text, system.inputs[named.first]); };
  return read_value(*named.second, diagnostics, parse).value_or(0);
}

std::pair<std::size_t, SpeedSet> StepReader::one_speed(const MapReader& map) {
  std::vector<std::pair<std::size_t, SpeedSet>> named;
  map.each_of(names_of(system.outputs), [&](std::size_t output, const YamlNode& node) {
    named.emplace_back(output, read_speeds(node, system.outputs[output], diagnostics));
  });
  if (named.size() == 1) return named.front();
  if (map.understood()) {
    diagnostics.error(map.place(),
                      {"one output and its speed are needed here", fmt::format("this names {}", named.size()),
                       fmt::format("name one of {}", list_words(names_of(system.outputs), "or"))});
  }
  return {};
}

}  // namespace fanbench
