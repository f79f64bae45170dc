#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "planner/planner.hpp"

namespace gridroute {

/// Scratch memory on loan from a grid. It goes back when this ends, and is freed with the last grid
/// of the family.
class BorrowedSearches {
 public:
  explicit BorrowedSearches(const GridData& grid)
      : pool_(grid.family->get<Pool>([] { return Pool{}; })) {
    const std::scoped_lock lock(pool_.mutex);
    if (pool_.idle.empty()) {
      // Room for every loan, so that giving one back cannot fail.
      pool_.idle.reserve(++pool_.made);
      searches_ = std::make_unique<Searches>();
    } else {
      searches_ = std::move(pool_.idle.back());
      pool_.idle.pop_back();
    }
  }
  BorrowedSearches(const BorrowedSearches&) = delete;
  BorrowedSearches& operator=(const BorrowedSearches&) = delete;
  ~BorrowedSearches() {
    const std::scoped_lock lock(pool_.mutex);
    pool_.idle.push_back(std::move(searches_));
  }

  Searches& operator*() const { return *searches_; }

 private:
  struct Pool {
    std::mutex mutex;
    std::vector<std::unique_ptr<Searches>> idle;
    std::size_t made = 0;
  };

  Pool& pool_;
  std::unique_ptr<Searches> searches_;
};

}  // namespace gridroute
