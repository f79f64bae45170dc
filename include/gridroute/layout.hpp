// How a table or a text map is laid out, and what of it was left unread: part of gridroute::io.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace gridroute {

/// What is left out is guessed, with a warning wherever the guess could lose data.
struct Layout {
  /// For a text map in which every character is a cell.
  static constexpr char no_separator = '\0';

  /// The lines at the top to pass over.
  std::optional<std::size_t> skip{};
  /// Whether the first row names the columns or, in a text map, is no part of the drawing.
  std::optional<bool> header{};
  /// What stands between two cells. A space stands for any run of spaces and tabs.
  std::optional<char> separator{};
};

/// Reads one character, or "space", "tab" or "none".
char parse_separator(std::string_view text);

/// A part of a file that gave no cell, zone, point or query.
struct Skipped {
  /// Such as "a title" or "the layer 'decor'".
  std::string what;
  /// Counted from 1; both are 0 for a part that is not made of whole lines.
  std::size_t first_line = 0;
  std::size_t last_line = 0;
  /// Empty, unless the part is of another file, such as the costs beside a map.
  std::string file{};
};

}  // namespace gridroute
