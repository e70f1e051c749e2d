#include "plugins/occt/model_file.h"

#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <IGESCAFControl_Reader.hxx>
#include <IGESData_IGESModel.hxx>
#include <NCollection_Sequence.hxx>
#include <Quantity_ColorRGBA.hxx>
#include <TCollection_HAsciiString.hxx>
#include <TDataStd_Name.hxx>
#include <TDocStd_Document.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS_Compound.hxx>
#include <XCAFApp_Application.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <algorithm>
#include <charconv>
#include <set>
#include <sstream>

#include "core/system/system.h"
#include "plugins/occt/forms.h"

namespace trammel::occt {
namespace {

// Both readers take a cut file without complaint, so its end is checked here.
bool igesIsWhole(std::string_view bytes) {
    constexpr size_t kTail = 1024;
    const std::string_view tail = bytes.substr(bytes.size() - std::min(bytes.size(), kTail));
    // The last line is number 1 of section T. In a label such as "POINT      12D", other characters follow.
    return std::ranges::any_of(std::array<std::string_view, 2>{"T      1", "T0000001"}, [&](std::string_view mark) {
        const size_t start = tail.rfind(mark);
        return start != std::string_view::npos &&
               (start + mark.size() == tail.size() || tail[start + mark.size()] <= ' ');
    });
}

// "TShapes N" is followed by N records that each end in a star, and then by the root and its location.
bool brepIsWhole(std::string_view bytes) {
    constexpr std::string_view kHeading = "TShapes ";
    const size_t heading = bytes.rfind(kHeading);
    if (heading == std::string_view::npos) return false;
    bytes.remove_prefix(heading + kHeading.size());
    ptrdiff_t count = 0;
    std::from_chars(bytes.begin(), bytes.end(), count);
    std::istringstream ending(std::string(bytes.substr(bytes.rfind('*') + 1)));
    std::string root;
    int location = 0;
    return std::ranges::count(bytes, '*') >= count && ending >> root >> location;
}

Result<> readIges(const ImportRequest& request, Handle(TDocStd_Document) & document, Properties& properties) {
    IGESCAFControl_Reader reader;
    if (reader.ReadFile(request.file.c_str()) != IFSelect_RetDone) return fail("it is not a valid IGES file");
    const IGESData_GlobalSection& header = reader.IGESModel()->GlobalSection();
    for (const auto& [name, value] :
         {std::pair("Author", header.AuthorName()), std::pair("Organization", header.CompanyName()),
          std::pair("System", header.SystemId()), std::pair("Units", header.UnitName())}) {
        if (!value.IsNull() && !value->IsEmpty()) properties.push_back({name, value->ToCString()});
    }
    reader.Transfer(document);
    return {};
}

bool holdsSolids(const TopoDS_Shape& shape) {
    return TopExp_Explorer(shape, TopAbs_SOLID).More();
}

Result<> readBrep(std::string_view bytes, const Handle(TDocStd_Document) & document) {
    std::istringstream stream{std::string(bytes)};
    TopoDS_Shape shape;
    BRepTools::Read(shape, stream, BRep_Builder());
    if (shape.IsNull()) return fail("it is not a valid BREP file");
    XCAFDoc_DocumentTool::ShapeTool(document->Main())->AddShape(shape, holdsSolids(shape));
    return {};
}

// Turns XCAF's labels into segments. A shape that is placed several times is one library segment.
class LabelWalker {
public:
    LabelWalker(const Handle(TDocStd_Document) & document, ModelFile& model)
        : shapes_(XCAFDoc_DocumentTool::ShapeTool(document->Main())),
          colors_(XCAFDoc_DocumentTool::ColorTool(document->Main())),
          model_(model) {}

    void run(const std::string& fileStem) {
        NCollection_Sequence<TDF_Label> roots;
        shapes_->GetFreeShapes(roots);
        addChildren(roots, kModelSegment);
        SegmentPacket* top = model_.segments.empty() ? nullptr : &model_.segments.back();
        const bool isLone = std::ranges::count(model_.segments, kModelSegment, &SegmentPacket::parent) == 1;
        if (isLone && top->name.empty() && nameless_.contains(top->target)) top->name = fileStem;
    }

private:
    SegmentNumber add(SegmentPacket segment) {
        model_.segments.push_back(std::move(segment));
        return static_cast<SegmentNumber>(kFirstSegment + model_.segments.size() - 1);
    }

