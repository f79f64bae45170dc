#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/layers.hpp"

namespace gridroute::planner {

/// The id of each item of a list. They rise, and none is used twice.
template <class Id>
class Ids {
 public:
  /// `kind` is what messages call an item, and must outlive this.
  Ids(std::string_view kind, std::size_t count) : kind_(kind) {
    while (ids_.size() < count) add();
  }

  std::span<const Id> all() const { return ids_; }

  /// Throws `InputError` if there is none such.
  std::ptrdiff_t place_of(Id id) const {
    const auto found = std::ranges::lower_bound(ids_, id);
    if (found != ids_.end() && *found == id) return found - ids_.begin();
    const auto number = static_cast<std::int64_t>(id);
    reject("there is no ", kind_, ' ', fact("value", number),
           number >= 0 && number < made_ ? ": it has been removed" : "");
  }

  /// After this, `add` cannot fail.
  void make_room() {
    if (ids_.size() == ids_.capacity()) ids_.reserve(2 * ids_.size() + 1);
  }
  void add() { ids_.push_back(Id{made_++}); }
  void remove(std::ptrdiff_t place) { ids_.erase(ids_.begin() + place); }

 private:
  std::string_view kind_;
  std::vector<Id> ids_;
  std::int64_t made_ = 0;
};

}  // namespace gridroute::planner
