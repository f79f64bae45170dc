// Which cells a zone blocks.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "grid/bit_grid.hpp"
#include "gridroute/zone.hpp"

namespace gridroute {

/// Rejects a zone with a negative radius, or a number that is not finite or is past `max_side`.
void check_zone(const Zone& zone);

/// Whether `zone` blocks `cell`.
bool covers(const Zone& zone, Cell cell);

/// Clears every cell of `free` that a zone blocks.
void block_zones(std::span<const Zone> zones, BitGrid& free);

/// What messages call zone number `index`: its name, or else its number and shape.
std::string label_of(const Zone& zone, std::size_t index);

}  // namespace gridroute
