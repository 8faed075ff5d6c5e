#include "session/json.h"

#include <type_traits>

namespace adjutant {

Json json_of(const Facts& facts) {
  Json object = Json::object();
  for (const Field& field : facts) object[field.name] = json_of(field.fact);
  return object;
}

Json json_of(const Fact& fact) {
  return std::visit(
      []<class T>(const T& content) -> Json {
        if constexpr (std::is_same_v<T, std::monostate>) {
          return nullptr;
        } else if constexpr (std::is_same_v<T, Facts>) {
          return json_of(content);
        } else if constexpr (std::is_same_v<T, Fact::List>) {
          Json list = Json::array();
          for (const Fact& item : content) list.push_back(json_of(item));
          return list;
        } else {
          return content;
        }
      },
      fact.content());
}

// A file's name, quoted in a message, need not be UTF-8.
std::string one_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace adjutant
