// Every control of every window has a name, for a screen reader.
#include <doctest/doctest.h>
#include <wx/modalhook.h>

#include "games/registry.h"
#include "gui/editor_frame.h"
#include "gui/players/print_dialog.h"
#include "gui/players/share_dialog.h"
#include "support/busy_turn.h"
#include "widgets/held_window.h"

namespace adjutant::test {
namespace {

// The names that wxWidgets gives to controls that were given none.
const Words stock_names{"button",     "check",    "choice",    "comboBox",    "dataviewCtrl",
                        "htmlWindow", "listBox",  "listCtrl",  "radioButton", "searchCtrl",
                        "text",       "treeCtrl", "wxSpinCtrl"};

void find_nameless(wxWindow& window, Words& found) {
  const std::string name = gui::utf8(window.GetName());
  if (window.GetLabel().empty() && std::ranges::count(stock_names, name) > 0) {
    found.push_back(
        fmt::format("{} in {}", name, gui::utf8(wxGetTopLevelParent(&window)->GetLabel())));
  }
  for (wxWindow* child : window.GetChildren()) {
    if (child->IsShown()) find_nameless(*child, found);
  }
}

std::string nameless_in(wxWindow& window) {
  Words found;
  find_nameless(window, found);
  return joined(found, "; ");
}

// Looks into each dialog, and cancels it unseen.
class DialogReader : public wxModalDialogHook {
 public:
  DialogReader() { Register(); }

  int dialogs = 0;

 protected:
  int Enter(wxDialog* dialog) override {
    CHECK(nameless_in(*dialog) == "");
    ++dialogs;
    return wxID_CANCEL;
  }
};

}  // namespace

TEST_CASE("every control of the battle window, its dialogs and the start page has a name") {
  const HeldWindow window(normandy());
  for (const char key : std::string_view("L1A C")) window.press(key);
  DialogReader reader;
  gui::show_print_dialog(&window.frame(), window.desk().session(), {});
  CHECK(reader.dialogs == 1);
  CHECK(nameless_in(window.frame()) == "");
  CHECK(nameless_in(*new gui::ShareDialog(&window.frame(), window.desk())) == "");
  auto* start = new gui::MainFrame;
  start->show_start();
  CHECK(nameless_in(*start) == "");
  start->Destroy();
}

TEST_CASE("every control of the editor and its dialogs has a name") {
  const HeldWindow window(normandy());
  REQUIRE(gui::edit_new(*rule_sets().front()));
  auto& editor = dynamic_cast<gui::EditorFrame&>(*wxTopLevelWindows.back());
  HeldWindow::settle();
  CHECK(nameless_in(editor) == "");
  DialogReader reader;
  editor.paste_listing();
  editor.pull_in_unit();
  editor.change_house_rules();
  CHECK(reader.dialogs == 3);
  editor.Destroy();
}

}  // namespace adjutant::test
