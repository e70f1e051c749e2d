// trammel-worker: reads one request from its host, runs plugins on it, and writes packets back. A plugin that crashes
// or hangs takes only this process with it.
#include "app/worker/job.h"
#include "core/base/refusal.h"

int main() {  // NOLINT(bugprone-exception-escape): the host reports a worker that dies
    using namespace trammel;
    HostStream stream;
    try {
        Job job(decodeRequest(ParentChannel::readRequest()), stream);
        stream.end(job.run());
    } catch (const Refusal& refusal) {
        stream.end(fail("{}", refusal.what()));
    } catch (const std::bad_alloc&) {
        stream.end(fail("there is not enough memory for it"));
    } catch (const std::exception& error) {
        stream.end(fail("its plugin failed ({})", error.what()));
    }
}
