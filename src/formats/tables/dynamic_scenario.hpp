// The dynamic scenarios of the Grid-based Path Planning Competition. After "version 2" come the
// lines height, width, cost, patch and commands. A command is "P bucket patch x y" or
// "Q bucket x y x y" with a length for each kind of cost. x is the column, and −1 is no route.
#pragma once

#include "formats/text/source.hpp"
#include "gridroute/query_file.hpp"

namespace gridroute::formats {

Shape shape_of_dynamic_scenario(const Source& source);
Source find_patch_file(const Source& source);
/// For a grid of this shape.
Batch read_dynamic_scenario(const Source& source, Shape shape, const Source& patch_file);

}  // namespace gridroute::formats
