#include "protocol/frame.hpp"

#include <string.h>

#ifdef __AVR__
#include <util/crc16.h>
#endif

namespace fanbench {
namespace wire {
namespace {

#ifndef __AVR__
// Row n advances a byte over n further zero bytes, so that eight bytes take one step.
struct CrcTable {
  uint16_t row[8][256];

  constexpr CrcTable() : row{} {
    for (unsigned byte = 0; byte < 256; ++byte) {
      unsigned crc = byte;
      for (auto& entries : row) {
        for (int bit = 0; bit < 8; ++bit) crc = (crc & 1U) != 0 ? (crc >> 1U) ^ 0x8408U : crc >> 1U;
        entries[byte] = static_cast<uint16_t>(crc);
      }
    }
  }
};
constexpr CrcTable kCrc;

template <unsigned Count>
uint16_t crc_over(uint16_t crc, const uint8_t* bytes) {
  uint16_t later = 0;
#pragma GCC unroll 8
  for (unsigned i = 2; i < Count; ++i) later ^= kCrc.row[Count - 1 - i][bytes[i]];
  return later ^ kCrc.row[Count - 1][(crc ^ bytes[0]) & 0xFFU] ^ kCrc.row[Count - 2][(crc >> 8U) ^ bytes[1]];
}
#endif

}  // namespace

uint16_t crc16(const uint8_t* bytes, uint8_t size) {
  uint16_t crc = 0xFFFF;
#ifdef __AVR__
  for (; size > 0; --size) crc = _crc_ccitt_update(crc, *bytes++);
#else
  for (; size >= 8; size -= 8, bytes += 8) crc = crc_over<8>(crc, bytes);
  if (size >= 4) crc = crc_over<4>(crc, bytes);
  if ((size & 2U) != 0) crc = crc_over<2>(crc, bytes + (size & 4U));
  if ((size & 1U) != 0) crc = (crc >> 8U) ^ kCrc.row[0][(crc ^ bytes[size - 1]) & 0xFFU];
#endif
  return crc;
}

// A frame is under 254 bytes, so COBS comes down to chaining its zeros in place.
uint8_t encode_frame(const uint8_t* payload, uint8_t size, uint8_t* frame) {
  const uint16_t crc = crc16(payload, size);
  __builtin_memcpy(frame + 1, payload, size);
  frame[size + 1] = static_cast<uint8_t>(crc);
  frame[size + 2] = static_cast<uint8_t>(crc >> 8U);
  const uint8_t end = size + 3;
  uint8_t distance = 1;
  for (uint8_t i = end - 1; i > 0; --i) {
    const bool zero = frame[i] == 0;
    frame[i] = zero ? distance : frame[i];
    distance = zero ? 1 : distance + 1;
  }
  frame[0] = distance;
  frame[end] = 0;
  return end + 1;
}

FrameDecoder::Event FrameDecoder::push(const uint8_t*& next, const uint8_t* end) {
  const auto* zero = static_cast<const uint8_t*>(memchr(next, 0, static_cast<size_t>(end - next)));
  const auto count = static_cast<size_t>((zero != nullptr ? zero : end) - next);
  const size_t room = sizeof buffer_ - used_, kept = count < room ? count : room;
  memcpy(buffer_ + used_, next, kept);
  used_ += kept;
  next += count;
  return zero != nullptr ? push(*next++) : Event::NeedMore;
}

FrameDecoder::Event FrameDecoder::finish() {
  const uint8_t used = used_;
  used_ = 0;
  if (used == 0) return Event::NeedMore;
  if (used < 4 || used == sizeof buffer_) return Event::Damaged;
  uint16_t at = buffer_[0];
  while (at < used) {
    const uint8_t distance = buffer_[at];
    buffer_[at] = 0;
    at += distance;
  }
  if (at != used || crc16(payload(), used - 1) != 0) return Event::Damaged;
  size_ = used - 3;
  return Event::Frame;
}

}  // namespace wire
}  // namespace fanbench
