#include "options/step_options.hpp"

#include <utility>

#include "gridroute/parse.hpp"

namespace gridroute::cli {

void StepOptions::declare(Options& options) {
  options.section("Edges, links and the body");
  options.choice<Wrap>(flag_of(OptionName::wrap), "cols joins the last column to the first", wrap_);
  options.input(
      flag_of(OptionName::links), "FILE",
      "Teleporters and stairs: CSV of from_row,from_col,to_row,to_col,cost and optionally "
      "both_ways",
      store(links_));
  options.value(flag_of(OptionName::body), "ROWSxCOLS",
                "The size of what moves; a position is its top left cell",
                [this](const std::string& text) { body_ = parse_shape(text); });
}

void StepOptions::apply_to(Map& map, Units units, const LayoutOptions& layouts) const {
  if (wrap_ != Wrap::none) map.grid = map.grid.with_wrap(wrap_);
  if (body_) map.grid = map.grid.with_body(*body_);
  if (!links_) return;
  constexpr auto role = LayoutOptions::Role::links;
  LinkFile file = layouts.read(role, InputFile(*links_), [&](const InputFile& table) {
    return table.links(map.grid, units);
  });
  for (const Diagnostic& warning : file.diagnostics)
    map.diagnostics.push_back(layouts.respelled(role, warning));
  map.grid = map.grid.with_links(std::move(file.links));
}

}  // namespace gridroute::cli
