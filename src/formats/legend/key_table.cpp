#include "formats/legend/key_table.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <memory>

#include "formats/limits.hpp"
#include "formats/text/encoding.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

std::optional<std::uint32_t> to_colour(std::string_view text) {
  std::string digits;
  for (const char digit : text.substr(1)) digits.append(text.size() == 4 ? 2 : 1, digit);
  std::uint32_t colour = 0;
  const char* const end = std::to_address(digits.end());
  const bool is_colour =
      digits.size() == 6 && std::from_chars(digits.data(), end, colour, 16).ptr == end;
  return is_colour ? std::optional(colour) : std::nullopt;
}

/// An empty end is open.
std::optional<Key::Range> number_range(std::string_view first, std::string_view last) {
  constexpr double open = std::numeric_limits<double>::infinity();
  const auto low = first.empty() ? -open : to_number(first);
  const auto high = last.empty() ? open : to_number(last);
  if (low && high && *low <= *high) return Key::Range{*low, *high};
  return std::nullopt;
}

std::optional<Key::Range> letter_range(std::string_view first, std::string_view last) {
  if (first.size() != 1 || last.size() != 1 || first > last) return std::nullopt;
  return Key::Range{1.0 * first[0], 1.0 * last[0]};
}

/// A float32 stands for its shortest decimal: 0.3, and not 0.30000001192.
double as_typed(double number) {
  if (number == std::trunc(number) || static_cast<float>(number) != number) return number;
  std::array<char, 32> text{};
  char* const end =
      std::to_chars(text.data(), text.data() + text.size(), static_cast<float>(number)).ptr;
  return to_number({text.data(), end}).value_or(number);
}

bool has_fraction(double number) { return number != std::trunc(number); }

}  // namespace

Key::Key(std::string_view text) {
  for (const std::string_view character : characters_of(text)) word += character;
  if (word.empty()) reject("a key is empty; for a space, write space");
  const std::string name = lowered(text);
  if (name == "space") word = " ";
  is_other = name == "other";
  number = to_number(text);
  if (!number) number = to_truth_value(text);
  if (number || text.size() == 1) return;
  if (text.starts_with('#') && text.size() > 3 && text[1] != '#') {
    colour = to_colour(text);
    if (!colour) reject(quoted_fact("value", text), " is no colour; write one like #00ff00");
    return;
  }
  const std::size_t dots = text.find("..");
  if (dots != std::string_view::npos && text.size() > 2) {
    const std::string_view first = trimmed(text.substr(0, dots));
    const std::string_view last = trimmed(text.substr(dots + 2));
    numbers = number_range(first, last);
    if (!numbers) letters = letter_range(first, last);
  }
  if (!numbers && !letters && (looks_numeric(text) || dots != std::string_view::npos)) {
    reject(quoted_fact("value", text), " is no key; write one number, or a range such as 3..7");
  }
}

std::string colour_text(std::uint32_t colour) {
  std::string text = "#";
  for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789abcdef"[colour >> shift & 15];
  return text;
}

KeyTable::KeyTable(const Legend& legend) {
  for (std::size_t entry = 0; entry < legend.entries().size(); ++entry) {
    const Key key(legend.entries()[entry].key);
    if (key.is_other) {
      other_ = entry;
    } else {
      words_[key.word] = entry;
    }
    if (key.number && std::isnan(*key.number)) {
      no_data_ = entry;
    } else if (key.number) {
      numbers_[*key.number] = entry;
      has_fractions_ = has_fractions_ || has_fraction(*key.number);
    }
    if (key.colour) colours_[*key.colour] = entry;
    if (key.letters) letter_ranges_.push_back({*key.letters, entry});
    if (!key.numbers) continue;
    const auto [low, high] = *key.numbers;
    number_ranges_.push_back({*key.numbers, entry});
    has_fractions_ = has_fractions_ || has_fraction(low) || has_fraction(high);
  }
  if (number_ranges_.size() + letter_ranges_.size() > max_legend_ranges)
    reject("a legend is ", past_limit(max_legend_ranges), " ranges");
  for (std::size_t code = 0; code < by_ascii_.size() && !legend.empty(); ++code)
    by_ascii_.at(code) = search_word(std::string(1, static_cast<char>(code)));
}

KeyTable::Entry KeyTable::last_holding(const std::vector<RangeEntry>& ranges, double value) {
  for (std::size_t left = ranges.size(); left > 0; --left) {
    const auto& [range, entry] = ranges[left - 1];
    if (range.low <= value && value <= range.high) return entry;
  }
  return std::nullopt;
}

KeyTable::Entry KeyTable::number(double number) const {
  if (std::isnan(number)) return no_data_;
  if (has_fractions_) number = as_typed(number);
  const auto found = numbers_.find(number);
  return found == numbers_.end() ? last_holding(number_ranges_, number) : found->second;
}

KeyTable::Entry KeyTable::search_word(std::string_view word) const {
  if (const auto found = words_.find(word); found != words_.end()) return found->second;
  if (word.size() != 1) return std::nullopt;
  const Entry as_number = is_digit(word[0]) ? number(word[0] - '0') : Entry();
  return as_number ? as_number : last_holding(letter_ranges_, word[0]);
}

KeyTable::Entry KeyTable::pixel(std::uint32_t colour, std::optional<double> grey) const {
  if (const auto found = colours_.find(colour); found != colours_.end()) return found->second;
  const Entry as_number = grey ? number(*grey) : Entry();
  return as_number ? as_number : other_;
}

}  // namespace gridroute::formats
