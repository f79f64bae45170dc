#include "commands/batch_rounds.hpp"

#include "gridroute/live_grid.hpp"

namespace gridroute::cli {
namespace {

/// Whether the rounds are long enough to pay for keeping an index up to date.  Benchmark: live.
bool has_long_rounds(const Batch& batch) {
  constexpr std::size_t least_queries_a_round = 10;
  std::size_t rounds = 0;
  for (std::size_t i = 0; i < batch.pastes.size(); ++i)
    rounds += i == 0 || batch.pastes[i].query != batch.pastes[i - 1].query ? 1 : 0;
  return rounds > 0 && batch.queries.size() >= least_queries_a_round * rounds;
}

/// If the time runs out, the queries will say so.
void try_to_prepare(const LiveGrid& live, const Rule& rule, TimeoutOption& timeout) try {
  live.prepare_with(timeout.limit(), rule);
} catch (const Stopped&) {
  return;
}

}  // namespace

Grid for_each_round(const Grid& grid, const Batch& batch, const Rule& rule, TimeoutOption& timeout,
                    const TakeRound& take) {
  LiveGrid live(grid);
  auto paste = batch.pastes.begin();
  for (std::size_t first = 0;;) {
    for (; paste != batch.pastes.end() && paste->query == first; ++paste)
      live.paste(paste->corner, batch.patches[paste->patch].layers());
    // The index for lines would not outlast the first round.
    if (first == 0 && has_long_rounds(batch) && rule.moves != Moves::any)
      try_to_prepare(live, rule, timeout);
    const std::size_t end = paste == batch.pastes.end() ? batch.queries.size() : paste->query;
    take(live.snapshot(), std::span(batch.queries).subspan(first, end - first), first);
    if (paste == batch.pastes.end()) return live.snapshot();
    first = end;
  }
}

}  // namespace gridroute::cli
