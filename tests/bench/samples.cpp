#include "bench/samples.h"

#include <array>
#include <stdexcept>
#include <string>

#include <fmt/format.h>
#include <fmt/os.h>
#include <zip.h>

#include "text/words.h"

namespace adjutant::bench {
namespace {

class OrbatWriter {
 public:
  OrbatWriter(const Path& file, Detail detail)
      : out_(fmt::output_file(file.string())), detail_(detail) {}

  void write(int stands) {
    out_.print("<orbat version=\"1\" name=\"Benchmark\" year=\"1944\">\n");
    for (const std::string side : {"B", "R"}) {
      open("side", side, R"( nation="UK" morale="8")");
      open("formation", side + "ARMY", R"( level="army")");
      for (int i = 0; i < stands / 200; ++i) brigade(side + std::to_string(i));
      close();
      close();
    }
    out_.print("</orbat>\n");
  }

 private:
  void brigade(const std::string& id) {
    open("formation", id, R"( level="brigade")");
    stands("command");
    stands("staff");
    for (const char* number : {".1BN", ".2BN", ".3BN"}) battalion(id + number, id + ".FD");
    open("formation", id + ".FD", R"( level="battalion" arm="artillery")");
    stands("command-fo");
    close();
    open("formation", id + ".MED", R"( level="battalion" arm="artillery" support="general")");
    open("battery", id + ".X");
    stands("gun", 2);
    close();
    close();
    company(id + ".SQN", "afv", 7);
    close();
  }

  void battalion(const std::string& id, const std::string& regiment) {
    open("formation", id, R"( level="battalion")");
    stands("command");
    for (const char* letter : {".A", ".B", ".C", ".D"}) company(id + letter, "infantry", 5);
    stands("mortar");
    open("battery", id + ".P", fmt::format(R"( regiment="{}")", regiment));
    stands("fo");
    stands("gun", 2);
    line(R"(<call by="any-command" on="7" adds="yes"/>)");
    close();
    close();
  }

  void company(const std::string& id, std::string_view kind, int count) {
    open("company", id);
    stands("command");
    stands(kind, count);
    close();
  }

  void stands(std::string_view kind, int count = 1) {
    constexpr std::string_view more =
        R"( nation="UK" morale="7" training="veteran" state="steady" player="Blue 1" arrives="1")"
        R"( mount="afv" armour="normal" armament="mg" rof="2")";
    for (int i = 0; i < count; ++i) {
      line(fmt::format(R"(<stand id="{}.{}" name="Platoon number {}" kind="{}"{}/>)",
                       open_.back().id, ++open_.back().stands, ++named_, kind,
                       detail_ == Detail::heavy ? more : ""));
    }
  }

  void open(std::string_view element, const std::string& id, std::string_view more = "") {
    line(fmt::format(R"(<{0} id="{1}" name="Unit {1}"{2}>)", element, id, more));
    open_.push_back({.element = element, .id = id});
  }

  void close() {
    const std::string_view element = open_.back().element;
    open_.pop_back();
    line(fmt::format("</{}>", element));
  }

  void line(std::string_view text) { out_.print("{:{}}{}\n", "", 2 * (open_.size() + 1), text); }

  struct Unit {
    std::string_view element;
    std::string id;
    int stands = 0;
  };

