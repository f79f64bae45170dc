#pragma once

#include <string>
#include <string_view>

#include "formats/earth/gdal.hpp"

namespace gridroute::formats {

/// Gives the reply of this thread's gridroute-geo, which is empty if that has died. The program is
/// the one that GRIDROUTE_GEO names, or else that beside the running one, or else that on the PATH.
std::string ask_helper(std::string_view request, Payload payload);

}  // namespace gridroute::formats
