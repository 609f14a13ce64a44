#include "rules/input_window.hpp"

namespace fanbench {

void InputWindow::change(Window at, WireState wire, double asked, Interval range) {
  if (started_) {
    const Micros until = at.latest + response_;
    while (!lows_.empty() && lows_.back().value >= present_.low) lows_.pop_back();
    while (!highs_.empty() && highs_.back().value <= present_.high) highs_.pop_back();
    lows_.push_back({present_.low, until});
    highs_.push_back({present_.high, until});
    if (wire != wire_) {
      // Between open and short, a filter passes through readings that look sound.
      wire_seen_until_[index(wire_)] = wire_seen_until_[index(WireState::Intact)] = until;
    }
    if (asked != asked_) {
      turned_cleanly_ = at.earliest >= turned_at_.latest + response_;
      turned_at_ = at;
    }
  }
  started_ = true;
  wire_ = wire;
  asked_ = asked;
  present_ = range;
}

void InputWindow::advance(Micros now) {
  now_ = now;
  while (!lows_.empty() && lows_.front().until <= now) lows_.pop_front();
  while (!highs_.empty() && highs_.front().until <= now) highs_.pop_front();
}

Micros InputWindow::next_deadline() const {
  Micros next = kNever;
  if (!lows_.empty()) next = lows_.front().until;
  if (!highs_.empty()) next = std::min(next, highs_.front().until);
  for (const Micros until : wire_seen_until_) {
    if (until > now_) next = std::min(next, until);
  }
  return next;
}

Interval InputWindow::seen() const {
  Interval all = present_;
  if (!lows_.empty()) all.low = std::min(all.low, lows_.front().value);
  if (!highs_.empty()) all.high = std::max(all.high, highs_.front().value);
  return all;
}

}  // namespace fanbench
