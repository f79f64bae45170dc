#include "formats/tables/decimal_marks.hpp"

#include <algorithm>

#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

/// Whether a point or a comma stands where one that groups thousands would.
bool may_group_thousands(std::string_view number) {
  if (number.starts_with('-')) number.remove_prefix(1);
  const std::size_t mark = number.find_first_of(".,");
  return mark >= 1 && mark <= 3 && number.size() == mark + 4 && !number.starts_with('0');
}

}  // namespace

void DecimalMarks::add(std::string_view number, std::size_t line) {
  const auto mark = std::ranges::find_if(number, [](char c) { return c == '.' || c == ','; });
  if (mark == number.end()) {
    has_unmarked_ = true;
    may_be_grouped_ = may_be_grouped_ && std::ranges::count_if(number, is_digit) <= 3;
    return;
  }
  line_ = line;
  may_be_grouped_ = may_be_grouped_ && *mark == grouping_ && may_group_thousands(number);
  std::string& seen = *mark == '.' ? with_point_ : with_comma_;
  if (seen.empty() || may_group_thousands(number)) seen = number;
  if (with_point_.empty() || with_comma_.empty()) return;
  if (may_group_thousands(with_point_) || may_group_thousands(with_comma_)) {
    source_.fail_at(line, "the numbers ", quote(with_point_), " and ", quote(with_comma_),
                    " differ in their decimal mark; save the table without thousands separators");
  }
}

void DecimalMarks::finish() const {
  if (line_ == 0 || !has_unmarked_ || !may_be_grouped_) return;
  const std::string& number = grouping_ == '.' ? with_point_ : with_comma_;
  source_.fail_at(line_, quote(number),
                  " may have decimals or thousands; save the table without thousands separators, "
                  "or for decimals write ",
                  quote(number + '0'));
}

}  // namespace gridroute::formats
