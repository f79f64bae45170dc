#include "formats/levels/tile_map.hpp"

#include <algorithm>

#include "formats/limits.hpp"
#include "formats/rasters/number_grid.hpp"
#include "formats/size_checks.hpp"
#include "formats/text/remarks.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

using TileLayer = TileMap::Layer;
using TileLayers = std::vector<const TileLayer*>;

/// The four highest bits say how a tile is flipped and turned.
constexpr std::uint32_t tile_id_bits = 0x0FFF'FFFF;

bool answers_to(const TileLayer& layer, const std::string& name) {
  return layer.name == name || std::ranges::count(layer.groups, name) > 0;
}

std::string listed_layers(const TileLayers& layers) {
  constexpr std::size_t most_listed = 10;
  std::vector<std::string> names;
  for (const TileLayer* layer : layers) names.emplace_back(layer->name);
  return listed_in_quotes(std::move(names), most_listed);
}

/// Those of the stack that were asked for.
TileLayers choose_layers(const Source& source, const TileLayers& stack,
                         std::span<const std::string> chosen) {
  TileLayers layers = stack;
  std::erase_if(layers, [&](const TileLayer* layer) {
    return !chosen.empty() && std::ranges::none_of(chosen, [&](const std::string& name) {
      return answers_to(*layer, name);
    });
  });
  for (const std::string& name : chosen) {
    if (std::ranges::any_of(layers,
                            [&](const TileLayer* layer) { return answers_to(*layer, name); }))
      continue;
    source.fail(Code::bad_value, about(OptionName::layer), "has no layer of tiles called ",
                quoted_fact("value", name), "; it has ", listed_layers(stack));
  }
  return layers;
}

/// The tiles that the grid covers. It takes in the editor's 0,0, so that cells keep their numbers
/// if they can, and all layers, so that each gives the same shape.
struct TileBounds {
  std::int64_t left = 0;
  std::int64_t top = 0;
  Shape shape;
};

TileBounds bounds_of(const Source& source, const TileLayers& layers) {
  TileBounds bounds;
  std::int64_t right = 0;
  std::int64_t bottom = 0;
  for (const TileLayer* layer : layers) {
    for (const auto& [x, y, width, height, decode] : layer->chunks) {
      if (width < 1 || height < 1 || std::max({x, y, width, height}) > max_tiles ||
          std::min(x, y) < -max_tiles) {
        source.fail("the layer ", quote(layer->name), " cannot be ", width, " by ", height,
                    " tiles at ", x, ',', y);
      }
      bounds.left = std::min(bounds.left, x);
      bounds.top = std::min(bounds.top, y);
      right = std::max(right, x + width);
      bottom = std::max(bottom, y + height);
    }
  }
  const std::int64_t rows = bottom - bounds.top;
  const std::int64_t cols = right - bounds.left;
  if (rows == 0) source.fail("has no tiles");
  if (rows * cols > max_tiles)
    source.fail("a map of ", rows, 'x', cols, " is ", past_limit(max_tiles), " tiles");
  bounds.shape = checked_shape(source, static_cast<double>(rows), static_cast<double>(cols));
  return bounds;
}

/// The tile that decides each cell: one that blocks, on any layer, or else the topmost.
Buffer<std::uint32_t> stacked(const Source& source, const TileLayers& layers,
                              const TileBounds& bounds, const Painter& painter) {
  Buffer<std::uint32_t> cells(bounds.shape.area());
  const auto lay = [&](const TileMap::Chunk& chunk, const Tiles& tiles) {
    const std::uint32_t* tile = tiles.data();
    for (std::int64_t row = chunk.y - bounds.top; tile != tiles.data() + tiles.size(); ++row) {
      const std::size_t first = (row * bounds.shape.cols) + chunk.x - bounds.left;
      for (std::uint32_t& cell : cells.span().subspan(first, chunk.width)) {
        const std::uint32_t id = *tile++ & tile_id_bits;
        if (id != 0 && (cell == 0 || !painter.blocks(cell))) cell = id;
      }
    }
  };
  std::int64_t total = 0;
  for (const TileLayer* layer : layers) {
    for (const TileMap::Chunk& chunk : layer->chunks) {
      total += chunk.width * chunk.height;
      if (total > max_tiles) source.fail("its layers are ", past_limit(max_tiles), " tiles");
      const std::size_t count = chunk.width * chunk.height;
      try {
        const Tiles tiles = chunk.decode(count);
        if (tiles.size() != count)
          reject("it should hold ", count, " tiles, but has ", tiles.size());
        lay(chunk, tiles);
      } catch (const InputError& error) {
        source.fail("the layer ", quote(layer->name), ": ", error.diagnostic());
      }
    }
  }
  return cells;
}

