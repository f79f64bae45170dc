#include "gridroute/wording.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace gridroute::wording {
namespace {

/// The length of the printable UTF-8 character that `text` begins with, or 0.
std::size_t printable_length(std::string_view text) {
  const auto byte = [&](std::size_t i) -> unsigned {
    return i < text.size() ? static_cast<unsigned char>(text[i]) : 0;
  };
  const unsigned lead = byte(0);
  if (lead < 0x80) return lead >= 0x20 && lead != 0x7F ? 1 : 0;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const std::size_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  unsigned code = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if ((byte(i) & 0xC0) != 0x80) return 0;
    code = code << 6 | (byte(i) & 0x3F);
  }
  constexpr std::array<unsigned, 5> lowest_printable{0, 0, 0xA0, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  const bool unassignable = code == 0xFFFE || code == 0xFFFF || code > 0x10FFFF;
  return code < lowest_printable.at(length) || surrogate || unassignable ? 0 : length;
}

template <class Number>
void append_digits(std::string& text, Number number) {
  std::array<char, 32> digits{};
  char* const first = digits.data();
  text.append(first, std::to_chars(first, first + digits.size(), number).ptr - first);
}

}  // namespace

void append(std::string& text, std::string_view part) { text += part; }

void append(std::string& text, std::int64_t part) { append_digits(text, part); }

void append(std::string& text, std::uint64_t part) { append_digits(text, part); }

void append(std::string& text, double part) {
  const bool whole = std::abs(part) < 1e16 && part == std::trunc(part);
  whole ? append_digits(text, static_cast<std::int64_t>(part)) : append_digits(text, part);
}

void append(std::string& text, Cell part) { text += concat(part.row, ',', part.col); }

void append(std::string& text, Position part) {
  const auto rounded = [](double value) {
    const double scale =
        std::pow(10.0, 11 - std::floor(std::log10(std::max(std::abs(value), 1.0))));
    return scale >= 1 ? std::round(value * scale) / scale : value;
  };
  text += concat(rounded(part.x), ',', rounded(part.y));
}

void append(std::string& text, Shape part) { text += concat(part.rows, 'x', part.cols); }

Diagnostic fact(std::string_view name, Diagnostic::Fact::Value value) {
  const std::string words = std::visit([](const auto& typed) { return concat(typed); }, value);
  // JSON has no infinity and no NaN.
  const auto* const number = std::get_if<double>(&value);
  if (number != nullptr && !std::isfinite(*number)) value = words;
  return diagnose(printable(words), Diagnostic::Fact{std::string(name), std::move(value)});
}

Diagnostic quoted_fact(std::string_view name, std::string_view text) {
  // A damaged file may have a whole megabyte where a word should be.
  constexpr std::size_t most_kept = 1000;
  return diagnose(quote(text),
                  Diagnostic::Fact{std::string(name), std::string(text.substr(0, most_kept))});
}

Diagnostic::Fact about(OptionName option) {
  return {"option", std::string(option_info(option).name)};
}

std::string printable(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string safe;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    const auto byte = static_cast<unsigned char>(text.front());
    if (length > 0) {
      safe += text.substr(0, length);
    } else {
      safe += concat("\\x", hex[byte / 16], hex[byte % 16]);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return safe;
}

std::string quote(std::string_view text) {
  std::size_t kept = 0;
  while (kept < std::min<std::size_t>(text.size(), 60)) {
    kept += std::max<std::size_t>(printable_length(text.substr(kept)), 1);
  }
  return concat('\'', printable(text.substr(0, kept)), kept < text.size() ? "...'" : "'");
}

std::string counted(std::int64_t count, std::string_view noun) {
  return concat(count, ' ', noun, count == 1 ? "" : "s");
}

std::string listed(std::span<const std::string> items, std::string_view last_joint) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 < items.size() ? ", " : concat(' ', last_joint, ' ');
    text += items[i];
  }
  return text;
}

std::string memory_size(double bytes) {
  constexpr std::array units{"kB", "MB", "GB", "TB", "PB", "EB"};
  std::size_t unit = 0;
  bytes /= 1000;
  for (; bytes >= 1000 && unit + 1 < units.size(); ++unit) bytes /= 1000;
  return concat(bytes < 10 ? std::round(bytes * 10) / 10 : std::round(bytes), ' ', units.at(unit));
}

}  // namespace gridroute::wording
