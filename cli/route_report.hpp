// The answer to a question about a grid, for people, as JSON and as CSV.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gridroute/grid.hpp"

namespace gridroute::cli {

struct RouteReport {
  const Grid& grid;
  /// Of the positions and lengths.
  Units units;
  const Route& route;
  /// Why the goal was not reached.
  std::optional<Explanation> explanation{};
  /// Whether there was a choice of ends, so that the route's own are worth naming.
  bool several_ends = false;
};

std::string summary_of(const RouteReport& report);

/// One line.
std::string json_of(const RouteReport& report);

inline constexpr std::string_view csv_columns = "query,status,cost,length,steps,bends";
/// Appends those columns, with no line end. Without a route, the last four are empty.
void append_csv(std::string& text, std::size_t query, const Route& route);
/// Appends a comma and a quoted field, safe in a terminal and in a spreadsheet.
void append_csv_text(std::string& text, std::string_view field);

}  // namespace gridroute::cli
