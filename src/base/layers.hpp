// The layers of docs/architecture.md. Each has a namespace, and sees those below it without their
// names. One layer's names can never clash with another's in a binary.
#pragma once

#include "gridroute/wording.hpp"

// clang-format off
namespace gridroute {

namespace base    { using namespace wording; }
namespace grid    { using namespace base; }
namespace points  { using namespace base; }
namespace index   { using namespace grid; }
namespace search  { using namespace index; using namespace points; }
namespace planner { using namespace search; }
namespace explain { using namespace planner; }
namespace wires   { using namespace explain; }
namespace geo     { using namespace base; }
namespace formats { using namespace explain; }
namespace picture { using namespace formats; }
namespace judge   { using namespace picture; }

}  // namespace gridroute
// clang-format on
