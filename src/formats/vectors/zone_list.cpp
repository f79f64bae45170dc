#include "formats/vectors/zone_list.hpp"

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
};

constexpr std::array shape_forms{
    ShapeForm{"diamond", 3, "ROW COL RADIUS", "X Y RADIUS"},
    ShapeForm{"square", 3, "ROW COL RADIUS", "X Y RADIUS"},
    ShapeForm{"circle", 3, "ROW COL RADIUS", "X Y RADIUS"},
    ShapeForm{"rect", 4, "ROW1 COL1 ROW2 COL2", "X1 Y1 X2 Y2"},
    ShapeForm{"polygon", 0, "three or more pairs ROW COL", "three or more pairs X Y"}};

const ShapeForm* form_of(std::string_view word) {
  const auto* const found = std::ranges::find(shape_forms, lowered(word), &ShapeForm::shape);
  return found == shape_forms.end() ? nullptr : found;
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
    decimal_commas_ = rest_.substr(0, rest_.find_first_not_of(' ') + 1).find_first_of(";\t") !=
                      std::string_view::npos;
    skip_separators();
  }

  std::string_view first() const { return first_; }
  bool empty() const { return rest_.empty(); }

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
    return is_blank(c) || c == ';' || c == '|' || (c == ',' && !decimal_commas_);
  }

  void skip_separators() {
    while (!rest_.empty() && separates(rest_.front())) rest_.remove_prefix(1);
  }

  std::string_view take() {
    std::string_view word(rest_.begin(),
                          std::ranges::find_if(rest_, [this](char c) { return separates(c); }));
    rest_.remove_prefix(word.size());
    if (word.size() > 1 && word.starts_with('"') && word.ends_with('"'))
      word = word.substr(1, word.size() - 2);
    return word;
  }

  std::string_view rest_;
  std::string_view first_;
  bool decimal_commas_ = false;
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

/// A line above the zones that is no attempt at one.
bool is_zone_list_title(std::string_view line) {
  const std::string plain = lowered(plain_zone_line(line));
  const auto begins_line = [&](const ShapeForm& form) { return plain.starts_with(form.shape); };
  const bool is_garbled =
      std::ranges::any_of(shape_forms, begins_line) && std::ranges::any_of(plain, is_digit);
  return !is_garbled && !begins_with_shape(plain) && ZoneWords(plain).count_numbers() < 2;
}

/// The numbers are read by position, so a header must not promise another order.
void check_zone_list_header(std::string_view line, Units units) {
  const std::string header = lowered(line);
  const std::vector<std::string_view> names = split(header, " \t,;|\"_12");
  constexpr std::array<std::string_view, 5> axes{"row", "x", "col", "column", "y"};
  const auto first = std::ranges::find_first_of(names, axes);
  const bool is_header = !names.empty() && (names[0] == "shape" || names[0] == "type");
  const std::string_view expected = units == Units::cells ? "row" : "x";
  if (!is_header || first == names.end() || *first == expected) return;
  reject(Code::wrong_units, "the header begins its numbers with ", quote(*first),
         ", but they are read as ",
         units == Units::cells ? diagnose("ROW COL, or with ", OptionName::world, " as X Y")
                               : diagnose("X Y under ", OptionName::world));
}

void check_zone_list_size(const Source& source) {
  std::size_t count = 0;
  for (Lines lines(source.text()); const auto line = lines.next_content();) {
    if (line->size() > max_line_size)
      source.fail_at(lines.number(), "the line is ", past_size_limit(max_line_size));
    if (count > 0 || begins_with_shape(*line)) ++count;
    if (count > max_zones) source.fail("is ", past_limit(max_zones), " zones");
  }
}

}  // namespace

bool begins_with_shape(std::string_view line) {
  return form_of(ZoneWords(plain_zone_line(line)).first()) != nullptr;
}

std::vector<Zone> read_zone_list(const Source& source, Units units) {
  check_zone_list_size(source);
  std::vector<Zone> zones;
  std::size_t title_line = 0;
  for (Lines lines(source.text()); const auto line = lines.next_content();) {
    if (holds_only_separators(*line)) continue;
    try {
      if (zones.empty() && is_zone_list_title(*line)) {
        check_zone_list_header(*line, units);
        title_line = lines.number();
      } else {
        zones.push_back(parse_zone(*line, units));
      }
    } catch (const InputError& error) {
      source.fail_at(lines.number(), error.diagnostic());
    }
  }
  if (zones.empty() && title_line != 0) {
    source.fail_at(title_line, "there are no zones; write one a line, such as 'circle 30 10 5'");
  }
  return zones;
}

}  // namespace gridroute::formats

namespace gridroute {

using namespace formats;

Zone parse_zone(std::string_view text, Units units) {
  const std::string line = plain_zone_line(text);
  ZoneWords words(line);
  if (words.first().empty()) reject("a zone is empty");
  const ShapeForm* const form = form_of(words.first());
  if (form == nullptr) {
    reject(quoted_fact("value", words.first()),
           " is no shape; a zone is a diamond, square, circle, rect or polygon");
  }
  std::vector<double> numbers;
  while (const auto number = words.take_number()) {
    if (numbers.size() == 2 * max_vertices)
      reject("a polygon is ", past_limit(max_vertices), " vertices");
    numbers.push_back(*number);
  }
  if (form->count == 0) check_polygon_name(words.rest());
  if (form->count == 0 ? numbers.size() < 6 || numbers.size() % 2 != 0
                       : numbers.size() != form->count) {
    reject("a ", form->shape, " takes ", units == Units::cells ? form->in_cells : form->in_world,
           " and then an optional name, but ", quote(text), " has ",
           counted(std::ssize(numbers), "number"));
  }
  Zone zone{area_from(form->shape, numbers), without_quotes(words.rest()), units};
  check_zone(zone);
  return zone;
}

}  // namespace gridroute
