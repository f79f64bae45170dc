#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "formats/legend/key_table.hpp"
#include "formats/tables/table.hpp"

namespace gridroute::formats {

/// The number in a field; TRUE and FALSE are 1 and 0.
std::optional<double> value_in(const Rows& row, std::size_t column);

/// Tells the rows of a grid from its titles, headers and comments.
class GridSigns final : public TableSigns {
 public:
  GridSigns(const Source& source, const Legend& legend);

  bool is_data(const Rows& row) const override;
  bool is_hidden_data(const Rows& row) const override;
  void pass(const Rows& row) override;

  /// Whether a word is a cell, and no name of a row or a column.
  bool is_cell_word(std::string_view field) const;

  bool is_below_first_row = false;
  /// The empty rows that were passed over.
  std::vector<std::size_t> empty_lines;
  /// For each number of cells, the line of the first comment that could be a row of so many.
  std::map<std::size_t, std::size_t> doubtful_comments;

 private:
  bool is_value(const Rows& row, std::size_t column) const;
  bool may_be_cells(const Rows& comment) const;

  KeyTable keys_;
  bool keeps_empty_rows_;
  /// Whether # is known to be a cell, which a space after it does not show.
  bool draws_walls_;
};

}  // namespace gridroute::formats
