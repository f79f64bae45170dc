#pragma once

#include <atomic>
#include <utility>

namespace gridroute::base {

/// Lends each thread a `T` of its own, and keeps it for the next. It takes no lock, so a fork
/// cannot leave it locked.
template <class T>
class Pool {
  struct Entry {
    T item{};
    std::atomic<bool> lent = true;
    Entry* next = nullptr;
  };

 public:
  /// The item goes back when this ends. The pool must outlive it.
  class Loan {
   public:
    explicit Loan(Pool& pool) : entry_(pool.take()) {}
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan() { entry_->lent.store(false, std::memory_order_release); }

    T& operator*() const { return entry_->item; }

   private:
    Entry* entry_;
  };

  Pool() = default;
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  ~Pool() {
    for (const Entry* entry = newest_; entry != nullptr;) delete std::exchange(entry, entry->next);
  }

 private:
  Entry* take() {
    for (Entry* entry = newest_; entry != nullptr; entry = entry->next) {
      if (!entry->lent.load(std::memory_order_relaxed) && !entry->lent.exchange(true)) return entry;
    }
    auto* const added = new Entry;
    added->next = newest_;
    while (!newest_.compare_exchange_weak(added->next, added)) {
    }
    return added;
  }

  std::atomic<Entry*> newest_ = nullptr;
};

}  // namespace gridroute::base
