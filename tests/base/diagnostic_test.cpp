#include "gridroute/diagnostic.hpp"

#include "support/fixtures.hpp"

namespace gridroute::test {

TEST(Diagnostic, EachFrontSpellsTheOptionsAndUsersTextStaysAsItIs) {
  const Diagnostic inner =
      diagnose(Code::wrong_units, "drop ", OptionName::world, " or ", OptionName::bend_cost);
  const Diagnostic outer =
      diagnose(Code::malformed_file, fact("file", "a --world.csv"), ": ", inner, '.');
  const auto shout = [](OptionName option) { return concat(option_info(option).name, '!'); };
  EXPECT_EQ(outer.message(shout), "a --world.csv: drop world! or bend_cost!.");
  EXPECT_EQ(outer.message(), "a --world.csv: drop the option 'world' or the option 'bend cost'.");
  EXPECT_EQ(outer.code(), Code::wrong_units);
  EXPECT_EQ(std::get<std::string>(*outer.fact("file")), "a --world.csv");
  EXPECT_EQ(std::get<std::string>(*outer.fact("option")), "world");
  EXPECT_EQ(outer.fact("line"), nullptr);
}

TEST(Diagnostic, AnErrorKeepsItsCodeAndFactsThroughABatch) {
  try {
    Grid(Shape{3, 3}).paths(std::vector<Query>{{{0, 0}, {1, 1}}, {{0, 0}, {3, 7}}});
    FAIL();
  } catch (const InputError& error) {
    const Diagnostic& why = error.diagnostic();
    EXPECT_EQ(why.message(), error.what());
    EXPECT_EQ(name_of(why.code()), "outside_grid");
    EXPECT_EQ(std::get<std::int64_t>(*why.fact("query")), 1);
    EXPECT_EQ(std::get<Cell>(*why.fact("cell")), (Cell{3, 7}));
    EXPECT_EQ(std::get<Shape>(*why.fact("shape")), (Shape{3, 3}));
  }
}

TEST(Options, TheTableIsInTheOrderOfTheNames) {
  for (const OptionInfo& info : option_table()) EXPECT_EQ(&option_info(info.option), &info);
  EXPECT_EQ(word_for(Corners::one_side), "one-side");
  EXPECT_EQ(value_for<Minimize>("bends,cost"), Minimize::bends_then_cost);
  EXPECT_EQ(value_for<Minimize>("Cost"), std::nullopt);
}

}  // namespace gridroute::test
