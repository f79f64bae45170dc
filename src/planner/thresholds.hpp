// The numbers by which the planner weighs one search against another. None affects a route's cost.
// Each names the part of `make bench` that shows whether a change to it helps. What an index can
// hold at all is stated with that index.
#pragma once

#include <cstdint>

#include "base/effort.hpp"
#include "base/layers.hpp"

namespace gridroute::planner::thresholds {

/// A grid with fewer cells for each run is *rough*: searches that skip open ground gain nothing on
/// it.  Benchmarks: long_routes (30% walls) and python_peers (large obstacles).
inline constexpr std::int64_t rough_cells_per_run = 16;

/// The detour flood is local and needs no index, so it goes first: for one word in so many of the
/// bitmap's, which takes about as long as building the run table.  Benchmark: judge (zones).
inline constexpr std::int64_t words_per_flooded_word = 16;

/// Past this, the runs need so many labels that the flood is faster.  Benchmark: cliffs.
inline constexpr Work run_work_per_cell = 3;

/// On a rough grid, jump search gets this much work, so much for each step between the ends, and
/// half a unit for each cell that a search which spreads evenly would settle. That is taken to be
/// the square of those steps, and at most one cell of the grid in so many. Benchmarks: long_routes
/// (30% walls) and short_queries.
inline constexpr Work free_jump_work = 6000;
inline constexpr Work jump_work_per_step = 100;
inline constexpr std::int64_t cells_per_settled_cell = 3;

/// A search that ends within this much work is not worth avoiding.  Benchmark: short_queries.
inline constexpr Work short_question = 20'000;

/// The bend flood crosses a grid of so many cells about as soon.  Benchmark: short_queries.
inline constexpr std::int64_t quickly_flooded_area = 1 << 16;

/// On a larger one, a search by direction first gets a unit of work for so many cells.
/// Benchmark: judge (laser).
inline constexpr std::int64_t flooded_cells_per_work = 32;

/// What building the runs and the regions takes.  Benchmark: cliffs (sealed goals).
inline constexpr Work work_per_run = 16;

/// So many ends may get a search each, until they have taken about half of a pass over the cells.
/// Benchmark: cliffs (several ends).
inline constexpr std::int64_t most_separate_ends = 16;
inline constexpr Work separate_work_per_cell = 3;

/// Ends that are at most so many cells apart get a brief plain search before any that builds a copy
/// of the grid or its regions.  Benchmark: cliffs (short questions).
inline constexpr std::int64_t short_span = 16;

/// On an edited grid, ends that are at most so many cells apart do without what it was prepared
/// with. Benchmark: live (an edit and a short route).
inline constexpr std::int64_t longest_unprepared_span = 48;

/// On a grid of more cells than this, such ends also get a brief search for a line without an
/// index. A search for a line gets so many times the work of the regions before it asks them, since
/// it loses nothing by the pause.  Benchmark: any_angle (short and fresh queries).
inline constexpr std::int64_t quickly_scanned_area = 1 << 20;
inline constexpr Work line_work_per_region_work = 4;

/// Where a corner has more links than this, a search of the visibility graph weighs about each pair
/// of them. One without the index gets as much work first.  Benchmark: any_angle (specks).
inline constexpr std::int64_t dense_links_a_corner = 128;
inline constexpr Work line_work_per_pair_of_links = 4;

/// Unrolled, a grid takes up to nine times its bitmaps. This bounds memory rather than time.
inline constexpr std::int64_t most_unrolled_cells = 1 << 27;

/// A chain of links weighs every pair of ways through them. It gets a unit of work for each cell,
/// or for so many if the tile flood takes over next. Jumps among links get twice that.
/// Benchmark: moves (links).
inline constexpr std::int64_t most_chained_links = 1024;
inline constexpr std::int64_t tiled_cells_per_chain_work = 2;

/// Before the tile flood, a search that aims gets a unit of work for so many of the cells that the
/// flood would reach.  Benchmark: moves (tcod).
inline constexpr std::int64_t tiled_cells_per_work = 4;

/// Blocks are swept unless the grid is narrower than this, or has costs and fewer cells for each
/// run: in a maze, each bend takes a sweep.  Benchmark: costs (rough ground).
inline constexpr int narrowest_swept_side = 6;
inline constexpr std::int64_t swept_cells_per_run = 6;

/// Dear cells are taken to lie in patches of this side, to guess whether a route will meet one.
/// Benchmark: costs (a few dear cells).
inline constexpr std::int64_t usual_patch_side = 16;

/// With a bend cost and no other costs, a search by direction gets a unit of work for so many of
/// the cells that the block search would reach.  Benchmark: cliffs (a bend cost).
inline constexpr std::int64_t swept_cells_per_directed_work = 2;

/// Landmarks among costs take 18 bytes a cell. This bounds memory rather than time.
inline constexpr std::int64_t most_cells_with_landmarks = 1 << 26;

/// Without costs, a search by direction often crosses open ground at once. It gets this much work
/// for each cell that the tie search would settle.  Benchmark: cliffs (cost,bends).
inline constexpr Work directed_work_per_cell = 4;
/// The leg search may flood a grid however near the ends are, so a search by direction goes first,
/// with this much work for each cell of the grid.  Benchmark: cliffs (bends).
inline constexpr Work directed_work_per_leg_cell = 8;

/// With four moves and fewer cells for each run, nearly every cell is a corner, and the flood is
/// faster than the corner index.  Benchmark: batches.
inline constexpr std::int64_t indexed_cells_per_run = 8;

/// A batch whose searches would cover the grid this many times measures so many of them. It builds
/// an index if the work that it expects to save is more than the index takes: so much for each
/// corner and for each word of the bitmap, or for each cell and landmark. An index other than
/// the hierarchy is taken to save all but so much of each query. Benchmarks: batches and costs.
inline constexpr double coverings_per_index = 8;
inline constexpr std::size_t sampled_queries = 8;
inline constexpr Work index_work_per_corner = 600;
inline constexpr Work hierarchy_work_per_corner = 1200;
inline constexpr Work index_work_per_word = 150;
inline constexpr Work landmark_work_per_cell = 3;
inline constexpr double indexed_share_of_work = 0.4;

/// Queries with one start or one goal form a fan, if together they may take longer than a search
/// that spreads evenly. Alone, a query is taken to be so many times quicker than spreading as far
/// as its other end: if it spreads itself, if it floods or aims by direction, and if it skips open
/// ground. Benchmark: cliffs (batches).
inline constexpr double speedup_of_spreading = 2.5;
inline constexpr double speedup_of_aiming = 16;
inline constexpr double speedup_of_skipping = 256;

/// A fan spreads only once its lone queries have taken one part in so many of that. Spreading by
/// direction takes so much for each cell.  Benchmark: cliffs (batches).
inline constexpr double spread_per_sample = 32;
inline constexpr Work directed_work_per_spread_cell = 400;

/// Unless a lone query would take as much, a fan is not to take more than about a gigabyte.
inline constexpr double most_spread_cells = 1 << 27;
inline constexpr double most_cells_spread_by_direction = 1 << 23;

/// Regions take 20 bytes a run, so a batch builds them only if it has a query for so many runs.
/// This bounds memory rather than time.  Benchmark: connectors (peak memory).
inline constexpr std::int64_t runs_per_query = 1 << 20;

/// A zone costs the zone graph about as much as this many cells cost the bitmap. The zones added
/// keep small grids on the bitmap, where any question is quick.  Benchmarks: vast and judge
/// (zones).
inline constexpr std::int64_t cells_per_zone = 1 << 16;
inline constexpr std::int64_t zones_added = 128;

/// A field is found on a window only if that is at most one cell of the grid in so many. A greatest
/// cost that keeps a route to so small a part *confines* its search.  Benchmark: cliffs (a short
/// field).
inline constexpr std::int64_t cells_per_window_cell = 8;

/// A thread of a batch takes so many queries at once if they are quick, or else so many. They are
/// quick with an index of corners, or on a grid of up to so many cells. Each thread gets at least
/// so many shares, so that the threads end together.  Benchmark: batches (two threads).
inline constexpr std::int64_t quick_share = 64;
inline constexpr std::int64_t slow_share = 2;
inline constexpr std::int64_t quick_area = 1 << 14;
inline constexpr std::int64_t shares_per_thread = 16;

}  // namespace gridroute::planner::thresholds
