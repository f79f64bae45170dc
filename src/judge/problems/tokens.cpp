#include "judge/problems/tokens.hpp"

namespace gridroute::judge {

int Tokens::number_slowly(std::string_view what, int low, int high) {
  const std::string_view text = take_word(rest_);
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
  const std::string_view text = take_word(rest_);
  if (!text.empty()) fail(quote(text), " comes after ", last, "; is the count too low?");
}

std::size_t Tokens::line() const {
  const std::string_view text = source_.text();
  return line_at(text, trimmed_end(text.substr(0, text.size() - rest_.size())).size());
}

}  // namespace gridroute::judge
