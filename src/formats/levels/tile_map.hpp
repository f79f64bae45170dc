// A map of the Tiled editor, as its two formats describe it alike.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/legend/painter.hpp"

namespace gridroute::formats {

/// Tile ids row by row, with their flags of flipping. 0 is an empty tile.
using Tiles = std::vector<std::uint32_t>;

/// It points into the parsed file.
struct TileMap {
  /// A rectangle of tiles: a whole layer, or a piece of one in an infinite map.
  struct Chunk {
    std::int64_t x;
    std::int64_t y;
    std::int64_t width;
    std::int64_t height;
    /// Takes the number of tiles that there should be. Throws `InputError`.
    std::function<Tiles(std::size_t)> decode;
  };

  struct Layer {
    enum class Kind : std::uint8_t { tiles, objects, image };

    Kind kind = Kind::tiles;
    std::string_view name{};
    /// Those of the groups that hold it, the outermost first.
    std::vector<std::string_view> groups{};
    /// Whether it is drawn away from its place in the grid.
    bool is_shifted = false;
    std::vector<Chunk> chunks{};

    /// Makes this what the layers in a group of its name begin as.
    void enter_group();
  };

  void add(Layer layer);

  std::string_view orientation;
  /// For hexagons: "x" if columns are shifted, and "even" if the even lines are.
  std::string_view stagger_axis;
  std::string_view stagger_index;
  /// From the bottom up.
  std::vector<Layer> layers{};
};

/// Stacks the layers or groups that are `chosen`, or else all, and gives each cell its meaning.
Map paint_tile_map(const Source& source, const TileMap& map, const Meanings& meanings,
                   std::span<const std::string> chosen);

Map read_tmx(const Source& source, const Meanings& meanings, std::span<const std::string> chosen);
Map read_tmj(const Source& source, const Meanings& meanings, std::span<const std::string> chosen);

}  // namespace gridroute::formats
