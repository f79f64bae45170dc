// Arithmetic on a whole row of a block at once.
#pragma once

#include <type_traits>

#include "base/compiler.hpp"
#include "search/blocks/plain_line.hpp"

#ifdef GRIDROUTE_GNU
#include "search/blocks/vector_line.hpp"
#endif

namespace gridroute::search {

template <int lanes>
class VectorLine;

/// For the `lanes` that `run_with_lanes` gives.
template <int lanes>
using Line = std::conditional_t<lanes == 1, PlainLine, VectorLine<lanes>>;

}  // namespace gridroute::search
