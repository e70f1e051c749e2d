// Reads OBJ, on all cores. assimp's reader is many times slower, takes a cut file, and misreads indents and comments.
#pragma once

#include "core/plugin/links.h"

namespace trammel::meshes {

// `text` is the file's, or a copy in another encoding. It throws a Refusal.
void readObj(std::string_view text, const MappedFile& file, const ImportRequest& request, ImportSink& sink);

}  // namespace trammel::meshes
