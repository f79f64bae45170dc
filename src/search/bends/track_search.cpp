#include "search/bends/track_search.hpp"

namespace gridroute::search {
namespace {

struct TrackGraph : CellGraph<CostModel<SquareMoves, UniformRate>> {
  template <class Visit>
  void for_each_step(Cell from, DirectionSet wanted, Visit visit) const {
    model.for_each_step(free, from, wanted, [&](Step<Cell> step) {
      if (tracks.go_on_to_crossing(from, step)) visit(step);
    });
  }

  const Tracks& tracks;
};

}  // namespace

std::optional<Course> TrackSearch::find(GeneralCellSearch& search, const IndexedGrid& grid,
                                        const Rule& rule, Ends ends, Effort& effort) {
  tracks_.reset(grid, rule, ends);
  const CostModel model{SquareMoves(rule), UniformRate{}};
  const TrackGraph graph{{model.for_ranking(), grid.free()}, tracks_};
  return only_course(best_courses(search, graph, grid, rule, ends, Wanted::any_goal, effort),
                     effort);
}

}  // namespace gridroute::search
