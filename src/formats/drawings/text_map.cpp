#include "formats/drawings/text_map.hpp"

#include <algorithm>

#include "formats/drawings/drawing.hpp"
#include "formats/drawings/row_packer.hpp"
#include "formats/text/encoding.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

class TextMap {
 public:
  TextMap(const Source& source, const LoadOptions& options, Numbers numbers)
      : source_(source),
        meanings_{options.legend, numbers},
        walls_(options.walls ? std::optional(characters_of(*options.walls)) : std::nullopt),
        keys_(options.legend),
        remarks_(source),
        drawing_(source,
                 {.is_cell = [this](char c) { return is_wall({&c, 1}) || keys_.word({&c, 1}); },
                  .is_drawn_as_is = options.format == Format::text},
                 remarks_) {}

  Map read() && {
    const bool is_plain = meanings_.numbers == Numbers::walls && meanings_.legend.empty();
    Map map = is_plain ? pack() : paint();
    check_short_rows();
    if (meanings_.numbers == Numbers::costs && meanings_.legend.empty()) check_draws_costs();
    return remarks_.added_to(std::move(map));
  }

 private:
  bool is_wall(std::string_view character) const {
    return walls_ && std::ranges::count(*walls_, character) > 0;
  }

  std::optional<Meaning> usual(std::string_view character) const {
    const char c = character[0];
    if (meanings_.numbers != Numbers::walls && is_digit(c)) return Meaning::costing(c - '0');
    const std::optional<Meaning> meaning = usual_meaning(c);
    if (!walls_) return meaning;
    if (is_wall(character)) return Meaning{Meaning::Kind::wall};
    if (printable(character) != character && static_cast<unsigned char>(c) < 128)
      return std::nullopt;
    return meaning && !meaning->blocks() ? meaning : Meaning{};
  }

  /// Walls alone go 64 cells at a time.
  Map pack() const {
    BitGrid floor(drawing_.shape());
    Marks marks;
    RowPacker commonest{'\n', '\n'};
    for (int row = 0; row < drawing_.shape().rows; ++row) {
      const std::string_view text = drawing_.row(row);
      RowPacker(commonest).pack(text, floor.row(row), [&](int col) {
        const std::optional<Meaning> meaning = usual(drawing_.character({row, col}));
        if (!meaning) fail_at_character({row, col});
        if (!meaning->is_end()) {
          (meaning->blocks() ? commonest.wall : commonest.free) = text[col];
        } else if (!marks.add(text[col], {row, col})) {
          fail_at_character({row, col});
        }
        return !meaning->blocks();
      });
      const Span padding{static_cast<int>(text.size()), drawing_.shape().cols - 1};
      if (!padding.empty()) floor.set(row, padding);
    }
    Map map{make_grid(std::move(floor))};
    marks.add_to(map, source_);
    return map;
  }

  Map paint() const {
    const Shape shape = drawing_.shape();
    if (shape.area() > std::int64_t{max_padding} * std::ssize(source_.text()))
      source_.fail("its rows differ too much in length to be padded to ", shape);
    Painter painter(source_, shape, meanings_, Painter::Holds::characters);
    for (int row = 0; row < shape.rows; ++row) {
      for (int col = 0; col < shape.cols; ++col) {
        const std::string_view character = drawing_.character({row, col});
        if (!painter.word({row, col}, character, usual(character))) fail_at_character({row, col});
      }
    }
    return std::move(painter).finish();
  }

  [[noreturn]] void fail_at_character(Cell cell) const {
    const std::string_view character = drawing_.character(cell);
    const std::size_t line = drawing_.line_of(cell.row);
    if (meanings_.numbers == Numbers::heights) {
      source_.fail_at(line, "column ", fact("column", cell.col + 1), " holds ",
                      quoted_fact("value", character),
                      ", which is no height; write a digit, or # for a wall");
    }
    if (character == "C")
      source_.fail_at(line, "a third C; two mark the ends", legend_hint(meanings_, character));
    source_.fail_at(line, "column ", fact("column", cell.col + 1), " holds ",
                    quoted_fact("value", character), ", which is no map character", hint_at(cell));
  }

  /// Prose and code get none, since no option would make a map of them.
  Diagnostic hint_at(Cell cell) const {
    if (cell.row < drawing_.preamble_rows()) return drawing_.skip_hint();
    std::int64_t cells = 0;
    std::int64_t digits = 0;
    std::int64_t known = 0;
    for (int row = 0; row < drawing_.shape().rows; ++row) {
      for (const char c : drawing_.row(row)) {
        cells += c == ' ' ? 0 : 1;
        digits += is_digit(c) ? 1 : 0;
        known += is_one_of(".#*@+-|", c) || static_cast<unsigned char>(c) >= 128 ? 1 : 0;
      }
    }
    const bool is_rectangle = drawing_.is_rectangle() && drawing_.shape().rows > 1;
    const bool is_one_word = drawing_.shape().rows == 1 && !is_one_of(drawing_.row(0), ' ');
    if (!is_rectangle && !is_one_word && 2 * known < cells) return {};
    Diagnostic legend = legend_hint(meanings_, drawing_.character(cell));
    if (legend.message().empty() || !meanings_.legend.empty() || walls_) return legend;
    if (!is_rectangle || digits < cells)
      return diagnose(about(OptionName::walls), legend, ", or name all the walls with ",
                      OptionName::walls);
    return diagnose(legend, ", or if the digits are costs give the file ", OptionName::costs);
  }

  void check_draws_costs() {
    const auto holds = [&](std::string_view digits) {
      for (int row = 0; row < drawing_.shape().rows; ++row) {
        if (drawing_.row(row).find_first_of(digits) != std::string_view::npos) return true;
      }
      return false;
    };
    if (holds("23456789")) return;
    if (!holds("01"))
      source_.fail(Code::wrong_format, "is a map drawn in characters, with no digit to be a cost");
    remarks_.warn(
        "its only digits are 0 and 1, which are read as costs; if 1 is a wall, give the file as "
        "the map");
  }

  void check_short_rows() {
    if (drawing_.preamble_rows() > 0 && !source_.layout().skip) {
      remarks_.warn_at(drawing_.line_of(0), "this line is read as cells", drawing_.skip_hint());
      return;
    }
    const bool has_costs = meanings_.numbers != Numbers::walls && !keys_.word(" ");
    if (!has_costs && (drawing_.in_spaces() || keys_.word(" "))) return;
    for (int row = 0; row < drawing_.shape().rows; ++row) {
      const auto size = std::ssize(drawing_.row(row));
      if (size == drawing_.shape().cols) continue;
      const Diagnostic cause = diagnose("this row has ", counted(size, "cell"),
                                        " and the longest has ", drawing_.shape().cols);
      if (has_costs) source_.fail_at(drawing_.line_of(row), cause);
      remarks_.warn_at(drawing_.line_of(row), cause, "; short rows are padded with ",
                       keys_.other() ? "what the legend calls other" : "free cells");
      return;
    }
  }

  /// A few bytes must not make a legend paint billions of cells.
  static constexpr std::int64_t max_padding = 1000;

  const Source& source_;
  Meanings meanings_;
  std::optional<std::vector<std::string_view>> walls_;
  KeyTable keys_;
  Remarks remarks_;
  Drawing drawing_;
};

}  // namespace

Map read_text_map(const Source& source, const LoadOptions& options, Numbers numbers) {
  return TextMap(source, options, numbers).read();
}

}  // namespace gridroute::formats
