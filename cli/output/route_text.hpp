// The answer to a question about a grid, for people and as CSV.
#pragma once

#include <string>
#include <string_view>

#include "gridroute/report.hpp"

namespace gridroute::cli {

std::string text_of(const RouteReport& report);
/// A headline, and a line for each wire. Those without a route come last.
std::string text_of(const WiringReport& report);

/// Six names, and one more each if the rule has a tolerance and an escape.
std::string csv_columns(const Rule& rule);
/// Appends those columns, with no line end. Without a route, all but the first two are empty.
void append_csv(std::string& text, std::size_t query, const Route& route, const Rule& rule);
/// Appends a comma and a quoted field, safe in a terminal and in a spreadsheet.
void append_csv_text(std::string& text, std::string_view field);
/// The same, but without quotes where none are needed.
void append_csv_name(std::string& text, std::string_view name);

}  // namespace gridroute::cli
