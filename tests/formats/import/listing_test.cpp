// Typed listings, form by form.
#include "engine/ruling/forces.h"
#include "formats/import/importing.h"
#include "support/table.h"

namespace adjutant::test {
namespace {

// The lines start at line 2, under a battalion that is left out of `forces`.
void check_in_a_battalion(const std::vector<ImportCase>& cases) {
  for (const auto& [text, forces, faults] : cases) {
    check_import({"Bn\n" + text, forces.empty() ? "" : "battalion Bn{" + forces + "}", faults});
  }
}

}  // namespace

TEST_CASE("the example listings give their answers") {
  const Path folder = project_file("tests/formats/import/examples");
  const Json answers = Json::parse(contents_of(folder / "expected.json"));
  for (const auto& item : answers.items()) {
    INFO(item.key());
    const Json& answer = item.value();
    const Imported imported = imported_from(contents_of(folder / item.key()));
    REQUIRE(imported.orbat.has_value() != answer.contains("refused"));
    if (!imported.orbat) continue;
    const Battle battle = battle_of(imported);
    const Nodes stands = stands_in(battle.root());
    CHECK(stands.size() == answer["stands"].get<std::size_t>());
    CHECK(imported.faults.empty() != answer["must_warn"].get<bool>());
    for (const auto& kind : answer["by_kind"].items()) {
      CHECK(std::ranges::count(stands, kind.key(), [&](Node stand) {
              return value_at(battle, stand.id(), "kind");
            }) == kind.value().get<int>());
    }
  }
}

TEST_CASE("an entry has a count before or after it, or is one stand") {
  check_in_a_battalion({
      {"3x tanks\n2 x jeeps\n• 3× guns\n- 2 × staff\nTwelve MGs",
       "afv*3 vehicle*2 gun*3 staff*2 weapon*12"},
      {"2 81mm mortar stands (ds)\n1 17 pdr gun", "mortar*2 at-gun"},
      {"l tank\n2–3 MGs\n2 to 4 jeeps",
       "afv weapon*2 vehicle*2",
       {"2 letter l", "3 range", "4 range"}},
      {"9 tanks\n1st gun\n105L22 gun\n6-pdr gun\n100 guns\n0 guns",
       "afv*9 gun*2 at-gun gun",
       {"6 100 guns", "7 count of 0"}},
      {"7 Company: 1 tank\nL Battery: 1 gun", "company 7 Company{afv} battery L Battery{gun}"},
      {"12 Platoon, with: 1 tank", "company 12 Platoon{afv}"},
      {"2 Coy, each with: 1 tank", "company Coy 1{afv} company Coy 2{afv}"},
      {"1 rifle stand x3", "infantry*3"},
      {"HQ: command stand, 1 tank", "command afv"},
  });
}

TEST_CASE("a list parts at each stand, however it is punctuated") {
  check_in_a_battalion({
      {"HQ: 1 command stand; 1 gun, and 1 jeep and two MGs.", "command gun vehicle weapon*2"},
      {"1 truck with 2 MGs\n1 tank (old, 2 spare), worn and torn",
       "vehicle afv",
       {"2 it only describes them", "3 \"2 spare\"", "3 \"worn and torn\""}},
      {"HQ: 1 tank,\n\n 2 guns,\n 1 thing",
       "afv gun*2 infantry",
       {"2 no command stand", "5 Taken as: infantry"}},
      {"A Coy: 1 tank,\nB Coy, with: 1 gun", "company A Coy{afv} company B Coy{gun}"},
      {"A Coy, 1 tank, 2 guns\n 1 jeep", "company A Coy{afv gun*2 vehicle}"},
      {"2 Rifle Coys each with 1 tank", "company Rifle Coy 1{afv} company Rifle Coy 2{afv}"},
      {"1 tank (old, 2 guns", "afv", {"2 \"2 guns\" was kept as a comment"}},
      {"1 tank + 2 jeeps", "afv vehicle*2"},
  });
}

TEST_CASE("entries that run together are read apart") {
  check_in_a_battalion({
      {"3 Shermans 2 Fireflies", "afv*5"},
      {"1 tank\n2 rifle stands 1 truck", "afv infantry*2 vehicle"},
  });
}

TEST_CASE("a stand's name gives its kind") {
  check_in_a_battalion({
      {"1 cmd/FO stand\n1 command Sherman\n1 F.O.\n1 staff truck\n1 tank crew",
       "command-fo command/afv fo staff/vehicle weapon"},
      {"1 anti-tank gun\n1 88 Flak\n2 T-34s\n2 armored cars\n2 gun tractors\n2 lorries",
       "at-gun aa-gun afv*4 vehicle*4"},
      {"2 battalion guns\n1 howitzer (tank hunter)\n1 anti-tank rifle\n3 rifle platoons",
       "battalion-gun*2 gun weapon infantry*3"},
  });
}

TEST_CASE("a battery of anti-tank guns is a company") {
  check_in_a_battalion({{"Anti-Tank Battery: 2 6pdrs", "company Anti-Tank Battery{at-gun*2}"}});
}

TEST_CASE("a line belongs to a unit by its indent, or else by its level") {
  check_in_a_battalion({
      {"A Coy\n1 tank\nHQ Company\n1 command stand\nCompany B with\n\t1 gun\n1 jeep",
       "company A Coy{afv} command company Company B{gun} vehicle"},
      {"2 Squadrons\n1 tank",
       "company Squadron 1{afv} company Squadron 2{afv}",
       {"2 Nothing is indented"}},
      {"A Coy\n  2 Platoons, each with: 2 tanks", "company A Coy{afv*4}"},
      {"A Coy\n  1 tank\n  P Bty: 1 gun", "company A Coy{afv} battery P Bty{gun}", {"4 beside"}},
      {"A Coy\nB Coy: 1 tank", "company A Coy{infantry} company B Coy{afv}", {"2 no stands"}},
  });
  check_import({"Field Artillery Regt\n  1 gun\n  Bde: 1 tank",
                "regiment/artillery Field Artillery Regt{gun} brigade Bde{afv}",
                {"3 beside"}});
  check_import(
      {"The Mill\nA Coy: 1 tank", "battalion Battalion{company A Coy{afv}}", {"2 no formation"}});
  check_import({"Force Z, with:\n  Flak-Abteilung 7: 1 flak",
                "regiment Force Z{battalion Flak-Abteilung 7{aa-gun}}",
                {"2 sounds like a unit of Germany"}});
}

TEST_CASE("a group with no unit word takes the units after it, up to the next group") {
  check_import(
      {"Force Y with\nHQ: 1 command stand\n1st Bn: 1 tank\nForce Z with\nA Coy: 1 gun",
       "regiment Force Y{command battalion 1st Bn{afv}} battalion Force Z{company A Coy{gun}}"});
}

TEST_CASE("settings and call lines go to what is just above") {
  check_in_a_battalion({
      {"A Coy: 1 tank\nNATION: Polish, morale: 7\nB Coy (Training: Elite): 1 gun",
       "company A Coy{afv/Poland/7} company B Coy{gun/elite}"},
      {"Troop Quality: Regular to Green\n1 tank", "afv/green", {"2 range"}},
      {"Morale: 15\n1 tank", "afv", {"2 from 1 to 12"}},
      {"3 tanks\nP Bty: 2 guns\nAny cmd calls 1–7", "afv*3 battery P Bty{gun*2}@7"},
      {"1 mortar (any cmd calls 1-5), 1 gun, 1 crew\nAny cmd calls 1-3", "mortar@5 gun@3 weapon"},
      {"3 tanks, 1 gun\nAny cmd calls 1-7 with the other battery",
       "afv*3 gun",
       {"3 \"other battery\""}},
      {"1 tank\nAny cmd calls 1-7", "afv", {"3 its side has no gun"}},
  });
}

TEST_CASE("a guess stays in the OB as a doubt, until it is answered") {
  const std::string text = "Bn\n 2-3 tanks";
  ImportOptions options = usual_options();
  options.wants_lines = true;
  const Imported guessed = import_orbat("in.txt", text, options);
  CHECK(guessed.faults.at(0).is_doubt);
  CHECK_HOLDS(xml_from(guessed), "<doubt>");
  CHECK(forces_in(battle_of(guessed)) == "battalion Bn{afv*2}");
  const listing::Doubt& doubt = guessed.lines.at(1).doubts.at(0);
  options.answers = {{doubt.question, doubt.answers.at(1)}};
  const Imported settled = import_orbat("in.txt", text, options);
  CHECK(printed(settled.faults) == "");
  CHECK_FALSE(holds(xml_from(settled), "<doubt>"));
  CHECK(forces_in(battle_of(settled)) == "battalion Bn{afv*3}");
}

TEST_CASE("ids are short, come from names, and are never alike") {
  CHECK(stands_of(battle_of(imported_from(
            "2nd KOSB\n HQ: 1 command stand\n A Company: 2 rifle stands\n 5th Company: 1 MG\n"
            " S Company: 1 MG"))) == "2KOSB.1 2KOSB.A.1 2KOSB.A.2 2KOSB.5.1 2KOSB.SCOY.1");
}

TEST_CASE("a listing reads the same however it was saved") {
  const std::string expected = "battalion King's Bn{company \"A\" Coy{afv*2}}";
  check_import({"King’s\u00A0Bn\r\n\uF0B7\t“A” Coy\r\n\u00A0\u00A0o\t2\u00A0tanks", expected});
  check_import(
      {"King\x92s Bn\r\x95 \x93\x41\x94 Coy\r  \x96 2\xD7 tanks", expected, {"1 Windows-1252"}});
  std::string wide = "\xFF\xFE";
  for (const char letter : std::string("King's Bn\n\"A\" Coy: 2 TANKS")) wide += {letter, '\0'};
  check_import({wide, expected});
}

TEST_CASE("the title names the OB, and a note is kept once") {
  const std::string xml =
      xml_from(imported_from("The Mill\nBn\n 2 Coys\n  Tired -- very\n  1 MG, 1 car"));
  CHECK_HOLDS(xml, "name=\"The Mill\"");
  CHECK_HOLDS(xml, "Tired");
  CHECK(xml.find("very") == xml.rfind("very"));
}

TEST_CASE("the flags fill in only what is missing, and are named when needed") {
  const Imported bare = import_orbat("in.txt", "Bn: 1 tank", {});
  CHECK_FALSE(bare.orbat);
  for (const char* flag : {"--nation", "--morale", "--year"}) {
    CHECK_HOLDS(printed(bare.faults), flag);
  }
  CHECK(battle_of(imported_from("Year: 1940\nBn: 1 tank")).root().get(key::year) == 1940);
  CHECK(battle_of(imported_from("The Mill, June 1940\nBn: 1 tank")).root().get(key::year) == 1940);
}

TEST_CASE("the limits hold as a listing is read") {
  check_import({"99 Bdes\n 99 Bns\n  21 tanks", "", {"3 200,000 stands"}});
  std::string deep;
  for (std::size_t level = 0; level < 40; ++level) deep += std::string(level, ' ') + "Bn\n";
  check_import({deep, "", {"33 32 levels"}});
  check_import({"99 Bdes\n 99 Bns\n  1 tank " + std::string(7'000, 'a'), "", {"3 64 MiB"}});
}

TEST_CASE("a file of another kind gets advice") {
  check_import({"%PDF-1.7", "", {"1 Copy its text"}});
  check_import({"\xD0\xCF\x11\xE0", "", {"1 .doc, .xls"}});
  check_import({"{\\rtf1", "", {"1 .rtf"}});
  check_import({"<orbat/>\n", "", {"1 an OB already"}});
  check_import({"", "", {"1 No unit has a stand"}});
  check_import(
      {"1 1 comman June d stand\n  A1944\n", "", {"1 No unit has a stand", "1 What kind"}});
}

TEST_CASE("the manual's examples import as it says") {
  const std::string page = contents_of(project_file("help/import.md"));
  Words made;
  for (const std::string& piece : split(page, "`")) {
    if (piece.starts_with("xml\n")) CHECK_HOLDS(made.at(0), piece.substr(4));
    if (!piece.starts_with("text\n") && !piece.starts_with("csv\n")) continue;
    const Imported imported = imported_from(piece.substr(piece.find('\n')));
    CHECK_MESSAGE(imported.faults.empty(), printed(imported.faults));
    made.push_back(xml_from(imported));
  }
  CHECK(made.size() == 2);
}

}  // namespace adjutant::test
