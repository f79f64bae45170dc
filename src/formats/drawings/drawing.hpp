#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/drawings/alphabet.hpp"
#include "formats/drawings/spacing.hpp"

namespace gridroute::formats {

/// The lines of a text that draw a map, with one byte a cell: below any sizes, and without margins.
class Drawing {
 public:
  Drawing(const Source& source, const SpacingClues& clues, Remarks& remarks);

  Shape shape() const { return shape_; }
  /// A row may be shorter than the shape is wide.
  std::string_view row(int row) const { return rows_[row]; }
  /// Past the end of its row, a cell is a space.
  std::string_view character(Cell cell) const {
    const std::string_view drawn = rows_[cell.row];
    return cell.col < std::ssize(drawn) ? alphabet_.character(drawn[cell.col]) : " ";
  }
  std::size_t line_of(int row) const { return first_line_ + row; }

  /// Whether free cells are spaces.
  bool in_spaces() const { return in_spaces_; }
  bool is_rectangle() const { return is_rectangle_from(0); }
  /// The rows at the top that look like numbers or a title above a map.
  int preamble_rows() const { return preamble_rows_; }
  /// "; if the map begins at line 4, give" the option that skips them; or nothing.
  Diagnostic skip_hint() const;

 private:
  bool is_rectangle_from(std::size_t row) const;
  void find_rows(Remarks& remarks);
  void drop_numbers_below(Remarks& remarks);
  void find_preamble(const SpacingClues& clues);
  void take_single_size(Remarks& remarks);
  void trim_margins(Remarks& remarks);
  void apply_sizes();
  bool has_unseen_margin() const;

  const Source& source_;
  Alphabet alphabet_;
  std::string unspaced_;
  std::vector<std::string_view> rows_;
  std::size_t first_line_ = 1;
  /// As the file states them above the rows.
  std::optional<std::array<std::int64_t, 2>> sizes_;
  std::size_t sizes_line_ = 0;
  bool in_spaces_ = false;
  int preamble_rows_ = 0;
  Shape shape_;
};

}  // namespace gridroute::formats
