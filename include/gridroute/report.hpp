// Results as the command reports them: part of gridroute::io. Each `to_json` gives one object on
// one line, in ASCII, with the fields of docs/command.md.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gridroute/diagnostic.hpp"
#include "gridroute/io.hpp"

namespace gridroute {

/// The answer to a question about a grid.
struct RouteReport {
  Grid grid;
  /// Of the positions and lengths.
  Units units = Units::cells;
  Route route{};
  /// Why the goal was not reached.
  std::optional<Explanation> explanation{};
  /// Whether there was a choice of ends, so that the route's own are worth naming.
  bool several_ends = false;
  /// Whether the rule has an escape, so that the route's is worth giving even if it is 0.
  bool may_escape = false;
  /// That of its query.
  std::optional<std::string> name{};
};

std::string to_json(const RouteReport& report);

/// The rule under which to explain `route`. It spares looking for a partial route again.
Rule rule_to_explain(const Route& route, Rule rule);

struct WiringReport {
  Grid grid;
  /// Of the positions and costs.
  Units units = Units::cells;
  Wiring wiring{};
};

std::string to_json(const WiringReport& report);

/// How far a field reaches.
struct FieldReport {
  std::int64_t reached = 0;
  double highest_cost = 0;
  /// For a corridor, the cost of the best route.
  std::optional<double> cost{};
};

FieldReport report_field(const Field& field);
std::string to_json(const FieldReport& report);

/// The costs of `Grid::matrix`, with a row for each start and a column for each goal.
struct MatrixReport {
  Shape shape{};
  std::span<const double> costs{};
};

std::string to_json(const MatrixReport& report);

/// The answer to a question about points.
struct TripReport {
  /// Why there is no trip: the reach is too short, or no point meets the goal.
  enum class Code : std::uint8_t { none, reach, no_goal };

  Code code() const {
    if (trip || is_cut_short(trip.status)) return Code::none;
    return gap ? Code::reach : Code::no_goal;
  }

  Points points;
  Trip trip{};
  /// Known if no reach was given, or the one given is too short.
  std::optional<Gap> gap{};
  /// Why there is no trip; or, with a trip and a gap, what sets the reach. A reach in it is short,
  /// and sure to work when it is typed back.
  std::string message{};
  /// Whether there was a choice of ends, so that the trip's own are worth naming.
  bool several_ends = false;
};

/// The enumerator's own name.
std::string_view name_of(TripReport::Code code);

/// Finds the trip, and the gap if the rule has no reach or too short a one. If it is ended
/// before it has both, the trip has the status that says so.
TripReport report_trip(const Points& points, std::span<const Place> starts,
                       std::span<const Place> goals, const HopRule& rule = {},
                       const CallOptions& call = {});
std::string to_json(const TripReport& report);

/// How a file was understood.
struct FileReport {
  /// Lines for people.
  std::string text{};
  /// Whether the text leaves out the end of a long list.
  bool abridged = false;
  /// The same facts, the whole lists and the warnings, as `to_json` would give them.
  std::string json{};
};

/// `content` is what the file was read as. `format` is left out for a grid that no file holds.
FileReport report_file(const Map& map, Content content, std::optional<Format> format,
                       const Diagnostic::Speller& spell = Diagnostic::plain_spelling);
FileReport report_file(const ZoneFile& file,
                       const Diagnostic::Speller& spell = Diagnostic::plain_spelling);
FileReport report_file(const PointFile& file,
                       const Diagnostic::Speller& spell = Diagnostic::plain_spelling);
FileReport report_file(const Points& points, Format format);

enum class Severity : std::uint8_t { error, warning };

std::string to_json(const Diagnostic& diagnostic, Severity severity,
                    const Diagnostic::Speller& spell = Diagnostic::plain_spelling);

namespace wording {

/// A number to at most four decimals, unless that would hide it.
std::string rounded(double value);
/// What follows a distance between points: " km" or nothing.
std::string_view unit_suffix(const Points& points);
/// A stop's id or its row; empty for a free position.
std::string stop_label(const Points& points, const Stop& stop);
/// "3,4" or "3,4,5"
std::string stop_position(const Points& points, const Stop& stop);

/// "Route of cost 8: 8 steps, 1 bend", for a route that was found in full or in part.
std::string headline_of(const Route& route, const Grid& grid, Units units);
/// "28 of 30 wires, with 29 crossings: cost 1069, and 1057 if each were alone"
std::string headline_of(const Wiring& wiring);
/// "No answer: the time ran out", for a status that `is_cut_short`.
std::string no_answer(Status status);
/// "3 hops, distance 10.8284", for a trip that was found.
std::string headline_of(const Trip& trip, const Points& points);

}  // namespace wording
}  // namespace gridroute
