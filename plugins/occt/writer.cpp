#include "plugins/occt/writer.h"

#include <APIHeaderSection_MakeHeader.hxx>
#include <IGESCAFControl_Writer.hxx>
#include <IGESControl_Controller.hxx>
#include <Interface_Static.hxx>
#include <Quantity_ColorRGBA.hxx>
#include <STEPCAFControl_Controller.hxx>
#include <STEPCAFControl_Writer.hxx>
#include <StepData_StepModel.hxx>
#include <TCollection_HAsciiString.hxx>
#include <TDF_TagSource.hxx>
#include <TDataStd_Name.hxx>
#include <TDocStd_Document.hxx>
#include <TNaming_Builder.hxx>
#include <TopExp_Explorer.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>

#include "core/base/bytes.h"
#include "core/plugin/output_file.h"
#include "core/system/system.h"
#include "plugins/occt/part_shape.h"

namespace trammel::occt {
namespace {

constexpr size_t kMostFacets = 200'000;

// The formats place only by turning and moving. What else a transform does is passed down, into the shapes.
struct Split {
    gp_Trsf motion;
    Mat3 stretch;
};

Split split(const Mat4& m) {
    constexpr double kTolerance = 1e-6;
    const double size = std::copysign(uniformScale(m), determinant3(m));
    // Rounded, so that occurrences at one scale share their shape.
    const double rounded = std::abs(std::abs(size) - 1) < kTolerance
                               ? std::round(size)
                               : std::ldexp(std::round(std::ldexp(size, 40)), -40);
    Split parts{{}, size == 0 ? Mat3(m) : Mat3(rounded)};
    const Mat3 turn = size == 0 ? Mat3(1) : Mat3(m) / size;
    const gp_Ax3 frame(gp_Pnt(m[3].x, m[3].y, m[3].z), gp_Dir(turn[2].x, turn[2].y, turn[2].z),
                       gp_Dir(turn[0].x, turn[0].y, turn[0].z));
    parts.motion.SetDisplacement(gp_Ax3(), frame);
    return parts;
}

// STEP spells what is not ASCII as \X2\, in UTF-16. The kernel would double those backslashes, so each is first a mark
// that no name holds.
constexpr char kBackslashMark = '\x7F';

std::string nameFor(std::string_view format, const std::string& name) {
    if (format != "STEP") return onOneLine(name);
    const TCollection_ExtendedString wide(onOneLine(name).c_str(), true);
    std::string text;
    for (int i = 1; i <= wide.Length();) {
        if (wide.Value(i) < 0x80) {
            text += static_cast<char>(wide.Value(i++));
            continue;
        }
        text += fmt::format("{0}X2{0}", kBackslashMark);
        for (; i <= wide.Length() && wide.Value(i) >= 0x80; ++i)
            text += fmt::format("{:04X}", static_cast<unsigned>(wide.Value(i)));
        text += fmt::format("{0}X0{0}", kBackslashMark);
    }
    return text;
}

class DocumentMaker {
public:
    DocumentMaker(const ExportModel& model, std::string_view format, Reporter& reporter)
        : model_(model), format_(format), reporter_(reporter) {
        XCAFDoc_DocumentTool::Set(document->Main(), false);
        XCAFDoc_DocumentTool::SetLengthUnit(document, 1e-3);
        XCAFDoc_ShapeTool::SetAutoNaming(false);
        shapes_ = XCAFDoc_DocumentTool::ShapeTool(document->Main());
        labelOf(model.parts.size() - 1, Mat3(1));
        shapes_->UpdateAssemblies();
    }

    Handle(TDocStd_Document) document = new TDocStd_Document("BinXCAF");
    bool hasFacets = false;

private:
    void setName(const TDF_Label& label, const std::string& name) const {
        TDataStd_Name::Set(label, TCollection_ExtendedString(nameFor(format_, name).c_str(), true));
    }

    void setColor(const TDF_Label& label, Color color, const TopoDS_Shape& shape) const {
        if (!color.isSet()) return;
        const Quantity_ColorRGBA value(
            Quantity_Color(color.r / 255.0, color.g / 255.0, color.b / 255.0, Quantity_TOC_sRGB), color.a / 255.0F);
        const bool hasFaces = TopExp_Explorer(shape, TopAbs_FACE).More();
        XCAFDoc_DocumentTool::ColorTool(document->Main())
            ->SetColor(label, value, hasFaces ? XCAFDoc_ColorSurf : XCAFDoc_ColorCurv);
    }

