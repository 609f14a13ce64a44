#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "base/text.hpp"
#include "record/journal/event_fields.hpp"
#include "record/journal/event_json.hpp"

namespace fanbench {
namespace {

using Json = simdjson::dom::element;

// A parser keeps the memory that its longest line took.
constexpr std::size_t kLongJournalLine = 64 << 10;

// simdjson gives an error code, which is true on failure.
class FieldReader {
 public:
  explicit FieldReader(simdjson::dom::object object) : unread_{object.begin()}, end_{object.end()} {}

  void need(std::string_view name, auto& item) {
    const auto found = find(name);
    if (found == end_ || !get(found.value(), item)) bad_key_ = name;
  }

  void may(std::string_view name, auto& item) {
    const auto found = find(name);
    if (found != end_ && !get(found.value(), item)) bad_key_ = name;
  }

  std::string_view bad_key() const { return bad_key_; }

 private:
  using Member = simdjson::dom::object::iterator;

  // Keys are asked for in the order that they were written, so the search is usually over at once.
  Member find(std::string_view name) {
    Member member = unread_;
    while (member != end_ && !member.key_equals(name)) ++member;
    if (member == unread_ && member != end_) ++unread_;
    return member;
  }

  static bool get(Json json, bool& flag) { return !json.get(flag); }
  static bool get(Json json, double& number) {
    number = std::numeric_limits<double>::quiet_NaN();
    return json.is_null() || !json.get(number);
  }
  static bool get(Json json, std::string_view& text) { return !json.get(text); }
  static bool get(Json json, std::string& text) {
    std::string_view view;
    if (!get(json, view)) return false;
    text = view;
    return true;
  }
  static bool get(Json json, Micros& time) {
    Micros::rep count = 0;
    if (!get(json, count)) return false;
    time = Micros{count};
    return time >= -2 * kNever && time <= 2 * kNever;
  }
  static bool get_pair(Json json, auto& first, auto& second) {
    simdjson::dom::array pair;
    return !json.get(pair) && pair.size() == 2 && get(pair.at(0).value_unsafe(), first) &&
           get(pair.at(1).value_unsafe(), second);
  }
  static bool get(Json json, Window& span) { return get_pair(json, span.earliest, span.latest); }
  static bool get(Json json, Interval& range) { return get_pair(json, range.low, range.high); }
  static bool get(Json json, std::map<std::string, std::string>& items) {
    simdjson::dom::object object;
    if (json.get(object)) return false;
    for (const auto [key, value] : object) {
      if (!get(value, items[std::string{key}])) return false;
    }
    return true;
  }
  template <typename T>
  static bool get(Json json, std::optional<T>& item) {
    return json.is_null() || get(json, item.emplace(T{}));
  }
  template <typename T>
  static bool get(Json json, std::vector<T>& items) {
    simdjson::dom::array list;
    if (json.get(list)) return false;
    for (const Json item : list) {
      if (!get(item, items.emplace_back())) return false;
    }
    return true;
  }
  template <typename T>
  static bool get(Json json, T& item) {
    if constexpr (std::is_enum_v<T>) {
      std::string_view name;
      if (!get(json, name)) return false;
      const auto names = enum_names(item);
      const auto* found = std::ranges::find(names, name);
      if (found != names.end()) item = static_cast<T>(found - names.begin());
      return found != names.end();
    } else if constexpr (std::is_integral_v<T>) {
      std::int64_t number = 0;
      if (json.get(number)) return false;
      item = static_cast<T>(number);
      return std::in_range<T>(number);
    } else {
      simdjson::dom::object object;
      if (json.get(object)) return false;
      FieldReader inner{object};
      fields(inner, item);
      return inner.bad_key().empty();
    }
  }

  Member unread_, end_;
  std::string_view bad_key_;
};

template <std::size_t Index = 0>
std::optional<EventBody> blank_event_named(std::string_view name) {
  if constexpr (Index == kEventNames.size()) {
    return std::nullopt;
  } else {
    if (name == kEventNames[Index]) return EventBody{std::in_place_index<Index>};
    return blank_event_named<Index + 1>(name);
  }
}

}  // namespace

Result<JournalEntry> entry_from_json(std::string_view line) {
  thread_local simdjson::dom::parser reused;
  simdjson::dom::parser own;
  simdjson::dom::object json;
  if ((line.size() < kLongJournalLine ? reused : own).parse(line.data(), line.size()).get(json))
    return failure("it is not a JSON object");
  FieldReader reader{json};
  std::string_view name;
  reader.need("event", name);
  int format = kRecordFormat;
  reader.may("format", format);
  if (format > kRecordFormat) {
    return failure(fmt::format("it has format {}, and this fanbench reads format {}", format, kRecordFormat),
                   "a newer fanbench wrote it", "use that version or a later one");
  }
  JournalEntry entry;
  if (name == kSegmentName) {
    fields(reader, entry.emplace<InputSegment>());
  } else if (auto body = blank_event_named(name)) {
    Event& event = entry.emplace<Event>(Event{{}, std::move(*body)});
    reader.need("at_us", event.at);
    std::visit([&](auto& what) { fields(reader, what); }, event.what);
  } else {
    return failure(fmt::format("'{}' is no kind of event", printable(name)));
  }
  if (!reader.bad_key().empty()) return failure(fmt::format("'{}' is missing or wrong", reader.bad_key()));
  return entry;
}

Result<Event> event_from_json(std::string_view line) {
  auto entry = entry_from_json(line);
  if (!entry) return failure(entry.error());
  if (auto* event = std::get_if<Event>(&*entry)) return std::move(*event);
  return failure("a segment is no event");
}

}  // namespace fanbench
