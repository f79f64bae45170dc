#include "search/blocks/block_trace.hpp"

namespace gridroute::search {
namespace {

class BlockTrace {
 public:
  BlockTrace(BlockLabels& labels, const IndexedGrid& grid, const Rule& rule, Travel travel)
      : labels_(labels),
        free_(grid.free()),
        moves_(rule),
        steps_(grid, grid.free(), rule, travel) {}

  /// Goes back for as long as a label is accounted for by a lower one, and gives where it ends.
  Seed follow(Seed end, Path& path) {
    for (Direction came = no_direction;;) {
      Seed begin = end;
      for_each_bit(moves_.exits(free_, end.cell), [&](Direction back) {
        if (begin.cell != end.cell || back == SquareMoves::reverse(came)) return;
        begin = leg_into(end, back);
        if (begin.cell != end.cell) came = back;
      });
      if (begin.cell == end.cell) return end;
      extend(path, begin.cell);
      end = begin;
    }
  }

 private:
  /// The farthest cell in one direction whose label accounts for that of `end`; or else `end`.
  Seed leg_into(Seed end, Direction back) {
    const double rounding = end.cost * 1e-15;
    Seed begin = end;
    // What a route may have cost, if it leaves the cell along the leg.
    double most = end.cost + 8 * rounding;
    for (Cell after = end.cell; (moves_.exits(free_, after) & set_of(back)) != 0;) {
      effort_.spend(20);
      const Cell before = SquareMoves::after(after, back);
      most += rounding - steps_.cost_of(before, after);
      const double label = labels_.cost_at(before, after);
      if (label > most) break;
      if (label + steps_.bend_cost <= most && label < begin.cost) begin = {before, label};
      after = before;
    }
    return begin;
  }

  BlockLabels& labels_;
  const BitGrid& free_;
  SquareMoves moves_;
  PlainSteps steps_;
  Effort effort_;
};

}  // namespace

std::optional<Path> path_back(BlockLabels& labels, const IndexedGrid& grid, const Rule& rule,
                              Travel travel, Ends ends, Seed last) {
  Path path{last.cell};
  const Seed first = BlockTrace(labels, grid, rule, travel).follow(last, path);
  for (std::size_t i = 0; i < ends.starts.size(); ++i) {
    if (ends.starts[i] == first.cell && ends.start_cost(i) <= first.cost) return path;
  }
  return std::nullopt;
}

}  // namespace gridroute::search
