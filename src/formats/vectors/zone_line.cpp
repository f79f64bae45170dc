#include "formats/vectors/zone_line.hpp"

#include <algorithm>
#include <array>

#include "formats/limits.hpp"
#include "formats/text/text.hpp"
#include "grid/zones/zone_checks.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {
namespace {

struct ShapeForm {
  std::string_view shape;
  /// How many numbers it takes; 0 for any number of pairs.
  std::size_t count;
  std::string_view in_cells;
  std::string_view in_world;

  bool takes(std::size_t numbers) const {
    return count == 0 ? numbers >= 6 && numbers % 2 == 0 : numbers == count;
  }
};

constexpr std::array shape_forms{
    ShapeForm{"diamond", 3, "ROW COL RADIUS", "X Y RADIUS"},
    ShapeForm{"square", 3, "ROW COL RADIUS", "X Y RADIUS"},
    ShapeForm{"circle", 3, "ROW COL RADIUS", "X Y RADIUS"},
    ShapeForm{"rect", 4, "ROW1 COL1 ROW2 COL2", "X1 Y1 X2 Y2"},
    ShapeForm{"polygon", 0, "three or more pairs ROW COL", "three or more pairs X Y"}};

const ShapeForm* form_of(std::string_view word) {
  const auto found = std::ranges::find(shape_forms, lowered(word), &ShapeForm::shape);
  return found == shape_forms.end() ? nullptr : &*found;
}

/// `text` without the quotes around it, if it is one quoted field.
std::string without_quotes(std::string_view text) {
  if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"')) return std::string(text);
  std::string inner;
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    inner += text[at];
    if (text[at] != '"') continue;
    ++at;
    if (text[at] != '"') return std::string(text);
  }
  return inner;
}

/// A zone's line without what a spreadsheet or a web page adds to it.
std::string plain_zone_line(std::string_view text) {
  const std::string unquoted = without_quotes(trimmed(text));
  std::string line;
  for (std::string_view rest = unquoted; !rest.empty();) {
    const bool is_space = rest.starts_with(no_break_space);
    line += is_space ? ' ' : rest.front();
    rest.remove_prefix(is_space ? no_break_space.size() : 1);
  }
  return line;
}

/// The words of a zone's line. Commas are decimal if a semicolon or a tab follows the first word.
class ZoneWords {
 public:
  explicit ZoneWords(std::string_view line) : rest_(line) {
    skip_separators();
    first_ = take();
    const std::size_t next = rest_.find_first_not_of(' ');
    if (next != std::string_view::npos && is_one_of(";\t", rest_[next])) separator_ = rest_[next];
    skip_separators();
  }

  std::string_view first() const { return first_; }
  /// The word last taken.
  std::string_view last() const { return last_; }
  /// A semicolon or a tab if commas are decimal, and otherwise a space.
  char separator() const { return separator_; }
  /// Whether a spreadsheet's empty cell stands before the next word.
  bool follows_empty_cell() const { return marks_passed_ > 1; }
  bool empty() const { return rest_.empty(); }
  /// Whether all that is left is in quotes, while the word before it was not.
  bool rest_is_set_off() const {
    return !last_was_quoted_ && rest_.starts_with('"') && without_quotes(rest()) != rest();
  }

  /// Takes the next word if it is a number.
  std::optional<double> take_number() {
    const std::string_view before = rest_;
    const auto number = to_number_with_comma(take());
    skip_separators();
    if (!number) rest_ = before;
    return number;
  }

  std::size_t count_numbers() {
    std::size_t count = 0;
    for (; !empty(); skip_separators()) count += to_number_with_comma(take()) ? 1 : 0;
    return count;
  }

  /// All that is left, up to any comment.
  std::string_view rest() const {
    std::string_view text = rest_;
    if (!text.starts_with('"'))
      text = text.substr(0, text.starts_with("# ") ? 0 : text.find(" # "));
    while (!text.empty() && (separates(text.back()) || text.back() == ',')) text.remove_suffix(1);
    return text;
  }

 private:
  bool separates(char c) const {
    return is_blank(c) || c == ';' || c == '|' || (c == ',' && separator_ == ' ');
  }

  void skip_separators() {
    for (marks_passed_ = 0; !rest_.empty() && separates(rest_.front()); rest_.remove_prefix(1))
      marks_passed_ += is_blank(rest_.front()) ? 0 : 1;
  }

