// Maps that are drawn with a space, or a comma, after each cell.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "formats/text/remarks.hpp"

namespace gridroute::formats {

/// What is known of a drawing before its rows are looked at.
struct SpacingClues {
  /// Whether the user has given this character a meaning, so that it separates nothing.
  std::function<bool(char)> is_cell;
  /// Whether spaces among digits were said to be cells.
  bool is_drawn_as_is;
};

/// Takes the separators out of `rows`, which then point into `cells`. They are those of the
/// source's layout, or else guessed. `first_line` is that of the first row.
void remove_spacing(const Source& source, std::span<std::string_view> rows, std::size_t first_line,
                    const SpacingClues& clues, std::string& cells, Remarks& remarks);

}  // namespace gridroute::formats
