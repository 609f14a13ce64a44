#include "core/journal.hpp"

#include <string.h>

namespace fanbench {
namespace firmware {

uint8_t Journal::before_wrap(uint16_t offset, uint8_t size) {
  const uint16_t left = kSize - offset % kSize;
  return size < left ? size : static_cast<uint8_t>(left);
}

void Journal::append(const uint8_t* bytes, uint8_t size) {
  const uint8_t first = before_wrap(end_, size);
  memcpy(bytes_ + end_ % kSize, bytes, first);
  if (first < size) memcpy(bytes_, bytes + first, size - first);
  end_ += size;
}

bool Journal::wants_sending() const {
  return static_cast<int16_t>(flushed_ - sent_) > 0 ||
         static_cast<uint16_t>(end_ - sent_) > wire::kMaxPayload - wire::Report::kSize;
}

void Journal::send_into(wire::Writer& frame) {
  uint8_t size = 0;
  for (uint16_t at = sent_; at != end_; at = sent_ + size) {
    const uint8_t more = wire::record_size(static_cast<wire::Tag>(bytes_[at % kSize]));
    if (size + more > frame.room()) break;
    size += more;
  }
  uint8_t* into = frame.extend(size);
  const uint8_t first = before_wrap(sent_, size);
  memcpy(into, bytes_ + sent_ % kSize, first);
  if (first < size) memcpy(into + first, bytes_, size - first);
  sent_ += size;
}

void Journal::acknowledge(uint16_t offset) {
  const uint16_t gain = offset - acknowledged_;
  if (gain > static_cast<uint16_t>(end_ - acknowledged_)) return;
  if (gain > static_cast<uint16_t>(sent_ - acknowledged_)) sent_ = offset;
  acknowledged_ = offset;
}

}  // namespace firmware
}  // namespace fanbench
