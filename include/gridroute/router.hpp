#pragma once

#include <memory>
#include <span>

#include "gridroute/grid.hpp"

namespace gridroute {

/// The scratch memory of the searches. It serves any grid, grows as needed, and is reused without
/// clearing more than the last question touched. Use one a thread; `Grid::path` does so for you.
class Router {
 public:
  Router();
  Router(Router&& other) noexcept;
  Router& operator=(Router&& other) noexcept;
  ~Router();

  /// The same routes as `Grid::path`.
  Route path(const Grid& grid, Cell start, Cell goal, const Rule& rule = {},
             const CallOptions& call = {});
  Route path(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
             const Rule& rule = {}, const CallOptions& call = {});

 private:
  struct Data;
  std::unique_ptr<Data> data_;
};

}  // namespace gridroute
