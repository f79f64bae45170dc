#pragma once

#include "formats/legend/painter.hpp"

namespace gridroute::formats {

/// Reads a list of rows, each a list of cells or a string of characters. The list may be a member
/// of an object: the one that `options.layers` names, or else the only such list.
Map read_json_grid(const Source& source, const LoadOptions& options, Numbers numbers);

}  // namespace gridroute::formats
