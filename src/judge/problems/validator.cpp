#include "judge/problems/validator.hpp"

#include <algorithm>

namespace gridroute::judge {

Validator::Validator(const Source& source) : lines_(source.text()) { check_bytes(source); }

/// What an editor does to a whole file is reported once.
void Validator::check_bytes(const Source& source) {
  const std::string_view text = source.text();
  if (text != source.bytes()) {
    violations_.push_back({1, "the file must be ASCII with LF line ends and no byte-order mark"});
  }
  if (const std::size_t place = text.find("\r\n"); place != std::string_view::npos) {
    violations_.push_back(
        {line_at(text, place), "lines must end in LF; this is the first with CRLF"});
  }
  if (!text.empty() && !text.ends_with('\n')) {
    violations_.push_back({line_at(text, text.size()), "the last line must end in a newline"});
  }
}

void Validator::skip_blank_lines() {
  for (Lines ahead = lines_; trimmed(ahead.next().value_or("the end")).empty();) {
    lines_ = ahead;
    report("the line is blank");
  }
}

bool Validator::expect_line(std::string_view what) {
  skip_blank_lines();
  if (!lines_.rest().empty()) return true;
  violations_.push_back({lines_.number() + 1, concat("the input ends before ", what)});
  return false;
}

std::string_view Validator::line() {
  const std::string_view whole = lines_.next().value_or("");
  if (!whole.empty() && is_blank(whole.front())) report("the line begins with white space");
  if (!whole.empty() && is_blank(whole.back())) report("the line ends with white space");
  return trimmed(whole);
}

std::vector<int> Validator::numbers(std::initializer_list<Constraint> constraints) {
  const std::string_view text = line();
  const std::vector<std::string_view> words = split(text);
  if (text.find("  ") != std::string_view::npos || text.find('\t') != std::string_view::npos) {
    report("one space must separate the numbers");
  }
  if (words.size() != constraints.size()) {
    std::vector<std::string> names;
    for (const Constraint& constraint : constraints) names.emplace_back(constraint.what);
    report("the line must hold ", listed(names), ", not ", quote(text));
    return {};
  }
  std::vector<int> values;
  auto word = words.begin();
  for (const Constraint& constraint : constraints) {
    if (const auto value = number(*word++, constraint)) values.push_back(*value);
  }
  if (values.size() != words.size()) values.clear();
  return values;
}

std::optional<int> Validator::number(std::string_view word, const Constraint& constraint) {
  const auto& [what, low, high] = constraint;
  const auto value = to_integer(word);
  if (!value || *value < low || *value > high) {
    report(what, " must be a whole number from ", low, " to ", high, ", not ", quote(word));
  } else if (word != concat(*value)) {
    report(what, " must be written ", *value, ", not ", quote(word));
  }
  if (!value) return std::nullopt;
  return static_cast<int>(std::clamp<std::int64_t>(*value, -max_side, max_side));
}

void Validator::expect_end(std::string_view last) {
  skip_blank_lines();
  if (const auto extra = lines_.next()) {
    report(quote(*extra), " comes after ", last, "; is the count too low?");
  }
}

std::vector<Violation> Validator::violations() && {
  std::ranges::stable_sort(violations_, {}, &Violation::line);
  return std::move(violations_);
}

}  // namespace gridroute::judge
