// What C cannot check by its types gets an error code and a message.
#include <array>
#include <cstdint>
#include <string>
#include <thread>
#include <tuple>

#include <gmock/gmock.h>

#include "c/in_c.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {
namespace {

MATCHER_P2(fails, code, words, "") {
  *result_listener << "with the message: " << gr_error_message();
  return arg == code && std::string(gr_error_message()).find(words) != std::string::npos;
}

/// Calls it with zero or null for each argument but the last, which is given room for a result.
template <class... Parameters>
void expect_to_refuse_nulls(gr_error (*function)(Parameters...)) {
  std::tuple<Parameters...> arguments{};
  EXPECT_THAT(std::apply(function, arguments), fails(GR_ERROR_BAD_USAGE, "NULL"));
  auto& last = std::get<sizeof...(Parameters) - 1>(arguments);
  using Result = std::remove_pointer_t<std::remove_reference_t<decltype(last)>>;
  if constexpr (std::is_pointer_v<std::remove_reference_t<decltype(last)>> &&
                !std::is_const_v<Result>) {
    Result result{};
    last = &result;
    EXPECT_THAT(std::apply(function, arguments), fails(GR_ERROR_BAD_USAGE, "NULL"));
  }
}

}  // namespace

class CArguments : public testing::Test {
 protected:
  gr_error path_under(const gr_rule& rule, const gr_call* call = nullptr) {
    gr_route* route = nullptr;
    const gr_error code = gr_grid_path(grid.get(), {0, 0}, {3, 3}, &rule, call, &route);
    gr_free(route);
    return code;
  }

  /// The error under a rule with only this member set.
  template <class Value>
  gr_error path_with(Value gr_rule::* member, std::type_identity_t<Value> value) {
    auto rule = sized<gr_rule>();
    rule.*member = value;
    return path_under(rule);
  }

  Owned<gr_grid> grid = in_c(Grid(Shape{4, 4}));
  gr_cell cell{};
  gr_grid* derived = nullptr;
};

TEST_F(CArguments, EveryFunctionRefusesNulls) {
  const auto functions = std::make_tuple(
      gr_grid_new, gr_grid_with_zones, gr_grid_with_links, gr_grid_with_penalty, gr_grid_with_wrap,
      gr_grid_with_clearance, gr_grid_with_inflation, gr_grid_with_exits, gr_grid_with_body,
      gr_grid_shape, gr_grid_blocked, gr_grid_cell_at, gr_grid_path, gr_grid_position_at,
      gr_grid_path_among, gr_grid_paths, gr_grid_matrix, gr_grid_prepare, gr_route_cells,
      gr_grid_poses, gr_grid_explain, gr_grid_field, gr_grid_flow, gr_grid_reachable,
      gr_grid_corridor, gr_field_next, gr_field_route, gr_grid_live, gr_live_snapshot, gr_live_set,
      gr_live_paste, gr_live_add_zone, gr_live_add_link, gr_live_remove_zone, gr_live_remove_link,
      gr_live_follow, gr_follower_path, gr_grid_wires, gr_points_hops, gr_points_min_reach);
  std::apply([](auto... function) { (expect_to_refuse_nulls(function), ...); }, functions);
  gr_free(nullptr);
}

TEST_F(CArguments, AnArrayMayBeNullOnlyIfItIsEmpty) {
  EXPECT_THAT(gr_grid_with_zones(grid.get(), nullptr, 2, &derived),
              fails(GR_ERROR_BAD_USAGE, "zones is NULL, but its count is 2"));
  EXPECT_THAT(path_with(&gr_rule::via_count, 1), fails(GR_ERROR_BAD_USAGE, "via is NULL"));
  EXPECT_EQ(made<gr_routes>(gr_grid_paths, grid.get(), nullptr, 0, nullptr, nullptr)->count, 0U);

  const std::array<double, 4> coordinates{};
  const std::array<const char*, 2> ids{"a", nullptr};
  gr_points* points = nullptr;
  EXPECT_THAT(gr_points_new(nullptr, 2, GR_SPACE_PLANE, nullptr, &points),
              fails(GR_ERROR_BAD_USAGE, "coordinates is NULL"));
  EXPECT_THAT(gr_points_new(coordinates.data(), 2, GR_SPACE_PLANE, ids.data(), &points),
              fails(GR_ERROR_BAD_USAGE, "an id is NULL"));
}

