#include "formats/vectors/zone_list.hpp"

#include "formats/limits.hpp"
#include "formats/text/remarks.hpp"
#include "formats/text/text.hpp"
#include "formats/vectors/zone_line.hpp"
#include "formats/vectors/zone_table.hpp"

namespace gridroute::formats {
namespace {

void check_zone_list_size(const Source& source) {
  std::size_t count = 0;
  for (Lines lines(source.text()); const auto line = lines.next_content();) {
    if (line->size() > max_line_size)
      source.fail_at(lines.number(), "the line is ", past_size_limit(max_line_size));
    if (count > 0 || !is_zone_title(*line)) ++count;
    if (count > max_zones) source.fail("is ", past_limit(max_zones), " zones");
  }
}

}  // namespace

ZoneFile read_zone_list(const Source& source, Units units) {
  check_zone_list_size(source);
  if (source.layout().header != false && has_zone_header(source))
    return read_zone_table(source, units);
  Remarks remarks(source);
  ZoneLines zone_lines(source, units);
  ZoneFile file;
  std::size_t title_line = 0;
  for (Lines lines(source.text()); const auto line = lines.next();) {
    if (is_comment(*line) || holds_only_separators(*line)) {
      remarks.skip_line(lines.number(), is_comment(*line) ? "a comment" : "blank");
    } else if (file.zones.empty() && source.layout().header != false && is_zone_title(*line)) {
      title_line = lines.number();
      remarks.skip_line(title_line, "a title");
    } else {
      file.zones.push_back(zone_lines.read(trimmed(*line), lines.number()));
    }
  }
  zone_lines.finish();
  if (file.zones.empty() && title_line != 0) {
    source.fail_at(title_line, "there are no zones; write one a line, such as 'circle 30 10 5'");
  }
  return remarks.added_to(std::move(file));
}

}  // namespace gridroute::formats
