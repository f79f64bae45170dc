// Checking zones, and naming them in messages.
#pragma once

#include <cstddef>
#include <string>

#include "base/layers.hpp"
#include "gridroute/zone.hpp"

namespace gridroute::grid {

/// Rejects a negative radius, a ring of fewer than three vertices, a mask whose runs leave it, and
/// a number that is not finite or is past `max_side`.
void check_zone(const Zone& zone);

/// Whether the zone can only lie on a grid that has a frame.
bool needs_frame(const Zone& zone);

/// Whether the zone is a diamond, a square or a rect, in cells.
bool is_octagonal(const Zone& zone);

/// What messages call zone number `index`: its name, or else its number and shape.
std::string label_of(const Zone& zone, std::size_t index);

}  // namespace gridroute::grid
