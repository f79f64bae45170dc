#include "gridroute/legend.hpp"

#include <utility>

#include "formats/legend/key_table.hpp"
#include "formats/legend/meaning.hpp"
#include "formats/limits.hpp"
#include "formats/text/text.hpp"

namespace gridroute {

using namespace formats;

Legend::Legend(std::initializer_list<Entry> entries) {
  for (const Entry& entry : entries) add(entry);
}

void Legend::add(Entry entry) {
  if (entries_.size() == max_legend_entries)
    reject("a legend is ", past_limit(max_legend_entries), " entries");
  const Key key(entry.key);
  if (!to_meaning(entry.meaning)) {
    reject(about(OptionName::legend), quoted_fact("value", entry.meaning), " is no meaning for ",
           quote(key.word),
           names_exits(entry.meaning)
               ? "; after exit: write headings such as E or N,NE, or none"
               : "; write wall, free, unknown, start, goal, a cost of 0 or more, or exit:E,N");
  }
  entries_.push_back(std::move(entry));
}

Legend::Entry parse_legend_entry(std::string_view text) {
  const std::size_t sign = text.rfind('=');
  if (sign == std::string_view::npos) {
    reject(quoted_fact("value", text), " is no entry; write KEY=MEANING, such as '~=wall'");
  }
  const std::string_view key = text.substr(0, sign);
  return {concat(key == " " ? key : trimmed(key)), concat(trimmed(text.substr(sign + 1)))};
}

}  // namespace gridroute
