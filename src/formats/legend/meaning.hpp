#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/layers.hpp"

namespace gridroute::formats {

/// What a cell of a file stands for.
struct Meaning {
  enum class Kind : std::uint8_t { wall, free, unknown, start, goal };

  Kind kind = Kind::free;
  double cost = 1;

  static Meaning costing(double cost) { return {Kind::free, cost}; }
  bool is_end() const { return kind == Kind::start || kind == Kind::goal; }
  bool blocks() const { return kind == Kind::wall || kind == Kind::unknown; }
};

/// Reads a kind's name, in any letter case, or a cost.
std::optional<Meaning> to_meaning(std::string_view text);
std::string text_of(Meaning meaning);

/// What a character means in a map that has no legend.
std::optional<Meaning> usual_meaning(char character);

}  // namespace gridroute::formats
