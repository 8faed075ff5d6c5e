// How often something may be done: so many at once, and then so many a second.
#pragma once

#include <algorithm>
#include <chrono>
#include <mutex>

namespace adjutant::web {

class Allowance {
 public:
  using Clock = std::chrono::steady_clock;

  Allowance(double at_once, double each_second) : most_(at_once), each_second_(each_second) {}

  // False if there is none left.
  bool take_one(Clock::time_point now = Clock::now()) {
    const std::scoped_lock lock(mutex_);
    if (now > last_) {
      const std::chrono::duration<double> passed = now - last_;
      used_ = std::max(0.0, used_ - passed.count() * each_second_);
      last_ = now;
    }
    if (used_ + 1 > most_) return false;
    ++used_;
    return true;
  }

 private:
  double most_;
  double each_second_;
  std::mutex mutex_;
  double used_ = 0;
  Clock::time_point last_;
};

}  // namespace adjutant::web
