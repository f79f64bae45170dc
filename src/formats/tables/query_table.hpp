#pragma once

#include "formats/text/source.hpp"
#include "gridroute/query_file.hpp"

namespace gridroute::formats {

/// Reads rows of from_row, from_col, to_row, to_col, and optionally leave and arrive; in world
/// units from_x, from_y, to_x, to_y. Under a header they may come in any order, among others.
Batch read_query_table(const Source& source, const Map& map, const Rule& rule);

/// Whether one of the first lines names the columns of queries.
bool has_query_header(const Source& source);

}  // namespace gridroute::formats
