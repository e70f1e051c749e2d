// Carries out one request: it reads a scene, answers questions about exact shapes, or writes files.
#pragma once

#include "app/worker/host_stream.h"
#include "app/worker/inputs.h"

namespace trammel {

class Job {
public:
    Job(WorkerRequest request, HostStream& stream);

    Result<> run();

private:
    Result<> readScene();
    Result<> import(const Inputs& inputs);
    Result<> replayReview();
    Result<> answer();
    Result<> sendBodies();
    Result<> write();

    // After this, the request names the model's own file, and not a review that holds it.
    Result<> findSources();
    Result<Inputs> inputs();
    Result<ExactShapes> exactShapes(std::span<const ShapeName> names, bool ofKernelOnly = false);

    WorkerRequest request_;
    HostStream& stream_;
    PluginHost plugins_;
    bool isReview_ = false;
};

}  // namespace trammel
