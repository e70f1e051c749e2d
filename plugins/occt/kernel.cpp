#include "plugins/occt/kernel.h"

#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BRep_Builder.hxx>
#include <OSD_Parallel.hxx>
#include <TopExp.hxx>
#include <TopTools_IndexedMapOfShape.hxx>
#include <TopoDS.hxx>
#include <mutex>

#include "plugins/occt/exact_shape.h"
#include "plugins/occt/extremes.h"
#include "plugins/occt/guarded.h"
#include "plugins/occt/integration.h"
#include "plugins/occt/shape_geometry.h"

namespace trammel::occt {
namespace {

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
        Result<TopoDS_Shape> shape = readExact(exact_, notes_);
        if (!shape) return shape;
        for (const TopAbs_ShapeEnum kind : {TopAbs_FACE, TopAbs_EDGE}) {
            TopTools_IndexedMapOfShape order;
            TopExp::MapShapes(*shape, kind, order);
            for (int i = 1; i <= order.Extent(); ++i) {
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
        return readExact(shape, notes).transform([&](const TopoDS_Shape& s) {
            return meshShape(s, chord, angle, notes);
        });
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
