// A model as it was at one moment, ready to be studied on any thread.
#pragma once

#include "app/loading/measurer.h"
#include "core/study/findings.h"

namespace trammel {

struct Specimen {
    using Progress = std::function<void(double share)>;

    std::shared_ptr<const Scene> scene;
    SnapshotPtr snapshot;
    uint32_t root = 0;
    std::shared_ptr<Measurer> measurer;
    std::shared_ptr<GeometryIndexes> indexes = std::make_shared<GeometryIndexes>();
    std::function<Caster(const GeometryPtr&)> (*casterMaker)(const std::stop_token&) =
        nullptr;  // for thickness and draft

    // Errors are whole sentences.
    Result<Findings> examine(const Study& study, const std::stop_token& stop = {}, const Progress& progress = {}) const;
    Result<Mat4> align(const Study& comparison, const std::stop_token& stop = {}) const;

    // That of its part, with the body's own if the part has several.
    std::string nameOf(uint32_t item) const;

    // As the command line prints it and a script gets it.
    std::string toJson(const Findings& findings) const;
};

}  // namespace trammel
