#include "record/journal/disk_spool.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <cstring>

#include "record/journal/event_json.hpp"
#include "record/journal/record_file.hpp"

namespace fanbench {
namespace {

// Most scenarios have fewer events, and so never reach the disk.
constexpr std::size_t kEventsInMemory = 512;

// Nearly all events are the stairs of ramps and replays. Those are kept as they lie in memory, since reading
// their JSON would take longer than simulating them. Any other event is kept as its line of the journal.
struct SpooledStair {
  Window at;
  InputChanged change;
};
static_assert(std::is_trivially_copyable_v<SpooledStair>);
constexpr char kStairMark = 's';

void append_to_piece(std::string& piece, const Event& event) {
  const auto* change = std::get_if<InputChanged>(&event.what);
  if (change == nullptr) return append_journal_line(piece, event);
  const SpooledStair stair{event.at, *change};
  piece += kStairMark;
  piece.append(reinterpret_cast<const char*>(&stair), sizeof stair);
}

Result<> replay_piece(std::string_view piece, EventSink& sink) {
  while (!piece.empty()) {
    if (piece.front() == kStairMark && piece.size() > sizeof(SpooledStair)) {
      SpooledStair stair;
      std::memcpy(&stair, &piece[1], sizeof stair);
      sink.take({stair.at, stair.change});
      piece.remove_prefix(1 + sizeof stair);
      continue;
    }
    const std::string_view line = piece.substr(0, piece.find('\n'));
    const auto event = event_from_json(line);
    if (!event) return failure(event.error());
    sink.take(*event);
    piece.remove_prefix(std::min(piece.size(), line.size() + 1));
  }
  return {};
}

class DiskSpool final : public EventSpool {
 public:
  explicit DiskSpool(std::filesystem::path folder) : folder_{std::move(folder)} {}

  void take(const Event& event) override {
    newest_.push_back(event);
    if (newest_.size() < kEventsInMemory || trouble_) return;
    if (const auto stored = store_piece(); !stored) trouble_ = one_line(stored.error());
  }

  std::optional<std::string> trouble() const override { return trouble_; }

  Result<> replay(EventSink& sink) override {
    std::uint64_t offset = 0;
    for (const std::size_t size : piece_sizes_) {
      auto replayed = file_->read(offset, size).and_then([&](const std::string& piece) {
        return replay_piece(piece, sink);
      });
      if (!replayed) return replayed;
      offset += size;
    }
    for (const Event& event : newest_) sink.take(event);
    return {};
  }

 private:
  Result<> store_piece() {
    if (!file_) {
      // NFS keeps the name of an open file for a while, so none is used twice.
      static std::atomic<unsigned> files_made{0};
      const auto path = folder_ / fmt::format(".spool-{}", files_made++);
      auto opened = RecordFile::open(path, O_RDWR | O_CREAT | O_TRUNC);
      if (!opened) return failure(opened.error());
      ::unlink(path.c_str());
      file_.emplace(std::move(*opened));
    }
    std::string piece;
    for (const Event& event : newest_) append_to_piece(piece, event);
    return file_->write(piece).map([&] {
      piece_sizes_.push_back(piece.size());
      newest_.clear();
    });
  }

  std::filesystem::path folder_;
  std::optional<RecordFile> file_;
  std::vector<std::size_t> piece_sizes_;
  std::vector<Event> newest_;
  std::optional<std::string> trouble_;
};

}  // namespace

std::unique_ptr<EventSpool> make_disk_spool(std::filesystem::path folder) {
  return std::make_unique<DiskSpool>(std::move(folder));
}

}  // namespace fanbench
