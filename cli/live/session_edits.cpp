// The ops that change the map. Each reads its whole request first.
#include <algorithm>

#include "gridroute/report.hpp"
#include "live/session.hpp"

namespace gridroute::cli {
namespace {

template <class Id>
std::string all_well_with(std::string_view name, Id id) {
  return with_member(all_well, name, concat(static_cast<std::int64_t>(id)));
}

}  // namespace

std::string Session::set(Request& request) {
  CellEdits edits{cells_of(request.table("blocked", 2), "cell"),
                  cells_of(request.table("free", 2), "cell")};
  const Request::Table costs = request.table("costs", 3);
  for (const Cell cell : cells_of(costs, "cell"))
    edits.costs.push_back({cell, costs.numbers[3 * edits.costs.size() + 2]});
  request.finish();
  live_.set(edits);
  return all_well;
}

std::string Session::paste(Request& request) {
  const Cell corner = end(request, "corner", "corner");
  const Request::Table walls = request.table("blocked");
  const Request::Table costs = request.table("costs");
  request.finish();
  if (walls.shape.rows > 0 && costs.shape.rows > 0 && walls.shape != costs.shape)
    reject(Code::shape_mismatch, "\"blocked\" is ", walls.shape, " but \"costs\" is ", costs.shape);
  std::vector<std::uint8_t> bytes(walls.numbers.size());
  std::ranges::transform(walls.numbers, bytes.begin(),
                         [](double number) { return number == 0 ? 0 : 1; });
  Layers layers{.shape = walls.shape.rows > 0 ? walls.shape : costs.shape, .blocked = bytes};
  if (!costs.numbers.empty()) layers.costs = std::span(costs.numbers);
  live_.paste(corner, layers);
  return all_well;
}

std::string Session::add_zone(Request& request) {
  const std::string text = request.text("zone");
  request.finish();
  Zone zone = parse_zone(text, settings_.units);
  const std::optional<Diagnostic> doubt = placement_warning(zone, map_.grid);
  std::string answer = all_well_with("zone", live_.add_zone(std::move(zone)));
  if (!doubt) return answer;
  std::string warning = to_json(diagnose("the zone ", *doubt), Severity::warning);
  warning.pop_back();
  return with_member(answer, "warning", warning);
}

std::string Session::remove_zone(Request& request) {
  const ZoneId zone{request.whole("zone")};
  request.finish();
  live_.remove_zone(zone);
  return all_well;
}

std::string Session::add_link(Request& request) {
  Link link{end(request, "from", "link's start"), end(request, "to", "link's end"),
            request.number("cost")};
  request.flag("--both-ways", {}, link.both_ways);
  request.finish();
  return all_well_with("link", live_.add_link(link));
}

std::string Session::remove_link(Request& request) {
  const LinkId link{request.whole("link")};
  request.finish();
  live_.remove_link(link);
  return all_well;
}

}  // namespace gridroute::cli
