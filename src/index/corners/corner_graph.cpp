#include "index/corners/corner_graph.hpp"

#include <numeric>

#include "base/cpu.hpp"
#include "base/effort.hpp"
#include "base/list.hpp"

namespace gridroute::index {

std::optional<CornerGraph> CornerGraph::build(CornerFinder finder, std::size_t most_links) {
  List<Pair> pairs;
  Effort effort;
  run_vectorized([&] {
    for (Corner from = 0; from < finder.cells().size() && pairs.size() <= most_links; ++from) {
      effort.spend(finder.work_of_a_look());
      finder.look_onward(finder.cells()[from],
                         [&](Cell cell) { pairs.push_back({from, finder.corner_at(cell)}); });
    }
  });
  if (pairs.size() > most_links) return std::nullopt;
  return CornerGraph(std::move(finder), {pairs.data(), pairs.size()});
}

CornerGraph::CornerGraph(CornerFinder finder, std::span<const Pair> pairs)
    : finder_(std::move(finder)),
      octile_(finder_.moves() == Moves::four ? OctileOf<Distance>{1, 2}
                                             : OctileOf<Distance>{33'461, 47'321}),
      links_(2 * pairs.size()),
      first_links_(group_of(size(), 0)) {
  const auto move_of = [&](Pair pair) { return (*this)[pair.to] - (*this)[pair.from]; };
  Effort effort;
  for (const Pair pair : pairs) {
    effort.spend(8);
    const int way = sign_of(move_of(pair).cols);
    ++first_links_[group_of(pair.from, way)];
    ++first_links_[group_of(pair.to, -way)];
  }
  // Each group now ends where the sum says, and is filled from there down to its beginning.
  std::partial_sum(first_links_.begin(), first_links_.end(), first_links_.begin());
  for (const Pair pair : pairs) {
    effort.spend(16);
    const CornerLink there = link(move_of(pair), pair.to);
    links_[--first_links_[group_of(pair.from, there.way)]] = there;
    links_[--first_links_[group_of(pair.to, -there.way)]] = {there.length, pair.from, -there.way};
  }
}

}  // namespace gridroute::index
