#include "search/blocks/block_solver.hpp"

#include "base/cpu.hpp"
#include "search/blocks/ray_sweeps.hpp"
#include "search/blocks/step_sweeps.hpp"

namespace gridroute::search {
namespace {

template <template <int, Payer> class Sweeps, Payer payer>
BlockAnswer solve_by(const PlainSteps& steps, const BlockQuestion& question, Blocks::Cells* cells) {
  BlockAnswer answer;
  run_with_lanes([&]<int lanes> { Sweeps<lanes, payer>(steps, question).solve(answer, cells); });
  return answer;
}

template <template <int, Payer> class Sweeps>
BlockAnswer solve_by(const PlainSteps& steps, const BlockQuestion& question, Blocks::Cells* cells) {
  if (steps.payer == Payer::left) return solve_by<Sweeps, Payer::left>(steps, question, cells);
  if (steps.payer == Payer::both) return solve_by<Sweeps, Payer::both>(steps, question, cells);
  return solve_by<Sweeps, Payer::entered>(steps, question, cells);
}

}  // namespace

PlainSteps::PlainSteps(const GridModel& grid, const BitGrid& free_cells, const Rule& rule,
                       Travel travel)
    : free(&free_cells), bend_cost(rule.bend_cost / grid.cell_side(rule.units)) {
  if (rule.moves != Moves::four) {
    diagonal = diagonal_of(rule);
    corners = rule.corners;
  }
  if (!grid.costs) return;
  costs = ValueView(grid.costs->values());
  if (travel == Travel::backwards) payer = Payer::left;
  if (rule.step_charge() == Charge::mean) payer = Payer::both;
}

[[GRIDROUTE_NOINLINE]] void PlainSteps::copy_costs(Cell corner, Shape within,
                                                   Blocks::Cells& cells) const {
  cells = {};
  for (int row = 0; row < within.rows; ++row) {
    for (int col = 0; col < within.cols; ++col)
      cells[row][col] = costs[free->shape().index_of(corner + Offset{row, col})];
  }
}

void PlainSteps::expect(Cell block, int part) const {
  constexpr int rows = Blocks::side / expected_parts;
  const Shape shape = free->shape();
  const Cell corner = Blocks::corner_of(block);
  if (!shape.contains(corner + Offset{Blocks::pitch, Blocks::pitch})) return;
  for (int row = part * rows; row < (part + 1) * rows; ++row) {
    const Cell cell = corner + Offset{row, 0};
    prefetch(&free->words()[free->word_of(cell)]);
    if (!costs) continue;
    costs.visit([&](const auto* values) {
      const auto* const first = values + shape.index_of(cell);
      prefetch(first);
      if constexpr (sizeof *values == 8) prefetch(first + Blocks::side / 2);
      prefetch(first + Blocks::pitch);
    });
  }
}

BlockAnswer solve_block(const PlainSteps& steps, const BlockQuestion& question,
                        Blocks::Cells* cells) {
  return steps.layers() > 1 ? solve_by<RaySweeps>(steps, question, cells)
                            : solve_by<StepSweeps>(steps, question, cells);
}

}  // namespace gridroute::search
