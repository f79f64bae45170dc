#include "wires/leftovers.hpp"

#include "wires/move.hpp"

namespace gridroute::wires {
namespace {

/// In `Diagram::usual_price`s.
constexpr double price_of_a_rival = 20;
/// Each try may search the whole grid in vain.
constexpr Work work_of_making_room = 100'000'000;

Path way_past_few_rivals(Diagram& diagram, NetId net) {
  Prices prices = diagram.prices;
  prices.claim = price_of_a_rival * diagram.usual_price();
  const Path& alone = diagram.entries[net].alone;
  const Path better = diagram.find_near(net, alone, prices, diagram.price_of(alone, prices));
  return better.empty() ? alone : better;
}

}  // namespace

bool fill_in(Diagram& diagram) {
  const std::vector<NetId> missing = diagram.missing();
  for (const NetId net : missing) diagram.lay(net, diagram.find(net, diagram.prices));
  return diagram.missing().size() < missing.size();
}

void make_room(Diagram& diagram) {
  const Work budget = diagram.search.work() + work_of_making_room;
  for (const NetId net : diagram.missing()) {
    if (diagram.search.work() > budget) return;
    if (diagram.entries[net].has_lost) continue;
    Path path = way_past_few_rivals(diagram, net);
    Move move(diagram);
    move.lift(net);
    for (const Clash clash : diagram.board.clashes(path)) move.lift(clash.rival);
    while (!path.empty()) {
      move.lay(std::move(path));
      path = move.is_complete() ? Path{} : diagram.find(move.next().net, diagram.prices);
    }
    if (move.is_complete()) move.commit();
  }
}

std::vector<Clash> rivals_of(Diagram& diagram, NetId net) {
  return diagram.board.clashes(way_past_few_rivals(diagram, net));
}

}  // namespace gridroute::wires
