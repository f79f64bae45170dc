#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/layers.hpp"
#include "gridroute/picture.hpp"

namespace gridroute::picture {

/// A character of a drawing, with its ANSI colour and what the legend calls it; both may be empty.
struct Symbol {
  std::string_view glyph;
  std::string_view colour{};
  std::string_view name{};
};

inline constexpr Symbol start_symbol{"S", "1;32", "start"};
inline constexpr Symbol goal_symbol{"G", "1;35", "goal"};
inline constexpr std::string_view route_colour = "1;34";
inline constexpr std::string_view alert_colour = "1;31";

/// `options.width`, within what makes sense.
int usable_width(const TextOptions& options);

/// A rectangle of characters.
class TextPage {
 public:
  TextPage(Shape shape, Symbol ground) : shape_(shape), symbols_(shape.area(), ground) {}

  Symbol& operator[](Cell cell) { return symbols_[shape_.index_of(cell)]; }

  /// Without blank lines at either end. The legend names the symbols that appear, the ends first,
  /// then adds `notes`.
  std::string text(const TextOptions& options, std::vector<std::string> notes = {}) const;

 private:
  std::string legend(const TextOptions& options, std::vector<std::string> notes) const;

  Shape shape_;
  std::vector<Symbol> symbols_;
};

}  // namespace gridroute::picture
