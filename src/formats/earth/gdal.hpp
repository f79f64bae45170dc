// Asks GDAL and PROJ for what they alone do: through the `GeoService` that a front has set, or else
// through the program gridroute-geo, of which each thread starts one when it first asks.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/json.hpp"

namespace gridroute::formats {

/// The bytes that go with a request.
struct Payload {
  enum class Way : std::uint8_t { sent, wanted, both };

  template <class Item>
  Payload(std::span<Item> items, Way its_way)
      : bytes(reinterpret_cast<char*>(items.data()), items.size_bytes()), way(its_way) {}
  Payload() = default;

  std::span<char> bytes;
  Way way = Way::sent;
};

/// Gives the reply. If GDAL refuses, it throws an `InputError` of `failure` and GDAL's words.
Json ask_gdal(std::string_view verb, Json fields, const Diagnostic& failure, Payload payload = {});
/// The same for a request about a file.
Json ask_gdal(std::string_view verb, Json fields, const Diagnostic& failure, std::string file);

/// Fails for a `wanted` layer that is not among `names`; or if none is wanted, for want of a
/// choice.
[[noreturn]] void fail_to_choose(const Source& source, const std::optional<std::string>& wanted,
                                 std::vector<std::string> names);

/// Has GDAL let go of the raster that it has open, when this ends.
struct RasterCloser {
  RasterCloser() = default;
  RasterCloser(const RasterCloser&) = delete;
  RasterCloser& operator=(const RasterCloser&) = delete;
  ~RasterCloser();
};

}  // namespace gridroute::formats
