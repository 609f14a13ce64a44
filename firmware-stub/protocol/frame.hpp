#pragma once

#include <stdint.h>  // Board toolchains may lack the C++ library.

namespace fanbench {
namespace wire {

// A frame is COBS(payload, CRC-16) and a zero byte.
constexpr uint8_t kMaxFrame = 64;
constexpr uint8_t kMaxPayload = kMaxFrame - 4;

// CRC-16/MCRF4XX: reflected 0x1021, starting from 0xFFFF.
uint16_t crc16(const uint8_t* bytes, uint8_t size);

// Writes at most kMaxFrame bytes, and returns how many.
uint8_t encode_frame(const uint8_t* payload, uint8_t size, uint8_t* frame);

class FrameDecoder {
 public:
  enum class Event : uint8_t { NeedMore, Frame, Damaged };

  // A bad frame is reported once, at its closing zero, so noise cannot spoil the frames that follow.
  Event push(uint8_t byte) {
    if (byte == 0) return finish();
    if (used_ < sizeof buffer_) buffer_[used_++] = byte;
    return Event::NeedMore;
  }

  // As push() for each byte up to the first zero, or else up to `end`. It moves `next` past those.
  Event push(const uint8_t*& next, const uint8_t* end);

  // Valid from Event::Frame until the next push().
  const uint8_t* payload() const { return buffer_ + 1; }
  uint8_t payload_size() const { return size_; }

 private:
  Event finish();

  uint8_t buffer_[kMaxFrame] = {};  // One more than a frame has before its zero, so full means too long.
  uint8_t used_ = 0;
  uint8_t size_ = 0;
};

// Writer and Reader share one call syntax, so that each message lists its fields once. Little-endian.
class Writer {
 public:
  template <typename... Fields>
  void operator()(const Fields&... fields) {
    const bool in_order[] = {(put(fields), true)...};
    static_cast<void>(in_order);
  }

  template <typename Message>
  void write(Message message) {
    message.fields(*this);
  }

  // Where the caller is to put `count` more bytes, for which there must be room.
  uint8_t* extend(uint8_t count) {
    size_ += count;
    return bytes_ + size_ - count;
  }

  const uint8_t* data() const { return bytes_; }
  uint8_t size() const { return size_; }
  uint8_t room() const { return kMaxPayload - size_; }

 private:
  template <typename Field>
  void put(const Field& field) {
    static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "fields are copied as they lie in memory");
    if (sizeof field > room()) return;
    __builtin_memcpy(extend(sizeof field), &field, sizeof field);
  }

  uint8_t bytes_[kMaxPayload];
  uint8_t size_ = 0;
};

class Reader {
 public:
  Reader(const uint8_t* bytes, uint8_t size) : next_{bytes}, left_{size} {}

  template <typename... Fields>
  void operator()(Fields&... fields) {
    const bool in_order[] = {(get(fields), true)...};
    static_cast<void>(in_order);
  }

  // False when the bytes ran out.
  template <typename Message>
  bool read(Message& message) {
    message.fields(*this);
    return ok_;
  }

  void skip(uint8_t count) {
    next_ += count;
    left_ -= count;
  }
  const uint8_t* rest() const { return next_; }
  uint8_t left() const { return left_; }

 private:
  template <typename Field>
  void get(Field& field) {
    if (sizeof field > left_) {
      ok_ = false;
      return;
    }
    __builtin_memcpy(&field, next_, sizeof field);
    skip(sizeof field);
  }

  const uint8_t* next_;
  uint8_t left_;
  bool ok_ = true;
};

}  // namespace wire
}  // namespace fanbench
