#include "app/cli/study.h"

#include "app/cli/terminal.h"
#include "app/loading/loaded_model.h"
#include "app/loading/specimen.h"
#include "core/query/placing.h"
#include "core/scene/pathname.h"
#include "core/scene/resolver.h"
#include "core/scene/transaction.h"

namespace trammel {
namespace {

Result<> findSide(const Scene& scene, const std::vector<std::string>& patterns, std::vector<Path>& paths) {
    for (const std::string& pattern : patterns) {
        const std::vector<Path> found = findPaths(scene, pattern.starts_with('/') ? pattern : "/model/**/" + pattern);
        if (found.empty()) return fail("Nothing in the model is called “{}”.", pattern);
        for (const Path& path : found) paths.emplace_back(path.begin() + 1, path.end());
    }
    return {};
}

Result<> alignRevisions(Scene& scene, Specimen& specimen, const Study& study) {
    return specimen.align(study).and_then([&](const Mat4& motion) {
        auto arrangement = std::make_shared<Arrangement>(*scene.arrangement());
        moveItems(*specimen.snapshot, std::array{specimen.snapshot->childrenOf(specimen.root).back()}, motion,
                  *arrangement);
        Transaction transaction(scene);
        const Result<> moved = transaction.apply(SetArrangement{arrangement});
        transaction.commit();
        specimen.snapshot = Resolver(scene).snapshot();
        return moved;
    });
}

void printFindings(const Specimen& specimen, const Findings& findings) {
    for (const Finding& finding : findings.rows) {
        std::string line = fmt::format("{:<14}", kFindingNames[static_cast<size_t>(finding.kind)]);
        for (const uint32_t item : finding.items) line += printable(specimen.nameOf(item)) + "  ";
        for (const auto& [name, value, exact] : finding.amounts)
            line += fmt::format("{} {}{:.4g} mm  ", kAmounts[static_cast<size_t>(name)].first, exact ? "" : "about ",
                                value.x);
        const Vec3 at = glm::round(finding.point * 100.0) / 100.0 + 0.0;
        fmt::print("{}at {}, {}, {}\n", line, at.x, at.y, at.z);
    }
}

}  // namespace

Result<> runStudyCall(StudyCall call) {
    Result<LoadedModel> model = loadModel(call.request);
    if (!model) return fail(model.error());
    printWarnings(model->report.warnings);
    const uint32_t root = model->root();
    const auto scene = std::make_shared<Scene>(std::move(model->scene));
    Specimen specimen{scene, model->snapshot, root};
    Study& study = call.study;
    return findSide(*scene, call.sides[0], study.first)
        .and_then([&] { return findSide(*scene, call.sides[1], study.second); })
        .and_then([&] { return call.aligns ? alignRevisions(*scene, specimen, study) : Result<>(); })
        .and_then([&] { return specimen.examine(study); })
        .transform([&](Findings findings) {
            if (call.json) return fmt::print("{}\n", specimen.toJson(findings));
            const size_t contacts = std::erase_if(findings.rows, [&](const Finding& finding) {
                return finding.kind == Finding::Kind::Contact && !call.listsContacts;
            });
            printFindings(specimen, findings);
            if (study.kind == Study::Kind::Compare)
                return fmt::print("Different: {}. The same: {}.\n", findings.rows.size(), findings.studied);
            fmt::print("Bodies: {}. Findings: {}.{}\n", findings.studied, findings.rows.size(),
                       contacts > 0 ? fmt::format(" Contacts, which --contacts lists: {}.", contacts) : "");
        });
}

}  // namespace trammel
