// The entity types that the reader tells apart. Each is named as in the file, less its underscores.
#pragma once

#include <cstdint>

namespace trammel::step {

// clang-format off
// Those that the reader starts from, and so must be able to list.
#define TRAMMEL_STEP_LISTED_TYPES(X) \
    X(AdvancedBrepShapeRepresentation) X(FacetedBrepShapeRepresentation) \
    X(GeometricallyBoundedSurfaceShapeRepresentation) X(GeometricallyBoundedWireframeShapeRepresentation) \
    X(EdgeBasedWireframeShapeRepresentation) X(ManifoldSurfaceShapeRepresentation) X(ShapeRepresentation) \
    X(TessellatedShapeRepresentation) X(AppliedDocumentReference) X(AppliedExternalIdentificationAssignment) \
    X(ContextDependentOverRidingStyledItem) X(ContextDependentShapeRepresentation) X(Invisibility) \
    X(MakeFromUsageOption) X(MaterialDesignation) X(NextAssemblyUsageOccurrence) X(OverRidingStyledItem) \
    X(PresentationLayerAssignment) X(PresentationStyleByContext) X(ProductDefinition) \
    X(ProductDefinitionWithAssociatedDocuments) X(PropertyDefinitionRepresentation) X(RepresentationRelationship) \
    X(ShapeDefinitionRepresentation) X(ShapeRepresentationRelationship) X(StyledItem) X(BrepWithVoids) \
    X(FacetedBrep) X(ManifoldSolidBrep) X(ShellBasedSurfaceModel) X(AngularLocation) X(AngularSize) X(AnnotationPlane) \
    X(DimensionalCharacteristicRepresentation) X(DimensionalLocation) X(DimensionalLocationWithPath) \
    X(DimensionalSize) X(DimensionalSizeWithPath) X(DirectedDimensionalLocation) X(DraughtingCallout) \
    X(DraughtingModelItemAssociation) X(DraughtingModelItemAssociationWithPlaceholder) X(GeometricItemSpecificUsage) \
    X(ItemIdentifiedRepresentationUsage) X(PlusMinusTolerance) X(ShapeAspectRelationship) X(ToleranceZone)

// Those that it only reaches through references.
#define TRAMMEL_STEP_OTHER_TYPES(X) \
    X(AdvancedFace) X(Axis1Placement) X(Axis2Placement3d) X(BSplineCurve) X(BSplineCurveWithKnots) X(BSplineSurface) \
    X(BSplineSurfaceWithKnots) X(BezierCurve) X(BezierSurface) X(BoundedSurfaceCurve) X(CartesianPoint) \
    X(CartesianTransformationOperator3d) X(Circle) X(ClosedShell) X(ColourRgb) X(ComplexTriangulatedFace) \
    X(ComplexTriangulatedSurfaceSet) X(CompositeCurve) X(ConicalSurface) X(ConversionBasedUnit) \
    X(CurveBoundedSurface) X(CurveStyle) X(CylindricalSurface) X(DegenerateToroidalSurface) X(DerivedUnit) \
    X(DescriptiveRepresentationItem) X(DocumentFile) X(DraughtingPreDefinedColour) X(EdgeBasedWireframeModel) \
    X(EdgeCurve) X(EdgeLoop) X(Ellipse) X(Face) X(FaceBasedSurfaceModel) X(FaceOuterBound) X(FaceSurface) X(FileName) \
    X(FileSchema) X(GeometricCurveSet) X(GeometricSet) X(GlobalUnitAssignedContext) X(Hyperbola) X(IntersectionCurve) \
    X(ItemDefinedTransformation) X(LengthUnit) X(Line) X(MappedItem) X(MassUnit) X(MeasureRepresentationItem) \
    X(MeasureWithUnit) X(OffsetCurve3d) X(OffsetSurface) X(OpenShell) X(OrientedClosedShell) X(OrientedEdge) \
    X(OrientedFace) X(OrientedOpenShell) X(Parabola) X(Plane) X(PlaneAngleUnit) X(PolyLoop) X(Polyline) \
    X(ProductDefinitionShape) X(PropertyDefinition) X(QuasiUniformCurve) X(QuasiUniformSurface) \
    X(RationalBSplineCurve) X(RationalBSplineSurface) X(RectangularTrimmedSurface) X(Representation) \
    X(RepresentationItem) X(RepresentationRelationshipWithTransformation) X(SeamCurve) X(ShapeAspect) X(SiUnit) \
    X(SphericalSurface) X(SurfaceCurve) X(SurfaceOfLinearExtrusion) X(SurfaceOfRevolution) X(SurfaceStyleFillArea) \
    X(SurfaceStyleRendering) X(SurfaceStyleRenderingWithProperties) X(SurfaceStyleTransparent) X(SurfaceStyleUsage) \
    X(TessellatedShell) X(TessellatedSolid) X(ToroidalSurface) X(TriangulatedFace) X(TriangulatedSurfaceSet) \
    X(TrimmedCurve) X(UniformCurve) X(UniformSurface) X(VertexLoop) X(VertexPoint) X(AngularityTolerance) \
    X(AnnotationFillArea) X(AnnotationPlaceholderOccurrence) X(CameraModelD3) X(CameraModelD3MultiClipping) \
    X(CircularRunoutTolerance) X(CoaxialityTolerance) X(ConcentricityTolerance) X(CylindricityTolerance) X(Datum) \
    X(DatumFeature) X(DatumReference) X(DatumSystem) X(DatumTarget) X(DraughtingModel) X(FlatnessTolerance) \
    X(GeometricTolerance) X(GeometricToleranceWithDatumReference) X(GeometricToleranceWithModifiers) X(LimitsAndFits) \
    X(LineProfileTolerance) X(ModifiedGeometricTolerance) X(ParallelismTolerance) X(PerpendicularityTolerance) \
    X(PlacedDatumTargetFeature) X(PositionTolerance) X(RepositionedTessellatedItem) X(RoundnessTolerance) \
    X(StraightnessTolerance) X(SurfaceProfileTolerance) X(SymmetryTolerance) X(TessellatedCurveSet) \
    X(TessellatedGeometricSet) X(TotalRunoutTolerance) X(UnequallyDisposedGeometricTolerance)

#define TRAMMEL_STEP_ENUMERATOR(name) name,
enum class Type : uint8_t {
    TRAMMEL_STEP_LISTED_TYPES(TRAMMEL_STEP_ENUMERATOR)
    Missing,  // no entity has this number; the listed types come before it
    Other,
    Complex,  // several types at once, each with its own attributes
    TRAMMEL_STEP_OTHER_TYPES(TRAMMEL_STEP_ENUMERATOR)
};
#undef TRAMMEL_STEP_ENUMERATOR
// clang-format on

// Reads a type's name in either letter case, and leaves `text` behind it.
Type takeType(const char*& text);

template <class... Types>
constexpr bool isAnyOf(Type type, Types... candidates) {
    return ((type == candidates) || ...);
}

}  // namespace trammel::step
