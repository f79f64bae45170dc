// What stands behind a public `InputFile`.
#pragma once

#include <utility>

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute {

struct InputFile::Data : formats::Source {
  using Source::Source;
  explicit Data(Source source) : Source(std::move(source)) {}
};

}  // namespace gridroute
