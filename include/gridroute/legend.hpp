// What a map's characters, numbers, tile ids and colours mean: part of gridroute::io.
#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridroute {

/// A key is a character, a word in a table, a number, a range such as "3..7", a colour such as
/// "#00ff00", or "other". A meaning is "wall", "free", "unknown", "start", "goal", a cost such
/// as "2.5", or the directions in which a free cell may be left, such as "exit:E,N". A single key
/// goes before a range, and a later entry before an earlier one. What the legend leaves out keeps
/// its usual meaning. Every call throws `InputError` for a bad entry.
class Legend {
 public:
  struct Entry {
    std::string key;
    std::string meaning;
  };

  Legend() = default;
  Legend(std::initializer_list<Entry> entries);

  void add(Entry entry);
  std::span<const Entry> entries() const { return entries_; }
  bool empty() const { return entries_.empty(); }

 private:
  std::vector<Entry> entries_;
};

/// Reads "KEY=MEANING".
Legend::Entry parse_legend_entry(std::string_view text);

/// Reads a table whose two columns are keys and meanings.
Legend load_legend(const std::filesystem::path& file);

/// What one key came to in a map.
struct LegendUse {
  /// Both are empty in a last item that counts the cells of all the keys that are not listed.
  std::string key;
  std::string meaning;
  std::int64_t cells = 0;
  /// Whether the legend left the key out, so that it has its usual meaning.
  bool usual = false;
};

}  // namespace gridroute
