#include "config/yaml/disk_bundle.hpp"

#include <fmt/format.h>

#include <set>

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "os/files.hpp"

namespace fanbench {
namespace {

namespace fs = std::filesystem;

// One name for a file, however it was reached, and a short one under the working folder.
std::string shown_path(const fs::path& path) {
  const fs::path real = real_path(path);
  std::error_code unknown;
  const fs::path relative = real.lexically_relative(fs::current_path(unknown));
  return (relative.empty() || *relative.begin() == ".." ? real : relative).string();
}

struct FixtureKind {
  std::string_view word, folder;
};

std::optional<FixtureKind> fixture_kind(FileKind kind) {
  switch (kind) {
    case FileKind::System:
      return FixtureKind{"system", "systems"};
    case FileKind::Sensor:
      return FixtureKind{"sensor", "sensors"};
    case FileKind::Bench:
      return FixtureKind{"bench", "benches"};
    case FileKind::Circuit:
      return FixtureKind{"circuit", "circuits"};
    default:
      return std::nullopt;
  }
}

Result<fs::path> find_fixture(const Reference& reference, FixtureKind kind) {
  const fs::path from = reference.from.empty() ? fs::path{} : real_path(reference.from);
  std::vector<fs::path> roots{from.empty() ? real_path(".") : from.parent_path()};
  while (roots.back().has_relative_path()) roots.push_back(roots.back().parent_path());
  if (const auto shipped = shipped_data()) roots.push_back(*shipped);

  std::set<std::string> known;
  std::error_code unknown;
  for (const fs::path& root : roots) {
    for (const fs::path& entry : folder_entries(root / "fixtures" / kind.folder)) {
      if (!has_yaml_extension(entry)) continue;
      // A user's system may extend the shipped one of the same name.
      if (same_name(entry.stem().string(), reference.name) && !fs::equivalent(entry, from, unknown))
        return entry;
      known.insert(entry.stem().string());
    }
  }
  known.erase(reference.name);
  Problem problem = unknown_name(kind.word, reference.name, {known.begin(), known.end()});
  if (!closest_name(reference.name, {known.begin(), known.end()})) {
    problem.help = fmt::format("add fixtures/{}/{}.yaml, or give a path", kind.folder, reference.name);
  }
  return failure(std::move(problem));
}

Result<BundleFile> find_on_disk(const Reference& reference) {
  fs::path path = fs::path{reference.from}.parent_path() / reference.name;
  std::error_code error;
  const auto kind = fixture_kind(reference.kind);
  const bool is_bare = reference.name.find('/') == std::string::npos && !has_yaml_extension(reference.name);
  if (kind && is_bare) {
    const auto found = find_fixture(reference, *kind);
    if (!found && !fs::is_regular_file(path, error)) return failure(found.error());
    path = found.value_or(path);
  }
  auto bytes = read_file(path);
  if (!bytes) return failure(bytes.error());
  if (reference.from.empty() && reference.kind == FileKind::Scenario)
    return BundleFile{reference.name, std::move(*bytes), real_path(path)};
  return BundleFile{shown_path(path), std::move(*bytes)};
}

}  // namespace

std::optional<fs::path> shipped_data() {
  std::error_code error;
  const fs::path folder = fs::read_symlink("/proc/self/exe", error).parent_path();
  for (const fs::path& prefix : {folder, folder.parent_path()}) {
    if (fs::is_directory(prefix / "share/fanbench/fixtures", error)) return prefix / "share/fanbench";
  }
  return std::nullopt;
}

Bundle disk_bundle() { return Bundle{find_on_disk}; }

}  // namespace fanbench
