// All that a plugin is written with. docs/plugins.md is its manual, and each of these headers its reference.
#pragma once

#include "core/base/refusal.h"        // refuse() and catchRefusal(), to give up from within a parser
#include "core/base/words.h"          // lines, words and numbers of a text format
#include "core/plugin/links.h"        // the files that a model names
#include "core/plugin/mesh_parts.h"   // MeshBuilder and MeshParts, for triangles without faces or normals
#include "core/plugin/output_file.h"  // for exporters
#include "core/plugin/plugin.h"       // Plugin, ImportSink, the packets and Geometry
#include "core/shapes/primitives.h"
#include "core/system/text_encoding.h"
