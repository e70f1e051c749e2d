// Stops OpenCASCADE's exceptions at the plugin's edge.
#pragma once

#include <Standard_Failure.hxx>

#include "core/base/result.h"

namespace trammel::occt {

template <class Call>
auto guarded(const Call& call) -> decltype(call()) {
    try {
        return call();
    } catch (const Standard_Failure& failure) {
        return fail("the geometry kernel failed on it ({})", failure.GetMessageString());
    }
}

}  // namespace trammel::occt