  std::string_view take() {
    std::string_view word(rest_.begin(),
                          std::ranges::find_if(rest_, [this](char c) { return separates(c); }));
    rest_.remove_prefix(word.size());
    last_was_quoted_ = word.size() > 1 && word.starts_with('"') && word.ends_with('"');
    if (last_was_quoted_) word = word.substr(1, word.size() - 2);
    return last_ = word;
  }

  std::string_view rest_;
  std::string_view first_;
  std::string_view last_;
  bool last_was_quoted_ = false;
  char separator_ = ' ';
  int marks_passed_ = 0;
};

/// A mistyped number would end a polygon early, and the other vertices would pass for its name.
void check_polygon_name(std::string_view name) {
  if (name.empty() || name.starts_with('"')) return;
  ZoneWords words(name);
  const std::size_t numbers = words.count_numbers();
  const bool begins_as_number = is_digit(name[0]) || name[0] == '-' || name[0] == '.';
  if (numbers > 1 || (numbers == 1 && begins_as_number)) {
    reject(quoted_fact("value", words.first()),
           " is no number; if it begins the polygon's name, put the name in quotes");
  }
}

}  // namespace

bool begins_with_shape(std::string_view line) {
  return form_of(ZoneWords(plain_zone_line(line)).first()) != nullptr;
}

Zone::Area area_from(std::string_view shape, std::span<const double> n) {
  if (shape == "diamond") return Diamond{n[0], n[1], n[2]};
  if (shape == "square") return Square{n[0], n[1], n[2]};
  if (shape == "circle") return Circle{n[0], n[1], n[2]};
  if (shape == "rect") return Rect{n[0], n[1], n[2], n[3]};
  Polygon polygon;
  for (std::size_t i = 0; i < n.size(); i += 2) polygon.outline.push_back({n[i], n[i + 1]});
  return polygon;
}

bool is_shape(std::string_view word) { return form_of(word) != nullptr; }

void reject_shape(std::string_view word) {
  reject(quoted_fact("value", word),
         " is no shape; a zone is a diamond, square, circle, rect or polygon");
}

bool is_zone_title(std::string_view line) {
  const std::string plain = lowered(plain_zone_line(line));
  const auto begins_line = [&](const ShapeForm& form) { return plain.starts_with(form.shape); };
  const bool is_garbled =
      std::ranges::any_of(shape_forms, begins_line) && std::ranges::any_of(plain, is_digit);
  return !is_garbled && !begins_with_shape(plain) && ZoneWords(plain).count_numbers() < 2;
}

Zone ZoneLines::read(std::string_view text, std::size_t line) {
  const std::string plain = plain_zone_line(text);
  ZoneWords words(plain);
  if (words.separator() != ' ' && !decimal_marks_)
    decimal_marks_.emplace(source_, words.separator());
  while (words.separator() != ' ' && words.take_number()) decimal_marks_->add(words.last(), line);
  try {
    return parse_zone(text, units_);
  } catch (const InputError& error) {
    source_.fail_at(line, error.diagnostic());
  }
}

void ZoneLines::finish() const {
  if (decimal_marks_) decimal_marks_->finish();
}

}  // namespace gridroute::formats

namespace gridroute {

using namespace formats;

Zone parse_zone(std::string_view text, Units units) {
  const std::string line = plain_zone_line(text);
  ZoneWords words(line);
  if (words.first().empty()) reject("a zone is empty");
  const ShapeForm* const form = form_of(words.first());
  if (form == nullptr) reject_shape(words.first());
  std::vector<double> numbers;
  while (!form->takes(numbers.size()) || !words.rest_is_set_off()) {
    const bool follows_gap = words.follows_empty_cell();
    const auto number = words.take_number();
    if (!number) break;
    if (follows_gap) reject("a cell is empty among the numbers of ", quote(text));
    if (numbers.size() == 2 * max_vertices)
      reject("a polygon is ", past_limit(max_vertices), " vertices");
    numbers.push_back(*number);
  }
  if (form->count == 0) check_polygon_name(words.rest());
  if (!form->takes(numbers.size())) {
    reject("a ", form->shape, " takes ", units == Units::cells ? form->in_cells : form->in_world,
           " and then an optional name, but ", quote(text), " has ",
           counted(std::ssize(numbers), "number"));
  }
  Zone zone{area_from(form->shape, numbers), without_quotes(words.rest()), units};
  check_zone(zone);
  return zone;
}

}  // namespace gridroute
