#include "app/loading/worker_client.h"

#include <utility>

#include "core/packet/encoding.h"
#include "core/system/scratch.h"
#include "core/system/system.h"

namespace trammel {
namespace {

constexpr uint64_t kMaxRecordLength = uint64_t{32} << 30;

Result<> readStream(ChildProcess& worker, const PacketHandler& onPacket) {
    const auto died = [&] { return fail("its plugin stopped unexpectedly ({})", worker.howItEnded()); };
    std::array<char, RecordHeader::kSize> head{};
    if (!worker.read(head.data(), kStreamHeader.size())) return died();
    if (std::string_view(head.data(), kStreamHeader.size()) != kStreamHeader)
        return fail("trammel-worker is of another version");
    bool isOpen = true;
    const ByteSource read = [&](char* bytes, size_t count) { return isOpen = worker.read(bytes, count); };
    while (worker.read(head.data(), head.size())) {
        const RecordHeader header = RecordHeader::read(head.data());
        if (header.length > kMaxRecordLength)
            return fail("one of its parts takes more than {} GB", kMaxRecordLength >> 30);
        Result<Packet> packet = decodeRecord(header, read);
        if (!isOpen) break;
        if (!packet) return fail(packet.error());
        if (const auto* end = std::get_if<EndPacket>(&*packet))
            return end->error.empty() ? Result<>() : fail("{}", end->error);
        if (auto handled = onPacket(std::move(*packet)); !handled) return handled;
    }
    return died();
}

}  // namespace

Result<> runWorker(WorkerRequest request, const PacketHandler& onPacket, const std::stop_token& stop) {
    const Scratch scratch;
    if (request.scratch.empty()) request.scratch = scratch.path();
    const auto worker = ChildProcess::start(programFolder() / "trammel-worker");
    if (!worker) return fail(worker.error());
    const std::stop_callback cancel(stop, [&] { (*worker)->kill(); });
    (*worker)->sendRequest(encodeRequest(std::exchange(request, {})));
    try {
        return readStream(**worker, onPacket);
    } catch (const std::bad_alloc&) {
        return fail("there is not enough memory for it");
    }
}

}  // namespace trammel
