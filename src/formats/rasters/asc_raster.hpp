#pragma once

#include "formats/rasters/asc_header.hpp"
#include "formats/rasters/number_grid.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {

/// An ASCII raster of Esri or of GRASS. Its line breaks need not match its rows.
class AscRaster final : public NumberRows {
 public:
  explicit AscRaster(const Source& source);

  void read_row(std::span<double> numbers) override;
  void finish() override;

 private:
  std::optional<double> to_cell(std::string_view word) const;
  std::string_view next_word();
  /// As GDAL decides it: unless all the numbers are written as integers, they are float32.
  bool holds_floats();
  bool is_no_data(double number);

  const Source& source_;
  Lines lines_;
  AscHeader header_;
  /// What is left of the line.
  std::string_view line_;
  /// All the text after the header.
  std::string_view cells_;
  double multiplier_ = 1;
  double no_data_ = 0;
  /// Looked into only if it matters.
  std::optional<bool> holds_floats_;
  int row_ = 0;
};

}  // namespace gridroute::formats
