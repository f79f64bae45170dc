#include "formats/legend/meaning.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

struct MeaningName {
  Meaning::Kind kind;
  std::string_view name;
  std::string_view usual_characters;
};

constexpr std::array meaning_names{MeaningName{Meaning::Kind::wall, "wall", "#*@Xx1"},
                                   MeaningName{Meaning::Kind::free, "free", ". 0"},
                                   MeaningName{Meaning::Kind::unknown, "unknown", ""},
                                   MeaningName{Meaning::Kind::start, "start", "SAC"},
                                   MeaningName{Meaning::Kind::goal, "goal", "GETB"}};

constexpr std::string_view exit_prefix = "exit:";

std::optional<Meaning> to_exits(std::string_view headings) try {
  if (lowered(headings) == "none") return Meaning{.exits = 0};
  return Meaning{.exits = parse_headings(headings).bits()};
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace

bool names_exits(std::string_view text) { return lowered(text).starts_with(exit_prefix); }

std::optional<Meaning> to_meaning(std::string_view text) {
  if (names_exits(text)) return to_exits(trimmed(text.substr(exit_prefix.size())));
  const auto named = std::ranges::find(meaning_names, lowered(text), &MeaningName::name);
  if (named != meaning_names.end()) return Meaning{named->kind};
  const std::optional<double> cost = to_number(text);
  if (!cost || *cost < 0) return std::nullopt;
  return std::isfinite(*cost) ? Meaning::costing(*cost) : Meaning{Meaning::Kind::wall};
}

std::string text_of(Meaning meaning) {
  if (meaning.cost != 1) return concat(meaning.cost);
  return concat(std::ranges::find(meaning_names, meaning.kind, &MeaningName::kind)->name);
}

std::optional<Meaning> usual_meaning(char character) {
  for (const MeaningName& entry : meaning_names) {
    if (is_one_of(entry.usual_characters, character)) return Meaning{entry.kind};
  }
  return std::nullopt;
}

}  // namespace gridroute::formats
