#include "gridroute/options.hpp"

#include <array>
#include <string>
#include <variant>

#include "base/layers.hpp"
#include "base/letters.hpp"
#include "gridroute/io.hpp"
#include "gridroute/picture.hpp"

namespace gridroute {

using namespace base;

namespace {

constexpr auto all_options = [] {
  using enum OptionName;
  using enum OptionInfo::Kind;
  return std::to_array<OptionInfo>({
      {moves, "moves", value, true},
      {corners, "corners", value, true},
      {charge, "charge", value, true},
      {minimize, "minimize", value, true},
      {bend_cost, "bend_cost", value, true},
      {leave, "leave", value, true},
      {arrive, "arrive", value, true},
      {nearest, "nearest", flag, true},
      {world, "world", flag, true},
      {costs, "costs", file, false},
      {zones, "zones", file, false},
      {clearance, "clearance", value, false},
      {format, "format", value, false},
      {walls, "walls", value, false},
      {invert, "invert", flag, false},
      {threshold, "threshold", value, false},
      {unknown, "unknown", value, false},
      {id, "id", value, false},
      {max_cost, "max_cost", value, true},
      {queries, "queries", file, false},
      {threads, "threads", value, false},
      {reach, "reach", value, false},
      {metric, "metric", value, false},
      {timeout, "timeout", value, false},
      {legend, "legend", value, false},
      {layer, "layer", value, false},
      {skip, "skip", value, false},
      {header, "header", value, false},
      {separator, "separator", value, false},
      {diagonal, "diagonal", value, true},
      {hex, "hex", value, true},
      {max_rise, "max_rise", value, true},
      {max_drop, "max_drop", value, true},
      {max_grade, "max_grade", value, true},
      {slope_cost, "slope_cost", value, true},
      {via, "via", value, true},
      {facing, "facing", value, true},
      {tolerance, "tolerance", value, true},
      {escape, "escape", value, true},
      {wrap, "wrap", value, false},
      {links, "links", file, false},
      {exits, "exits", value, false},
      {body, "body", value, false},
      {elevation, "elevation", file, false},
      {penalty, "penalty", value, false},
      {inflation, "inflation", value, false},
      {inflation_decay, "inflation_decay", value, false},
      {inflation_weight, "inflation_weight", value, false},
      {speed, "speed", file, false},
      {initial, "initial", value, false},
      {crs, "crs", value, false},
      {lonlat, "lonlat", flag, true},
      {contours, "contours", value, false},
      {smooth, "smooth", flag, true},
      {spacing, "spacing", value, false},
      {crossing_cost, "crossing_cost", value, false},
      {margin, "margin", value, false},
      {no_crossings, "no_crossings", flag, false},
      {nets, "nets", value, false},
      {previous, "previous", value, false},
  });
}();

template <class Value>
constexpr std::monostate words;

template <>
constexpr auto words<Moves> = std::to_array<OptionWord<Moves>>({{"4", Moves::four},
                                                                {"8", Moves::eight},
                                                                {"16", Moves::sixteen},
                                                                {"hex", Moves::hex},
                                                                {"any", Moves::any}});
template <>
constexpr auto words<Hex> = std::to_array<OptionWord<Hex>>({{"odd-r", Hex::odd_r},
                                                            {"even-r", Hex::even_r},
                                                            {"odd-q", Hex::odd_q},
                                                            {"even-q", Hex::even_q}});
template <>
constexpr auto words<Wrap> = std::to_array<OptionWord<Wrap>>(
    {{"none", Wrap::none}, {"rows", Wrap::rows}, {"cols", Wrap::cols}, {"both", Wrap::both}});
template <>
constexpr auto words<Corners> = std::to_array<OptionWord<Corners>>(
    {{"never", Corners::never}, {"one-side", Corners::one_side}, {"always", Corners::always}});
template <>
constexpr auto words<Charge> =
    std::to_array<OptionWord<Charge>>({{"entered", Charge::entered}, {"mean", Charge::mean}});
template <>
constexpr auto words<Minimize> =
    std::to_array<OptionWord<Minimize>>({{"cost", Minimize::cost},
                                         {"bends", Minimize::bends},
                                         {"cost,bends", Minimize::cost_then_bends},
                                         {"bends,cost", Minimize::bends_then_cost}});
template <>
constexpr auto words<Heading> = std::to_array<OptionWord<Heading>>({{"N", Heading::north},
                                                                    {"NE", Heading::north_east},
                                                                    {"E", Heading::east},
                                                                    {"SE", Heading::south_east},
                                                                    {"S", Heading::south},
                                                                    {"SW", Heading::south_west},
                                                                    {"W", Heading::west},
                                                                    {"NW", Heading::north_west}});
template <>
constexpr auto words<Status> =
    std::to_array<OptionWord<Status>>({{"found", Status::found},
                                       {"partial", Status::partial},
                                       {"no_route", Status::no_route},
                                       {"start_blocked", Status::start_blocked},
                                       {"goal_blocked", Status::goal_blocked},
                                       {"timed_out", Status::timed_out},
                                       {"stopped", Status::stopped}});
template <>
constexpr auto words<Metric> =
    std::to_array<OptionWord<Metric>>({{"euclidean", Metric::euclidean},
                                       {"chebyshev", Metric::chebyshev},
                                       {"manhattan", Metric::manhattan},
                                       {"great-circle", Metric::great_circle}});
template <>
constexpr auto words<MinimizeHops> = std::to_array<OptionWord<MinimizeHops>>(
    {{"hops", MinimizeHops::hops}, {"hops,distance", MinimizeHops::hops_then_distance}});
template <>
constexpr auto words<Space> = std::to_array<OptionWord<Space>>(
    {{"plane", Space::plane}, {"volume", Space::volume}, {"globe", Space::globe}});
template <>
constexpr auto words<Unknown> =
    std::to_array<OptionWord<Unknown>>({{"blocked", Unknown::blocked}, {"free", Unknown::free}});
template <>
constexpr auto words<Content> =
    std::to_array<OptionWord<Content>>({{"map", Content::map},
                                        {"costs", Content::costs},
                                        {"zones", Content::zones},
                                        {"points", Content::points},
                                        {"elevation", Content::elevation}});
template <>
constexpr auto words<BendStyle> = std::to_array<OptionWord<BendStyle>>(
    {{"corners", BendStyle::corners}, {"mirrors", BendStyle::mirrors}});
template <>
constexpr auto words<Explanation::Code> = std::to_array<OptionWord<Explanation::Code>>(
    {{"none", Explanation::Code::none},
     {"end_in_wall", Explanation::Code::end_in_wall},
     {"end_in_unknown_space", Explanation::Code::end_in_unknown_space},
     {"end_in_zone", Explanation::Code::end_in_zone},
     {"end_in_clearance", Explanation::Code::end_in_clearance},
     {"clearance", Explanation::Code::clearance},
     {"headings", Explanation::Code::headings},
     {"zones", Explanation::Code::zones},
     {"unknown_space", Explanation::Code::unknown_space},
     {"walls", Explanation::Code::walls},
     {"end_without_room", Explanation::Code::end_without_room},
     {"max_cost", Explanation::Code::max_cost},
     {"escape", Explanation::Code::escape},
     {"slope", Explanation::Code::slope},
     {"body", Explanation::Code::body},
     {"exits", Explanation::Code::exits}});

}  // namespace

std::span<const OptionInfo> option_table() { return all_options; }

const OptionInfo& option_info(OptionName option) {
  return all_options.at(static_cast<std::size_t>(option));
}

template <class Value>
std::span<const OptionWord<Value>> option_words() {
  return words<Value>;
}

template std::span<const OptionWord<Moves>> option_words();
template std::span<const OptionWord<Hex>> option_words();
template std::span<const OptionWord<Wrap>> option_words();
template std::span<const OptionWord<Corners>> option_words();
template std::span<const OptionWord<Charge>> option_words();
template std::span<const OptionWord<Minimize>> option_words();
template std::span<const OptionWord<Heading>> option_words();
template std::span<const OptionWord<Status>> option_words();
template std::span<const OptionWord<Metric>> option_words();
template std::span<const OptionWord<MinimizeHops>> option_words();
template std::span<const OptionWord<Space>> option_words();
template std::span<const OptionWord<Unknown>> option_words();
template std::span<const OptionWord<Content>> option_words();
template std::span<const OptionWord<BendStyle>> option_words();
template std::span<const OptionWord<Explanation::Code>> option_words();

Heading parse_heading(std::string_view text) {
  constexpr std::array<std::string_view, 8> in_full{"north", "northeast", "east", "southeast",
                                                    "south", "southwest", "west", "northwest"};
  std::string name = lowered(text);
  std::erase_if(name, [](char c) { return c == '-' || c == '_' || c == ' '; });
  for (const auto [letters, heading] : words<Heading>) {
    if (name == lowered(letters) || name == in_full.at(static_cast<std::size_t>(heading)))
      return heading;
  }
  reject(quoted_fact("value", text),
         " is no heading; write N, E, S or W, or with 8 moves NE, SE, SW or NW");
}

Headings parse_headings(std::string_view text) {
  const std::size_t comma = text.find(',');
  Headings headings{parse_heading(text.substr(0, comma))};
  for (std::size_t at = comma; at != std::string_view::npos;) {
    const std::size_t first = at + 1;
    at = text.find(',', first);
    headings = headings | Headings{parse_heading(text.substr(first, at - first))};
  }
  return headings;
}

std::string words_for(Headings headings) {
  std::string text;
  for (const auto [letters, heading] : words<Heading>) {
    if (headings.contains(heading)) text += concat(text.empty() ? "" : ",", letters);
  }
  return text;
}

}  // namespace gridroute
