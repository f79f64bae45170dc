#pragma once

#include "formats/text/source.hpp"
#include "gridroute/legend.hpp"

namespace gridroute::formats {

/// Reads rows of a key and its meaning, by name or by position, or lines of KEY=MEANING.
Legend read_legend_table(const Source& source);

}  // namespace gridroute::formats
