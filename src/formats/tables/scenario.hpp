// Moving AI scenarios: a line "version 1", and then a line for each query with its bucket, map,
// width, height, start x, start y, goal x, goal y and length. x is the column.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "formats/text/source.hpp"
#include "gridroute/query_file.hpp"

namespace gridroute::formats {

/// Of either version.
bool is_scenario(const Source& source);
bool is_dynamic_scenario(const Source& source);
/// A file that a scenario names, looked for from its folder and then right in that.
std::optional<std::filesystem::path> find_beside_scenario(const Source& source,
                                                          std::string_view name);

/// The cause for a query or a patch that lies off the map, in a scenario's own terms.
Diagnostic outside_scenario(Cell cell, Shape shape);

std::filesystem::path find_scenario_map(const Source& source);
Batch read_scenario(const Source& source, const Grid& grid);

}  // namespace gridroute::formats
