#include "index/regions.hpp"

#include <algorithm>

#include "base/effort.hpp"

namespace gridroute::index {
namespace {

RunId root_of(Buffer<RunId>& parent, RunId run) {
  while (parent[run] != run) run = parent[run] = parent[parent[run]];
  return run;
}

void unite(Buffer<RunId>& parent, RunId one, RunId other) {
  const auto [earlier, later] = std::minmax({root_of(parent, one), root_of(parent, other)});
  parent[later] = earlier;
}

}  // namespace

Regions::Regions(const RunTable& runs, int rows, Contact contact)
    : runs_(runs), region_(runs.size()) {
  // First each run points to an earlier run of its region, or to itself.
  Buffer<RunId>& parent = region_;
  const int reach = contact == Contact::corners ? 1 : 0;
  Effort effort;
  for (int row = 0; row < rows; ++row) {
    effort.spend(8 * Work{runs.row_stop(row) - runs.row_begin(row) + 1});
    for (RunId id = runs.row_begin(row); id < runs.row_stop(row); ++id) {
      const Run& run = runs[id];
      RunId above = run.above;
      if (reach > 0 && above > runs.row_begin(row - 1) && runs[above - 1].last + 1 == run.first) {
        --above;
      }
      const auto touches = [&](RunId other) { return runs[other].first <= run.last + reach; };
      if (!touches(above)) {
        parent[id] = id;
        continue;
      }
      // Most runs touch just one, and so join no regions.
      parent[id] = parent[above];
      while (touches(++above)) unite(parent, id, above);
    }
  }
  for (int row = 0; row < rows; ++row) {
    effort.spend(runs.row_stop(row) - runs.row_begin(row) + 1);
    for (RunId id = runs.row_begin(row); id < runs.row_stop(row); ++id) {
      region_[id] = parent[id] == id ? count_++ : region_[parent[id]];
    }
  }
}

}  // namespace gridroute::index
