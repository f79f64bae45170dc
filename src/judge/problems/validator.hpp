#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/source.hpp"
#include "formats/text/text.hpp"

namespace gridroute::judge {

struct Violation {
  /// Counted from 1.
  std::size_t line = 0;
  std::string cause;
};

/// What a number is called, and the range that the judge allows it.
struct Constraint {
  std::string_view what;
  int low = 0;
  int high = 0;
};

/// Reads a judge's input strictly: ASCII, one space between plain numbers, and LF after each line.
/// It notes each violation and reads on, so that one run finds them all.
class Validator {
 public:
  explicit Validator(const Source& source);

  /// Whether there is another line. If not, that is a violation, and `what` names the line.
  bool expect_line(std::string_view what);
  /// Takes that line, without the white space around it.
  std::string_view line();
  /// Takes that line as one number for each constraint. Numbers that are out of range still come
  /// back, held within ±`max_side`; the result is empty if the line is anything else.
  std::vector<int> numbers(std::initializer_list<Constraint> constraints);
  /// Anything left is a violation. `last` names what should have ended the input.
  void expect_end(std::string_view last);

  /// Notes a violation on the line last taken.
  template <class... Parts>
  void report(const Parts&... cause) {
    violations_.push_back({lines_.number(), concat(cause...)});
  }

  std::vector<Violation> violations() &&;

 private:
  void check_bytes(const Source& source);
  void skip_blank_lines();
  std::optional<int> number(std::string_view word, const Constraint& constraint);

  Lines lines_;
  std::vector<Violation> violations_;
};

}  // namespace gridroute::judge
