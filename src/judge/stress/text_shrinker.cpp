#include "judge/stress/text_shrinker.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/text/text.hpp"

namespace gridroute::judge {
namespace {

/// A line of more words than this is data, and holds no count but at its beginning.
constexpr int longest_header = 4;

using Words = std::vector<std::string>;

struct Spot {
  int line;
  int word;
};

struct Text {
  std::vector<Words> lines;

  int height() const { return static_cast<int>(lines.size()); }
  int width(int line) const { return line < height() ? static_cast<int>(lines[line].size()) : 0; }
  int letters(int line) const {
    return width(line) == 1 ? static_cast<int>(lines[line][0].size()) : 0;
  }

  std::optional<std::int64_t> number(Spot spot) const {
    return spot.word < width(spot.line) ? to_integer(lines[spot.line][spot.word]) : std::nullopt;
  }
  void lower(Spot spot, std::int64_t by) {
    lines[spot.line][spot.word] = concat(number(spot).value_or(0) - by);
  }

  /// Whether the word is where a count tends to be: on a short line that begins a part of the text.
  bool may_count(Spot spot) const {
    const int words = width(spot.line);
    const bool begins_part = spot.line == 0 || width(spot.line - 1) != words || words == 1;
    const bool counts_own_line = spot.word == 0 && number(spot) == words - 1;
    return number(spot) > 0 && (counts_own_line || (begins_part && words <= longest_header));
  }

  std::string text() const {
    std::string text;
    for (const Words& line : lines) {
      for (const std::string& word : line)
        text.append(&word == line.data() ? "" : " ").append(word);
      text += '\n';
    }
    return text;
  }
};

class TextShrinker {
 public:
  TextShrinker(Text text, const Offer& offer) : shrinker_(std::move(text), offer) {}

  void run() {
    drop_outer_cases();
    for_each_spot([&](Spot spot) {
      if (best().may_count(spot)) cut_what_it_counts(spot);
    });
    cut_uncounted();
    for_each_spot([&](Spot spot) { lower_number(spot); });
  }

 private:
  const Text& best() const { return shrinker_.best(); }

  /// The text may shrink on the way, but only after the spot at hand.
  template <class Visit>
  void for_each_spot(Visit visit) {
    for (int line = 0; line < best().height() && !shrinker_.has_stopped(); ++line) {
      for (int word = 0; word < best().width(line); ++word) visit(Spot{line, word});
    }
  }

  /// Where the first line counts cases of any length, the failing one is freed from both sides.
  void drop_outer_cases() {
    constexpr int longest_case = 32;
    const Spot count{0, 0};
    for (const bool from_end : {true, false}) {
      for (int length = 1; length <= std::min(longest_case, best().height() - 2); ++length) {
        const std::int64_t cases = best().number(count).value_or(0);
        if (best().width(0) != 1 || cases < 2 || cases > (best().height() - 1) / 2) return;
        const bool dropped = shrinker_.attempt([&](Text& text) {
          Stretch{from_end ? text.height() - length : 1, length}.erase_from(text.lines);
          text.lower(count, 1);
        });
        if (dropped) length = 0;
      }
    }
  }

  void cut_what_it_counts(Spot count) {
    const auto counted = [count](const Text& text) { return text.number(count).value_or(0); };
    const auto cut = [&](auto length, auto erase) {
      shrinker_.cut_stretches(length, [&](Text& text, Stretch stretch) {
        erase(text, stretch, counted(text));
        text.lower(count, stretch.count);
      });
    };
    const int next = count.line + 1;
    // The length of a cut's range, if some later line has as many words or letters.
    const auto matching = [=](int (Text::*size)(int) const) {
      return [=](const Text& text) {
        for (int line = next; line < text.height(); ++line) {
          if ((text.*size)(line) == counted(text)) return counted(text);
        }
        return std::int64_t{0};
      };
    };

    // The rest of its own line.
    const auto rest = [=](const Text& text) {
      return count.word == 0 && counted(text) == text.width(count.line) - 1 ? counted(text) : 0;
    };
    cut(rest, [&](Text& text, Stretch stretch, std::int64_t) {
      Stretch{stretch.first + 1, stretch.count}.erase_from(text.lines[count.line]);
    });
    // The words of lists that lie side by side or of a matrix, and the letters of strings or a map.
    cut(matching(&Text::width), [&](Text& text, Stretch stretch, std::int64_t size) {
      for (int line = next; line < text.height(); ++line) {
        if (text.width(line) == size) stretch.erase_from(text.lines[line]);
      }
    });
    cut(matching(&Text::letters), [&](Text& text, Stretch stretch, std::int64_t size) {
      for (int line = next; line < text.height(); ++line) {
        if (text.letters(line) == size) stretch.erase_from(text.lines[line][0]);
      }
    });
    // Both the rows and the columns of a square.
    const auto side = [=](const Text& text) {
      const bool is_square =
          text.width(next) == counted(text) || text.letters(next) == counted(text);
      return is_square && next + counted(text) <= text.height() ? counted(text) : 0;
    };
    cut(side, [&](Text& text, Stretch stretch, std::int64_t size) {
      for (int line = next; line < next + size; ++line) {
        if (text.width(line) == size) {
          stretch.erase_from(text.lines[line]);
        } else if (text.letters(line) == size) {
          stretch.erase_from(text.lines[line][0]);
        }
      }
      Stretch{next + stretch.first, stretch.count}.erase_from(text.lines);
    });
    // Lines. A tree has one fewer of them than its count.
    const auto later_lines = [=](const Text& text) {
      return counted(text) > 0 && counted(text) <= text.height() - count.line ? text.height() - next
                                                                              : 0;
    };
    cut(later_lines, [&](Text& text, Stretch stretch, std::int64_t) {
      Stretch{next + stretch.first, stretch.count}.erase_from(text.lines);
    });
  }

  void cut_uncounted() {
    shrinker_.drop_items(&Text::lines);
    for (int line = 0; line < best().height() && !shrinker_.has_stopped(); ++line) {
      shrinker_.cut_stretches(
          [line](const Text& text) { return text.width(line); },
          [line](Text& text, Stretch words) { words.erase_from(text.lines[line]); });
    }
    for_each_spot([&](Spot spot) {
      if (best().number(spot)) return;
      const auto word = [spot](auto& text) -> auto& { return text.lines[spot.line][spot.word]; };
      shrinker_.cut_stretches([&](const Text& text) { return word(text).size(); },
                              [&](Text& text, Stretch letters) { letters.erase_from(word(text)); });
    });
  }

  /// Towards 0, by ever smaller steps.
  void lower_number(Spot spot) {
    const auto value = [&] { return best().number(spot).value_or(0); };
    const auto lower = [&](std::int64_t by) {
      return shrinker_.attempt([&](Text& text) { text.lower(spot, by); });
    };
    if (value() == 0 || lower(value()) || (value() > 1 && lower(value() - 1))) return;
    for (std::int64_t step = value() / 2; step != 0; step /= 2) lower(step);
  }

  Shrinker<Text> shrinker_;
};

}  // namespace

void shrink_text(std::string_view input, const Offer& offer) {
  Text text;
  for (Lines all(input); const auto line = all.next();) {
    const std::vector<std::string_view> words = split(*line);
    text.lines.emplace_back(words.begin(), words.end());
  }
  TextShrinker(std::move(text), offer).run();
}

}  // namespace gridroute::judge
