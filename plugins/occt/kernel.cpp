#include "plugins/occt/kernel.h"

#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <OSD_Parallel.hxx>
#include <STEPControl_Reader.hxx>
#include <StepData_StepModel.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TransferBRep.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>
#include <mutex>
#include <sstream>

#include "plugins/occt/extremes.h"
#include "plugins/occt/guarded.h"
#include "plugins/occt/integration.h"
#include "plugins/occt/shape_geometry.h"

namespace trammel::occt {
namespace {

// One entity may become several faces or edges, and a seam comes from none.
void noteNumbers(STEPControl_Reader& reader, const std::vector<SourceNumber>& numbers, ShapeNotes& notes) {
    const Handle(StepData_StepModel) model = reader.StepModel();
    const Handle(Transfer_TransientProcess) process = reader.WS()->TransferReader()->TransientProcess();
    for (int i = 1; i <= model->NbEntities(); ++i) {
        const Handle(Standard_Transient)& entity = model->Value(i);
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

Result<TopoDS_Shape> read(const ExactShape& exact, ShapeNotes& notes) {
    TopoDS_Shape shape;
    if (exact.format == ExactShape::Format::Step) {
        shape = readStep(exact, notes);
    } else {
        std::istringstream stream(exact.bytes);
        BRepTools::Read(shape, stream, BRep_Builder());
    }
    if (shape.IsNull()) return fail("the geometry kernel cannot build one of its bodies");
    return shape;
}

// A shape that is read when it is first needed, with its faces and edges by their source numbers.
class NumberedShape {
public:
    explicit NumberedShape(const ExactShape& exact) : exact_(exact) {}

    Result<TopoDS_Shape> whole() {
        const std::lock_guard lock(mutex_);
        if (!shape_) shape_ = guarded([&] { return readAndNumber(); });
        return *shape_;
    }

    // One entity may have become several faces or edges, so this is a compound.
    Result<TopoDS_Shape> part(TopAbs_ShapeEnum kind, SourceNumber number) {
        return whole().and_then([&](const TopoDS_Shape&) -> Result<TopoDS_Shape> {
            const auto found = parts_.find({kind, number});
            if (found == parts_.end()) return fail("the geometry kernel lost its face or edge #{}", number);
            return found->second;
        });
    }

    SourceNumber numberOf(const TopoDS_Shape& face) const {
        const SourceNumber* number = notes_.numbers.Seek(face);
        return number != nullptr ? *number : 0;
    }

private:
    Result<TopoDS_Shape> readAndNumber() {
        Result<TopoDS_Shape> shape = read(exact_, notes_);
        if (!shape) return shape;
        for (const TopAbs_ShapeEnum kind : {TopAbs_FACE, TopAbs_EDGE}) {
            TopTools_IndexedMapOfShape order;
            TopExp::MapShapes(*shape, kind, order);
            for (int i = 1; i <= order.Extent(); ++i) {
                if (exact_.format == ExactShape::Format::Brep) notes_.numbers.Bind(order(i), i);
                TopoDS_Compound& compound = parts_[{kind, numberOf(order(i))}];
                if (compound.IsNull()) BRep_Builder().MakeCompound(compound);
                BRep_Builder().Add(compound, order(i));
            }
        }
        return shape;
    }

    const ExactShape& exact_;
    std::mutex mutex_;
    std::optional<Result<TopoDS_Shape>> shape_;
    ShapeNotes notes_;
    std::map<std::pair<TopAbs_ShapeEnum, SourceNumber>, TopoDS_Compound> parts_;
};

class Examiner {
public:
    explicit Examiner(const ExactShapes& shapes) {
        for (const auto& [name, exact] : shapes) shapes_.try_emplace(name, exact);
    }

    Result<AnswerPacket> answer(const Question& question) {
        const Result<TopoDS_Shape> shape = shapeOf(question.first);
        if (!shape) return fail(shape.error());
        switch (question.kind) {
            case Question::Kind::Integrate:
                if (question.first.edge != 0) return AnswerPacket{.size = lengthOf(*shape)};
                return integrate(
                    *shape, [&](const TopoDS_Shape& face) { return holderOf(question.first.shape)->numberOf(face); });
            case Question::Kind::Reach:
                return farthestPoint(*shape, question.direction);
            case Question::Kind::Nearest:
                return shapeOf(question.second).and_then([&](const TopoDS_Shape& other) {
                    return nearestPoints(*shape, question.first.placement, other, question.second.placement);
                });
        }
        return fail("the geometry kernel does not know the question");
    }

private:
    NumberedShape* holderOf(const ShapeName& name) {
        auto found = shapes_.find(name);
        if (found == shapes_.end()) found = shapes_.find({name.body});
        return found != shapes_.end() ? &found->second : nullptr;
    }

    Result<TopoDS_Shape> shapeOf(const Operand& operand) {
        if (operand.shape.body == 0) return BRepBuilderAPI_MakeVertex(gp_Pnt()).Shape();
        NumberedShape* holder = holderOf(operand.shape);
        if (holder == nullptr) return fail("it has no body {}", operand.shape.body);
        if (operand.edge != 0) return holder->part(TopAbs_EDGE, operand.edge);
        return shapes_.contains(operand.shape) ? holder->whole() : holder->part(TopAbs_FACE, operand.shape.face);
    }

    std::map<ShapeName, NumberedShape> shapes_;
};

}  // namespace

Result<Geometry> OcctKernel::mesh(const ExactShape& shape, double chord, double angle) {
    ShapeNotes notes;
    return guarded([&] {
        return read(shape, notes).map([&](const TopoDS_Shape& s) { return meshShape(s, chord, angle, notes); });
    });
}

void OcctKernel::answer(std::span<const Question> questions, const ExactShapes& shapes, const AnswerSink& sink) {
    Examiner examiner(shapes);
    OSD_Parallel::For(0, static_cast<int>(questions.size()), [&](int i) {
        Result<AnswerPacket> result = guarded([&] { return examiner.answer(questions[i]); });
        AnswerPacket answer = result ? std::move(*result) : AnswerPacket{.error = result.error().message};
        answer.question = i;
        sink(std::move(answer));
    });
}

}  // namespace trammel::occt
