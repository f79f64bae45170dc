#include "search/bends/track_search.hpp"

namespace gridroute::search {
namespace {

struct TrackGraph : CellGraph<CostModel<SquareMoves, UniformRate>> {
  template <class Visit>
  void for_each_step(Cell from, DirectionSet wanted, Visit visit) const {
    model.for_each_step(free, from, wanted, [&](Step<Cell> first) {
      const Offset step = first.to - from;
      const int steps = tracks.steps_to_crossing(from, step);
      if (steps > 0) visit(Step<Cell>{from + step * steps, first.direction, first.cost * steps});
    });
  }

  const Tracks& tracks;
};

}  // namespace

std::optional<Path> TrackSearch::find(GeneralCellSearch& search, const IndexedGrid& grid,
                                      const Rule& rule, Ends ends, Effort& effort) {
  tracks_.reset(grid, rule, ends);
  const CostModel model{SquareMoves(rule), UniformRate{}};
  const TrackGraph graph{{model.for_ranking(), grid.free()}, tracks_};
  return only_path(best_paths(search, graph, grid, rule, ends, Wanted::any_goal, effort), effort);
}

}  // namespace gridroute::search
