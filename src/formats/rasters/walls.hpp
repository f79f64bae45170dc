// Makes a grid of the walls that were read, and changes it as the options and the file say.
#pragma once

#include <optional>

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::formats {

/// A grid whose free cells are those set in `floor`. The cells set in `unknown` are clear there.
Grid grid_with_unknown(BitGrid floor, std::optional<BitGrid> unknown, std::optional<Frame> frame);

/// `grid` as `options.invert` and `options.unknown` ask for it.
Grid reinterpreted(const Grid& grid, const LoadOptions& options);

/// `grid` in the frame that `source` gives it.
Grid placed_at(const Grid& grid, Frame frame, const Source& source);

}  // namespace gridroute::formats
