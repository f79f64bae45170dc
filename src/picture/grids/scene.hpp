// What the drawings of a grid need to know of its scene.
#pragma once

#include "base/layers.hpp"
#include "grid/window.hpp"
#include "gridroute/picture.hpp"

namespace gridroute::picture {

/// The scene with the routes, the names and the loose ends of its wiring.
GridScene with_wires_as_routes(GridScene scene);
std::vector<Cell> contested_cells(const GridScene& scene);

/// That of the scene's tree, or else its own; null if it has neither.
const Field* field_of(const GridScene& scene);
bool is_flow(const GridScene& scene);

/// Whether the grid is all zones, and so large that a bitmap of it is not worth making.
bool wants_sketch(const GridScene& scene);

/// The cells to draw. Its corner's row and column are even, so that hexagons keep their places.
/// Throws `InputError` if the scene does not fit its grid.
Window view_of(const GridScene& scene);

}  // namespace gridroute::picture
