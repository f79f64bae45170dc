#include "picture/canvas/text_page.hpp"

#include <algorithm>

#include <utf8.h>

#include "base/layers.hpp"

namespace gridroute::picture {
namespace {

std::string ansi_switch(std::string_view colour) {
  return concat("\x1b[0", colour.empty() ? "" : ";", colour, 'm');
}

std::ptrdiff_t characters_in(std::string_view text) {
  return utf8::unchecked::distance(text.begin(), text.end());
}

}  // namespace

int usable_width(const TextOptions& options) { return std::clamp(options.width, 2, 1000); }

std::string TextPage::text(const TextOptions& options, std::vector<std::string> notes) const {
  std::string text;
  for (int row = 0; row < shape_.rows; ++row) {
    std::string_view colour;
    for (int col = 0; col < shape_.cols; ++col) {
      const Symbol& symbol = symbols_[shape_.index_of({row, col})];
      if (options.colour && symbol.colour != colour) text += ansi_switch(colour = symbol.colour);
      text += symbol.glyph;
    }
    if (!colour.empty()) text += ansi_switch({});
    while (text.ends_with(' ')) text.pop_back();
    text += '\n';
  }
  text.erase(0, text.find_first_not_of('\n'));
  while (text.ends_with("\n\n")) text.pop_back();
  return options.legend ? text + legend(options, std::move(notes)) : text;
}

std::string TextPage::legend(const TextOptions& options, std::vector<std::string> notes) const {
  std::vector<Symbol> named;
  for (const Symbol& symbol : symbols_) {
    if (symbol.name.empty() || std::ranges::count(named, symbol.name, &Symbol::name) > 0) continue;
    named.push_back(symbol);
  }
  for (const Symbol& end : {goal_symbol, start_symbol}) {
    std::ranges::stable_partition(named, [&](const Symbol& one) { return one.name == end.name; });
  }
  std::vector<std::string> entries;
  entries.reserve(named.size() + notes.size());
  for (const Symbol& symbol : named) entries.push_back(concat(symbol.glyph, ' ', symbol.name));
  std::ranges::move(notes, std::back_inserter(entries));
  std::string lines;
  std::ptrdiff_t used = 0;
  for (const std::string& entry : entries) {
    const bool fits = used + 3 + characters_in(entry) <= usable_width(options);
    if (used > 0) lines += fits ? "   " : "\n";
    used = (used > 0 && fits ? used + 3 : 0) + characters_in(entry);
    lines += entry;
  }
  return lines.empty() ? lines : lines + '\n';
}

}  // namespace gridroute::picture
