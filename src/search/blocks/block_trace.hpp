// Reads a route off `BlockLabels`, from its last cell back, leg by leg. Each leg is as long as the
// labels allow.
#pragma once

#include <optional>

#include "grid/path.hpp"
#include "search/blocks/block_labels.hpp"

namespace gridroute::search {

/// The way from a cell with its label back to one of the starts, or nothing if the labels do not
/// show it.
std::optional<Path> path_back(BlockLabels& labels, const IndexedGrid& grid, const Rule& rule,
                              Travel travel, Ends ends, Seed last);

}  // namespace gridroute::search
