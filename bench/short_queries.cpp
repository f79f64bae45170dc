// Short routes round a wall, on grids that have been asked once. short_query/RULE/SIDE takes five
// steps on a small map and on a huge one. as_in_python/MOVES is the query of python_peers.py.
#include <cstdint>
#include <random>
#include <vector>

#include <benchmark/benchmark.h>

#include "gridroute/grid.hpp"

namespace {

using gridroute::Cell;
using gridroute::Grid;
using gridroute::Rule;
using gridroute::Shape;

enum class Terrain : std::uint8_t { flat, with_costs };

/// A wall on one cell in fifty, but in the middle a clearing with one wall at its centre.
Grid make_grid(int side, Terrain terrain) {
  const Shape shape{side, side};
  std::minstd_rand engine(side);
  std::vector<std::uint8_t> blocked(shape.area());
  for (std::uint8_t& cell : blocked) cell = engine() % 50 == 0 ? 1 : 0;
  std::vector<float> costs(terrain == Terrain::with_costs ? shape.area() : 0);
  for (float& cost : costs) cost = 1 + static_cast<float>(engine() % 900) / 100;
  for (int row = -10; row <= 10; ++row) {
    for (int col = -10; col <= 10; ++col) {
      const std::int64_t index = shape.index_of({side / 2 + row, side / 2 + col});
      blocked[index] = row == 0 && col == 0 ? 1 : 0;
      if (!costs.empty()) costs[index] = 2;
    }
  }
  gridroute::Layers layers{.shape = shape, .blocked = blocked};
  if (!costs.empty()) layers.costs = std::span<const float>(costs);
  return Grid(layers);
}

void short_query(benchmark::State& state, Terrain terrain, const Rule& rule) {
  const int side = static_cast<int>(state.range(0));
  const Grid grid = make_grid(side, terrain);
  // Diagonal steps pass the wall without an extra step, so their ends lie farther apart.
  const Cell start{side / 2, side / 2 - (rule.moves == gridroute::Moves::four ? 1 : 3)};
  const Cell goal{side / 2, side / 2 + 2};
  const gridroute::Route route = grid.path(start, goal, rule);
  if (route.bends == 0 || route.length > 6) state.SkipWithError("the route is not a short detour");
  while (state.KeepRunning()) benchmark::DoNotOptimize(grid.path(start, goal, rule));
}

void as_in_python(benchmark::State& state) {
  constexpr Shape shape{3000, 3000};
  std::vector<std::uint8_t> blocked(shape.area());
  for (int row = 1495; row < 1505; ++row) blocked[shape.index_of({row, 1500})] = 1;
  const Grid grid({.shape = shape, .blocked = blocked});
  const Rule rule{.moves = static_cast<gridroute::Moves>(state.range(0))};
  const auto ask = [&] { return grid.path({1500, 1495}, {1500, 1505}, rule); };
  state.counters["cost"] = ask().cost;
  while (state.KeepRunning()) benchmark::DoNotOptimize(ask());
}

BENCHMARK(as_in_python)->Arg(4)->Arg(8)->Iterations(50'000);

/// A set count keeps the library from making each map again and again while it looks for one.
void on_both_maps(benchmark::internal::Benchmark* family) {
  family->Arg(100)->Arg(10'000)->Iterations(20'000);
}

BENCHMARK_CAPTURE(short_query, 4 moves, Terrain::flat, Rule{})->Apply(on_both_maps);
BENCHMARK_CAPTURE(short_query, 8 moves, Terrain::flat, Rule{.moves = gridroute::Moves::eight})
    ->Apply(on_both_maps);
BENCHMARK_CAPTURE(short_query, Any angle, Terrain::flat, Rule{.moves = gridroute::Moves::any})
    ->Apply(on_both_maps);
BENCHMARK_CAPTURE(short_query, Costs, Terrain::with_costs, Rule{})->Apply(on_both_maps);
BENCHMARK_CAPTURE(short_query, A price for bends, Terrain::flat, Rule{.bend_cost = 2})
    ->Apply(on_both_maps);
BENCHMARK_CAPTURE(short_query, Shortest and then fewest bends, Terrain::flat,
                  Rule{.minimize = gridroute::Minimize::cost_then_bends})
    ->Apply(on_both_maps);
BENCHMARK_CAPTURE(short_query, Fewest bends and then shortest, Terrain::flat,
                  Rule{.minimize = gridroute::Minimize::bends_then_cost})
    ->Apply(on_both_maps);

}  // namespace