  fmt::ostream out_;
  Detail detail_;
  std::vector<Unit> open_;
  int named_ = 0;
};

constexpr int per_company = 10;
constexpr int per_battalion = 50;

std::string stand_named(int number) {
  constexpr auto words = std::to_array<std::string_view>(
      {"command stand", "rifle stand", "MMG stand", "81mm mortar", "truck"});
  return fmt::format("{} no {}", words[number % words.size()], number);
}

// Row 0 has the headings.
Words table_row(int row) {
  if (row == 0) return {"Battalion", "Company", "Stand", "Count", "Morale", "Training"};
  return {fmt::format("Battalion {}", (row - 1) / per_battalion),
          fmt::format("Company {}", (row - 1) / per_company),
          stand_named(row - 1),
          "1",
          "7",
          "Veteran"};
}

void write_sheet(const Path& file, int stands) {
  auto out = fmt::output_file(file.string());
  out.print("<worksheet><sheetData>");
  for (int row = 0; row <= stands; ++row) {
    out.print(R"(<row r="{}">)", row + 1);
    for (const std::string& cell : table_row(row)) {
      out.print(
          fmt::runtime(whole_number(cell) ? "<c><v>{}</v></c>" : R"(<c t="str"><v>{}</v></c>)"),
          cell);
    }
    out.print("</row>");
  }
  out.print("</sheetData></worksheet>");
}

// An ORBAT Mapper unit, up to the opening of the list of those under it.
std::string mapper_unit(bool is_first, const std::string& name, std::string_view echelon) {
  return fmt::format(R"({0}{{"id":"{1}","name":"{1}","sidc":"10031000{2}1211000000","subUnits":[)",
                     is_first ? "" : ",", name, echelon);
}

}  // namespace

void write_orbat(const Path& file, int stands, Detail detail) {
  OrbatWriter(file, detail).write(stands);
}

void write_script(const Path& file, int stands, const Path& battle) {
  auto out = fmt::output_file(file.string());
  for (int i = 0; i < stands / 200; ++i) {
    out.print("lose B{0}.1BN.D.3\norder B{0}.1BN.A full\nstrike B{0}.2BN.A\n", i);
  }
  out.print("save {}\n", battle.string());
}

void write_listing(const Path& file, int stands) {
  auto out = fmt::output_file(file.string());
  for (int i = 0; i < stands; ++i) {
    if (i % per_battalion == 0) out.print("Battalion {}\n", i / per_battalion);
    if (i % per_company == 0) out.print("  Company {}, with:\n", i / per_company);
    out.print("    1 {}\n", stand_named(i));
  }
}

void write_table(const Path& file, int stands) {
  auto out = fmt::output_file(file.string());
  for (int row = 0; row <= stands; ++row) out.print("{}\n", joined(table_row(row), ","));
}

void write_workbook(const Path& file, int stands) {
  const Path sheet = Path(file).replace_extension(".sheet");
  write_sheet(sheet, stands);
  zip_t* zip = zip_open(file.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
  if (zip == nullptr) throw std::runtime_error(file.string() + " cannot be made");
  const auto add = [&](const char* name, std::string_view text) {
    zip_file_add(zip, name, zip_source_buffer(zip, text.data(), text.size(), 0), 0);
  };
  add("xl/workbook.xml", R"(<workbook><sheets><sheet name="OB" r:id="r1"/></sheets></workbook>)");
  add("xl/_rels/workbook.xml.rels",
      R"(<Relationships><Relationship Id="r1" Target="sheet.xml"/></Relationships>)");
  const auto index =
      zip_file_add(zip, "xl/sheet.xml", zip_source_file(zip, sheet.c_str(), 0, 0), 0);
  zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, 1);
  if (zip_close(zip) != 0) throw std::runtime_error(file.string() + " cannot be written");
}

void write_mapper(const Path& file, int stands) {
  auto out = fmt::output_file(file.string());
  out.print(
      "{}",
      R"({"type":"ORBAT-mapper","name":"Benchmark","sides":[{"name":"Blue","groups":[{"subUnits":[)");
  for (int i = 0; i < stands; ++i) {
    if (i % per_battalion == 0) {
      out.print("{}", mapper_unit(i == 0, fmt::format("Battalion {}", i / per_battalion), "16"));
    }
    if (i % per_company == 0) {
      out.print("{}", mapper_unit(i % per_battalion == 0,
                                  fmt::format("Company {}", i / per_company), "15"));
    }
    out.print("{}]}}\n", mapper_unit(i % per_company == 0, fmt::format("Platoon {}", i), "14"));
    if ((i + 1) % per_company == 0) out.print("]}}");
    if ((i + 1) % per_battalion == 0) out.print("]}}");
  }
  out.print("{}", "]}]}]}");
}

}  // namespace adjutant::bench
