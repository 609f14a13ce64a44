#include "runner/side_by_side.hpp"

namespace fanbench {
namespace {

// Enough short scenarios to keep the other rigs busy while one runs a long one.
constexpr std::size_t kAheadPerRig = 32;

// Each scenario that waits for its turn may hold a file open.
constexpr std::size_t kMostWaiting = 256;

}  // namespace

SideBySide::SideBySide(const std::vector<Rig*>& rigs, std::size_t count, SpoolFactory make_spool,
                       StopCheck stop, Job job)
    : count_{count},
      most_ahead_{std::min(kAheadPerRig * rigs.size(), rigs.size() + kMostWaiting)},
      make_spool_{std::move(make_spool)},
      stop_{std::move(stop)},
      job_{std::move(job)} {
  for (Rig* rig : rigs) workers_.emplace_back([this, rig] { work(*rig); });
}

SideBySide::~SideBySide() {
  {
    const std::lock_guard lock{mutex_};
    closing_ = true;
  }
  changed_.notify_all();
}

void SideBySide::work(Rig& rig) {
  ScenarioRunner runner{rig};
  const StopCheck stop = [this]() -> std::optional<Stop> { return closing_ ? Stop{} : stop_(); };
  std::unique_lock lock{mutex_};
  for (;;) {
    changed_.wait(lock, [this] { return closing_ || next_ < wanted_ + most_ahead_; });
    next_ = std::max(next_, wanted_);
    if (closing_ || next_ >= count_) return;
    const std::size_t index = next_++;
    lock.unlock();
    auto spool = make_spool_();
    ScenarioEnded ended = job_(rig, runner, index, *spool, stop);
    lock.lock();
    finished_[index] = {std::move(spool), std::move(ended)};
    changed_.notify_all();
  }
}

ScenarioEnded SideBySide::collect(std::size_t index, EventSink& sink) {
  std::unique_lock lock{mutex_};
  wanted_ = index;
  changed_.notify_all();
  changed_.wait(lock, [&] { return finished_.contains(index); });
  const Finished finished = std::move(finished_[index]);
  finished_.erase(finished_.begin(), finished_.upper_bound(index));
  lock.unlock();
  const auto replayed = finished.events->replay(sink);
  if (replayed) return finished.ended;
  const ScenarioEnded lost{index, worst(finished.ended.verdict, Verdict::Error), one_line(replayed.error())};
  sink.take({{}, lost});
  return lost;
}

}  // namespace fanbench
