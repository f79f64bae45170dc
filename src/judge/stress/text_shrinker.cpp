#include "judge/stress/text_shrinker.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

#include "judge/stress/text_model.hpp"

namespace gridroute::judge {
namespace {

/// Whether the word is where a count tends to be: on a short line that begins a part of the text,
/// or in front of so many words.
bool may_count(const TextModel& text, WordPlace place) {
  constexpr int longest_header = 4;
  const int words = text.width(place.line);
  const bool begins_part = place.line == 0 || text.width(place.line - 1) != words || words == 1;
  const bool counts_own_line = place.word == 0 && text.number(place) == words - 1;
  return text.number(place) > 0 && (counts_own_line || (begins_part && words <= longest_header));
}

/// Closes the gap that the items from `first` on have left in the numbers that name items. A number
/// of one that has gone becomes `heir`.
void renumber(TextModel& text, int line, int words, std::int64_t first, int gone,
              std::int64_t heir) {
  for (WordPlace place{line, 0}; place.word < std::min(words, text.width(line)); ++place.word) {
    const std::optional<std::int64_t> number = text.number(place);
    if (number && *number >= first)
      text.lower(place, *number - first < gone ? *number - heir : gone);
  }
}

/// Tries each thing that one number may be the count of. Every cut lowers that number too.
class CountedCuts {
 public:
  CountedCuts(Shrinker<TextModel>& shrinker, WordPlace count)
      : shrinker_(shrinker), count_(count), next_(count.line + 1) {}

  void run() {
    cut_own_line();
    cut_lists(0, Numbers::are_kept);
    cut_lists(0, Numbers::name_items);
    cut_lists(1, Numbers::name_items);
    cut_permutations();
    cut_strings();
    cut_square();
    contract_edges();
    cut_lines();
  }

 private:
  enum class Numbers : std::uint8_t { are_kept, name_items };
  static constexpr int all_words = std::numeric_limits<int>::max();

  /// No text has more of anything than an int can count.
  int counted(const TextModel& text) const {
    const std::int64_t number = text.number(count_).value_or(0);
    return std::in_range<int>(number) ? static_cast<int>(number) : 0;
  }

  /// `wanted`, if some later line has that size, and otherwise 0.
  int if_any_has(const TextModel& text, int (TextModel::*size)(int) const, int wanted) const {
    for (int line = next_; line < text.height() && wanted > 0; ++line) {
      if ((text.*size)(line) == wanted) return wanted;
    }
    return 0;
  }

  template <class Length, class Erase>
  void cut(Length length, Erase erase) {
    shrinker_.cut_stretches(length, [&](TextModel& text, Stretch stretch) {
      erase(text, stretch);
      text.lower(count_, stretch.count);
    });
  }

  void cut_own_line() {
    const auto rest = [&](const TextModel& text) {
      return count_.word == 0 && counted(text) == text.width(count_.line) - 1 ? counted(text) : 0;
    };
    cut(rest, [&](TextModel& text, Stretch words) {
      Stretch{words.first + 1, words.count}.erase_from(text.lines[count_.line]);
    });
  }

  /// Lists side by side, or the columns of a matrix. A list of parents has no word for the root.
  void cut_lists(int unlisted, Numbers numbers) {
    const auto length = [&](const TextModel& text) {
      return if_any_has(text, &TextModel::width, counted(text) - unlisted);
    };
    cut(length, [&](TextModel& text, Stretch words) {
      const int first = words.first + unlisted + 1;
      for (int line = next_; line < text.height(); ++line) {
        const bool is_list = text.width(line) == counted(text) - unlisted;
        if (is_list) words.erase_from(text.lines[line]);
        if (numbers == Numbers::name_items && (!is_list || unlisted > 0))
          renumber(text, line, all_words, first, words.count, std::max(first - 1, 1));
      }
    });
  }

  void cut_permutations() {
    const auto length = [&](const TextModel& text) {
      return if_any_has(text, &TextModel::width, counted(text));
    };
    cut(length, [&](TextModel& text, Stretch values) {
      const auto is_cut = [&](const std::string& word) {
        return to_integer(word) > values.first && to_integer(word) <= values.first + values.count;
      };
      for (int line = next_; line < text.height(); ++line) {
        if (text.width(line) != counted(text)) continue;
        std::erase_if(text.lines[line], is_cut);
        renumber(text, line, all_words, values.first + 1, values.count, 0);
      }
    });
  }

  /// Or the columns of a map.
  void cut_strings() {
    const auto length = [&](const TextModel& text) {
      return if_any_has(text, &TextModel::letters, counted(text));
    };
    cut(length, [&](TextModel& text, Stretch letters) {
      for (int line = next_; line < text.height(); ++line) {
        if (text.letters(line) == counted(text)) letters.erase_from(text.lines[line][0]);
      }
    });
  }