    TDF_Label addShape(const ExportPart& part, const Mat3& stretch) {
        const PartShape made = shapeOf(part, stretch);
        hasFacets = hasFacets || !made.isExact;
        const TDF_Label label = shapes_->NewShape();
        shapes_->SetShape(label, made.shape);
        setName(label, part.name);
        setColor(label, part.color, made.shape);
        // AddSubShape() would search all the earlier ones each time.
        for (const auto& [shape, color] : made.colors) {
            const TDF_Label own = TDF_TagSource::NewChild(label);
            TNaming_Builder(own).Generated(shape);
            setColor(own, color, shape);
        }
        return label;
    }

    TDF_Label labelOf(size_t index, const Mat3& stretch) {
        const auto [known, isNew] = labels_.try_emplace({index, std::string(bytesOf(stretch))});
        if (!isNew) return known->second;
        const ExportPart& part = model_.parts[index];
        reporter_.progress(0.5 * static_cast<double>(labels_.size()) /
                           static_cast<double>(labels_.size() + model_.parts.size()));
        if (part.geometry && part.placements.empty()) return known->second = addShape(part, stretch);
        const TDF_Label label = shapes_->NewShape();
        setName(label, part.name);
        if (part.geometry) setName(shapes_->AddComponent(label, addShape(part, stretch), TopLoc_Location()), part.name);
        for (const Placement& each : part.placements) {
            const Split parts = split(Mat4(stretch) * each.transform);
            setName(shapes_->AddComponent(label, labelOf(each.part, parts.stretch), parts.motion), each.name);
        }
        return known->second = label;
    }

    const ExportModel& model_;
    std::string_view format_;
    Reporter& reporter_;
    Handle(XCAFDoc_ShapeTool) shapes_;
    std::map<std::pair<size_t, std::string>, TDF_Label> labels_;
};

// The kernel's own writing does not tell why it fails, and STEP's marks must be turned back.
Result<> finish(const std::filesystem::path& file, bool isWritten) {
    const Result<MappedFile> written = MappedFile::open(file);
    if (!isWritten || !written) return fail("the geometry kernel could not write it; the disk may be full");
    if (written->bytes().find(kBackslashMark) == std::string_view::npos) return {};
    std::string text(written->bytes());
    std::ranges::replace(text, kBackslashMark, '\\');
    OutputFile out(file);
    out.write(text);
    return out.close();
}

}  // namespace

Result<> writeExact(const ExportRequest& request, const ExportModel& model, Reporter& reporter) {
    const std::map<std::string_view, const char*> units{{"mm", "MM"}, {"cm", "CM"},     {"m", "M"},
                                                        {"um", "UM"}, {"inch", "INCH"}, {"foot", "FT"}};
    if (!units.contains(request.unit.name))
        return fail("{} does not know the unit {}", request.format, request.unit.name);
    size_t facets = 0;
    for (const ExportPart& part : model.parts)
        facets += part.geometry && part.exact == nullptr ? part.geometry->shell.triangles.size() : 0;
    if (facets > kMostFacets)
        return fail(
            "{} would need a face for each of the model's {} triangles, and the limit is {}. Choose a mesh format",
            request.format, facets, kMostFacets);
    const DocumentMaker made(model, request.format, reporter);
    if (made.hasFacets) reporter.warn("Parts that have no exact geometry are written as flat facets.");
    reporter.warn(whatIsLost(model, request.format,
                             kTextures | kVertexColors | kScalars | (made.hasFacets ? kPoints : 0U) |
                                 (request.format == "IGES" ? kStructure : 0U)));
    if (request.format == "IGES") {
        IGESControl_Controller::Init();
        Interface_Static::SetCVal("write.iges.unit", units.at(request.unit.name));
        Interface_Static::SetIVal("write.iges.brep.mode", 1);
        Interface_Static::SetCVal("write.iges.header.author", "");
        IGESCAFControl_Writer writer;
        return finish(request.file, writer.Transfer(made.document) && writer.Write(request.file.c_str()));
    }
    STEPCAFControl_Controller::Init();
    Interface_Static::SetCVal("write.step.unit", units.at(request.unit.name));
    Interface_Static::SetCVal("write.step.schema", "AP214IS");
    Interface_Static::SetIVal("write.surfacecurve.mode", 0);
    STEPCAFControl_Writer writer;
    if (!writer.Transfer(made.document)) return fail("the geometry kernel cannot turn it into STEP");
    APIHeaderSection_MakeHeader header(writer.ChangeWriter().Model());
    header.SetOriginatingSystem(new TCollection_HAsciiString("Trammel"));
    header.SetAuthorValue(1, new TCollection_HAsciiString(""));
    header.SetOrganizationValue(1, new TCollection_HAsciiString(""));
    return finish(request.file, writer.Write(request.file.c_str()) == IFSelect_RetDone);
}

}  // namespace trammel::occt
