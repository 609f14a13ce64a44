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

constexpr std::size_t kSpoolPiece = 64 << 10;

// Most scenarios have fewer events than this, stairs aside.
constexpr std::size_t kMostEventsHeld = 256;

// Nearly all events are the stairs of ramps and replays. Those are kept as they lie in memory, since reading
// their JSON would take longer than simulating them. The first of the other events are held as they are,
// with a mark in their place, and the rest are kept as their lines of the journal.
struct SpooledStair {
  Window at;
  InputChanged change;
};
static_assert(std::is_trivially_copyable_v<SpooledStair>);
constexpr char kStairMark = 's', kHeldMark = 'h';

Result<> replay_piece(std::string_view piece, std::vector<Event>::const_iterator& held, EventSink& sink) {
  while (!piece.empty()) {
    if (piece.front() == kHeldMark) {
      sink.take(*held++);
      piece.remove_prefix(1);
      continue;
    }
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
    if (const auto* change = std::get_if<InputChanged>(&event.what)) {
      const SpooledStair stair{event.at, *change};
      newest_ += kStairMark;
      newest_.append(reinterpret_cast<const char*>(&stair), sizeof stair);
    } else if (held_.size() < kMostEventsHeld) {
      held_.push_back(event);
      newest_ += kHeldMark;
    } else {
      append_journal_line(newest_, event);
    }
    if (newest_.size() < kSpoolPiece || trouble_) return;
    if (const auto stored = store_piece(); !stored) trouble_ = one_line(stored.error());
  }

  std::optional<std::string> trouble() const override { return trouble_; }

  Result<> replay(EventSink& sink) override {
    std::uint64_t offset = 0;
    auto held = held_.cbegin();
    for (const std::size_t size : piece_sizes_) {
      auto replayed = file_->read(offset, size).and_then([&](const std::string& piece) {
        return replay_piece(piece, held, sink);
      });
      if (!replayed) return replayed;
      offset += size;
    }
    return replay_piece(newest_, held, sink);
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
    return file_->write(newest_).map([&] {
      piece_sizes_.push_back(newest_.size());
      newest_.clear();
    });
  }

  std::filesystem::path folder_;
  std::optional<RecordFile> file_;
  std::vector<std::size_t> piece_sizes_;
  std::string newest_;
  std::vector<Event> held_;
  std::optional<std::string> trouble_;
};

}  // namespace

std::unique_ptr<EventSpool> make_disk_spool(std::filesystem::path folder) {
  return std::make_unique<DiskSpool>(std::move(folder));
}

}  // namespace fanbench