  void cut_square() {
    const auto side = [&](const TextModel& text) {
      const int size = counted(text);
      const bool is_square = text.width(next_) == size || text.letters(next_) == size;
      return is_square && size <= text.height() - next_ ? size : 0;
    };
    cut(side, [&](TextModel& text, Stretch stretch) {
      for (int line = next_; line < next_ + counted(text); ++line) {
        if (text.width(line) == counted(text)) {
          stretch.erase_from(text.lines[line]);
        } else if (text.letters(line) == counted(text)) {
          stretch.erase_from(text.lines[line][0]);
        }
      }
      Stretch{next_ + stretch.first, stretch.count}.erase_from(text.lines);
    });
  }

  /// Takes the number to count vertices, and any after it the edges. An edge's ends become one.
  void contract_edges() {
    const TextModel& best = shrinker_.best();
    for (int line = best.height() - 1;
         line >= next_ && count_.word == 0 && !shrinker_.has_stopped(); --line) {
      const auto [low, high] = std::minmax({best.number({line, 0}), best.number({line, 1})});
      if (!low || !high || *low < 0 || *low == *high || *high > counted(best)) continue;
      shrinker_.attempt([&, kept = *low, gone = *high](TextModel& text) {
        Stretch{line, 1}.erase_from(text.lines);
        for (int edge = next_; edge < text.height(); ++edge) renumber(text, edge, 2, gone, 1, kept);
        text.lower(count_, 1);
        if (const WordPlace edges{count_.line, 1}; text.number(edges) > 0) text.lower(edges, 1);
      });
    }
  }

  /// A tree has one line fewer than its count.
  void cut_lines() {
    const auto later_lines = [&](const TextModel& text) {
      const int later = text.height() - next_;
      return counted(text) > 0 && counted(text) <= later + 1 ? later : 0;
    };
    cut(later_lines, [&](TextModel& text, Stretch lines) {
      Stretch{next_ + lines.first, lines.count}.erase_from(text.lines);
    });
  }

  Shrinker<TextModel>& shrinker_;
  WordPlace count_;
  int next_;
};

class TextShrinker {
 public:
  TextShrinker(TextModel text, const Offer& offer) : shrinker_(std::move(text), offer) {}

  /// The last steps have the most tries to make, so they wait until the counted cuts help no more.
  void run() {
    const std::string before = best().text();
    drop_outer_cases();
    for_each_word([&](WordPlace place) {
      if (may_count(best(), place)) CountedCuts(shrinker_, place).run();
    });
    if (best().text() != before) return;
    cut_uncounted();
    for_each_word([&](WordPlace place) { lower_number(place); });
    for_each_word([&](WordPlace place) { cut_letters(place); });
  }

 private:
  const TextModel& best() const { return shrinker_.best(); }

  /// The text may shrink on the way, but only after the place at hand.
  template <class Visit>
  void for_each_word(Visit visit) {
    for (int line = 0; line < best().height() && !shrinker_.has_stopped(); ++line) {
      for (int word = 0; word < best().width(line); ++word) visit(WordPlace{line, word});
    }
  }

  /// Where the first line counts cases of any length, the failing one is freed from both sides.
  void drop_outer_cases() {
    constexpr int longest_case = 32;
    const WordPlace count{0, 0};
    for (const bool from_end : {true, false}) {
      for (int length = 1; length <= std::min(longest_case, best().height() - 2); ++length) {
        const std::int64_t cases = best().number(count).value_or(0);
        if (best().width(0) != 1 || cases < 2 || cases > (best().height() - 1) / 2) return;
        const bool dropped = shrinker_.attempt([&](TextModel& text) {
          Stretch{from_end ? text.height() - length : 1, length}.erase_from(text.lines);
          text.lower(count, 1);
        });
        if (dropped) length = 0;
      }
    }
  }

  void cut_uncounted() {
    shrinker_.drop_items(&TextModel::lines);
    for (int line = 0; line < best().height() && !shrinker_.has_stopped(); ++line) {
      shrinker_.cut_stretches(
          [line](const TextModel& text) { return text.width(line); },
          [line](TextModel& text, Stretch words) { words.erase_from(text.lines[line]); });
    }
  }

  /// Digits may be a string too, unless they have a sign.
  void cut_letters(WordPlace place) {
    if (best().number(place).value_or(0) < 0) return;
    const auto word = [place](auto& text) -> auto& { return text.lines[place.line][place.word]; };
    shrinker_.cut_stretches(
        [&](const TextModel& text) { return word(text).size() > 1 ? word(text).size() : 0; },
        [&](TextModel& text, Stretch letters) { letters.erase_from(word(text)); });
  }

  /// Towards 0, by ever smaller steps.
  void lower_number(WordPlace place) {
    const auto value = [&] { return best().number(place).value_or(0); };
    const auto lower = [&](std::int64_t by) {
      return shrinker_.attempt([&](TextModel& text) { text.lower(place, by); });
    };
    if (value() == 0 || lower(value()) || (value() > 1 && lower(value() - 1))) return;
    for (std::int64_t step = value() / 2; step != 0; step /= 2) lower(step);
  }

  Shrinker<TextModel> shrinker_;
};

}  // namespace

void shrink_text(std::string_view input, const Offer& offer) {
  TextShrinker(TextModel::of(input), offer).run();
}

}  // namespace gridroute::judge
