// Answers on standard output: as JSON, or as text with colour and wrapping on a terminal.
#pragma once

#include <string>
#include <string_view>

#include "session/answer.h"

namespace adjutant {

class Printer {
 public:
  explicit Printer(bool json);

  void print(const Answer& answer) const;
  // For people only: JSON output has one object for each command and nothing else.
  void remark(std::string_view text, Tone tone) const;

 private:
  [[nodiscard]] std::string toned(std::string_view text, Tone tone) const;
  void write_text(const Answer& answer) const;
  void write_paragraph(const std::vector<Sentence>& sentences) const;

  bool json_;
  bool terminal_;
  bool colour_;
};

}  // namespace adjutant
