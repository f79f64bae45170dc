#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/layers.hpp"
#include "gridroute/legend.hpp"

namespace gridroute::formats {

/// The key of a legend, in each of the ways in which it can be read.
struct Key {
  struct Range {
    double low;
    double high;
  };

  /// Throws `InputError` for a mistyped range or colour.
  explicit Key(std::string_view text);

  /// As a cell would spell it.
  std::string word;
  bool is_other = false;
  std::optional<double> number;
  std::optional<Range> numbers;
  /// Of ASCII codes.
  std::optional<Range> letters;
  /// 0xRRGGBB
  std::optional<std::uint32_t> colour;
};

/// "#00ff00"
std::string colour_text(std::uint32_t colour);

/// Finds the entry of a legend that names a cell's content.
class KeyTable {
 public:
  using Entry = std::optional<std::size_t>;

  explicit KeyTable(const Legend& legend);

  Entry number(double number) const;
  Entry word(std::string_view word) const {
    const auto code = static_cast<unsigned char>(word.size() == 1 ? word[0] : '\xFF');
    return code < by_ascii_.size() ? by_ascii_[code] : search_word(word);
  }
  Entry other() const { return other_; }
  /// By colour, then by the number of a grey, and then `other`.
  Entry pixel(std::uint32_t colour, std::optional<double> grey) const;

 private:
  struct RangeEntry {
    Key::Range range;
    std::size_t entry;
  };

  Entry search_word(std::string_view word) const;
  static Entry last_holding(const std::vector<RangeEntry>& ranges, double value);

  std::unordered_map<double, std::size_t> numbers_;
  std::map<std::string, std::size_t, std::less<>> words_;
  std::unordered_map<std::uint32_t, std::size_t> colours_;
  std::vector<RangeEntry> number_ranges_;
  std::vector<RangeEntry> letter_ranges_;
  std::array<Entry, 128> by_ascii_;
  bool has_fractions_ = false;
  Entry no_data_;
  Entry other_;
};

}  // namespace gridroute::formats
