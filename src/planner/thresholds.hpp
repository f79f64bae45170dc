// The numbers by which the planner weighs one search against another. None affects a route's cost.
// Each names the part of `make bench` that shows whether a change to it helps. What an index can
// hold at all is stated with that index.
#pragma once

#include <cstdint>

#include "base/layers.hpp"

namespace gridroute::planner::thresholds {

/// A grid with fewer cells for each run is *rough*: searches that skip open ground gain nothing on
/// it.  Benchmarks: long_routes (30% walls) and python_peers (large obstacles).
inline constexpr std::int64_t rough_cells_per_run = 16;

/// The detour flood is local and needs no index, so it goes first: for one word in so many of the
/// bitmap's, which takes about as long as building the run table.  Benchmark: judge (zones).
inline constexpr std::int64_t words_per_flooded_word = 16;

/// On a rough grid, jump search may meet this many jump points, one more for each step between the
/// ends, and one for so many of the cells that the two-queue search would settle. That is taken to
/// be the square of those steps, and at most one cell of the grid in so many.
/// Benchmarks: long_routes (30% walls) and short_queries.
inline constexpr std::int64_t free_jump_points = 64;
inline constexpr std::int64_t settled_cells_per_jump_point = 128;
inline constexpr std::int64_t cells_per_settled_cell = 3;

/// With four moves and fewer cells for each run, nearly every cell is a corner, and the flood is
/// faster than the corner index.  Benchmark: batches.
inline constexpr std::int64_t indexed_cells_per_run = 8;

/// A batch builds the corner index if its searches would cover the grid this many times, as
/// building it does.  Benchmark: batches.
inline constexpr double coverings_per_index = 32;

/// Regions take 20 bytes a run, so a batch builds them only if it has a query for so many runs.
/// This bounds memory rather than time.  Benchmark: connectors (peak memory).
inline constexpr std::int64_t runs_per_query = 1 << 20;

/// A zone costs the zone graph about as much as this many cells cost the bitmap. The zones added
/// keep small grids on the bitmap, where any question is quick.  Benchmarks: vast and judge
/// (zones).
inline constexpr std::int64_t cells_per_zone = 1 << 16;
inline constexpr std::int64_t zones_added = 128;

/// A thread of a batch takes so many queries at once if they are quick, or else so many. They are
/// quick with the corner index, or on a grid of up to so many cells. Each thread gets at least so
/// many shares, so that the threads end together.  Benchmark: batches (two threads).
inline constexpr std::int64_t quick_share = 64;
inline constexpr std::int64_t slow_share = 2;
inline constexpr std::int64_t quick_area = 1 << 14;
inline constexpr std::int64_t shares_per_thread = 16;

}  // namespace gridroute::planner::thresholds
