// Tests and the plain searches see every layer.
#pragma once

#include "base/layers.hpp"

namespace gridroute::test {

using namespace judge;

}  // namespace gridroute::test
