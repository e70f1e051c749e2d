// All that another program needs to hold a scene, draw it and pick in it. docs/plugins.md has an example.
#pragma once

#include "core/geometry/mesh_builder.h"
#include "core/query/picker.h"
#include "core/scene/resolver.h"
#include "core/scene/transaction.h"
#include "core/view/framing.h"
#include "render/gl/driver.h"
#include "render/gl/offscreen_context.h"
#include "render/present/presenter.h"
