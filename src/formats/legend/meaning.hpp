#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/layers.hpp"

namespace gridroute::formats {

/// What a file's numbers are where no legend says otherwise.
enum class Numbers : std::uint8_t { walls, costs, heights };

/// What a cell of a file stands for.
struct Meaning {
  enum class Kind : std::uint8_t { wall, free, unknown, start, goal };

  static constexpr std::uint8_t every_exit = 0xFF;

  Kind kind = Kind::free;
  /// Or the height, where numbers are heights.
  double cost = 1;
  /// The `Headings::bits` in which a free cell may be left.
  std::uint8_t exits = every_exit;

  static Meaning costing(double cost) { return {Kind::free, cost}; }
  bool is_end() const { return kind == Kind::start || kind == Kind::goal; }
  bool blocks() const { return kind == Kind::wall || kind == Kind::unknown; }
};

/// Reads a kind's name, in any letter case, a cost, or "exit:" and headings or "none".
std::optional<Meaning> to_meaning(std::string_view text);
/// Whether `text` is an attempt at the last.
bool names_exits(std::string_view text);
std::string text_of(Meaning meaning);

/// What a character means in a map that has no legend.
std::optional<Meaning> usual_meaning(char character);

}  // namespace gridroute::formats
