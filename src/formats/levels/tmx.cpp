// Reads Tiled's XML with pugixml, which expands no entities and opens no other file.
#include <new>

#include <pugixml.hpp>

#include "formats/levels/tile_data.hpp"
#include "formats/size_checks.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

std::int64_t xml_integer(pugi::xml_node node, const char* name) {
  const std::string_view text = node.attribute(name).value();
  if (const auto number = to_integer(trimmed(text))) return *number;
  reject("the ", name, " of a <", node.name(), "> must be a whole number, not ", quote(text));
}

/// `holder` is the <data> itself or one of its <chunk>s.
Tiles xml_tiles(pugi::xml_node data, pugi::xml_node holder, std::size_t count) {
  if (const pugi::xml_attribute encoding = data.attribute("encoding")) {
    return decode_tiles(holder.text().get(), encoding.value(),
                        data.attribute("compression").value(), count);
  }
  Tiles tiles;
  for (const pugi::xml_node tile : holder.children("tile"))
    tiles.push_back(parse_tile(tile.attribute("gid").as_string("0")));
  return tiles;
}

std::vector<TileMap::Chunk> xml_chunks(pugi::xml_node layer, bool is_infinite) {
  const pugi::xml_node data = layer.child("data");
  std::vector<TileMap::Chunk> chunks;
  const auto add = [&](std::int64_t x, std::int64_t y, pugi::xml_node sized,
                       pugi::xml_node holder) {
    chunks.push_back({x, y, xml_integer(sized, "width"), xml_integer(sized, "height"),
                      [=](std::size_t count) { return xml_tiles(data, holder, count); }});
  };
  for (const pugi::xml_node chunk : data.children("chunk"))
    add(xml_integer(chunk, "x"), xml_integer(chunk, "y"), chunk, chunk);
  if (chunks.empty() && !is_infinite) add(0, 0, layer, data);
  return chunks;
}

/// `group` has what the layers inherit.
void add_xml_layers(pugi::xml_node parent, const TileMap::Layer& group, bool is_infinite,
                    TileMap& map) {
  using enum TileMap::Layer::Kind;
  for (const pugi::xml_node node : parent.children()) {
    const std::string_view tag = node.name();
    if (tag != "layer" && tag != "group" && tag != "objectgroup" && tag != "imagelayer") continue;
    TileMap::Layer layer = group;
    layer.name = node.attribute("name").value();
    layer.is_shifted = group.is_shifted || node.attribute("offsetx").as_double() != 0 ||
                       node.attribute("offsety").as_double() != 0;
    if (tag == "group") {
      layer.enter_group();
      add_xml_layers(node, layer, is_infinite, map);
      continue;
    }
    if (tag == "layer") layer.chunks = xml_chunks(node, is_infinite);
    if (tag != "layer") layer.kind = node.child("object").empty() ? image : objects;
    map.add(std::move(layer));
  }
}

}  // namespace

Map read_tmx(const Source& source, const Meanings& meanings, std::span<const std::string> chosen) {
  check_level_size(source);
  const std::string_view text = source.text();
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (!result) {
    source.fail_at(line_at(text, result.offset),
                   "this is no valid XML: ", lowered(result.description()));
  }
  const pugi::xml_node root = document.document_element();
  if (root.name() != std::string_view("map"))
    source.fail(Code::wrong_format, "is XML of ", quote(root.name()), ", and no Tiled map");
  TileMap map{root.attribute("orientation").value(), root.attribute("staggeraxis").value(),
              root.attribute("staggerindex").value()};
  source.blame([&] { add_xml_layers(root, {}, root.attribute("infinite").as_bool(), map); });
  return paint_tile_map(source, map, meanings, chosen);
}

}  // namespace gridroute::formats
