// Turns the numbers, words and colours of a file into cells: by the legend, or else as is usual.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/legend/canvas.hpp"
#include "formats/legend/key_table.hpp"
#include "formats/legend/marks.hpp"

namespace gridroute::formats {

/// How the cells of a file get their meaning.
struct Meanings {
  const Legend& legend;
  Numbers numbers = Numbers::walls;

  /// Costs may lie beside a map, and then the legend is the map's.
  bool may_suggest_legend() const { return numbers == Numbers::walls || !legend.empty(); }
};

class Painter {
 public:
  /// What a format's cells can hold, and so which keys make sense.
  enum class Holds : std::uint8_t { characters, numbers, words, colours };

  /// What the legend leaves out, and the cells that hold it.
  struct LeftOut {
    /// A number, a colour or a character's code.
    double value;
    LegendUse use;
    bool is_wall;
  };

  Painter(const Source& source, Shape shape, const Meanings& meanings, Holds holds);

  /// NaN is no data.
  void number(Cell cell, double number) {
    if (plain_costs_) {
      canvas_.set(cell, Meaning::costing(number));
    } else {
      paint_number(cell, number);
    }
  }
  /// Whether `number` would make a wall or an unknown cell.
  bool blocks(double number) const;

  /// Whether the legend has this very word.
  bool names(std::string_view word) const { return keys_.word(word).has_value(); }
  /// False, and nothing is painted, if the word has no meaning.
  bool word(Cell cell, std::string_view word);
  /// The same for a format with its own usual meanings.
  bool word(Cell cell, std::string_view word, std::optional<Meaning> usual);

  /// Likewise. A grey pixel also answers to its number.
  bool pixel(Cell cell, std::uint32_t colour, std::optional<double> grey,
             std::optional<Meaning> usual);
  /// For a cell that no legend can name, such as a transparent pixel.
  void fixed(Cell cell, Meaning meaning) { canvas_.set(cell, meaning); }

  /// The first few kinds of number, and of colour, that the legend leaves out.
  const std::vector<LeftOut>& numbers_left_out() const { return numbers_left_out_; }
  const std::vector<LeftOut>& colours_left_out() const { return colours_left_out_; }
  bool legend_gives_costs() const;
  bool left_out_a_negative() const { return left_out_a_negative_; }

  Map finish(std::optional<Frame> frame = {}) &&;

 private:
  void check_keys(Holds holds) const;
  KeyTable::Entry entry_of(double number) const;
  Meaning usual_meaning_of(double number) const;
  void paint_number(Cell cell, double number);
  void paint_entry(Cell cell, std::size_t entry);
  template <class Name>
  void tally(std::vector<LeftOut>& kinds, double value, Meaning meaning, Name name);
  std::vector<LegendUse> uses() const;

  const Source& source_;
  Meanings meanings_;
  bool plain_costs_;
  KeyTable keys_;
  /// For each entry of the legend.
  std::vector<Meaning> entry_meanings_;
  std::vector<std::int64_t> entry_cells_;
  std::vector<LeftOut> numbers_left_out_;
  std::vector<LeftOut> colours_left_out_;
  std::vector<LeftOut> characters_left_out_;
  /// The cells that are left out, and in none of those lists.
  std::int64_t unlisted_ = 0;
  bool left_out_a_negative_ = false;
  Marks marks_;
  Canvas canvas_;
};

/// "; say what it is, as in" and a legend for `word`; nothing if no legend could help.
Diagnostic legend_hint(const Meanings& meanings, std::string_view word);

}  // namespace gridroute::formats