TEST_F(CArguments, NumbersThatAreNoValueOfTheirEnumeration) {
  for (const auto member : {&gr_rule::moves, &gr_rule::corners, &gr_rule::charge,
                            &gr_rule::minimize, &gr_rule::hex, &gr_rule::units}) {
    // 260 would be 4 in one byte.
    for (const std::int32_t number : {-1, 7, 260})
      EXPECT_THAT(path_with(member, number), fails(GR_ERROR_BAD_VALUE, "is no value for"));
  }
  EXPECT_THAT(path_with(&gr_rule::leave, 256), fails(GR_ERROR_BAD_VALUE, "no value for leave"));
  EXPECT_THAT(path_with(&gr_rule::facing, GR_NORTH | GR_EAST), fails(GR_ERROR_BAD_VALUE, "one"));
  EXPECT_THAT(path_with(&gr_rule::nearest, 2), fails(GR_ERROR_BAD_VALUE, "must be 0 or 1"));
  EXPECT_THAT(gr_grid_with_wrap(grid.get(), 4, &derived), fails(GR_ERROR_BAD_VALUE, "wrap"));
  const gr_zone no_kind{};
  EXPECT_THAT(gr_grid_with_zones(grid.get(), &no_kind, 1, &derived),
              fails(GR_ERROR_BAD_VALUE, "0 is no value for the kind of a zone"));
  EXPECT_STREQ(gr_status_name(GR_STATUS_GOAL_BLOCKED), "goal_blocked");
  EXPECT_STREQ(gr_status_name(99), "");
}

TEST_F(CArguments, SizesAndCounts) {
  EXPECT_THAT(path_with(&gr_rule::size, 0), fails(GR_ERROR_BAD_USAGE, "must be its sizeof"));
  EXPECT_THAT(path_with(&gr_rule::size, sizeof(gr_rule) + 8),
              fails(GR_ERROR_BAD_USAGE, "a later release"));
  gr_route* route = nullptr;
  EXPECT_THAT(gr_grid_path_among(grid.get(), &cell, SIZE_MAX, &cell, 1, nullptr, nullptr, &route),
              fails(GR_ERROR_BAD_VALUE, "which no array can have"));

  const std::array<std::uint8_t, 6> walls{};
  auto layers = sized<gr_layers>();
  layers.shape = {2, 4};
  for (const std::size_t count : {0, 6}) {
    layers.blocked = {walls.data(), count};
    EXPECT_EQ(gr_grid_new(&layers, &derived), GR_ERROR_SHAPE_MISMATCH);
  }
  layers.blocked = {};
  layers.shape = {-2, 4};
  EXPECT_EQ(gr_grid_new(&layers, &derived), GR_ERROR_BAD_VALUE);
}

TEST_F(CArguments, AnOptionalNumberThatIsNotMarkedAsGiven) {
  EXPECT_THAT(path_with(&gr_rule::max_cost, {5, 0}), fails(GR_ERROR_BAD_USAGE, "GR_GIVEN(5)"));
  EXPECT_EQ(path_with(&gr_rule::max_cost, {0, 1}), GR_OK);
}

TEST_F(CArguments, AHandleOfTheWrongKind) {
  const auto field = made<gr_field>(gr_grid_field, grid.get(), &cell, 1, nullptr, nullptr, nullptr);
  gr_shape shape{};
  EXPECT_THAT(gr_grid_shape(reinterpret_cast<const gr_grid*>(field.get()), &shape),
              fails(GR_ERROR_BAD_USAGE, "the grid is a handle of another kind"));
  EXPECT_THAT(gr_field_next(field.get(), cell, &cell), fails(GR_ERROR_BAD_USAGE, "only a flow"));
  EXPECT_THAT(gr_live_remove_zone(grid.get(), 0), fails(GR_ERROR_BAD_USAGE, "is frozen"));
}

