#include "index/zones/face_index.hpp"

#include <algorithm>
#include <tuple>

#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

FaceIndex::View view_by_scan(std::span<const Face> faces, int line, int level) {
  FaceIndex::View view;
  for (const Face& face : faces) {
    if (line < face.first_line || line > face.last_line) continue;
    ++(face.level < level ? view.below : view.at_or_above);
    if (face.level < level) view.next_level = std::max(view.next_level, face.level);
  }
  return view;
}

}  // namespace

TEST(FaceIndex, SeesWhatAScanDoes) {
  const auto parts = [](FaceIndex::View view) {
    return std::tuple(view.next_level, view.below, view.at_or_above);
  };
  Random random(10);
  for (int i = 0; i < cases(1000); ++i) {
    const int side = 1 << random.between(0, 11);
    const int longest = random.between(0, side);
    std::vector<Face> faces(random.between(0, 1 << random.between(0, 10)));
    for (Face& face : faces) {
      const int first = random.between(-side, side);
      face = {random.between(-side, side), first, first + random.between(0, longest), 0};
    }
    const FaceIndex index(faces);
    for (int ray = 0; ray < 100; ++ray) {
      const int line = random.between(-side - 1, side + longest + 1);
      const int level = random.between(-side, side + 1);
      ASSERT_EQ(parts(index.view(line, level)), parts(view_by_scan(faces, line, level))) << i;
    }
  }
}

}  // namespace gridroute::test
