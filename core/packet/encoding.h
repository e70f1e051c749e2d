// The byte form of packets. A stream is kStreamHeader and then records; a record is a 32-bit tag, a 64-bit length and
// its payload, which is in turn a list of such records, one for each field. Numbers are little-endian.
#pragma once

#include <functional>
#include <string_view>

#include "core/packet/packet.h"

namespace trammel {

inline constexpr std::string_view kStreamHeader{"TRML\1\0\0\0", 8};  // the last four bytes are the version

struct RecordHeader {
    static constexpr size_t kSize = 12;

    uint32_t tag = 0;
    uint64_t length = 0;

    // `bytes` holds at least kSize.
    static RecordHeader read(const char* bytes);
};

void appendRecord(std::string& bytes, const Packet& packet);

// The same bytes, in pieces. Large arrays are handed over where they lie.
void writeRecord(const Packet& packet, const std::function<void(std::string_view bytes)>& sink);

// Calls `use` with each packet of some records, until one is damaged or `use` fails.
Result<> decodeRecords(std::string_view records, const std::function<Result<>(Packet)>& use);

// Fields that are missing keep their defaults, and unknown ones are passed over. Geometry comes back validated.
Result<Packet> decodeRecord(uint32_t tag, std::string_view payload);

// Likewise, from a stream, with no copy of the payload. `read` is false if it cannot give so many bytes.
using ByteSource = std::function<bool(char* bytes, size_t count)>;
Result<Packet> decodeRecord(const RecordHeader& header, const ByteSource& read);

}  // namespace trammel
