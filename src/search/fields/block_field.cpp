#include "search/fields/block_field.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include "base/cpu.hpp"
#include "grid/path.hpp"
#include "search/blocks/block_spread.hpp"

namespace gridroute::search {

Field block_field(const IndexedGrid& grid, const Rule& rule, const FieldJob& job) {
  const Shape shape = grid.shape;
  const auto costs = std::make_shared<Buffer<double>>(shape.area());
  const double side = grid.cell_side(rule.units);
  const double most = job.max_cost * (1 + cost_tolerance);
  const auto write = [&](Cell block, const Blocks::Cells& labels) {
    const Cell corner = Blocks::corner_of(block);
    const int rows = std::min(Blocks::side, shape.rows - corner.row);
    const int cols = std::min(Blocks::side, shape.cols - corner.col);
    run_vectorized([&labels, rows, cols, side, most, stride = std::int64_t{shape.cols},
                    first = &(*costs)[shape.index_of(corner)]] {
      for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
          const double cost = labels[row][col] * side;
          first[row * stride + col] = cost <= most ? cost : HUGE_VAL;
        }
      }
    });
  };

  const Shape blocks = Blocks(shape).shape();
  std::vector<bool> is_counted(blocks.area());
  Headway headway(shape.area());
  const auto watch = [&](Cell block, const Blocks::Cells& labels) {
    write(block, labels);
    if (!is_counted[blocks.index_of(block)])
      headway.add(std::int64_t{Blocks::pitch} * Blocks::pitch);
    is_counted[blocks.index_of(block)] = true;
  };
  BlockSpread spread;
  Effort effort;
  spread.run(grid, rule,
             {.ends = job.roots,
              .travel = job.travel,
              .limit = search_limit(job.max_cost / side),
              .watcher = watch},
             effort);

  Blocks::Cells unreached;
  unreached.fill(no_labels[0]);
  for (int row = 0; row < blocks.rows; ++row) {
    for (int col = 0; col < blocks.cols; ++col, effort.spend(100)) {
      if (!spread.has_solved({row, col})) write({row, col}, unreached);
    }
  }
  return {shape, costs->span(), {}, costs};
}

}  // namespace gridroute::search
