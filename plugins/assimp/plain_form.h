// assimp misreads some ordinary ways of writing OBJ and GLB, and reads what there is of a file that was cut short.
// These rewrite a file in the one form that it reads well, or refuse it.
#pragma once

#include "core/plugin/plugin.h"

namespace trammel::meshes {

// One statement a line, with no comments or indents.
Result<std::string> plainObj(std::string_view text, ImportSink& sink);

// With the JSON chunk padded to four bytes. Empty if the file needs no change.
Result<std::string> plainGlb(std::string_view bytes);

}  // namespace trammel::meshes
