// A zone as one line of text, as `parse_zone` takes it.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "formats/tables/decimal_marks.hpp"
#include "gridroute/zone.hpp"

namespace gridroute::formats {

bool is_shape(std::string_view word);
[[noreturn]] void reject_shape(std::string_view word);
/// Whether `line` begins with the name of a shape.
bool begins_with_shape(std::string_view line);
/// Whether `line` is no attempt at a zone.
bool is_zone_title(std::string_view line);

/// `shape` is in lower case, and has the right count of numbers.
Zone::Area area_from(std::string_view shape, std::span<const double> n);

/// Reads the lines of one file, and watches their decimal marks.
class ZoneLines {
 public:
  ZoneLines(const Source& source, Units units) : source_(source), units_(units) {}

  Zone read(std::string_view text, std::size_t line);
  void finish() const;

 private:
  const Source& source_;
  Units units_;
  std::optional<DecimalMarks> decimal_marks_;
};

}  // namespace gridroute::formats
