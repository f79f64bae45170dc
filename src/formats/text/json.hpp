#pragma once

#include <cstddef>

#include <nlohmann/json.hpp>

#include "formats/text/source.hpp"

namespace gridroute::formats {

using Json = nlohmann::json;

/// Parses a level file whole. It may have comments.
Json parse_json(const Source& source);

bool is_json(const Source& source);

/// `position` is that of the first byte at fault, counted from 1.
[[noreturn]] void fail_for_json_syntax(const Source& source, std::size_t position);

}  // namespace gridroute::formats
