#include "plugins/step/exchange/entity_type.h"

#include <array>
#include <cstddef>

namespace trammel::step {
namespace {

// For each byte: 0 ends a name, 1 is passed over, and the rest is the letter or digit in upper case.
constexpr std::array<uint8_t, 256> kLetters = [] {
    std::array<uint8_t, 256> letters{};
    for (int c = '0'; c <= '9'; ++c) letters[c] = c;
    for (int c = 'A'; c <= 'Z'; ++c) letters[c] = letters[c - 'A' + 'a'] = c;
    letters['_'] = letters['\n'] = letters['\r'] = 1;
    return letters;
}();

// Names are told apart by 64 bits of hash alone.
constexpr uint64_t takeHash(const char*& text) {
    uint64_t hash = 0;
    for (uint8_t letter = 0; (letter = kLetters[static_cast<uint8_t>(*text)]) != 0; ++text) {
        if (letter != 1) hash = hash * 33 + letter;
    }
    return hash;
}

struct Slot {
    uint64_t hash = 0;
    Type type = Type::Other;
};

constexpr size_t kSlotBits = 10;
using Table = std::array<Slot, size_t{1} << kSlotBits>;

constexpr size_t slotOf(const Table& table, uint64_t hash) {
    size_t slot = hash * 0x9E3779B97F4A7C15 >> (64 - kSlotBits);
    while (table[slot].hash != 0 && table[slot].hash != hash) slot = (slot + 1) % table.size();
    return slot;
}

constexpr Table kTable = [] {
    Table table;
    const auto add = [&](const char* name, Type type) {
        const uint64_t hash = takeHash(name);
        table[slotOf(table, hash)] = {hash, type};
    };
#define TRAMMEL_STEP_ADD(name) add(#name, Type::name);
    TRAMMEL_STEP_LISTED_TYPES(TRAMMEL_STEP_ADD)
    TRAMMEL_STEP_OTHER_TYPES(TRAMMEL_STEP_ADD)
    return table;
}();

}  // namespace

Type takeType(const char*& text) {
    return kTable[slotOf(kTable, takeHash(text))].type;
}

}  // namespace trammel::step
