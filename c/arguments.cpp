#include "arguments.hpp"

#include <limits>
#include <utility>

namespace gridroute::c {

void check_array(const void* items, std::size_t count, std::size_t item_size,
                 std::string_view name) {
  if (items == nullptr && count > 0)
    reject(Code::bad_usage, name, " is NULL, but its count is ", count);
  // It is most often a negative number that was taken for a size.
  if (count > std::numeric_limits<std::ptrdiff_t>::max() / item_size)
    reject("the count of ", name, " is ", count, ", which no array can have");
}

void reject_size(std::string_view name, std::size_t given, std::size_t wanted) {
  reject(Code::bad_usage, "the size of the ", name, " is ", given, ", and must be its sizeof, ",
         wanted, given > wanted ? "; or the header is of a later release than the library" : "");
}

void reject_number(std::string_view name, std::int32_t number) {
  reject(fact("value", number), " is no value for ", name);
}

bool bool_from(gr_bool value, std::string_view name) {
  if (value != 0 && value != 1) reject(name, " must be 0 or 1, not ", fact("value", value));
  return value == 1;
}

std::optional<double> optional_from(gr_optional number, std::string_view name) {
  if (number.given == 1) return number.value;
  if (number.given == 0 && number.value == 0) return std::nullopt;
  reject(Code::bad_usage, name, " is a gr_optional, so write GR_GIVEN(", number.value,
         ") or set its member 'given' to 1");
}

Units units_from(gr_units units) {
  if (units != GR_UNITS_CELLS && units != GR_UNITS_WORLD) reject_number("units", units);
  return units == GR_UNITS_WORLD ? Units::world : Units::cells;
}

Headings headings_from(gr_headings bits, std::string_view name) {
  if (!std::in_range<std::uint8_t>(bits)) reject_number(name, bits);
  return Headings::from_bits(static_cast<std::uint8_t>(bits));
}

}  // namespace gridroute::c
