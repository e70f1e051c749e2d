// trammel convert: writes models in another format.
#pragma once

#include "app/loading/exporter.h"

namespace trammel {

struct ConvertCall {
    std::vector<std::filesystem::path> inputs;
    std::filesystem::path output;  // a file or, with `extension`, a folder
    std::string extension;
    std::vector<std::string> only;  // names or pathnames
    WorkerRequest request;
    ExportOrder order;
};

// With one output file, all inputs go into it. With a folder, one input that fails does not stop the others.
Result<> runConvert(const ConvertCall& call);

}  // namespace trammel
