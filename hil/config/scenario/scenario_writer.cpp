#include "config/scenario/scenario_writer.hpp"

#include <fmt/format.h>

#include "config/yaml/yaml_writer.hpp"
#include "steps/step_kind.hpp"
#include "steps/step_line.hpp"

namespace fanbench {

std::string step_line(const Step& step, const System& system) {
  return line_of_step_node(kind_of(step).write(step, {system}), system);
}

std::string write_step(const Step& step, const System& system, std::size_t indent) {
  const std::string margin(indent, ' ');
  const std::string note =
      step.note.empty() ? "" : fmt::format("{}  note: {}\n", margin, yaml_scalar(step.note));
  if (const auto* repeat = std::get_if<RepeatStep>(&step.action)) {
    std::string text = fmt::format("{0}- repeat:\n{0}    times: {1}\n{0}    steps:\n", margin, repeat->times);
    for (const Step& inner : repeat->steps) text += write_step(inner, system, indent + 6);
    return text + note;
  }
  const YamlNode tree = kind_of(step).write(step, {system});
  std::string text =
      fmt::format("{}- {}: {}\n", margin, tree.entries[0].key.text, yaml_flow(tree.entries[0].value));
  if (const YamlNode* transitions = tree.find("transitions")) {
    text += fmt::format("{}  transitions:{}\n", margin, transitions->items.empty() ? " []" : "");
    for (const YamlNode& item : transitions->items)
      text += fmt::format("{}    - {}\n", margin, yaml_flow(item));
  }
  return text + note;
}

std::string write_scenario(const Scenario& scenario, const ScenarioNotes& notes) {
  const System& system = *scenario.system;
  std::string text = yaml_comment(notes.heading) + "format: 1\n";
  const auto add = [&](std::string_view key, const YamlNode& node) {
    text += fmt::format("{}: {}\n", key, yaml_flow(node));
  };
  if (!scenario.name.empty()) add("name", text_node(scenario.name));
  add("system", text_node(notes.system.empty() ? system.name : notes.system));
  if (!scenario.tags.empty()) add("tags", list_node(scenario.tags));
  if (!scenario.requirements.empty()) add("requirements", list_node(scenario.requirements));
  if (scenario.follow_rules) add("follow_rules", text_node("true"));
  if (!scenario.start.empty()) add("start", StepWriter{system}.settings(scenario.start));
  text += scenario.steps.empty() ? "steps: []\n" : "steps:\n";
  for (const Step& step : scenario.steps) text += write_step(step, system);
  return text;
}

}  // namespace fanbench
