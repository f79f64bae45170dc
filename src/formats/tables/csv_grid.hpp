#pragma once

#include "formats/rasters/number_grid.hpp"
#include "formats/tables/table.hpp"

namespace gridroute::formats {

/// A table of numbers, found below any title and header and beside any row labels.
class CsvGrid final : public NumberRows {
 public:
  explicit CsvGrid(const Source& source);

  void read_row(std::span<double> numbers) override;
  void finish() override;

 private:
  /// The fields of a row from the first that holds anything up to the last.
  struct Extent {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
  };

  Extent extent() const;
  std::optional<double> value_at(std::size_t column) const;
  bool is_text_row() const;
  bool counts_columns() const;
  void advance();
  void find_first_row();
  void warn(std::size_t line, std::string_view text);

  const Source& source_;
  Table table_;
  Extent columns_;
  /// 1 if a column of row labels stands before `columns_`, else 0.
  std::size_t labels_ = 0;
  /// The first cell, while the column that it begins may be numbering the rows under a header.
  std::optional<double> first_row_number_;
  int row_ = 0;
  bool warned_of_empty_row_ = false;
};

}  // namespace gridroute::formats