    // Empty where XCAF made the name up.
    static std::string nameOf(const TDF_Label& label) {
        Handle(TDataStd_Name) attribute;
        if (!label.FindAttribute(TDataStd_Name::GetID(), attribute)) return {};
        TCollection_AsciiString name(attribute->Get());
        name.LeftAdjust();
        name.RightAdjust();
        const std::string_view text = name.ToCString();
        constexpr std::array kMadeUp{"ASSEMBLY", "COMPOUND", "SOLID", "SHELL", "FACE", "WIRE", "EDGE", "VERTEX"};
        return text.starts_with("=>") || std::ranges::count(kMadeUp, text) > 0 ? "" : std::string(text);
    }

    Color colorOf(const TDF_Label& label) const {
        Quantity_ColorRGBA color;
        for (const XCAFDoc_ColorType type : {XCAFDoc_ColorSurf, XCAFDoc_ColorGen, XCAFDoc_ColorCurv}) {
            if (!colors_->GetColor(label, type, color)) continue;
            Vec3 rgb;
            color.GetRGB().Values(rgb.x, rgb.y, rgb.z, Quantity_TOC_sRGB);
            return Color::fromFractions(rgb.x, rgb.y, rgb.z, color.Alpha());
        }
        return kNoColor;
    }

    SegmentPacket describe(const TDF_Label& label, SegmentNumber parent) const {
        SegmentPacket segment{.parent = parent, .name = nameOf(label)};
        segment.attributes.setColor(colorOf(label));
        if (!colors_->IsVisible(label)) segment.attributes.set(Attribute::Visible, false);
        return segment;
    }

    // What a placement shows; any other label stands for itself.
    static TDF_Label targetOf(const TDF_Label& label) {
        TDF_Label target;
        return XCAFDoc_ShapeTool::GetReferredShape(label, target) ? target : label;
    }

    SegmentNumber addToLibrary(SegmentPacket segment) {
        const bool isNameless = segment.name.empty();
        if (isNameless)
            segment.name = segment.role == Role::Part ? fmt::format("Part {}", model_.parts.size() + 1) : "Assembly";
        const SegmentNumber number = add(std::move(segment));
        if (isNameless) nameless_.insert(number);
        return number;
    }

    SegmentNumber prototype(const TDF_Label& label) {
        if (const auto known = numbers_.find(label.Tag()); known != numbers_.end()) return known->second;
        SegmentPacket segment = describe(label, kLibrarySegment);
        const bool isAssembly = XCAFDoc_ShapeTool::IsAssembly(label);
        segment.role = isAssembly ? Role::Assembly : Role::Part;
        const SegmentNumber number = numbers_[label.Tag()] = addToLibrary(std::move(segment));
        if (isAssembly) {
            NCollection_Sequence<TDF_Label> components;
            XCAFDoc_ShapeTool::GetComponents(label, components);
            addChildren(components, number);
        } else {
            Part& part = model_.parts.emplace_back(Part{number, XCAFDoc_ShapeTool::GetShape(label)});
            noteColors(label, {}, part.notes);
        }
        return number;
    }

    void place(const TDF_Label& label, SegmentNumber parent) {
        const TDF_Label target = targetOf(label);
        SegmentPacket include{.parent = parent};
        if (target != label) {
            include = describe(label, parent);
            include.transform = toMatrix(XCAFDoc_ShapeTool::GetLocation(label).Transformation());
        }
        include.target = prototype(target);
        add(std::move(include));
    }

