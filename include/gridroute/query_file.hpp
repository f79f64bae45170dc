// Reading the queries of a batch: part of gridroute::io. Every call throws `InputError`, naming the
// file, the line and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "gridroute/bound_members.hpp"
#include "gridroute/io.hpp"

namespace gridroute {

/// The queries of a file, and what else it held.
struct Batch {
  std::vector<Query> queries{};
  /// In a scenario, each query's recorded length; infinity where it records no route.
  std::vector<double> lengths{};
  /// What was read in a way that the user may not expect.
  std::vector<std::string> warnings{};
  /// The same warnings, with their codes and facts.
  std::vector<Diagnostic> diagnostics{};
};

/// A table of queries or a Moving AI scenario. It is read in two steps, since a scenario names the
/// map that its queries are checked against.
class QueryFile {
 public:
  /// "-" is standard input.
  explicit QueryFile(const std::filesystem::path& file);
  explicit QueryFile(InputFile file);

  /// Whether this is a `.scen`, whose lengths are for eight moves that cut no corners.
  bool is_scenario() const;
  /// The map that a scenario names, looked for from the scenario's folder and then right in it.
  std::filesystem::path map() const;
  /// The queries, which all lie on `grid` and suit `rule`. Positions are in the rule's units.
  Batch read(const Grid& grid, const Rule& rule = {}) const;

 private:
  InputFile file_;
};

/// Whether a route's length agrees with one of `Batch::lengths`, which some scenarios round to two
/// decimals or six digits.
bool matches_recorded(double length, double recorded);

}  // namespace gridroute

GRIDROUTE_BOUND_MEMBERS(Batch, &Batch::queries, &Batch::lengths, &Batch::warnings);
