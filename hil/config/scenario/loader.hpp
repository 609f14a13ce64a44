#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "config/yaml/bundle.hpp"
#include "config/yaml/yaml_tree.hpp"
#include "model/scenario.hpp"

namespace fanbench {

// Reads systems and scenarios out of a bundle. Each gives null, or nothing, when its file has errors.
class Loader {
 public:
  Loader(Bundle& bundle, Diagnostics& diagnostics) : bundle_{bundle}, diagnostics_{diagnostics} {}

  // A file is read once, so scenarios of one system share one object.
  std::shared_ptr<const System> system(const Reference& reference);

  // One for each document, and for each row of its `for_each`.
  std::vector<Scenario> scenarios(const Reference& reference);

  // Those of all the files, in order. With `in_parallel`, other threads parse the YAML a few files ahead.
  std::vector<Scenario> scenarios_of(const std::vector<std::string>& files, bool in_parallel);

 private:
  struct ParsedFile {
    const BundleFile* file = nullptr;  // Null when it could not be read.
    std::vector<YamlNode> documents{};
    Diagnostics errors{};
  };

  static ParsedFile parse(const Result<const BundleFile*>& file);
  std::vector<Scenario> scenarios_in(ParsedFile parsed);
  std::shared_ptr<const System> system_named_at(const Reference& reference, const Place& place);
  std::optional<Scenario> scenario(YamlNode document, const YamlNode& row, const std::string& usual_name);

  Bundle& bundle_;
  Diagnostics& diagnostics_;
  std::map<std::string, std::shared_ptr<const System>> systems_;
  std::map<const System*, std::vector<std::string>> system_warnings_;
};

}  // namespace fanbench
