// trammel clash and trammel compare.
#pragma once

#include "app/loading/worker_request.h"
#include "core/review/study.h"

namespace trammel {

struct StudyCall {
    WorkerRequest request;
    Study study;
    std::array<std::vector<std::string>, 2> sides;  // pathnames with wildcards, or bare names
    bool aligns = false;
    bool listsContacts = false;
    bool json = false;
};

Result<> runStudyCall(StudyCall call);

}  // namespace trammel
