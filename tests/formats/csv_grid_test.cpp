#include "reading.hpp"

namespace gridroute::test {

TEST(CsvGrid, ReadsEveryWayOfSavingIt) {
  for (const std::string_view text :
       {"1.5,0,nan\n4,5,6\n", "1,5;0;NaN\r\n4;5;6", "1,5\t0\tinf\n4\t5\t6\n",
        " 1.5  0 nan\n4 5 6 \n", "\"1.5\",\"0\",\"nan\"\n\n# note\n4, 5, 6,\n",
        "Costs, by cell\n\nV1,V2,V3\n1.5,0,nan\n4,5,6\n", "sep=;\n1.5;0;nan\n4;5;6\n",
        ",,,\n,1.5,0,nan\n,4,5,6\n,,,\n", ",0,1,2\n0,1.5,0,nan\n1,4,5,6\n",
        "\"\",\"a\",\"b\",\"c\"\n\"north\",1.5,0,nan\n\"south\",4,5,6\n",
        "Survey of 2024\n1.5 0 nan\n4 5 6\n"}) {
    EXPECT_EQ(costs_in(text), "1.5 0 x/4 5 6") << text;
  }
  EXPECT_EQ(costs_in("nan,inf\n1,2\n"), "x x/1 2");
  EXPECT_EQ(costs_in("1\n10\n"), "1/10");
}

TEST(CsvGrid, NeverTakesAnErrorValueForAComment) {
  for (const std::string value : {"#DIV/0!", "#N/A", "#NAME?", "#WERT!", "#####"}) {
    EXPECT_THAT(costs_fault("1,2\n" + value + ",4\n5,6\n"),
                HasSubstr("f:2: cell 1,0 holds '" + value));
    EXPECT_THAT(costs_fault(concat(value, ',', value, "\n5,6\n")), HasSubstr("f:1: cell 0,0"));
  }
  EXPECT_EQ(costs_in("#####\n#note\n### Notes\n1,2\n#3,4\n"), "1 2");
}

TEST(CsvGrid, NeverTakesDigitsForAHeader) {
  EXPECT_THAT(costs_fault("\"1,200\",\"3,400\"\n5,6\n"), HasSubstr("f:1: cell 0,0 holds '1,200'"));
  EXPECT_THAT(costs_fault("1 2\n3,4\n5,6\n"), HasSubstr("f:1: cell 0,0 holds '1 2'"));
}

TEST(CsvGrid, NeverGuessesBetweenDecimalsAndThousands) {
  EXPECT_THAT(costs_fault("950;1.200\n3;4\n"), HasSubstr("f:1: '1.200' may have decimals or"));
  EXPECT_THAT(costs_fault("3\t4\n950\t1,200\n"), HasSubstr("f:2: '1,200' may have decimals or"));
  for (const std::string_view text : {"950;1.2000\n3;4", "950;1,200\n3;4", "950\t1.200\n3\t4"}) {
    EXPECT_EQ(costs_in(text), "950 1.2/3 4") << text;
  }
  EXPECT_EQ(costs_in("1.200;2.5\n3;4"), "1.2 2.5/3 4");
  EXPECT_EQ(costs_in("1.200;2500\n3;4"), "1.2 2500/3 4");
  EXPECT_EQ(costs_in("1.200;2.500\n3.000;4.000"), "1.2 2.5/3 4");
}

TEST(CsvGrid, NamesTheCellOfAFault) {
  EXPECT_EQ(costs_fault("1,2\n3,-4\n"), "f: the cost of cell 1,1 is negative: -4");
  EXPECT_EQ(costs_fault("1,2\n3\n"), "f:2: this row has 1 cell, but the first has 2");
  EXPECT_EQ(costs_fault("1,2\n3,4,5\n"), "f:2: this row has 3 cells, but the first has 2");
  EXPECT_THAT(costs_fault("1,2,3\n4,-,6\n"), HasSubstr("f:2: cell 1,1 holds '-'"));
  EXPECT_THAT(costs_fault("?,?\n1,2\n"), HasSubstr("f:1: cell 0,0 holds '?'"));
  EXPECT_THAT(costs_fault("1,5;2\n1.234;3\n"), HasSubstr("f:2: the numbers '1.234' and '1,5'"));
  EXPECT_EQ(costs_fault("a,b\n"), "f: there are no numbers");
}

TEST(CsvGrid, WarnsOfWhatMayBeMeantOtherwise) {
  const auto warnings = [](std::string_view text) {
    return read_costs(Source("f", text)).warnings;
  };
  EXPECT_THAT(warnings("0,1,2\n5,5,5\n"), ElementsAre(HasSubstr("f:1: this row counts from 0")));
  EXPECT_THAT(warnings("1,1\n,\n5,5\n"),
              ElementsAre(HasSubstr("f:2: this row has only empty cells")));
  for (const std::string_view text : {"row,a\n0,5\n1,5\n2,5\n", "n a b\n1 5 5\n2 5 5\n3 5 5\n"}) {
    EXPECT_THAT(warnings(text), ElementsAre(HasSubstr("the first column counts the rows")));
  }
  EXPECT_THAT(warnings("a,b\n1,5\n2,5\n2,5\n"), ElementsAre());
  EXPECT_THAT(map_in("0,2\n3,0\n").warnings, ElementsAre(HasSubstr("to load_costs")));
  EXPECT_THAT(map_in("0,255\n255,0\n").warnings, ElementsAre());
}

TEST(CsvGrid, KeepsFloatsOnlyWhileTheyAreExact) {
  const auto is_narrow = [](std::string_view text) {
    return read_costs(Source("f", text)).grid.data().costs->values().index() == 0;
  };
  EXPECT_TRUE(is_narrow("1,2.5\nnan,3\n"));
  EXPECT_FALSE(is_narrow("1,2\n3,0.1\n"));
  EXPECT_EQ(costs_in("1,2\n0.1,1e100\n16777217,5\n"), "1 2/0.1 1e+100/16777217 5");
}

TEST(CsvGrid, NonZeroIsAWallAndNanIsUnknown) {
  EXPECT_EQ(walls_in("0,-1,0.0,1e-300\nFALSE,True,nan,0\n"), ".#.#\n.##.\n");
  EXPECT_EQ(walls_in("0,1,nan\n", {.unknown = Unknown::free}), ".#.\n");
  EXPECT_EQ(walls_in("0,1,nan\n", {.invert = true}), "#.#\n");
  EXPECT_EQ(walls_in("0,1,nan\n", {.invert = true, .unknown = Unknown::free}), "#..\n");
}

}  // namespace gridroute::test
