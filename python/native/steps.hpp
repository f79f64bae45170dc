#pragma once

#include <span>

#include "gridroute/passage.hpp"
#include "values.hpp"

namespace gridroute::python {

/// As `gridroute.Link`s, in cells.
nb::tuple to_python(std::span<const Link> links);

}  // namespace gridroute::python
