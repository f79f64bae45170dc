// What bears on a grid's steps: its joined edges, links, exits and body.
#include "steps.hpp"

#include "conversions/cells.hpp"
#include "conversions/words.hpp"

namespace gridroute::python {
namespace {

Cell link_end(const Grid& grid, nb::handle link, const char* name, Units units) {
  const std::string_view role = name == std::string_view("a") ? "link's start" : "link's end";
  return cells_from(grid, pair_from(link.attr(name), role), units, role).at(0);
}

Grid with_links(const Grid& grid, nb::handle links) {
  std::size_t index = 0;
  return grid.with_links(vector_of(links, [&](nb::handle link) {
    try {
      const Link read = link_from(grid, link);
      ++index;
      return read;
    } catch (const InputError& error) {
      reject("link ", fact("link", grid.links().size() + index), ": ", error.diagnostic());
    }
  }));
}

Grid with_wrap(const Grid& grid, nb::handle wrap) {
  return grid.with_wrap(wrap.is_none() ? Wrap::none : choose<Wrap>("wrap", wrap));
}

Grid with_body(const Grid& grid, nb::handle body) { return grid.with_body(shape_from(body)); }

Grid with_exits(const Grid& grid, const nb::ndarray<const std::uint8_t, nb::c_contig>& mask) {
  return without_gil([&] { return grid.with_exits({mask.data(), mask.size()}); });
}

int heading_bits(nb::handle headings) { return headings_from(headings).bits(); }

}  // namespace

Link link_from(const Grid& grid, nb::handle link) {
  if (!nb::hasattr(link, "both_ways")) reject_type("a link", "a gridroute.Link", link);
  const Units units = units_from(link.attr("world"));
  return {link_end(grid, link, "a", units), link_end(grid, link, "b", units),
          number_from(link.attr("cost"), "a link's cost"),
          flag_from(link.attr("both_ways"), "both_ways")};
}

nb::tuple to_python(std::span<const Link> links) {
  return tuple_of(links, [](const Link& link) {
    return make("Link", to_python(link.from), to_python(link.to), link.cost, link.both_ways);
  });
}

void bind_steps(nb::module_& module) {
  module.def("wrap_of", [](const Grid& grid) { return word_for(grid.wrap()); });
  module.def("body_of", [](const Grid& grid) { return to_python(grid.body()); });
  module.def("links_of", [](const Grid& grid) { return to_python(grid.links()); });
  module.def("link_count", [](const Grid& grid) { return grid.links().size(); });
  define(module, "with_wrap", with_wrap);
  define(module, "with_body", with_body);
  define(module, "with_links", with_links);
  define(module, "with_exits", with_exits);
  define(module, "heading_bits", heading_bits);
}

}  // namespace gridroute::python
