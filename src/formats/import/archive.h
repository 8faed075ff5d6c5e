// The XML parts of a zip file in memory, unpacked within the limit of an OB.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <pugixml.hpp>

struct zip;

namespace adjutant::importing {

// Why a workbook cannot be read.
struct BadWorkbook {
  std::string text;
};

// Every member may throw BadWorkbook.
class Archive {
 public:
  // `bytes` must outlive it.
  explicit Archive(std::string_view bytes);

  [[nodiscard]] bool has(const std::string& part) const;
  // With the prefixes taken off the names of its elements.
  pugi::xml_document xml(const std::string& part);

 private:
  std::string unpack(const std::string& part);

  std::unique_ptr<zip, void (*)(zip*)> zip_;
  std::size_t unpacked_ = 0;
};

// Adds to a total, and refuses the workbook if that passes 64 MiB.
void count_unpacked(std::size_t& total, std::size_t more);

}  // namespace adjutant::importing
