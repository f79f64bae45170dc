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

TEST(Overlap, AShapeOfNoWidthOnAnEdgeBlocksTheCellsThatHoldThatEdge) {
  EXPECT_EQ(overlapped_by(Rect{0.2, -1, 0.2, 1}, Units::world), "..#..\n..#..\n..#..\n");
  EXPECT_EQ(overlapped_by(Rect{0.1, 0.1, 0.3, 0.1}, Units::world), ".....\n.##..\n.....\n");
  EXPECT_EQ(overlapped_by(Square{0.3, 0.2, 0}, Units::world), "...#.\n.....\n.....\n");
  EXPECT_EQ(overlapped_by(Circle{0.3, 0.2, 0}, Units::world), "...#.\n.....\n.....\n");
  const Polygon bent_line{{{2.5, 0.5}, {0.5, 0.5}, {0.5, 3.5}, {0.5, 0.5}}};
  EXPECT_EQ(overlapped_by(bent_line), ".###.\n.#...\n.#...\n");
  const Polygon box_with_a_spike{{{1.5, -0.5}, {1.5, 3.5}, {1.5, 0.5}, {2.5, 0.5}, {2.5, -0.5}}};
  EXPECT_EQ(overlapped_by(box_with_a_spike), ".....\n.###.\n#....\n");
}

TEST(Overlap, AMapFarFromItsOriginHasTheSameCells) {
  const auto drawing_at = [](double east, double north) {
    const Grid grid({.shape = {12, 12}, .frame = Frame{{east, north}, 0.1}});
    std::string drawings;
    for (int tenths = 2; tenths < 8; ++tenths) {
      const double x = east + tenths / 10.0;
      const double y = north + tenths / 10.0;
      for (const Zone::Area& area : std::initializer_list<Zone::Area>{
               Rect{x, y, x + 0.4, y + 0.4}, Rect{x, y, x, y + 0.3}, Circle{x, y, 0.2},
               Square{x + 0.05, y + 0.05, 0.15}, Diamond{x, y, 0.2}}) {
        drawings += drawing_of(grid.with_zones({{area, "", Units::world}}));
      }
      drawings += concat(grid.cell_at({x, y}));
    }
    return drawings;
  };
  EXPECT_EQ(drawing_at(500'000, 5'000'000), drawing_at(0, 0));
  EXPECT_EQ(drawing_at(-20'037'508.3, 9'999'999.7), drawing_at(0, 0));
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
