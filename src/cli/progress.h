// Shows a person at a terminal that slow work is going on. It prints nothing for quick work.
#pragma once

#include <string>
#include <thread>

namespace adjutant {

class Progress {
 public:
  // Until it is destroyed, which must come before the results are printed.
  explicit Progress(std::string doing);

 private:
  std::jthread ticker_;
};

template <class Work>
auto with_progress(std::string doing, Work work) {
  const Progress progress(std::move(doing));
  return work();
}

}  // namespace adjutant
