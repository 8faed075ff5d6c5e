// What is too large to read, and what is just small enough.
#include "formats/reading.h"
#include "support/table.h"

namespace adjutant::test {
namespace {

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

std::string nested(std::size_t levels, std::string_view contents = "") {
  return repeated("<formation level='battalion'>", levels) + std::string(contents) +
         repeated("</formation>", levels);
}

void check_refused(std::string_view contents, const std::string& limit) {
  const Reading reading = read_orbat("ob.xml", division_with(contents));
  CHECK_FALSE(reading.scenario.has_value());
  CHECK(reading.faults.size() == 1);
  CHECK_HOLDS(printed(reading.faults), "limit of " + limit);
}

TEST_CASE("a file may be 64 MiB") {
  const Scratch folder;
  const Path file = folder.write("ob.xml", "");
  std::filesystem::resize_file(file, 64U << 20U);
  CHECK(read_file(file).has_value());
  std::filesystem::resize_file(file, (64U << 20U) + 1);
  CHECK_HOLDS(printed(read_orbat(file).faults), "limit of 64 MiB");
}

TEST_CASE("an OB may have 200,000 stands") {
  const std::string all =
      "<company id='A'><stand kind='infantry' count='100000'/></company>"
      "<company id='B' like='A'/>";
  CHECK(scenario_from(division_with(all)).battle.find("B.100000"));
  check_refused(all + "<stand kind='fo'/>", "200,000 stands");
  check_refused(repeated("<stand kind='fo'/>", 200'001), "200,000 stands");
  check_refused("<stand kind='fo' count='200001'/>", "200,000 stands");
  check_refused("<stand kind='fo' count='99999999999999999999'/>", "200,000 stands");
}

TEST_CASE("formations may be 32 levels deep") {
  check_faults_in(nested(31,
                         "<company><stand kind='fo'/><stand kind='gun'>"
                         "<call by='any-fo' on='3'/></stand></company>"),
                  {});
  check_refused(nested(32), "32 levels");
  check_refused(nested(100'000), "32 levels");
  const std::string original = "<formation id='A' level='battalion'>" + nested(29) + "</formation>";
  const std::string copy = "<formation level='battalion' like='A'/>";
  check_faults_in(original + nested(1, copy), {});
  check_refused(original + nested(2, copy), "32 levels");
}

TEST_CASE("a small file cannot grow without end") {
  std::string doubling = "<formation id='B0' level='battalion'/>";
  std::string chain = "<company id='C1000'/>";
  for (int i = 1; i < 30; ++i) {
    doubling += fmt::format(
        "<formation id='B{0}' level='battalion'>"
        "<formation id='B{0}.a' level='battalion' like='B{1}'/>"
        "<formation id='B{0}.b' level='battalion' like='B{1}'/></formation>",
        i, i - 1);
  }
  for (int i = 0; i < 1000; ++i) chain += fmt::format("<company id='C{}' like='C{}'/>", i, i + 1);
  check_refused(doubling, "250,000 units");
  check_refused(chain, "500 likes");
  const std::string name(100'000, 'x');
  check_refused("<stand kind='fo' count='2000' name='" + name + "'/>", "128 MiB");
  check_refused("<company player='" + name + "'><stand kind='fo' count='2000'/></company>",
                "128 MiB");
}

TEST_CASE("markup, values and ids have limits") {
  check_refused(repeated("<a/>", 1'500'000), "1,500,000 tags");
  check_refused("<company " + repeated("a='' ", 4'000'000) + "/>", "4,000,000 attributes");
  check_refused("<company name='" + std::string((1U << 20U) + 1, 'x') + "'/>", "1 MiB");
  check_faults_in("<company id='" + std::string(200, 'x') + "'/>", {});
  check_refused("<company id='" + std::string(201, 'x') + "'/>", "200 bytes");
  check_refused("<stand kind='fo' batteries='" + repeated("G ", 1'001) + "'/>", "1,000 ids");
}

TEST_CASE("reading stops after 10,000 errors, and says so last") {
  const Faults faults = read_orbat("ob.xml", division_with(repeated("<a/>", 20'000))).faults;
  REQUIRE(faults.size() == 10'001);
  CHECK(faults.back().text.starts_with("Reading stopped after 10,000 errors"));
}

}  // namespace
}  // namespace adjutant::test