TEST_F(CArguments, AnErrorLeavesNoResultAndKeepsTheLibrarysMessage) {
  gr_route stale{};
  gr_route* route = &stale;
  EXPECT_THAT(
      gr_grid_path(grid.get(), {0, 0}, {4, 0}, nullptr, nullptr, &route),
      fails(GR_ERROR_OUTSIDE_GRID, error_of([] { Grid(Shape{4, 4}).path({0, 0}, {4, 0}); })));
  EXPECT_EQ(route, nullptr);
}

TEST_F(CArguments, AMessageNamesTheMembersOfC) {
  EXPECT_THAT(path_with(&gr_rule::max_rise, {1, 1}),
              fails(GR_ERROR_BAD_USAGE,
                    "'max_rise' needs the heights of the cells; give them as "
                    "the member 'elevation' of gr_layers"));
}

TEST_F(CArguments, APlaceMustSayItsKind) {
  const std::array<double, 2> coordinates{};
  const auto points =
      made<gr_points>(gr_points_new, coordinates.data(), 1, GR_SPACE_PLANE, nullptr);
  const gr_place place{};
  gr_trip* trip = nullptr;
  EXPECT_THAT(gr_points_hops(points.get(), &place, 1, &place, 1, nullptr, nullptr, &trip),
              fails(GR_ERROR_BAD_VALUE, "0 is no value for the kind of a place"));
}

TEST_F(CArguments, EachThreadHasItsOwnMessage) {
  ASSERT_NE(path_with(&gr_rule::moves, 5), GR_OK);
  std::thread([&] {
    EXPECT_STREQ(gr_error_message(), "");
    EXPECT_THAT(path_with(&gr_rule::corners, 5), fails(GR_ERROR_BAD_VALUE, "corners"));
  }).join();
  EXPECT_STREQ(gr_error_message(), "5 is no value for moves");
}

TEST_F(CArguments, ResultsOutliveTheirGridAndPartsAreNotFreedAlone) {
  const gr_query query{{0, 0}, {3, 3}, 0, 0};
  const auto batch = made<gr_routes>(gr_grid_paths, grid.get(), &query, 1, nullptr, nullptr);
  const auto flow = made<gr_field>(gr_grid_flow, grid.get(), &cell, 1, nullptr, nullptr, nullptr);
  auto live = made<gr_grid>(gr_grid_live, grid.get());
  const auto follower = made<gr_follower>(gr_live_follow, live.get(), &cell, 1, nullptr);
  grid.reset();
  live.reset();
  gr_free(batch->routes[0]);
  EXPECT_EQ(made<gr_cells>(gr_route_cells, batch->routes[0])->count, 7U);
  EXPECT_EQ(made<gr_route>(gr_field_route, flow.get(), query.goal)->cost, 6);
  EXPECT_EQ(made<gr_route>(gr_follower_path, follower.get(), query.goal, nullptr)->cost, 6);
}

TEST_F(CArguments, ACallThatIsEndedEarly) {
  auto call = sized<gr_call>();
  gr_field* field = nullptr;
  const auto field_code = [&] {
    return gr_grid_field(grid.get(), &cell, 1, nullptr, nullptr, &call, &field);
  };
  call.timeout = {0, 1};
  EXPECT_EQ(field_code(), GR_ERROR_TIMED_OUT);

  call.timeout = {};
  call.context = &cell;
  call.should_stop = [](void* context) -> gr_bool { return context != nullptr; };
  EXPECT_EQ(field_code(), GR_ERROR_STOPPED);
  EXPECT_EQ(made<gr_route>(gr_grid_path, grid.get(), cell, gr_cell{3, 3}, nullptr, &call)->status,
            GR_STATUS_STOPPED);

  call.should_stop = [](void*) -> gr_bool { throw std::runtime_error("from a callback"); };
  EXPECT_THAT(field_code(), fails(GR_ERROR_SYSTEM_FAILURE, "from a callback"));
}

}  // namespace gridroute::test