/// The editor counts its lines from its own 0, which an infinite map may have moved.
Hex hex_layout_of(const TileMap& map, const TileBounds& bounds) {
  const bool in_columns = map.stagger_axis == "x";
  const bool shifts_even =
      (map.stagger_index == "even") == ((in_columns ? bounds.left : bounds.top) % 2 == 0);
  if (in_columns) return shifts_even ? Hex::even_q : Hex::odd_q;
  return shifts_even ? Hex::even_r : Hex::odd_r;
}

void remark_on_layers(const TileMap& map, const TileLayers& layers, bool were_chosen,
                      Remarks& remarks) {
  TileLayers objects;
  for (const TileLayer& layer : map.layers) {
    if (layer.kind == TileLayer::Kind::objects) objects.push_back(&layer);
    if (std::ranges::binary_search(layers, &layer)) continue;
    remarks.skip(concat(layer.kind == TileLayer::Kind::objects ? "the objects of " : "",
                        "the layer ", quote(layer.name)));
  }
  const auto is_shifted = [](const TileLayer* layer) { return layer->is_shifted; };
  if (const auto shifted = std::ranges::find_if(layers, is_shifted); shifted != layers.end())
    remarks.warn("the layer ", quote((*shifted)->name), " is read without its offset");
  if (were_chosen) return;
  if (layers.size() > 1) {
    remarks.warn("the layers ", listed_layers(layers),
                 " are stacked, and a wall on any of them blocks; name those that count with ",
                 OptionName::layer);
  }
  if (objects.empty()) return;
  const bool can_confirm = layers.size() == 1 && !layers[0]->name.empty();
  remarks.warn("only tiles are read, so the objects of ", listed_layers(objects), " block nothing",
               can_confirm
                   ? diagnose("; confirm that with ", setting(OptionName::layer, layers[0]->name))
                   : Diagnostic());
}

}  // namespace

void TileMap::Layer::enter_group() {
  if (groups.size() == max_nesting) reject("its groups are ", past_limit(max_nesting), " levels");
  groups.push_back(name);
}

void TileMap::add(Layer layer) {
  if (layers.size() == max_layers) reject("is ", past_limit(max_layers), " layers");
  layers.push_back(std::move(layer));
}

Map paint_tile_map(const Source& source, const TileMap& map, const Meanings& meanings,
                   std::span<const std::string> chosen) {
  TileLayers stack;
  for (const TileLayer& layer : map.layers) {
    if (layer.kind == TileLayer::Kind::tiles) stack.push_back(&layer);
  }
  if (stack.empty()) source.fail("has no layer of tiles");
  const TileLayers layers = choose_layers(source, stack, chosen);
  const TileBounds bounds = bounds_of(source, stack);
  Painter painter(source, bounds.shape, meanings, Painter::Holds::numbers);
  const Buffer<std::uint32_t> cells = stacked(source, layers, bounds, painter);
  for (int row = 0; row < bounds.shape.rows; ++row) {
    for (int col = 0; col < bounds.shape.cols; ++col)
      painter.number({row, col}, cells[bounds.shape.index_of({row, col})]);
  }

  Remarks remarks(source);
  remark_on_layers(map, layers, !chosen.empty(), remarks);
  if (map.orientation == "staggered")
    remarks.warn("is staggered, but its tiles are read as squares, with other neighbours");
  if (bounds.left < 0 || bounds.top < 0)
    remarks.warn("cell 0,0 is the editor's tile at x ", bounds.left, ", y ", bounds.top);
  if (meanings.legend.empty() && std::ranges::count(cells.span(), 0U) == 0) {
    remarks.warn("every cell has a tile, and so is a wall; say which tiles are free, as in ",
                 setting(OptionName::legend, concat(cells[0], "=free")));
  }
  Map result = painter.legend_gives_costs() ? finish_numbers(source, std::move(painter), meanings)
                                            : std::move(painter).finish();
  if (map.orientation == "hexagonal") result.hex = hex_layout_of(map, bounds);
  return remarks.added_to(std::move(result));
}

}  // namespace gridroute::formats