    // Most IGES files are a heap of faces or curves with no name, or with one name and a running number.
    // Such a heap is one part, not hundreds.
    void addChildren(const NCollection_Sequence<TDF_Label>& labels, SegmentNumber parent) {
        std::map<std::string, std::vector<TDF_Label>> heaps;
        for (NCollection_Sequence<TDF_Label>::Iterator it(labels); it.More(); it.Next()) {
            const TDF_Label& label = it.Value();
            const TDF_Label target = targetOf(label);
            const TopoDS_Shape shape = XCAFDoc_ShapeTool::GetShape(target);
            if (shape.IsNull()) continue;
            if (shape.ShapeType() < TopAbs_FACE || !colors_->IsVisible(label) || !colors_->IsVisible(target)) {
                place(label, parent);
                continue;
            }
            const std::string name = nameOf(nameOf(label).empty() ? target : label);
            heaps[name.ends_with(')') ? name.substr(0, name.rfind('(')) : name].push_back(label);
        }
        for (const auto& [name, members] : heaps) {
            if (members.size() == 1) {
                place(members.front(), parent);
            } else {
                add({.parent = parent, .target = partOfHeap(name, members)});
            }
        }
    }

    SegmentNumber partOfHeap(const std::string& name, const std::vector<TDF_Label>& members) {
        const BRep_Builder builder;
        TopoDS_Compound compound;
        builder.MakeCompound(compound);
        ShapeNotes notes;
        for (const TDF_Label& member : members) {
            const TDF_Label target = targetOf(member);
            const TopoDS_Shape shape = XCAFDoc_ShapeTool::GetShape(member);
            builder.Add(compound, shape);
            paint(shape, colorOf(colorOf(member).isSet() ? member : target), notes);
            noteColors(target, target == member ? TopLoc_Location() : shape.Location(), notes);
        }
        const SegmentNumber number = addToLibrary({.parent = kLibrarySegment, .role = Role::Part, .name = name});
        model_.parts.push_back({number, compound, notes});
        return number;
    }

    static void paint(const TopoDS_Shape& shape, Color color, ShapeNotes& notes) {
        if (!color.isSet()) return;
        for (TopExp_Explorer it(shape, TopAbs_FACE); it.More(); it.Next()) notes.colors.Bind(it.Current(), color);
        for (TopExp_Explorer it(shape, TopAbs_EDGE, TopAbs_FACE); it.More(); it.Next())
            notes.colors.Bind(it.Current(), color);
    }

    // Colours of larger sub-shapes are laid down first, so that a face's beats its solid's.
    void noteColors(const TDF_Label& label, const TopLoc_Location& location, ShapeNotes& notes) const {
        NCollection_Sequence<TDF_Label> labels;
        XCAFDoc_ShapeTool::GetSubShapes(label, labels);
        std::vector<std::pair<TopoDS_Shape, Color>> colored;
        for (NCollection_Sequence<TDF_Label>::Iterator it(labels); it.More(); it.Next()) {
            const TopoDS_Shape shape = XCAFDoc_ShapeTool::GetShape(it.Value());
            if (!shape.IsNull()) colored.emplace_back(shape.Moved(location, false), colorOf(it.Value()));
        }
        std::ranges::stable_sort(colored, {}, [](const auto& entry) { return entry.first.ShapeType(); });
        for (const auto& [shape, color] : colored) paint(shape, color, notes);
    }

    Handle(XCAFDoc_ShapeTool) shapes_;
    Handle(XCAFDoc_ColorTool) colors_;
    ModelFile& model_;
    std::map<int, SegmentNumber> numbers_;  // by the label's tag
    std::set<SegmentNumber> nameless_;
};

}  // namespace

Result<ModelFile> readModelFile(const ImportRequest& request) {
    const Result<MappedFile> file = MappedFile::open(request.file);
    if (!file) return fail(file.error());
    const bool isIges = request.format == "IGES";
    if (!(isIges ? igesIsWhole(file->bytes()) : brepIsWhole(file->bytes()))) {
        return fail("it is cut short, or is no {} file", request.format);
    }
    Handle(TDocStd_Document) document;
    XCAFApp_Application::GetApplication()->NewDocument("BinXCAF", document);
    ModelFile model{{{"Format", request.format}}};
    const Result<> read = isIges ? readIges(request, document, model.properties) : readBrep(file->bytes(), document);
    if (!read) return fail(read.error());
    LabelWalker(document, model).run(request.file.stem().string());
    return model;
}

}  // namespace trammel::occt
