// What the window shows when it is turned to a side, read from its own widgets.
#include <doctest/doctest.h>

#include "formats/orbat/orbat_file.h"
#include "gui/common/controls.h"
#include "gui/common/html.h"
#include "gui/common/sectioned_page.h"
#include "widgets/held_window.h"

namespace adjutant::test {
namespace {

// Every id and name of the enemy's forces has "zz" in it.
constexpr std::string_view two_sides = R"(<orbat version="1" name="The ford" year="1944">
  <side id="british" name="British" nation="UK" morale="8" training="regular" player="Attacker">
    <formation id="BN" name="Battalion" level="battalion" arm="infantry">
      <stand kind="command"/>
      <company id="A"><stand kind="command"/><stand kind="infantry" count="3"/></company>
    </formation>
  </side>
  <side id="german" name="German" nation="Germany" morale="8" training="regular">
    <briefing>Zz orders</briefing>
    <formation id="ZZ" name="Gruppe Zz" level="battalion" arm="infantry" player="Zz player">
      <stand kind="command" name="Zz commander"/>
      <company id="ZZK" name="Zz company">
        <stand kind="command" name="Zz captain"/>
        <stand kind="infantry" name="Zz grenadiers" count="3"/>
      </company>
      <battery id="ZZH" name="Zz battery"><stand kind="gun" name="Zz howitzer"/></battery>
    </formation>
  </side>
</orbat>)";

// The kinds of place in which the enemy is named, each with an example.
using Sightings = std::map<std::string, std::string>;

void look_at(const std::string& place, const wxString& text, Sightings& seen) {
  if (text.Lower().Contains("zz")) seen[place] = gui::utf8(text);
}

// Hidden widgets too, since a click may show one before it is brought up to date.
void look_into(wxWindow& window, Sightings& seen) {
  look_at("label", window.GetLabel(), seen);  // which is a frame's title
  look_at("tooltip of " + gui::utf8(window.GetName()), window.GetToolTipText(), seen);
  look_at("spoken", gui::description_of(window), seen);
  if (const auto* field = dynamic_cast<wxTextEntry*>(&window)) {
    look_at("field", field->GetValue(), seen);
  }
  if (const auto* choices = dynamic_cast<wxItemContainerImmutable*>(&window)) {
    for (const wxString& choice : choices->GetStrings()) look_at("choice", choice, seen);
  }
  if (auto* page = dynamic_cast<wxHtmlWindow*>(&window)) {
    look_at("page " + gui::utf8(window.GetName()), page->ToText(), seen);
  }
  if (const auto* page = dynamic_cast<gui::SectionedPage*>(&window)) {
    for (const std::string& section : page->sections())
      look_at("page inspector", gui::wx(section), seen);
  }
  if (const auto* list = dynamic_cast<gui::TextList*>(&window)) {
    for (std::size_t row = 0; row < list->GetItemCount(); ++row) {
      look_at(gui::utf8(window.GetName()), list->html_of(row), seen);
    }
  }
  if (const auto* tree = dynamic_cast<gui::TreePanel*>(&window)) {
    for (const auto& row : tree->model().rows()) look_at("tree", gui::wx(row.id), seen);
  }
  for (wxWindow* child : window.GetChildren()) look_into(*child, seen);
}

Words places_naming_the_enemy(wxWindow& window) {
  HeldWindow::settle();
  Sightings seen;
  look_into(window, seen);
  Words places;
  for (const auto& [place, text] : seen) places.push_back(place);
  return places;
}

// Moves the mouse about until the view's tooltip names the enemy, or it has been everywhere.
void hunt_in(wxWindow& view) {
  wxMouseEvent motion(wxEVT_MOTION);
  for (int y = 0; y < view.GetClientSize().y; y += 8) {
    for (int x = 0; x < view.GetClientSize().x; x += 24) {
      motion.SetPosition({x, y});
      view.ProcessWindowEvent(motion);
      if (view.GetToolTipText().Lower().Contains("zz")) return;
    }
  }
}

// Opens each tab, and ends at the board.
void browse(gui::BattlePanel& battle) {
  for (std::size_t tab = battle.views().GetPageCount(); tab-- > 0;) {
    battle.views().SetSelection(tab);
    wxYield();
    if (battle.views().GetCurrentPage() != &battle.chart()) continue;
    battle.chart().zoom_to_fit();
    hunt_in(battle.chart());
  }
  hunt_in(battle.board());
}

TEST_CASE("turned to a side, the window holds nothing of the enemy") {
  const Scratch folder;
  const HeldWindow window(
      {read_orbat(folder.write("ford.xml", two_sides)).scenario.value(), dice_key_from(1)});
  const Path file = window.file();
  gui::MainFrame& frame = window.frame();
  gui::BattlePanel& battle = window.battle();
  gui::Desk& desk = battle.desk();

  REQUIRE(desk.run("lose ZZK.2"));
  REQUIRE(desk.run("note ZZK has more to say than the Undo button has room for"));
  desk.select({desk.game().battle.find("ZZK.3")});
  browse(battle);
  desk.act('m');
  battle.log().select(0);
  battle.foot().explain();
  battle.foot().command_bar().SetValue("lose ZZK.4");
  // Else the test would pass by looking in the wrong places.
  CHECK(joined(places_naming_the_enemy(frame), ", ") ==
        "choice, field, label, log, page Guns, page Scenario, page answer, page inspector, page "
        "reasons, spoken, todo, "
        "tooltip of board, tooltip of chart, tooltip of ready, tooltip of undo, tree");

  desk.turn_to({.side = "british"});
  CHECK(joined(places_naming_the_enemy(frame), ", ") == "");

  REQUIRE(Session::open(file).run("lose ZZK.3").ok);
  desk.poll();
  desk.select({desk.game().battle.find("A.2")});
  browse(battle);
  CHECK(joined(places_naming_the_enemy(frame), ", ") == "");
}

}  // namespace
}  // namespace adjutant::test
