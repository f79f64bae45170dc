#include <atomic>
#include <memory>
#include <mutex>
#include <utility>

#include "planner/facade/live_data.hpp"
#include "planner/live/pursuit.hpp"

namespace gridroute {

using namespace planner;

struct Follower::Data {
  Route path(Cell position, const CallOptions& call) {
    const Grid grid = catch_up();
    const Pool<Searches>::Loan searches(*grid.data().searches);
    return with_deadline(call, [&] {
      return pursuit.answer(grid.data(), {{&position, 1}, goals}, rule, *searches,
                            Tracer(call.trace));
    });
  }

  Grid catch_up() {
    const std::scoped_lock lock(live->lock);
    pursuit.note(live->journal.since(seen));
    seen = live->journal.mark();
    return live->editor.grid();
  }

  std::shared_ptr<LiveGrid::Data> live;
  std::vector<Cell> goals;
  Rule rule;
  /// Whether a call has the next two. Another that comes meanwhile does without them.
  std::atomic<bool> is_busy = false;
  Journal::Mark seen = 0;
  Pursuit pursuit{};
};

Follower LiveGrid::follow(Cell goal, const Rule& rule) const { return follow({&goal, 1}, rule); }

Follower LiveGrid::follow(std::span<const Cell> goals, const Rule& rule) const {
  checked_needs(data(), rule);
  if (goals.empty()) reject(Code::bad_usage, "a follower needs a goal");
  for (const Cell goal : goals) check_inside(shape(), goal, "goal");
  auto data = std::make_shared<Follower::Data>();
  data->live = live_;
  data->goals.assign(goals.begin(), goals.end());
  data->rule = rule;
  return Follower(std::move(data));
}

Route Follower::path(Cell position, const CallOptions& call) try {
  if (data_->is_busy.exchange(true))
    return data_->live->snapshot().path({&position, 1}, data_->goals, data_->rule, call);
  const auto release = [](Data* data) { data->is_busy = false; };
  const std::unique_ptr<Data, decltype(release)> claimed(data_.get());
  return claimed->path(position, call);
} catch (const Stopped& stop) {
  return {.status = stop.status()};
}

}  // namespace gridroute
