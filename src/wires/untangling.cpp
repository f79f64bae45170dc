#include "wires/untangling.hpp"

#include <algorithm>
#include <utility>

#include "wires/bundles.hpp"
#include "wires/move.hpp"
#include "wires/spreading.hpp"

namespace gridroute::wires {
namespace {

/// A wire that pushes pays so many `Diagram::usual_price`s for a claim, and may push so many
/// others.
constexpr double price_of_pushing = 0.1;
constexpr std::size_t most_pushed = 3;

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

  void push_all() {
    spread(diagram_);
    for (const NetId net : nets_) {
      if (has_budget() && !diagram_.is_perfect(net) && !try_pushing(net)) try_alone(net);
    }
  }

  bool sort() { return sort_bundles(diagram_, nets_, budget_); }

 private:
  bool has_budget() const { return diagram_.search.work() < budget_; }
  bool is_kept(NetId net) const { return diagram_.entries[net].is_kept; }

  /// The best way for the next wire of a move that leaves it a chance.
  Path best_way(const Move& move, const Prices& prices) {
    const auto& [net, old] = move.next();
    const double limit = diagram_.entries[net].least_cost + move.gain() + diagram_.tolerance;
    return diagram_.find_near(net, old, prices, limit);
  }

  /// The same for the first, if that is another way than before.
  Path another_way(const Move& move, const Prices& prices) {
    Path path = best_way(move, prices);
    return path == move.next().path ? Path{} : path;
  }

  /// Lays the next wire along `path`, and finds ways for the others. True if the move stands.
  bool carry_out(Move& move, Path path) {
    for (; !path.empty(); path = best_way(move, diagram_.prices)) {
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
    carry_out(move, another_way(move, diagram_.prices));
  }

  /// False if there is a better way, but the wires on it cannot make room.
  bool try_pushing(NetId net) {
    Move move(diagram_);
    move.lift(net);
    Prices prices = diagram_.prices;
    prices.claim = price_of_pushing * diagram_.usual_price();
    Path path = another_way(move, prices);
    if (path.empty()) return true;
    const std::vector<Clash> clashes = board_.clashes(path);
    const auto is_with_kept = [&](Clash clash) { return is_kept(clash.rival); };
    if (clashes.size() > most_pushed || std::ranges::any_of(clashes, is_with_kept)) return false;
    for (const Clash clash : clashes) move.lift(clash.rival);
    return carry_out(move, std::move(path));
  }

  Diagram& diagram_;
  Board& board_;
  std::vector<NetId> nets_;
  Work budget_;
};

}  // namespace

void untangle(Diagram& diagram) {
  Untangler untangler(diagram);
  // Sorting is cheap, so it gets the first of the budget. A second pass of pushing gains a good
  // deal, and a third next to nothing unless wires have changed places.
  untangler.sort();
  untangler.push_all();
  do {
    untangler.push_all();
  } while (untangler.sort());
}

}  // namespace gridroute::wires
