// The one table of option names and of the words that options take. Each front spells a name in
// its own way: `bend_cost` is --bend-cost in the command and bend_cost= in Python.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gridroute/cell.hpp"

namespace gridroute {

enum class OptionName : std::uint8_t {
  moves,
  corners,
  charge,
  minimize,
  bend_cost,
  leave,
  arrive,
  nearest,
  world,
  costs,
  zones,
  clearance,
  format,
  walls,
  invert,
  threshold,
  unknown,
  id,
  max_cost,
  queries,
  threads,
  reach,
  metric,
  timeout,
  legend,
  layer,
  skip,
  header,
  separator,
  diagonal,
  hex,
  max_rise,
  max_drop,
  max_grade,
  slope_cost,
  via,
  facing,
  tolerance,
  escape,
  wrap,
  links,
  exits,
  body,
  elevation,
  penalty,
  inflation,
  inflation_decay,
  inflation_weight,
  speed,
  initial,
  crs,
  lonlat,
  contours,
  smooth,
  spacing,
  crossing_cost,
  margin,
  no_crossings,
  nets,
  previous,
};

struct OptionInfo {
  /// An option is switched on, takes a value, or names a file.
  enum class Kind : std::uint8_t { flag, value, file };

  OptionName option;
  /// The enumerator's own name, such as "bend_cost".
  std::string_view name;
  Kind kind;
  /// Whether it sets a part of a `Rule`.
  bool of_rule;
};

/// Every option, in the order of `OptionName`.
std::span<const OptionInfo> option_table();
const OptionInfo& option_info(OptionName option);

template <class Value>
struct OptionWord {
  std::string_view word;
  Value value;
};

/// The word for each value, with the default first if there is one. `Value` is `Moves`, `Corners`,
/// `Charge`, `Minimize`, `Heading`, `Status`, `Metric`, `MinimizeHops`, `Space`, `Unknown`,
/// `Content`, `BendStyle`, `Hex`, `Wrap` or `Explanation::Code`.
template <class Value>
std::span<const OptionWord<Value>> option_words();

template <class Value>
std::string_view word_for(Value value) {
  for (const OptionWord<Value>& entry : option_words<Value>()) {
    if (entry.value == value) return entry.word;
  }
  return {};
}

/// The value that is spelled exactly so.
template <class Value>
std::optional<Value> value_for(std::string_view word) {
  for (const OptionWord<Value>& entry : option_words<Value>()) {
    if (entry.word == word) return entry.value;
  }
  return std::nullopt;
}

/// Reads "NE" or "north-east", in any letter case. Throws `InputError` for anything else.
Heading parse_heading(std::string_view text);
/// Reads one or more of those, such as "E,N".
Headings parse_headings(std::string_view text);
/// "N,E"
std::string words_for(Headings headings);

}  // namespace gridroute
