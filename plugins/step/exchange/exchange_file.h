// A STEP file's text with an index of its entities. Nothing is parsed until it is asked for, and any thread may ask.
#pragma once

#include <array>
#include <memory>
#include <span>

#include "core/base/result.h"
#include "plugins/step/exchange/attributes.h"

namespace trammel::step {

// An entity's type, and its attributes from the first on.
struct Entity : Attributes {
    Type type;

    // Of a complex entity, the attributes that `base` declares; of a simple one, all.
    Attributes partOrWhole(Type base) const {
        return (type == Type::Complex ? part(base) : std::nullopt).value_or(*this);
    }
};

class ExchangeFile {
public:
    // A zero byte must follow the text, which `owner` keeps alive.
    static Result<ExchangeFile> index(std::string_view text, std::shared_ptr<const void> owner);

    bool isCutShort() const { return cutShort_; }

    // Statements that are not entities, and entities whose number was already taken.
    size_t strayStatements() const { return strays_; }

    Type typeOf(Id id) const { return static_cast<Type>(find(id) & kTypeMask); }

    // Throws Damage if there is no such entity.
    Entity operator[](Id id) const {
        const uint64_t place = find(id);
        const auto type = static_cast<Type>(place & kTypeMask);
        if (type == Type::Missing) throw Damage(id, "is missing");
        return {{id, text_.data() + (place >> kTypeBits), text_.end()}, type};
    }

    // The attributes that `type` declares, if the entity is just of that type or is a complex one that has it.
    std::optional<Attributes> as(Id id, Type type) const;

    // In the order of the file; only for the listed types.
    std::span<const Id> all(Type type) const { return lists_[static_cast<size_t>(type)]; }

    // Every entity's number. It is made anew for each call, and is for rescuing a damaged file.
    std::vector<Id> everyId() const;

    std::optional<Attributes> header(Type type) const;

    // From after the "=" up to the ";".
    std::string_view textOf(Id id) const;

private:
    friend class Indexer;

    static constexpr unsigned kTypeBits = 8;
    static constexpr uint64_t kTypeMask = (1 << kTypeBits) - 1;
    static constexpr auto kMissing = static_cast<uint64_t>(Type::Missing);

    struct Entry {
        Id id;
        uint64_t place;  // the offset of the attributes, and in the lowest bits the type
    };

    uint64_t find(Id id) const { return id < dense_.size() ? dense_[id] : findSparse(id); }
    uint64_t findSparse(Id id) const;

    std::string_view text_;
    std::shared_ptr<const void> owner_;
    std::vector<uint64_t> dense_;  // by id
    std::vector<Entry> sparse_;    // sorted; for ids that are too far apart for a table
    std::array<std::vector<Id>, kMissing> lists_;
    std::vector<std::pair<Type, const char*>> header_;
    size_t strays_ = 0;
    bool cutShort_ = true;
};

}  // namespace trammel::step
