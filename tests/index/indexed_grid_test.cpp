#include "index/indexed_grid.hpp"

#include <string_view>
#include <vector>

#include "index/open_blocks.hpp"
#include "index/tiles.hpp"
#include "planner/facade/grid_data.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

std::vector<std::string_view> index_names(const Grid& grid) {
  std::vector<std::string_view> names;
  for (const IndexInfo& index : grid.indexes()) names.push_back(index.name);
  return names;
}

/// All that the patchable indexes hold. Asking builds them.
std::vector<Word> contents_of(const IndexedGrid& grid) {
  std::vector<Word> words;
  for (const BitGrid* cells : {&grid.free_before_clearance(), &grid.free(), &grid.free_columns()}) {
    words.insert(words.end(), cells->words().begin(), cells->words().end());
  }
  for (std::size_t tile = 0; tile < grid.tiles().size(); ++tile)
    words.push_back(grid.tiles()[tile]);
  for (int row = 0; row < grid.shape.rows; ++row) {
    for (int col = 0; col < grid.shape.cols; col += word_bits) {
      words.push_back(Word{grid.open_blocks().contain({row, col})});
    }
  }
  return words;
}

CellChanges changes_near_one_cell(Random& random, const Grid& grid) {
  const Cell centre = random_cell(random, grid.shape());
  CellChanges changes;
  for (int i = random.between(1, 6); i > 0; --i) {
    const Cell cell = centre + Offset{random.between(-2, 2), random.between(-2, 2)};
    if (!grid.shape().contains(cell)) continue;
    const bool may_open = !grid.data().costs || grid.data().costs->passable()[cell];
    (may_open && random.chance(50) ? changes.free : changes.blocked).push_back(cell);
  }
  return changes;
}

}  // namespace

TEST(IndexedGrid, ListsWhatItHasBuiltAndCanDropIt) {
  const Grid grid = Grid(Shape{640, 640}).with_zones({{Diamond{320, 320, 100}}});
  EXPECT_THAT(grid.indexes(), testing::IsEmpty());
  grid.prepare({.moves = Moves::eight});
  EXPECT_THAT(index_names(grid),
              testing::IsSupersetOf({"regions", "hierarchy of corners for 8 moves"}));
  EXPECT_NEAR(grid.indexes().at(0).bytes, 640.0 * 640 / 8, 6000);

  const Grid bare = grid.without_indexes();
  EXPECT_THAT(bare.indexes(), testing::IsEmpty());
  EXPECT_TRUE(is_best(bare.path({320, 0}, {320, 639}), grid, {320, 0}, {320, 639}));
}

TEST(IndexedGrid, PatchedIndexesAreThoseOfAFreshGrid) {
  Random random(31);
  int patched = 0;
  for (int i = 0; i < cases(300); ++i) {
    const Shape shape{random.between(100, 200), random.between(130, 330)};
    Grid grid = i % 5 == 0 ? random_cost_grid(random, shape) : Grid(shape);
    for (int zones = random.between(0, 3); zones > 0; --zones) {
      grid = grid.with_zones({random_zone(random, shape)});
    }
    grid = grid.with_clearance(random.chance(30) ? 0 : random.between(1, 40) / 2.0);
    for (int edit = 0; edit < 5; ++edit) {
      grid = grid.with_cells(changes_near_one_cell(random, grid));
      patched += grid.indexes().empty() ? 0 : 1;
      ASSERT_EQ(contents_of(grid.data()), contents_of(grid.without_indexes().data())) << i;
    }
  }
  EXPECT_GT(patched, 2 * cases(300));
}

TEST(IndexedGrid, AnEditKeepsOnlyWhatCanBePatchedAndWasUsed) {
  const Grid grid = Grid(Shape{99, 99}).with_cells({.blocked = {{50, 50}}});
  grid.data().free_columns();
  grid.data().runs();
  const Grid once = grid.with_cells({.blocked = {{7, 7}}});
  EXPECT_THAT(index_names(once), ElementsAre("transpose"));
  EXPECT_THAT(once.with_cells({.blocked = {{8, 8}}}).indexes(), testing::IsEmpty());
}

}  // namespace gridroute::test
