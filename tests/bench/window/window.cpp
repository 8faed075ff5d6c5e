// The window at 20,000 stands: from a key's event to the end of the tree's repainting.
#include <functional>

#include <wx/config.h>
#include <wx/evtloop.h>
#include <wx/memconf.h>

#include "bench/bench.h"
#include "gui/main_frame.h"

namespace adjutant::bench {
namespace {

class WindowBench : public wxApp {
 public:
  bool OnInit() override {
    wxConfigBase::Set(new wxMemoryConfig);  // the user's layout and recent battles stay as they are
    file_ = Path(gui::utf8(argv[0])).parent_path() / "window-bench.battle";
    Session(scenario_of(20'000), dice_key_from(1)).save_as(file_, Overwrite::yes);
    frame_ = new gui::MainFrame;
    frame_->open({file_});
    frame_->Show();
    tree().Bind(wxEVT_PAINT, [this](wxPaintEvent& event) {
      painted_ = true;
      event.Skip();
    });
    return true;
  }

  int OnRun() override {
    wxGUIEventLoop loop;
    const wxEventLoopActivator active(&loop);
    until_painted([] {});
    const bool met = measure();
    std::filesystem::remove(file_);
    return met ? 0 : 1;
  }

 private:
  [[nodiscard]] gui::TreeView& tree() const { return frame_->battle()->tree_panel().tree(); }

  double until_painted(const std::function<void()>& cause) {
    for (int i = 0; i < 5; ++i) {
      wxMilliSleep(10);
      Yield();
    }
    painted_ = false;
    return milliseconds_for([&] {
      cause();
      tree().Refresh();
      while (!painted_) Yield();
    });
  }

  void press(int code) const {
    wxKeyEvent hook(wxEVT_CHAR_HOOK);
    hook.m_keyCode = code;
    wxKeyEvent down(wxEVT_KEY_DOWN, hook);
    if (!tree().ProcessWindowEvent(hook)) tree().ProcessWindowEvent(down);
  }

  bool measure() {
    gui::Desk& desk = frame_->battle()->desk();
    std::vector<double> moves;
    std::vector<double> losses;
    std::vector<double> undos;
    std::vector<double> filters;
    for (int brigade = 0; brigade < 21; ++brigade) {
      until_painted(
          [&] { desk.select({desk.game().battle.find(fmt::format("B{}.1BN.A.2", brigade))}); });
      moves.push_back(until_painted([&] { press(WXK_DOWN); }));
      losses.push_back(until_painted([&] { press(WXK_DELETE); }));
      if (desk.session().history().live().empty()) throw std::runtime_error("Delete made no entry");
      undos.push_back(until_painted([&] { desk.run("undo"); }));
    }
    for (const char* text : {"b", "b1", "b1.", "b1.2", "b1.2b", "r", "r5", "n", "n."}) {
      filters.push_back(until_painted([&] { tree().set_filter({.text = text}); }));
    }
    fmt::print("\nThe window\n");
    const bool moved = report("Down", median_of(moves), 50, "ms");
    const bool lost = report("Delete, stored", median_of(losses), 50, "ms");
    const bool undone = report("Undo, stored", median_of(undos), 50, "ms");
    return report("The slowest filter keystroke", std::ranges::max(filters), 100, "ms") && moved &&
           lost && undone;
  }

  Path file_;
  gui::MainFrame* frame_ = nullptr;
  bool painted_ = false;
};

}  // namespace
}  // namespace adjutant::bench

wxIMPLEMENT_APP(adjutant::bench::WindowBench);  // NOLINT
