#include "wires/negotiation.hpp"

#include <algorithm>
#include <utility>

#include "wires/contenders.hpp"

namespace gridroute::wires {
namespace {

/// The price of a claim, in `Diagram::usual_price`s. It doubles each round from the first to the
/// last. With a higher one, wires would go far round before the tolls could tell who should.
constexpr double first_claim = 0.25;
constexpr double last_claim = 5;
/// Tolls rise once that price has had its first say.
constexpr int first_round_of_tolls = 2;

/// It gives up after so many rounds without progress, or after so much work: a fixed part, which
/// lets a small puzzle have all those rounds, and a part for each step of the wires.
constexpr int most_idle_rounds = 200;
constexpr Work fixed_work = 100'000'000;
constexpr Work work_a_step = 10'000;

class Negotiation {
 public:
  Negotiation(Diagram& diagram, Kept kept)
      : diagram_(diagram),
        board_(diagram.board),
        nets_(contenders(diagram)),
        best_(board_.paths()),
        kept_(kept) {}

  void run() {
    Work budget = diagram_.search.work() + fixed_work;
    for (const NetId net : nets_) {
      if (!board_.path(net).empty()) continue;
      diagram_.count_relaying(diagram_.entries[net].alone);
      diagram_.lay(net, diagram_.entries[net].alone);
      budget += work_a_step * steps_of(board_.path(net));
      suspects_.push_back(net);
    }
    fewest_missing_ = suspects_.size();
    take_stock();
    Prices prices = diagram_.prices;
    prices.claim = first_claim * diagram_.usual_price();
    for (int round = 0, idle = 0; fewest_missing_ > 0 && idle < most_idle_rounds; ++round) {
      prices.toll = prices.claim;
      for (const NetId net : nets_) {
        if (kept_ == Kept::movable || !is_kept(net)) reroute_if_clashing(net, prices, round);
      }
      idle = take_stock() ? 0 : idle + 1;
      if (diagram_.search.work() > budget && idle > 0) break;
      prices.claim = std::min(2 * prices.claim, last_claim * diagram_.usual_price());
    }
  }

  /// Leaves the best clear board that there has been.
  void finish() {
    std::erase_if(nets_, [&](NetId net) { return board_.path(net) == best_[net]; });
    for (const NetId net : nets_) board_.lift(net);
    for (const NetId net : nets_) diagram_.lay(net, std::move(best_[net]));
  }

 private:
  bool is_kept(NetId net) const { return diagram_.entries[net].is_kept; }

  void reroute_if_clashing(NetId net, const Prices& prices, int round) {
    diagram_.count_relaying(board_.path(net));
    Path path = board_.lift(net);
    if (!board_.admits(path)) {
      if (round >= first_round_of_tolls) board_.raise_tolls(path);
      const double limit = diagram_.price_of(path, prices) - diagram_.tolerance;
      Path better = diagram_.find_near(net, path, prices, limit, round);
      if (!better.empty()) path = std::move(better);
      if (!board_.admits(path)) suspects_.push_back(net);
    }
    diagram_.lay(net, std::move(path));
  }

  /// Lays the suspects afresh, to see how many are refused. True if they are fewer than ever, and
  /// no kept wire is among them.
  bool take_stock() {
    std::vector<std::pair<NetId, Path>> waiting;
    std::vector<std::pair<NetId, Path>> refused;
    for (const NetId net : std::exchange(suspects_, {})) {
      diagram_.count_relaying(board_.path(net));
      waiting.emplace_back(net, board_.lift(net));
    }
    for (auto& [net, path] : waiting) {
      diagram_.count_relaying(path);
      if (board_.admits(path)) {
        diagram_.lay(net, std::move(path));
      } else {
        refused.emplace_back(net, std::move(path));
      }
    }
    const auto was_kept = [&](const auto& wire) { return is_kept(wire.first); };
    const bool is_best =
        refused.size() < fewest_missing_ && std::ranges::none_of(refused, was_kept);
    if (is_best) {
      best_ = board_.paths();
      fewest_missing_ = refused.size();
    }
    for (auto& [net, path] : refused) {
      diagram_.count_relaying(path);
      diagram_.lay(net, std::move(path));
    }
    return is_best;
  }

  Diagram& diagram_;
  Board& board_;
  /// Those that come first prevail if there is no agreement.
  std::vector<NetId> nets_;
  /// Those that clashed when they were last laid. Without them the board is clear.
  std::vector<NetId> suspects_;
  std::vector<Path> best_;
  std::size_t fewest_missing_ = 0;
  Kept kept_;
};

}  // namespace

void negotiate(Diagram& diagram, Kept kept) {
  Negotiation negotiation(diagram, kept);
  try {
    negotiation.run();
  } catch (const Stopped&) {
    negotiation.finish();
    throw;
  }
  negotiation.finish();
}

}  // namespace gridroute::wires
