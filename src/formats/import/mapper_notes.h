// What a Mapper import left out, moved or supplied: one warning for each sort of thing.
#pragma once

#include <map>
#include <string>

#include "formats/source_text.h"
#include "text/words.h"

namespace adjutant {

class MapperNotes {
 public:
  // `what` is a literal, which the names will follow.
  void add(std::string_view what, std::size_t at, std::string_view name) {
    cases_[what].emplace(at, excerpt(name));
  }
  void report(SourceText& source) const;

 private:
  std::map<std::string_view, std::multimap<std::size_t, std::string>> cases_;
};

}  // namespace adjutant
