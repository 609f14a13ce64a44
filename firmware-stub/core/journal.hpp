#pragma once

#include "protocol/frame.hpp"
#include "protocol/messages.hpp"

namespace fanbench {
namespace firmware {

// The records that the host has not acknowledged yet. An offset counts bytes since the session began.
class Journal {
 public:
  void clear() { acknowledged_ = sent_ = flushed_ = end_ = 0; }

  // There is always room for the few records that one step adds, and for those that close a session.
  bool nearly_full() const { return static_cast<uint16_t>(end_ - acknowledged_) > kSize - kReserve; }

  template <typename Record>
  void add(const Record& record) {
    wire::Writer writer;
    writer.write(record);
    append(writer.data(), writer.size());
  }

  // Records wait until they fill a frame, or until this.
  void flush() { flushed_ = end_; }
  bool wants_sending() const;

  uint16_t send_offset() const { return sent_; }
  // Adds as many whole records as fit.
  void send_into(wire::Writer& frame);

  void acknowledge(uint16_t offset);
  void rewind() { sent_ = acknowledged_; }

 private:
  static constexpr uint16_t kSize = 4096, kReserve = 128;

  static uint8_t before_wrap(uint16_t offset, uint8_t size);
  void append(const uint8_t* bytes, uint8_t size);

  uint8_t bytes_[kSize] = {};
  uint16_t acknowledged_ = 0, sent_ = 0, flushed_ = 0, end_ = 0;
};

}  // namespace firmware
}  // namespace fanbench
