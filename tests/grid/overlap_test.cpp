#include "support/fixtures.hpp"

namespace gridroute::test {
namespace {

std::string overlapped_by(const Zone::Area& area, Units units = Units::cells) {
  const Grid grid({.shape = {3, 5}, .frame = Frame{{0, 0}, 0.1}});
  return drawing_of(grid.with_zones({{area, "", units}}));
}

}  // namespace

TEST(Overlap, AThinPolygonCannotLeak) {
  EXPECT_EQ(overlapped_by(Polygon{{{-1, 1.2}, {-1, 1.3}, {3, 1.3}}}), ".#...\n.#...\n.#...\n");
  EXPECT_EQ(overlapped_by(Polygon{{{0, 0}, {2, 4}, {0, 0}}}), "##...\n.###.\n...##\n");
}

TEST(Overlap, TouchingACellIsNotOverlappingIt) {
  EXPECT_EQ(overlapped_by(Polygon{{{0.5, 0.5}, {0.5, 2.5}, {1.5, 2.5}, {1.5, 0.5}}}),
            ".....\n.##..\n.....\n");
  EXPECT_EQ(overlapped_by(Polygon{{{0, 0}, {2, 2}, {2, 0}}}), "#....\n##...\n###..\n");
  EXPECT_EQ(overlapped_by(Rect{0.1, 0, 0.3, 0.1}, Units::world), ".....\n.....\n.##..\n");
  EXPECT_EQ(overlapped_by(Circle{0.1, 0.1, 0.1}, Units::world), ".....\n##...\n##...\n");
}

TEST(Overlap, HolesStayFreeAndPartsAddUp) {
  const Polygon framed{{{-9, -9}, {-9, 9}, {9, 9}, {9, -9}},
                       {{{0.5, 0.5}, {0.5, 3.5}, {1.5, 3.5}, {1.5, 0.5}}}};
  EXPECT_EQ(overlapped_by(framed), "#####\n#...#\n#####\n");
  EXPECT_EQ(overlapped_by(MultiPolygon{{framed, Polygon{{{0, 0}, {1, 1}, {1, 0}}}}}),
            "#####\n##..#\n#####\n");
}

TEST(Overlap, WorldShapesBlockAllThatTheyOverlap) {
  EXPECT_EQ(overlapped_by(Diamond{0.25, 0.15, 0.06}, Units::world), "..#..\n.###.\n..#..\n");
  EXPECT_EQ(overlapped_by(Square{0.25, 0.15, 0.06}, Units::world), ".###.\n.###.\n.###.\n");
}

TEST(Overlap, AMaskIsSampledAtCellCentres) {
  EXPECT_EQ(overlapped_by(Mask{{2, 2}, {{0.1, 0}, 0.2}, {{0, 0, 0}, {1, 1, 1}}}),
            ".##..\n...##\n...##\n");
}

}  // namespace gridroute::test
