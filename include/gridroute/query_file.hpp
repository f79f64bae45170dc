// Reading the queries of a batch: part of gridroute::io. Every call throws `InputError`, naming the
// file, the line and the cause.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gridroute/bound_members.hpp"
#include "gridroute/io.hpp"

namespace gridroute {

/// A box of cells that a dynamic scenario pastes onto its map.
struct Patch {
  /// For `LiveGrid::paste`, and valid while this lasts.
  Layers layers() const { return {.shape = shape, .blocked = blocked}; }

  Shape shape{};
  std::vector<std::uint8_t> blocked{};
};

/// One use of a patch.
struct Paste {
  /// The first query that comes after it, and the patch, by their places in the batch.
  std::size_t query = 0;
  std::size_t patch = 0;
  /// Where the patch's top left cell goes.
  Cell corner{};
};

/// The queries of a file, and what else it held.
struct Batch {
  std::vector<Query> queries{};
  /// In a scenario, each query's recorded length; infinity where it records no route.
  std::vector<double> lengths{};
  /// What was read in a way that the user may not expect.
  std::vector<std::string> warnings{};
  /// The same warnings, with their codes and facts.
  std::vector<Diagnostic> diagnostics{};
  /// In a dynamic scenario, how the map changes between the queries. The pastes are in order.
  std::vector<Patch> patches{};
  std::vector<Paste> pastes{};
  /// If the table has a column `name`, each query's.
  std::optional<std::vector<std::string>> names{};

  /// The queries as `Grid::wires` takes them.
  std::vector<Net> nets() const;
};

/// A table of queries, a Moving AI scenario, or a dynamic one of the Grid-based Path Planning
/// Competition. It is read in two steps, since a scenario names the map that its queries are
/// checked against.
class QueryFile {
 public:
  /// "-" is standard input.
  explicit QueryFile(const std::filesystem::path& file);
  explicit QueryFile(InputFile file);

  /// Whether this is a `.scen`, whose lengths are for eight moves that cut no corners.
  bool is_scenario() const;
  /// The map that a scenario names, looked for from the scenario's folder and then right in it.
  std::filesystem::path map() const;
  /// A dynamic scenario names none, and begins on an open grid of this shape.
  std::optional<Shape> shape() const;
  /// The queries, which all lie on `grid` and suit `rule`. Positions are in the rule's units.
  Batch read(const Grid& grid, const Rule& rule = {}) const;
  /// The same, with ends as `Map::end_cell` takes them.
  Batch read_on(const Map& map, const Rule& rule = {}) const;

 private:
  InputFile file_;
};

/// Whether a route's length agrees with one of `Batch::lengths`, which some scenarios round to two
/// decimals or six digits.
bool matches_recorded(double length, double recorded);

}  // namespace gridroute

GRIDROUTE_BOUND_MEMBERS(Batch, &Batch::queries, &Batch::lengths, &Batch::warnings);
