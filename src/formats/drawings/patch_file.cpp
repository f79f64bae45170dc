#include "formats/drawings/patch_file.hpp"

#include "formats/drawings/movingai_map.hpp"
#include "formats/text/text.hpp"
#include "grid/window.hpp"

namespace gridroute::formats {
namespace {

/// What follows `key` on the next line, which must begin with it.
std::string_view value_after(std::string_view key, std::string_view form, const Source& source,
                             Lines& lines) {
  const std::optional<std::string_view> line = lines.next_content();
  if (!line) source.fail("it ends where the line '", key, ' ', form, "' should come");
  std::string_view rest = *line;
  if (lowered(take_word(rest)) != key)
    source.fail_at(lines.number(), "the line '", key, ' ', form, "' should come here, not ",
                   quote(*line));
  return trimmed(rest);
}

Patch patch_of(const Grid& grid) {
  Patch patch{grid.shape()};
  const CellBits free = grid.free_cells();
  Window::whole(patch.shape).for_each_cell([&](Cell cell) {
    patch.blocked.push_back(free[cell] ? 0 : 1);
  });
  return patch;
}

}  // namespace

std::vector<Patch> read_patches(const Source& source) {
  Lines lines(source.text());
  if (const auto type = value_after("type", "patch", source, lines); lowered(type) != "patch")
    source.fail_at(lines.number(), "the type must be patch, not ", quote(type));
  const std::string_view written = value_after("patches", "N", source, lines);
  const std::int64_t count = to_integer(written).value_or(-1);
  if (count < 0) source.fail_at(lines.number(), "the number of patches cannot be ", quote(written));
  std::vector<Patch> patches;
  for (std::int64_t number = 0; number < count; ++number) {
    const std::string_view given = value_after("patch", concat(number), source, lines);
    if (to_integer(given) != number)
      source.fail_at(lines.number(), "this is patch ", number, ", but is called ", quote(given));
    patches.push_back(patch_of(take_movingai_map(source, lines).grid));
  }
  if (lines.next_content())
    source.fail_at(lines.number(), "it goes on past the ", count, " patches that it promises");
  return patches;
}

}  // namespace gridroute::formats
