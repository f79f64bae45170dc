// An input of an unknown format, as lines of words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/text.hpp"

namespace gridroute::judge {

/// Where a word is. Both count from 0.
struct WordPlace {
  int line;
  int word;
};

struct TextModel {
  std::vector<std::vector<std::string>> lines;

  static TextModel of(std::string_view input) {
    TextModel model;
    for (Lines all(input); const auto line = all.next();) {
      const std::vector<std::string_view> words = split(*line);
      model.lines.emplace_back(words.begin(), words.end());
    }
    return model;
  }

  std::string text() const {
    std::string text;
    for (const auto& line : lines) {
      for (const std::string& word : line)
        text.append(&word == line.data() ? "" : " ").append(word);
      text += '\n';
    }
    return text;
  }

  int height() const { return static_cast<int>(lines.size()); }
  int width(int line) const { return line < height() ? static_cast<int>(lines[line].size()) : 0; }
  /// Of a line that is one word, and otherwise 0.
  int letters(int line) const {
    return width(line) == 1 ? static_cast<int>(lines[line][0].size()) : 0;
  }

  std::optional<std::int64_t> number(WordPlace place) const {
    return place.word < width(place.line) ? to_integer(lines[place.line][place.word])
                                          : std::nullopt;
  }
  void lower(WordPlace place, std::int64_t by) {
    lines[place.line][place.word] = concat(number(place).value_or(0) - by);
  }
};

}  // namespace gridroute::judge
