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
        gains_(diagram.ground.shape()),
        looked_(diagram.nets.size()),
        budget_(diagram.search.work() + fixed_untangling_work +
                untangling_work_a_step * diagram.total_steps()) {
    std::erase_if(nets_, [&](NetId net) { return board_.path(net).empty() || is_kept(net); });
    // Neighbours one after the other find the board in the cache.
    std::ranges::stable_sort(nets_, {}, [&](NetId net) {
      const Cell start = diagram.nets[net].start;
      return Cell{start.row / 64, start.col};
    });
  }

  void run() {
    pass([this](NetId net) { push(net); });
    pass([this](NetId net) { swap_turns(net); });
    pass([this](NetId net) {
      if (has_news(net)) push(net);
    });
  }

 private:
  bool is_kept(NetId net) const { return diagram_.entries[net].is_kept; }

  template <class Visit>
  void pass(Visit visit) {
    spread(diagram_);
    for (const NetId net : nets_) {
      if (diagram_.search.work() < budget_) visit(net);
    }
  }

  /// Whether a move has gained anything near the wire since it last pushed.
  bool has_news(NetId net) {
    bool has_any = false;
    gains_.for_each_near(board_.path(net), 0,
                         [&](std::uint64_t move) { has_any = has_any || move > looked_[net]; });
    return has_any;
  }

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
    if (move.gain() > diagram_.ground.unit() / 1000) note(move);
    move.commit();
    return true;
  }

  void note(const Move& move) {
    ++moves_;
    for (const auto& [net, old] : move.lifted()) {
      for (const Path* const path : {&old, &board_.path(net)})
        gains_.for_each_near(*path, 0, [&](std::uint64_t& mark) { mark = moves_; });
    }
  }

  void push(NetId net) {
    looked_[net] = moves_;
    if (pushing_is_enough(net)) return;
    Move move(diagram_);
    move.lift(net);
    complete(move, find_new(move, diagram_.prices));
  }

  /// False if there is a better way, but the wires on it cannot make room.
  bool pushing_is_enough(NetId net) {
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

  void swap_turns(NetId net) {
    for (const NetId other : board_.crossed(board_.path(net))) {
      if (other <= net || is_kept(other) || diagram_.search.work() > budget_) continue;
      Move move(diagram_);
      move.lift(net);
      move.lift(other);
      complete(move, find_new(move, diagram_.prices));
    }
  }

  Diagram& diagram_;
  Board& board_;
  std::vector<NetId> nets_;
  /// The moves that gained are numbered. These are the last one in each tile, and the last one
  /// before each net's push.
  TileMarks gains_;
  std::vector<std::uint64_t> looked_;
  std::uint64_t moves_ = 0;
  Work budget_;
};

}  // namespace

void untangle(Diagram& diagram) { Untangler(diagram).run(); }

}  // namespace gridroute::wires
