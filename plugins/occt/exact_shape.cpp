#include "plugins/occt/exact_shape.h"

#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <STEPControl_Reader.hxx>
#include <StepData_StepModel.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_IndexedMapOfShape.hxx>
#include <TransferBRep.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>
#include <mutex>
#include <sstream>

namespace trammel::occt {
namespace {

// One entity may become several faces or edges, and a seam comes from none.
void noteNumbers(STEPControl_Reader& reader, const std::vector<SourceNumber>& numbers, ShapeNotes& notes) {
    const Handle(StepData_StepModel) model = reader.StepModel();
    const Handle(Transfer_TransientProcess) process = reader.WS()->TransferReader()->TransientProcess();
    for (int i = 1; i <= model->NbEntities(); ++i) {
        const Handle(Standard_Transient) & entity = model->Value(i);
        const auto label = static_cast<size_t>(model->IdentLabel(entity));
        const TopAbs_ShapeEnum kind = entity->IsKind("StepShape_Face")     ? TopAbs_FACE
                                      : entity->IsKind("StepShape_Edge")   ? TopAbs_EDGE
                                      : entity->IsKind("StepShape_Vertex") ? TopAbs_VERTEX
                                                                           : TopAbs_SHAPE;
        if (kind == TopAbs_SHAPE || label == 0 || label > numbers.size()) continue;
        const TopoDS_Shape made = TransferBRep::ShapeResult(process, entity);
        if (made.IsNull()) continue;
        for (TopExp_Explorer it(made, kind); it.More(); it.Next()) notes.numbers.Bind(it.Current(), numbers[label - 1]);
    }
}

TopoDS_Shape readStep(const ExactShape& exact, ShapeNotes& notes) {
    // OpenCASCADE 7.6 keeps the units of a read in a global, so two at once would swap them.
    static std::mutex reading;
    const std::lock_guard lock(reading);
    std::istringstream stream(exact.bytes);
    STEPControl_Reader reader;
    if (reader.ReadStream("body", stream) != IFSelect_RetDone) return {};
    if (!reader.TransferEntity(reader.Model()->Value(reader.Model()->NbEntities()))) return {};
    noteNumbers(reader, exact.numbers, notes);
    return reader.OneShape();
}

}  // namespace

Result<TopoDS_Shape> readExact(const ExactShape& exact, ShapeNotes& notes) {
    TopoDS_Shape shape;
    if (exact.format == ExactShape::Format::Step) {
        shape = readStep(exact, notes);
    } else {
        std::istringstream stream(exact.bytes);
        BRepTools::Read(shape, stream, BRep_Builder());
        for (const TopAbs_ShapeEnum kind : {TopAbs_FACE, TopAbs_EDGE, TopAbs_VERTEX}) {
            TopTools_IndexedMapOfShape order;
            TopExp::MapShapes(shape, kind, order);
            for (int i = 1; i <= order.Extent(); ++i) notes.numbers.Bind(order(i), i);
        }
    }
    if (shape.IsNull()) return fail("the geometry kernel cannot build one of its bodies");
    return shape;
}

}  // namespace trammel::occt
