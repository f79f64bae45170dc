#include "formats/levels/tile_data.hpp"

#include <algorithm>
#include <limits>
#include <new>
#include <vector>

#include <yaml-cpp/binary.h>
#include <zlib.h>

#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

using TileBytes = std::vector<unsigned char>;

constexpr std::size_t tile_size = 4;

TileBytes inflated(TileBytes packed, std::size_t size) {
  constexpr std::uint64_t best_compression = 1032;
  if (size > best_compression * packed.size()) reject("its data is too short for its tiles");
  TileBytes bytes(size);
  z_stream stream{};
  stream.next_in = packed.data();
  stream.avail_in = packed.size();
  stream.next_out = bytes.data();
  stream.avail_out = bytes.size();
  constexpr int zlib_or_gzip = MAX_WBITS + 32;
  if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc();
  const int status = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  if (status != Z_STREAM_END) reject("its compressed data is damaged, or holds too many tiles");
  bytes.resize(stream.total_out);
  return bytes;
}

Tiles tiles_in_csv(std::string_view text) {
  Tiles tiles;
  for (text = trimmed(text); !text.empty();) {
    const std::string_view field = text.substr(0, text.find(','));
    tiles.push_back(parse_tile(field));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
  }
  return tiles;
}

}  // namespace

std::uint32_t parse_tile(std::string_view text) {
  const std::optional<std::int64_t> id = to_integer(trimmed(text));
  if (!id || *id < 0 || *id > std::numeric_limits<std::uint32_t>::max())
    reject(quoted_fact("value", trimmed(text)), " is no tile id");
  return *id;
}

Tiles decode_tiles(std::string_view text, std::string_view encoding, std::string_view compression,
                   std::size_t count) {
  if (encoding == "csv") return tiles_in_csv(text);
  if (encoding != "base64") reject("the encoding ", quote(encoding), " is neither csv nor base64");
  if (!compression.empty() && compression != "zlib" && compression != "gzip") {
    reject(Code::wrong_format, "the compression ", quote(compression),
           " cannot be read; in the map's properties, choose zlib, gzip or CSV");
  }
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 128; });
  TileBytes bytes = is_ascii ? YAML::DecodeBase64(std::string(text)) : TileBytes();
  if (bytes.empty()) reject("its data is no base64");
  if (!compression.empty()) bytes = inflated(std::move(bytes), count * tile_size);
  if (bytes.size() % tile_size != 0) reject("its data ends within a tile");
  Tiles tiles(bytes.size() / tile_size);
  for (std::size_t at = 0; at < bytes.size(); ++at)
    tiles[at / tile_size] |= std::uint32_t{bytes[at]} << (8 * (at % tile_size));
  return tiles;
}

}  // namespace gridroute::formats
