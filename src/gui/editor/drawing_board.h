// What the editor's panels share: the document, and news of it.
#pragma once

#include "editor/document.h"
#include "gui/desk.h"
#include "gui/progress.h"

namespace adjutant::gui {

class DrawingBoard {
 public:
  explicit DrawingBoard(editor::Document opened) : document(std::move(opened)) {}

  [[nodiscard]] const editor::Study& study() const { return document.study(); }
  // The first of the selection, or the root.
  [[nodiscard]] int current() const {
    return document.selection().empty() ? 0 : document.selection().front();
  }

  void select(editor::TagNumbers tags) {
    document.select(std::move(tags));
    selected();
  }

  // Does something to the document, and nothing to a window. If it cannot be done, says why and
  // returns false.
  bool attempt(const std::function<void()>& action) const {
    bool done = true;
    try {
      said("", Tone::plain);
      with_progress("Checking the order of battle", action);
    } catch (const std::runtime_error& error) {
      said(error.what(), Tone::bad);
      done = false;
    }
    changed();
    return done;
  }
  bool edit(const std::function<editor::Edit()>& make) {
    return attempt([&] { document.apply(make()); });
  }

  editor::Document document;
  Signal<> changed;  // every tag's number is stale
  Signal<> selected;
  Signal<const std::string&, Tone> said;
};

}  // namespace adjutant::gui
