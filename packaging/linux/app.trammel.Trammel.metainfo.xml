<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.trammel.Trammel</id>
  <name>Trammel</name>
  <summary>Open, measure and review CAD models</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Trammel opens STEP, IGES, DXF, 3MF, glTF, STL and other files with their assemblies, names and colours. It
      measures them exactly, cuts sections, finds clashes and thin walls, compares revisions, and writes a report.
    </p>
  </description>
  <launchable type="desktop-id">trammel.desktop</launchable>
  <provides><binary>trammel</binary></provides>
  <content_rating type="oars-1.1"/>
</component>
