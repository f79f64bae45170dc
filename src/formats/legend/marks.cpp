#include "formats/legend/marks.hpp"

#include <string>

namespace gridroute::formats {

bool Marks::add(char letter, Cell cell) {
  std::vector<Cell>& cells = cells_[letter];
  cells.push_back(cell);
  return letter != 'C' || cells.size() <= 2;
}

void Marks::add_to(Map& map, const Source& source) const {
  const auto add = [&](std::string_view letters, std::string_view role, std::vector<Cell>& ends) {
    std::vector<std::string> used;
    for (const char letter : letters) {
      if (!cells_.contains(letter)) continue;
      ends.insert(ends.end(), cells_.at(letter).begin(), cells_.at(letter).end());
      used.push_back(concat(letter));
    }
    // Games draw their trees with T.
    const bool has_trees = used == std::vector<std::string>{"T"} && cells_.at('T').size() > 1;
    if (used.size() < 2 && !has_trees) return;
    add_warning(map, source.warning("each ", listed(used), " is read as a ", role,
                                    ", and so is free; for terrain, give a legend such as ",
                                    setting(OptionName::legend, used.back() + "=wall")));
  };
  add("SA", "start", map.starts);
  add("GETB", "goal", map.goals);
  if (!cells_.contains('C')) return;
  map.starts.push_back(cells_.at('C')[0]);
  if (cells_.at('C').size() > 1) map.goals.push_back(cells_.at('C')[1]);
}

}  // namespace gridroute::formats
