// The ways in which Tiled writes a chunk's tiles as text. Each call throws `InputError`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "formats/levels/tile_map.hpp"

namespace gridroute::formats {

std::uint32_t parse_tile(std::string_view text);

/// `encoding` is "csv" or "base64", and `compression` is empty, "zlib" or "gzip". No more is
/// unpacked than `count` tiles need.
Tiles decode_tiles(std::string_view text, std::string_view encoding, std::string_view compression,
                   std::size_t count);

}  // namespace gridroute::formats
