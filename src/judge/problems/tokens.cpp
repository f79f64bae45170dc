#include "judge/problems/tokens.hpp"

#include <algorithm>

namespace gridroute::judge {

std::string_view Tokens::word() {
  skip_blanks();
  const std::string_view word(rest_.begin(), std::ranges::find_if(rest_, is_blank));
  rest_.remove_prefix(word.size());
  return word;
}

int Tokens::number_slowly(std::string_view what, int low, int high) {
  const std::string_view text = word();
  if (text.empty()) fail("the input ends before ", what);
  const auto value = to_integer(text);
  if (!value || *value < low || *value > high) {
    fail(what, " must be a whole number from ", low, " to ", high, ", not ", quote(text));
  }
  return static_cast<int>(*value);
}

std::string_view Tokens::row(std::string_view what) {
  skip_blanks();
  if (rest_.empty()) fail("the input ends before ", what);
  const std::string_view row = trimmed_end(rest_.substr(0, rest_.find('\n')));
  rest_.remove_prefix(row.size());
  return row;
}

void Tokens::expect_end(std::string_view last) {
  const std::string_view text = word();
  if (!text.empty()) fail(quote(text), " comes after ", last, "; is the count too low?");
}

std::size_t Tokens::line() const {
  const std::string_view text = source_.text();
  return 1 + std::ranges::count(trimmed_end(text.substr(0, text.size() - rest_.size())), '\n');
}

}  // namespace gridroute::judge
