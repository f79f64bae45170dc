#pragma once

#include <span>
#include <string>
#include <string_view>

namespace gridroute {

/// "; did you mean 'a' or 'b'?" with the `names` most like `wanted`; empty if none is close.
std::string did_you_mean(std::span<const std::string> names, std::string_view wanted);

}  // namespace gridroute
