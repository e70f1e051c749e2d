// One open STEP file of a model, and what went wrong in reading it.
#pragma once

#include <filesystem>
#include <unordered_map>

#include "plugins/step/exchange/text_decoder.h"
#include "plugins/step/geometry/units.h"

namespace trammel::step {

// Only `file` is for more than one thread.
struct Source {
    std::filesystem::path path;
    ExchangeFile file;
    TextDecoder decoder;
    std::vector<std::string> damage;
    std::unordered_map<Id, Units> unitsByContext;

    std::string text(Attributes& attributes) { return decoder.decode(attributes.rawText()); }

    // Runs `read`. If that meets damage, this notes it and goes on.
    template <class Read>
    void tolerate(const Read& read) {
        try {
            read();
        } catch (const Damage& problem) {
            damage.emplace_back(problem.what());
        }
    }

    // Calls `read` with each entity of a listed type.
    template <class Read>
    void forEach(Type type, const Read& read) {
        for (const Id id : file.all(type)) tolerate([&] { read(file[id]); });
    }

    // A representation's attributes: its name, items and context.
    Attributes representation(Id id) const { return file[id].partOrWhole(Type::Representation); }

    Id contextOf(Id representationId) const { return representation(representationId).skip(2).reference(); }

    Space spaceOf(Id context) {
        const auto [entry, isNew] = unitsByContext.try_emplace(context);
        if (isNew) entry->second = unitsOf(file, context);
        return {file, entry->second};
    }
};

}  // namespace trammel::step
