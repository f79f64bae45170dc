// Gives the bytes to `gridroute live`, line by line. Each answer must be one line of JSON with a
// status, and a line that is refused must leave the map as it was.
#include <numeric>

#include <nlohmann/json.hpp>

#include "formats/text/text.hpp"
#include "live/session.hpp"
#include "targets.hpp"

namespace gridroute::fuzz {
namespace {

Map small_map() {
  constexpr Shape shape{6, 70};
  std::vector<std::uint8_t> walls(shape.area());
  for (std::size_t cell = 5; cell < walls.size(); cell += 11) walls[cell] = 1;
  std::vector<double> heights(shape.area());
  std::iota(heights.begin(), heights.end(), 0.0);
  return {Grid({.shape = shape,
                .blocked = walls,
                .frame = Frame{.resolution = 0.5},
                .elevation = std::span<const double>(heights)})};
}

}  // namespace

void talk_to_live_command(std::string_view bytes) {
  static const Map map = small_map();
  const Units units = bytes.starts_with(' ') ? Units::world : Units::cells;
  cli::Session session(map, {.rule = {}, .timeout = {}, .units = units, .threads = 1});
  // Cells and positions alike, these lie on the map.
  const auto state = [&] { return session.answer(R"({"op": "field", "from": [[0, 0], [2, 2]]})"); };
  for (const std::string_view line : split(bytes, "\n")) {
    const std::string before = state();
    const std::string answer = session.answer(line);
    require(answer.find('\n') == answer.size() - 1, "an answer is not one line");
    const auto json = nlohmann::json::parse(answer, nullptr, /*allow_exceptions=*/false);
    require(json.is_object() && json.contains("status"), "an answer is no object with a status");
    require(json["status"] != "error" || state() == before, "a refused line has changed the map");
  }
}

}  // namespace gridroute::fuzz
