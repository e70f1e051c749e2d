#include "step_file.h"

#include <APIHeaderSection_MakeHeader.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <Interface_Static.hxx>
#include <Quantity_ColorRGBA.hxx>
#include <STEPCAFControl_Controller.hxx>
#include <STEPCAFControl_Writer.hxx>
#include <StepData_StepModel.hxx>
#include <TCollection_HAsciiString.hxx>
#include <TDataStd_Name.hxx>
#include <TDocStd_Document.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <map>
#include <stdexcept>

namespace trammel::sample {
namespace {

using opencascade::handle;

// Fixed, so that the header is the same wherever and whenever the file is made.
constexpr const char* kTimeStamp = "2027-01-01T00:00:00";
constexpr const char* kOriginator = "Trammel";

Quantity_ColorRGBA toKernel(Colour colour) {
    const auto channel = [&](int shift) { return ((colour.srgb >> shift) & 0xFF) / 255.0; };
    return {Quantity_Color(channel(16), channel(8), channel(0), Quantity_TOC_sRGB), colour.opacity};
}

using Labels = std::map<const Product*, TDF_Label>;

TDF_Label addProduct(const Product& product, const TDF_Label& main, Labels& labels) {
    if (const auto known = labels.find(&product); known != labels.end()) return known->second;

    const handle<XCAFDoc_ShapeTool> shapes = XCAFDoc_DocumentTool::ShapeTool(main);
    const TDF_Label label = product.solid.IsNull() ? shapes->NewShape() : shapes->AddShape(product.solid, false);
    if (!product.solid.IsNull()) {
        if (!BRepCheck_Analyzer(product.solid).IsValid()) throw std::runtime_error(product.name + " is invalid");
        XCAFDoc_DocumentTool::ColorTool(main)->SetColor(label, toKernel(product.colour), XCAFDoc_ColorSurf);
    }
    for (const Placement& placement : product.placements) {
        const TDF_Label child = addProduct(*placement.product, main, labels);
        const TDF_Label component = shapes->AddComponent(label, child, TopLoc_Location(placement.transform));
        TDataStd_Name::Set(component, placement.name.c_str());
    }
    TDataStd_Name::Set(label, product.name.c_str());
    labels.emplace(&product, label);
    return label;
}

handle<TDocStd_Document> makeDocument(const Product& root) {
    handle<TDocStd_Document> document = new TDocStd_Document("BinXCAF");
    XCAFDoc_DocumentTool::Set(document->Main(), false);
    Labels labels;
    addProduct(root, document->Main(), labels);
    XCAFDoc_DocumentTool::ShapeTool(document->Main())->UpdateAssemblies();
    return document;
}

void setHeader(const handle<StepData_StepModel>& model, const std::string& name) {
    const auto text = [](const char* value) {
        return handle<TCollection_HAsciiString>(new TCollection_HAsciiString(value));
    };
    APIHeaderSection_MakeHeader header(model);
    header.SetDescriptionValue(1, text("Trammel's sample model"));
    header.SetName(text(name.c_str()));
    header.SetTimeStamp(text(kTimeStamp));
    header.SetAuthorValue(1, text(kOriginator));
    header.SetOrganizationValue(1, text(kOriginator));
    header.SetOriginatingSystem(text("trammel-make-sample"));
    header.SetAuthorisation(text(""));
}

}  // namespace

void writeStep(const Product& root, const std::string& path) {
    STEPCAFControl_Controller::Init();
    Interface_Static::SetCVal("write.step.schema", "AP214IS");
    // Curves in parameter space would double the size, and readers work them out.
    Interface_Static::SetIVal("write.surfacecurve.mode", 0);

    const handle<TDocStd_Document> document = makeDocument(root);
    STEPCAFControl_Writer writer;
    if (!writer.Transfer(document)) throw std::runtime_error("the model cannot be translated to STEP");
    setHeader(writer.ChangeWriter().Model(), root.name);
    if (writer.Write(path.c_str()) != IFSelect_RetDone) throw std::runtime_error("the file cannot be written");
}

}  // namespace trammel::sample
