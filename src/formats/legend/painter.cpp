#include "formats/legend/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "formats/text/encoding.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

constexpr std::size_t most_kinds_left_out = 16;

bool can_hold(Painter::Holds holds, const Key& key) {
  if (key.is_other || key.numbers) return true;
  switch (holds) {
    case Painter::Holds::characters: return key.letters || characters_of(key.word).size() == 1;
    case Painter::Holds::numbers: return key.number.has_value();
    case Painter::Holds::colours: return key.number || key.colour;
    case Painter::Holds::words: break;
  }
  return true;
}

}  // namespace

Painter::Painter(const Source& source, Shape shape, const Meanings& meanings, Holds holds)
    : source_(source),
      meanings_(meanings),
      plain_costs_(meanings.numbers != Numbers::walls && meanings.legend.empty()),
      keys_(meanings.legend),
      entry_cells_(meanings.legend.entries().size()),
      canvas_(shape) {
  check_keys(holds);
  for (const Legend::Entry& entry : meanings.legend.entries())
    entry_meanings_.push_back(*to_meaning(entry.meaning));
  if (meanings.numbers == Numbers::walls) {
    canvas_.make_floor();
  } else {
    canvas_.make_costs();
  }
}

/// A key that nothing can match would leave its walls open.
void Painter::check_keys(Holds holds) const {
  constexpr std::array<std::string_view, 4> contents{"single characters", "numbers", "words",
                                                     "colours such as #00ff00, and greys"};
  for (const Legend::Entry& entry : meanings_.legend.entries()) {
    if (can_hold(holds, Key(entry.key))) continue;
    source_.fail(Code::bad_usage, about(OptionName::legend), "the legend has the key ",
                 quoted_fact("value", entry.key), ", but the cells here are ",
                 contents.at(static_cast<std::size_t>(holds)));
  }
}

/// No data is no number, so `other` leaves it alone.
KeyTable::Entry Painter::entry_of(double number) const {
  if (entry_meanings_.empty()) return std::nullopt;
  const KeyTable::Entry entry = keys_.number(number);
  return entry || std::isnan(number) ? entry : keys_.other();
}

Meaning Painter::usual_meaning_of(double number) const {
  if (meanings_.numbers != Numbers::walls) return Meaning::costing(number);
  if (std::isnan(number)) return {Meaning::Kind::unknown};
  return {number == 0 ? Meaning::Kind::free : Meaning::Kind::wall};
}

bool Painter::blocks(double number) const {
  const KeyTable::Entry entry = entry_of(number);
  return (entry ? entry_meanings_[*entry] : usual_meaning_of(number)).blocks();
}

void Painter::paint_entry(Cell cell, std::size_t entry) {
  ++entry_cells_[entry];
  canvas_.set(cell, entry_meanings_[entry]);
}

template <class Name>
void Painter::tally(std::vector<LeftOut>& kinds, double value, Meaning meaning, Name name) {
  for (LeftOut& kind : kinds) {
    if (kind.value != value && !(std::isnan(kind.value) && std::isnan(value))) continue;
    ++kind.use.cells;
    return;
  }
  if (kinds.size() == most_kinds_left_out) {
    ++unlisted_;
  } else {
    kinds.push_back(
        {value, {name(), text_of(meaning), 1, true}, meaning.kind == Meaning::Kind::wall});
  }
}

void Painter::paint_number(Cell cell, double number) {
  if (const KeyTable::Entry entry = entry_of(number)) {
    paint_entry(cell, *entry);
    return;
  }
  const Meaning usual = usual_meaning_of(number);
  left_out_a_negative_ = left_out_a_negative_ || number < 0;
  tally(numbers_left_out_, number, usual, [&] { return concat(number); });
  canvas_.set(cell, usual);
}

bool Painter::word(Cell cell, std::string_view word) {
  const char letter = word.size() == 1 ? word[0] : '\0';
  if (is_digit(letter) && meanings_.numbers != Numbers::walls)
    return this->word(cell, word, Meaning::costing(letter - '0'));
  return this->word(cell, word, usual_meaning(letter));
}

bool Painter::word(Cell cell, std::string_view word, std::optional<Meaning> usual) {
  KeyTable::Entry entry = keys_.word(word);
  if (!entry) entry = keys_.other();
  if (entry) paint_entry(cell, *entry);
  // Free ground, or an end, has no usual height.
  if (meanings_.numbers == Numbers::heights && usual && !is_digit(word[0]) && !usual->blocks())
    usual.reset();
  if (entry || !usual) return entry.has_value();
  const double code =
      std::accumulate(word.begin(), word.end(), 0.0,
                      [](double sum, unsigned char byte) { return 256 * sum + byte; });
  tally(characters_left_out_, code, *usual, [&] { return concat(word); });
  if (usual->is_end()) return marks_.add(word[0], cell);
  canvas_.set(cell, *usual);
  return true;
}

bool Painter::pixel(Cell cell, std::uint32_t colour, std::optional<double> grey,
                    std::optional<Meaning> usual) {
  const KeyTable::Entry entry = keys_.pixel(colour, grey);
  if (entry) paint_entry(cell, *entry);
  if (entry || !usual) return entry.has_value();
  tally(colours_left_out_, colour, *usual, [&] { return colour_text(colour); });
  canvas_.set(cell, *usual);
  return true;
}

bool Painter::legend_gives_costs() const {
  return std::ranges::any_of(entry_meanings_, [](Meaning meaning) { return meaning.cost != 1; });
}

std::vector<LegendUse> Painter::uses() const {
  std::vector<LegendUse> uses;
  for (const auto& [key, meaning] : meanings_.legend.entries())
    uses.push_back({key, meaning, entry_cells_[uses.size()]});
  for (const auto* kinds : {&characters_left_out_, &numbers_left_out_, &colours_left_out_}) {
    for (const LeftOut& kind : *kinds) uses.push_back(kind.use);
  }
  if (unlisted_ > 0) uses.push_back({"", "", unlisted_, true});
  return uses;
}

Map Painter::finish(std::optional<Frame> frame) && {
  Map map = std::move(canvas_).finish(source_, meanings_.numbers, std::move(frame));
  marks_.add_to(map, source_);
  if (meanings_.legend.empty()) return map;
  map.legend = uses();
  if (keys_.other()) entry_cells_.erase(entry_cells_.begin() + *keys_.other());
  if (!entry_cells_.empty() && std::ranges::max(entry_cells_) == 0) {
    add_warning(map, source_.warning(Code::no_effect, about(OptionName::legend),
                                     "no cell holds any of the legend's keys"));
  }
  return map;
}

Diagnostic legend_hint(const Meanings& meanings, std::string_view word) {
  if (!meanings.may_suggest_legend() || word.size() > 20 || printable(word) != word) return {};
  try {
    if (Key(word).word != word) return {};
  } catch (const InputError&) {
    return {};
  }
  return diagnose("; say what it is, as in ", setting(OptionName::legend, concat(word, "=wall")));
}

}  // namespace gridroute::formats
