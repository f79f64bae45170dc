#include "base/exponential.hpp"

#include <cmath>

#include "support/fixtures.hpp"

namespace gridroute::test {

TEST(Exponential, AgreesWithTheLibrary) {
  for (int step = 0; step <= 70'000; ++step) {
    const double x = step / 100.0;
    ASSERT_NEAR(exponential(x) / std::exp(x), 1, 1e-14) << x;
  }
}

}  // namespace gridroute::test
