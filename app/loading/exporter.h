// Writes a model, or some of it, in another format. Files appear whole or not at all.
#pragma once

#include "app/loading/loaded_model.h"

namespace trammel {

struct ExportOrder {
    enum class Scope : uint8_t { Everything, Visible, Selection };

    std::filesystem::path file;  // its extension gives the format
    Scope scope = Scope::Everything;
    std::vector<uint32_t> selection;  // items
    std::string unit = "mm";
    bool asText = false;
    bool filePerPart = false;                // named after the file and the part
    std::optional<MeshTolerance> tolerance;  // to mesh the model anew
    Options options;
    bool mayReplaceSource = false;
    std::vector<std::filesystem::path> otherSources;  // that are guarded like the model's own
};

struct ExportOutcome {
    std::vector<std::filesystem::path> files;
    std::vector<std::string> notes;  // on what the format could not hold
};

// `origin` is the request that the model was loaded with. The error is a whole sentence that names the file.
Result<ExportOutcome> exportModel(const LoadedModel& model, const WorkerRequest& origin, const ExportOrder& order,
                                  const std::stop_token& stop = {});

// Only then does a tolerance bear on what is written.
bool hasExactShapes(const Snapshot& snapshot);

// The extensions that can be written, for a message.
std::string writtenExtensions();

// Text from a model as one harmless piece of a file's name.
std::string asFileName(std::string_view name);

}  // namespace trammel
