#include "gridroute/query_file.hpp"

#include "formats/facade/input_data.hpp"
#include "formats/tables/dynamic_scenario.hpp"
#include "formats/tables/query_table.hpp"
#include "formats/tables/scenario.hpp"

namespace gridroute {

using namespace formats;

std::vector<Net> Batch::nets() const {
  std::vector<Net> nets;
  nets.reserve(queries.size());
  for (const Query& query : queries) {
    const Rule rule = query.applied_to({});
    nets.push_back({query.start, query.goal, rule.leaves(), rule.arrives(),
                    names ? names->at(nets.size()) : ""});
  }
  return nets;
}

QueryFile::QueryFile(const std::filesystem::path& file) : file_(file) {}

QueryFile::QueryFile(InputFile file) : file_(std::move(file)) {}

bool QueryFile::is_scenario() const { return formats::is_scenario(*file_.data_); }

std::filesystem::path QueryFile::map() const {
  if (!is_scenario()) file_.data_->fail(Code::bad_usage, "only a scenario names its map");
  if (shape())
    file_.data_->fail(Code::bad_usage,
                      "a dynamic scenario names no map, and begins on an open grid");
  return find_scenario_map(*file_.data_);
}

std::optional<Shape> QueryFile::shape() const {
  if (!is_dynamic_scenario(*file_.data_)) return std::nullopt;
  return shape_of_dynamic_scenario(*file_.data_);
}

Batch QueryFile::read(const Grid& grid, const Rule& rule) const { return read_on({grid}, rule); }

Batch QueryFile::read_on(const Map& map, const Rule& rule) const {
  if (!is_scenario()) return read_query_table(*file_.data_, map, rule);
  const Grid& grid = map.grid;
  if (rule.units == Units::world)
    file_.data_->fail(Code::wrong_units, "a scenario is in cells: drop ", OptionName::world);
  if (is_dynamic_scenario(*file_.data_))
    return read_dynamic_scenario(*file_.data_, grid.shape(), find_patch_file(*file_.data_));
  return read_scenario(*file_.data_, grid);
}

}  // namespace gridroute
