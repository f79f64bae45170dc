// What stands behind a public `InputFile`.
#pragma once

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute {

struct InputFile::Data : formats::Source {
  using Source::Source;
};

}  // namespace gridroute
