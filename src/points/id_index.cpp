#include "points/id_index.hpp"

#include <utility>

#include "base/layers.hpp"

namespace gridroute::points {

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
    reject(Code::unknown_point, "the points have no ids, so ", quoted_fact("id", id),
           " names none; give a row number");
  std::vector<std::size_t> rows;
  for (std::uint32_t row = first_[bucket_of(id)]; row != 0 && rows.size() < 2; row = next_[row]) {
    if (ids_[row - 1] == id) rows.push_back(row - 1);
  }
  if (rows.size() > 1) {
    reject(Code::ambiguous_point, "the id ", quoted_fact("id", id), " is ambiguous: points ",
           rows[0], " and ", rows[1], " both have it");
  }
  if (rows.empty())
    reject(Code::unknown_point, "no point has the id ", quoted_fact("id", id),
           did_you_mean(ids_, id));
  return rows.front();
}

}  // namespace gridroute::points
