#include "formats/text/remarks.hpp"

#include <utility>

#include "formats/limits.hpp"

namespace gridroute::formats {

void Remarks::skip_line(std::size_t line, std::string_view what) {
  line += source_.skipped_lines();
  if (!skipped_.empty() && skipped_.back().last_line + 1 == line && skipped_.back().what == what) {
    ++skipped_.back().last_line;
  } else {
    add({std::string(what), line, line});
  }
}

void Remarks::skip(std::string_view what) { add({std::string(what)}); }

void Remarks::add(Skipped part) {
  if (skipped_.size() == max_skipped_parts) part = {"more, which is not listed"};
  if (skipped_.size() <= max_skipped_parts) skipped_.push_back(std::move(part));
}

}  // namespace gridroute::formats
