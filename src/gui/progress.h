// Work that may take over a second, done while the window stays alive.
#pragma once

#include <chrono>
#include <future>
#include <string_view>

#include <wx/progdlg.h>

#include "gui/look.h"

namespace adjutant::gui {

// The work runs on another thread, so it must touch nothing that a window does: for a battle that
// is open, give it a snapshot.
template <class Work>
auto with_progress(wxWindow* parent, std::string_view doing, Work work) {
  using std::chrono::milliseconds;
  auto result = std::async(std::launch::async, std::move(work));
  if (result.wait_for(milliseconds(600)) != std::future_status::ready) {
    wxProgressDialog dialog("Adjutant", wx(doing), 100,
                            parent != nullptr && parent->IsShown() ? parent : nullptr,
                            wxPD_APP_MODAL | wxPD_ELAPSED_TIME);
    while (result.wait_for(milliseconds(50)) != std::future_status::ready) dialog.Pulse();
  }
  return result.get();
}

}  // namespace adjutant::gui
