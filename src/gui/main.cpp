#include <csignal>

#include <wx/cmdline.h>

#include "gui/main_frame.h"

namespace adjutant::gui {
namespace {

class App : public wxApp {
 public:
  bool OnInit() override {
    SetAppName("adjutant");
    SetAppDisplayName("Adjutant");
    if (!wxApp::OnInit()) return false;
    wxInitAllImageHandlers();
#ifdef __WXGTK__
    // GTK complains of each scroll bar that it is asked to lay out before the window has a size.
    GTKSuppressDiagnostics();
#endif
#ifdef SIGXFSZ
    static_cast<void>(
        std::signal(SIGXFSZ, SIG_IGN));  // a file that cannot grow is a notice, not a crash
#endif
    auto* frame = new MainFrame;
    if (!file_.empty()) frame->open(file_);
    frame->Show();
    return true;
  }

  // Every entry is already on disk, so the umpire may go on.
  bool OnExceptionInMainLoop() override {
    try {
      throw;
    } catch (const std::exception& error) {
      wxLogError("Adjutant failed at that (%s). The battle is unharmed. Please report it.",
                 wx(error.what()));
    } catch (const Refusal& refusal) {
      wxLogError("%s", wx(refusal.text));
    }
    return true;
  }

  void OnInitCmdLine(wxCmdLineParser& parser) override {
    parser.AddSwitch("h", "help", "show this help", wxCMD_LINE_OPTION_HELP);
    parser.AddParam("a battle file, or an OB to start one from", wxCMD_LINE_VAL_STRING,
                    wxCMD_LINE_PARAM_OPTIONAL);
  }

  bool OnCmdLineParsed(wxCmdLineParser& parser) override {
    if (parser.GetParamCount() > 0) file_ = utf8(parser.GetParam());
    return true;
  }

 private:
  Path file_;
};

}  // namespace
}  // namespace adjutant::gui

wxIMPLEMENT_APP(adjutant::gui::App);  // NOLINT
