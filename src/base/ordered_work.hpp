// Runs numbered jobs on many threads, and hands over their results in order.
#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace gridroute::base {

/// The calling thread works too, and alone receives the results. The others run only a few jobs
/// ahead of it, so a slow receiver does not let results pile up.
template <class Result>
class OrderedWork {
 public:
  OrderedWork(std::size_t jobs, std::size_t threads)
      : jobs_(jobs), threads_(threads), results_(8 * threads) {}
  OrderedWork(const OrderedWork&) = delete;
  OrderedWork& operator=(const OrderedWork&) = delete;
  ~OrderedWork() {
    {
      const std::scoped_lock lock(mutex_);
      started_ = jobs_;
    }
    changed_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
  }

  /// Calls `take(work(job))` for each job. What either throws ends the work, and is thrown here in
  /// that job's turn. While the calling thread waits for others, it calls `idle` now and then.
  template <class Job, class Take, class Idle>
  void run(const Job& work, const Take& take, const Idle& idle) && {
    constexpr std::chrono::milliseconds longest_wait{5};
    hire(work);
    std::unique_lock lock(mutex_);
    while (taken_ < jobs_) {
      if (!changed_.wait_for(lock, longest_wait,
                             [this] { return slot_of(taken_) || may_start(); })) {
        lock.unlock();
        idle();
        lock.lock();
        continue;
      }
      if (!slot_of(taken_)) {
        do_next(work, lock);
        continue;
      }
      Outcome outcome = *std::exchange(slot_of(taken_++), std::nullopt);
      lock.unlock();
      changed_.notify_all();
      if (outcome.error) std::rethrow_exception(outcome.error);
      take(std::move(outcome.result));
      lock.lock();
    }
  }

 private:
  struct Outcome {
    Result result{};
    std::exception_ptr error{};
  };

  std::optional<Outcome>& slot_of(std::size_t job) { return results_[job % results_.size()]; }
  bool may_start() const {
    return !failed_ && started_ < jobs_ && started_ < taken_ + results_.size();
  }

  template <class Job>
  void hire(const Job& work) {
    const auto help = [this, work] {
      std::unique_lock lock(mutex_);
      while (true) {
        changed_.wait(lock, [this] { return started_ == jobs_ || may_start(); });
        if (started_ == jobs_) return;
        do_next(work, lock);
      }
    };
    try {
      while (helpers_.size() + 1 < threads_) helpers_.emplace_back(help);
    } catch (const std::system_error&) {
      // The system has no more threads to give, so fewer do the same work.
      return;
    }
  }

  template <class Job>
  void do_next(const Job& work, std::unique_lock<std::mutex>& lock) {
    const std::size_t job = started_++;
    lock.unlock();
    Outcome outcome;
    try {
      outcome.result = work(job);
    } catch (...) {
      outcome.error = std::current_exception();
    }
    lock.lock();
    failed_ = failed_ || outcome.error;
    slot_of(job) = std::move(outcome);
    changed_.notify_all();
  }

  std::size_t jobs_;
  std::size_t threads_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t started_ = 0;
  std::size_t taken_ = 0;
  bool failed_ = false;
  /// A ring of the results that wait for their turn.
  std::vector<std::optional<Outcome>> results_;
  std::vector<std::thread> helpers_;
};

}  // namespace gridroute::base
