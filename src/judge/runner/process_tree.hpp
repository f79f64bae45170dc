// The processes below this one, as Linux's /proc shows them. Elsewhere there seem to be none.
#pragma once

#include <cstdint>
#include <vector>

#include <sys/types.h>

#include "base/layers.hpp"

namespace gridroute::judge {

struct Usage {
  /// Of the processor, in user and kernel mode.
  double seconds = 0;
  /// Resident in memory.
  std::int64_t bytes = 0;
};

/// The direct children of `parent`, whichever of its threads started them.
std::vector<pid_t> children_of(pid_t parent);

/// What all the descendants of `parent` use together, now. A page that they share counts once.
Usage usage_below(pid_t parent);

/// Whether a thread of any descendant is running, or is ready to and only waits for a processor.
bool is_working_below(pid_t parent);

}  // namespace gridroute::judge
