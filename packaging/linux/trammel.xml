<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-trammel-review">
    <comment>Trammel review</comment>
    <magic><match type="string" offset="0" value="TRAMMEL\0"/></magic>
    <glob pattern="*.trammel"/>
  </mime-type>
  <mime-type type="model/step">
    <comment>STEP model</comment>
    <magic><match type="string" offset="0" value="ISO-10303-21;"/></magic>
    <glob pattern="*.step"/>
    <glob pattern="*.stp"/>
    <glob pattern="*.p21"/>
  </mime-type>
  <mime-type type="model/step+zip">
    <comment>Compressed STEP model</comment>
    <glob pattern="*.stpz"/>
  </mime-type>
  <mime-type type="model/x-ply">
    <comment>PLY mesh</comment>
    <glob pattern="*.ply"/>
  </mime-type>
  <mime-type type="model/x-brep">
    <comment>OpenCASCADE shape</comment>
    <glob pattern="*.brep"/>
  </mime-type>
</mime-info>
