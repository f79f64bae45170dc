#pragma once

#include <span>

#include "conversions/values.hpp"
#include "gridroute/grid.hpp"
#include "gridroute/passage.hpp"

namespace gridroute::python {

Link link_from(const Grid& grid, nb::handle link);
/// As `gridroute.Link`s, in cells.
nb::tuple to_python(std::span<const Link> links);

}  // namespace gridroute::python
