#include "wires/untangling.hpp"

#include <algorithm>

#include "wires/move.hpp"
#include "wires/spreading.hpp"

namespace gridroute::wires {
namespace {

/// A wire that pushes pays so many `Diagram::usual_price`s for a claim, and may push so many
/// others.
constexpr double price_of_pushing = 0.1;
constexpr std::size_t most_pushed = 3;

/// More would spare under one crossing in a hundred.
constexpr int untangling_passes = 2;

/// It stops after so much work: a fixed part, and a part for each step of the wires. Only long
/// wires in open space come near that.
constexpr Work fixed_untangling_work = 200'000'000;
constexpr Work untangling_work_a_step = 2'500;

class Untangler {
 public:
  explicit Untangler(Diagram& diagram)
      : diagram_(diagram),
        board_(diagram.board),
        nets_(diagram.routable()),
        budget_(diagram.search.work() + fixed_untangling_work +
                untangling_work_a_step * diagram.total_steps()) {
    std::erase_if(nets_, [&](NetId net) { return board_.path(net).empty() || is_kept(net); });
    // Neighbours one after the other find the board in the cache.
    std::ranges::stable_sort(nets_, {}, [&](NetId net) {
      const Cell start = diagram.nets[net].start;
      return Cell{start.row / 64, start.col};
    });
  }

  void pass() {
    spread(diagram_);
    for (const NetId net : nets_) {
      if (diagram_.search.work() < budget_ && !try_pushing(net)) try_alone(net);
    }
  }

 private:
  bool is_kept(NetId net) const { return diagram_.entries[net].is_kept; }

  /// The best way for the next wire of a move that leaves it a chance.
  Path find(const Move& move, const Prices& prices) {
    const auto& [net, old] = move.next();
    const double limit = diagram_.entries[net].least_cost + move.gain() + diagram_.tolerance;
    return diagram_.find_near(net, old, prices, limit);
  }

  /// The same for the first, if that is another way than before.
  Path find_new(const Move& move, const Prices& prices) {
    Path path = find(move, prices);
    return path == move.next().path ? Path{} : path;
  }

  /// Lays the next wire along `path`, and finds ways for the others. True if the move stands.
  bool complete(Move& move, Path path) {
    for (; !path.empty(); path = find(move, diagram_.prices)) {
      move.lay(std::move(path));
      if (move.is_complete()) break;
    }
    if (!move.is_complete() || move.gain() < -diagram_.tolerance) return false;
    move.commit();
    return true;
  }

  void try_alone(NetId net) {
    Move move(diagram_);
    move.lift(net);
    complete(move, find_new(move, diagram_.prices));
  }

  /// False if there is a better way, but the wires on it cannot make room.
  bool try_pushing(NetId net) {
    Move move(diagram_);
    move.lift(net);
    Prices prices = diagram_.prices;
    prices.claim = price_of_pushing * diagram_.usual_price();
    Path path = find_new(move, prices);
    if (path.empty()) return true;
    const std::vector<Clash> clashes = board_.clashes(path);
    const auto is_with_kept = [&](Clash clash) { return is_kept(clash.rival); };
    if (clashes.size() > most_pushed || std::ranges::any_of(clashes, is_with_kept)) return false;
    for (const Clash clash : clashes) move.lift(clash.rival);
    return complete(move, std::move(path));
  }

  Diagram& diagram_;
  Board& board_;
  std::vector<NetId> nets_;
  Work budget_;
};

}  // namespace

void untangle(Diagram& diagram) {
  Untangler untangler(diagram);
  for (int pass = 0; pass < untangling_passes; ++pass) untangler.pass();
}

}  // namespace gridroute::wires
