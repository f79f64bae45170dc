#include "points/id_index.hpp"

#include <utility>

#include "base/message.hpp"
#include "base/spelling.hpp"

namespace gridroute {

IdIndex::IdIndex(std::span<const std::string> ids)
    : ids_(ids), first_(ids.size() + 1), next_(ids.size() + 1) {
  for (auto row = static_cast<std::uint32_t>(ids.size()); row > 0; --row) {
    next_[row] = std::exchange(first_[bucket_of(ids[row - 1])], row);
  }
}

std::uint32_t IdIndex::bucket_of(std::string_view id) const {
  return static_cast<std::uint32_t>(std::hash<std::string_view>{}(id) % first_.size());
}

std::size_t IdIndex::find(std::string_view id) const {
  if (ids_.empty())
    reject("the points have no ids, so ", quote(id), " names none; give a row number");
  std::vector<std::size_t> rows;
  for (std::uint32_t row = first_[bucket_of(id)]; row != 0 && rows.size() < 2; row = next_[row]) {
    if (ids_[row - 1] == id) rows.push_back(row - 1);
  }
  if (rows.size() > 1) {
    reject("the id ", quote(id), " is ambiguous: points ", rows[0], " and ", rows[1],
           " both have it");
  }
  if (rows.empty()) reject("no point has the id ", quote(id), did_you_mean(ids_, id));
  return rows.front();
}

}  // namespace gridroute
