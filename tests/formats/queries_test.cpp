#include <cmath>

#include "formats/tables/query_table.hpp"
#include "formats/tables/scenario.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {
namespace {

Batch read_queries(std::string_view text) {
  const Source source("q", text);
  const Grid grid(Shape{5, 9});
  return is_scenario(source) ? read_scenario(source, grid) : read_query_table(source, {grid}, {});
}

std::string ends_of(const Batch& batch) {
  std::string text;
  for (const Query& query : batch.queries) text += concat(query.start, '>', query.goal, ' ');
  return text;
}

std::string query_fault(std::string_view text) {
  return error_of([&] { read_queries(text); });
}

}  // namespace

TEST(Queries, ReadsEveryWayOfSavingThem) {
  for (const std::string_view text : {
           "1,2,3,4\n0,8,4,0\n",
           "1 2 3 4\r\n# more\r\n0 8 4 0",
           "1.0e+00,2.0,3.,4\n0,8,4,0,,,,\n",
           "Trips;;;\n\nTo Col;to_row;note;FROM_COLUMN;from_row\n4;3;a;2,0;1\n0;4;;8;0\n",
           "start_row,start_col,goal_row,goal_col\n1,2,3,4\n0,8,4,0\n",
           "version 1\n0\ta b.map\t9\t5\t2\t1\t4\t3\t2.83\n1\ta b.map\t9\t5\t8\t0\t0\t4\t9.66\n",
           "version 1\n0\ta\t9\t5\t2\t1\t4\t3\t2,83\n1\ta\t9\t5\t8\t0\t0\t4\t9,66\n",
           "\xEF\xBB\xBFVERSION 1.0\r\n\r\n0 a.map 9 5 2 1 4 3 2.83 \r\n1  a.map\t9 5 8 0 0 4 9.66",
       }) {
    const Batch batch = read_queries(text);
    EXPECT_EQ(ends_of(batch), "1,2>3,4 0,8>4,0 ") << text;
    EXPECT_THAT(batch.warnings, testing::IsEmpty());
  }
  EXPECT_EQ(ends_of(read_queries("from_row,from_col,to_row,to_col\n")), "");
}

TEST(Queries, ReadsHeadings) {
  for (const std::string_view text :
       {"1,2,3,4,,w", "arrive,from_row,from_col,to_row,to_col,note\nWest,1,2,3,4,N"}) {
    const Query query = read_queries(text).queries.at(0);
    EXPECT_EQ(query.leave, std::nullopt);
    EXPECT_EQ(query.arrive, Heading::west);
  }
}

TEST(Queries, NamesTheLineOfAFault) {
  EXPECT_EQ(query_fault(""), "q: there are no queries");
  EXPECT_EQ(query_fault("1,2,3,4\n1,2,3\n"), "q:2: to_col is missing");
  EXPECT_EQ(query_fault("l,2,3,4\n1,2,3,4\n"), "q:1: from_row must be a number, not 'l'");
  EXPECT_EQ(query_fault("1,2,3,4,NE\n"), "q:1: the heading 'NE' needs 8 moves");
  EXPECT_THAT(query_fault("0,1,2,3,4\n"), HasSubstr("q:1: '4' is no heading"));
  EXPECT_THAT(query_fault("1,2,3,4,N,N,N\n"), HasSubstr("q:1: this row has 7 fields"));
  EXPECT_THAT(query_fault("1,2,3,4.5\n"), HasSubstr("q:1: the goal 3,4.5 is no cell"));
  EXPECT_THAT(query_fault("nan,2,3,4\n"), HasSubstr("q:1: the start nan,2 is no cell"));
  EXPECT_THAT(query_fault("a,b,c,d\n1,2,3,4\n"), HasSubstr("q:1: this row is no query"));
  EXPECT_THAT(query_fault("1 2 3 4\n1,2,3,4\n"), HasSubstr("q:1: this row is no query"));
  EXPECT_THAT(query_fault("from_x,from_y,to_x,to_y\n"), HasSubstr("the map has no origin"));
  EXPECT_THAT(query_fault("From Row,start_row,from_col,to_row,to_col\n"),
              HasSubstr("two columns for from_row"));
}

TEST(Scenario, NamesTheLineOfAFault) {
  EXPECT_EQ(query_fault("version 3\n"), "q:1: a scenario must be of version 1 or 2, not '3'");
  EXPECT_THAT(query_fault("version 1\n0 a 9 5 2 1 4 3\n"), HasSubstr("the width cannot be 'a'"));
  EXPECT_THAT(query_fault("version 1\n7\n"), HasSubstr("q:2: a scenario's line holds"));
  EXPECT_THAT(query_fault("version 1\n0 a 9 5 2 1 4 5 1"), HasSubstr("q:2: x 4, y 5 is outside"));
  EXPECT_THAT(query_fault("version 1\n0 a 9 5 0 0 0 0 0\n0 b 9 5 0 0 0 0 0"),
              HasSubstr("q:3: a batch has one map"));
}

TEST(Scenario, WarnsOfAnotherShape) {
  EXPECT_THAT(read_queries("version 1\n0 a 5 9 0 0 0 0 0\n0 a 5 9 0 0 0 0 0").warnings,
              ElementsAre("q: the queries are for a map of 9x5 cells, but this one has 5x9"));
}

TEST(Scenario, ALengthOfZeroBetweenTwoCellsIsNoRoute) {
  EXPECT_THAT(read_queries("version 1\n0 a 9 5 1 1 1 1 0\n0 a 9 5 1 1 2 2 0").lengths,
              ElementsAre(0, INFINITY));
  EXPECT_TRUE(matches_recorded(INFINITY, INFINITY));
  EXPECT_FALSE(matches_recorded(3, INFINITY));
  EXPECT_FALSE(matches_recorded(INFINITY, 3));
  EXPECT_TRUE(matches_recorded(1000.015, 1000));
  EXPECT_FALSE(matches_recorded(1000.017, 1000));
}

}  // namespace gridroute::test
