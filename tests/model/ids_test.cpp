#include "model/ids.h"

#include <doctest/doctest.h>

namespace adjutant {
namespace {

TEST_CASE("an id is letters, digits and four marks") {
  for (const std::string id : {"A", "7", "II/916", "1BN.A-2_x", "Jäger", "рота", "only", "to.1"}) {
    CHECK_MESSAGE(is_id(id), id);
  }
  for (const std::string id : {"", "A B", "A,B", "A:1", "#1", "A+", "\"A\"", "\xE4"}) {
    CHECK_MESSAGE(!is_id(id), id);
  }
}

TEST_CASE("the words of commands are not ids, in any case") {
  for (const std::string word : {"on", "roll", "out", "except", "near", "to", "ON", "Roll"}) {
    CHECK_MESSAGE(!is_id(word), word);
  }
}

TEST_CASE("an id made from a name can be typed") {
  CHECK(id_from_name("1. Kompanie") == "1-Kompanie");
  CHECK(id_from_name("  King's Own (Jäger)") == "Kings-Own-Jäger");
  CHECK(id_from_name("?!").empty());
  CHECK(id_from_name(std::string(5000, 'x')).size() == 100);
}

}  // namespace
}  // namespace adjutant
