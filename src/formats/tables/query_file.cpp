#include "gridroute/query_file.hpp"

#include "formats/tables/query_table.hpp"
#include "formats/tables/scenario.hpp"

namespace gridroute {

QueryFile::QueryFile(const std::filesystem::path& file)
    : source_(std::make_shared<const Source>(file)) {}

bool QueryFile::is_scenario() const { return gridroute::is_scenario(*source_); }

std::filesystem::path QueryFile::map() const {
  if (!is_scenario()) source_->fail("only a scenario names its map");
  return find_scenario_map(*source_);
}

Batch QueryFile::read(const Grid& grid, const Rule& rule) const {
  if (!is_scenario()) return read_query_table(*source_, grid, rule);
  if (rule.units == Units::world) source_->fail("a scenario is in cells: drop --world");
  return read_scenario(*source_, grid);
}

}  // namespace gridroute
