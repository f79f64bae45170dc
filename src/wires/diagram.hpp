// The state that all steps of the wiring work on.
#pragma once

#include <span>
#include <vector>

#include "wires/wire_search.hpp"

namespace gridroute::wires {

/// Costs are in cells.
class Diagram {
 public:
  /// The grid and the nets must outlive this.
  Diagram(const IndexedGrid& grid, std::span<const Net> all_nets, const WireRule& given);
  Diagram(const Diagram&) = delete;
  Diagram& operator=(const Diagram&) = delete;

  struct Entry {
    Stubs stubs{};
    /// Its best wire if there were no other; empty if it has none even then.
    Path alone{};
    double least_cost = 0;
    /// Whether its wire comes from an earlier wiring, and is to stay.
    bool is_kept = false;
    /// Whether it lost to other nets in that wiring. It then takes a free way, but fights for none.
    bool has_lost = false;
  };

  void set_alone(NetId net, Path path);
  /// The nets that have a wire alone, with the cheapest first.
  std::vector<NetId> routable() const;
  /// Those of them that have none on the board.
  std::vector<NetId> missing() const;

  void lay(NetId net, Path path) {
    board.lay(net, std::move(path), entries[net].is_kept ? Board::Grip::firm : Board::Grip::loose);
  }
  /// Adds lifting and laying such a path to the search's work, and so may throw `Stopped`.
  void count_relaying(const Path& path) {
    search.count(steps_of(path) * (20 + 20 * Work{rule.spacing}));
  }
  /// For a path that is not laid.
  double price_of(const Path& path, const Prices& paid) const {
    return Tariff(ground, board, paid).of_path(path);
  }
  /// Whether a laid wire is as good as it would be alone, crosses none and runs along no wall.
  bool is_perfect(NetId net);
  /// What a step of the wires costs on average, with its share of bends and crossings.
  double usual_price() const;
  /// Those of all nets, were each alone.
  std::int64_t total_steps() const { return total_steps_; }

  /// For a net that is not laid: its cheapest wire below `limit`, near `path`. Each unit of
  /// `daring` looks a little further.
  Path find_near(NetId net, const Path& path, const Prices& paid, double limit, int daring = 0);
  /// The same anywhere.
  Path find(NetId net, const Prices& paid) {
    return search.find(nets[net], entries[net].stubs, paid);
  }

  std::span<const Net> nets;
  WireRule rule;
  /// The rule's.
  double bend_cost;
  Ground ground;
  Board board;
  WireSearch search;
  /// The rule's. Of equal wires they prefer the one with the fewest crossings and bends, and then
  /// the one that runs least along walls.
  Prices prices;
  /// Prices that differ by less are equal.
  double tolerance;
  std::vector<Entry> entries;

 private:
  double total_cost_ = 0;
  std::int64_t total_steps_ = 0;
};

}  // namespace gridroute::wires
