// Reads Tiled's JSON.
#include <utility>

#include "formats/levels/tile_data.hpp"
#include "formats/text/json.hpp"

namespace gridroute::formats {
namespace {

/// Null if `object` has none, or is no object.
const Json& json_member(const Json& object, const char* name) {
  static const Json none;
  const auto found = object.find(name);
  return found == object.end() ? none : *found;
}

std::string_view json_text(const Json& object, const char* name) {
  const Json& value = json_member(object, name);
  return value.is_string() ? value.get_ref<const std::string&>() : std::string_view();
}

std::int64_t json_integer(const Json& object, const char* name) {
  const Json& value = json_member(object, name);
  if (!value.is_number_integer())
    reject("the ", name, " of a layer or a chunk must be a whole number");
  return value.get<std::int64_t>();
}

Tiles json_tiles(const Json& layer, const Json& holder, std::size_t count) {
  const Json& data = json_member(holder, "data");
  if (data.is_string())
    return decode_tiles(json_text(holder, "data"), "base64", json_text(layer, "compression"),
                        count);
  Tiles tiles;
  for (const Json& tile : data) {
    const bool is_id =
        tile.is_number_unsigned() && std::in_range<std::uint32_t>(tile.get<std::uint64_t>());
    if (!is_id)
      reject(tile.is_number() ? tile.dump() : concat("a JSON ", tile.type_name()),
             " is no tile id");
    tiles.push_back(tile.get<std::uint32_t>());
  }
  return tiles;
}

std::vector<TileMap::Chunk> json_chunks(const Json& layer) {
  std::vector<TileMap::Chunk> chunks;
  const auto add = [&](std::int64_t x, std::int64_t y, const Json& holder) {
    chunks.push_back({x, y, json_integer(holder, "width"), json_integer(holder, "height"),
                      [&](std::size_t count) { return json_tiles(layer, holder, count); }});
  };
  if (!layer.contains("chunks")) add(0, 0, layer);
  for (const Json& chunk : json_member(layer, "chunks"))
    add(json_integer(chunk, "x"), json_integer(chunk, "y"), chunk);
  return chunks;
}

/// `group` has what the layers inherit.
void add_json_layers(const Json& parent, const TileMap::Layer& group, TileMap& map) {
  using enum TileMap::Layer::Kind;
  for (const Json& node : json_member(parent, "layers")) {
    const auto is_set = [&](const char* name) {
      return json_member(node, name).is_number() && json_member(node, name) != 0;
    };
    const std::string_view type = json_text(node, "type");
    TileMap::Layer layer = group;
    layer.name = json_text(node, "name");
    layer.is_shifted = group.is_shifted || is_set("offsetx") || is_set("offsety");
    if (type == "group") {
      layer.enter_group();
      add_json_layers(node, layer, map);
      continue;
    }
    if (node.contains("data") || node.contains("chunks") || type == "tilelayer") {
      layer.chunks = json_chunks(node);
    } else {
      layer.kind = json_member(node, "objects").empty() ? image : objects;
    }
    map.add(std::move(layer));
  }
}

}  // namespace

Map read_tmj(const Source& source, const Meanings& meanings, std::span<const std::string> chosen) {
  const Json whole = parse_json(source);
  TileMap map{json_text(whole, "orientation"), json_text(whole, "staggeraxis"),
              json_text(whole, "staggerindex")};
  source.blame([&] { add_json_layers(whole, {}, map); });
  return paint_tile_map(source, map, meanings, chosen);
}

}  // namespace gridroute::formats
