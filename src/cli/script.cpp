#include "cli/script.h"

#include <iterator>
#include <utility>

#include "rules/tokens.h"
#include "text/encoding.h"

namespace adjutant {

std::optional<std::string> Script::next_line() {
  if (std::exchange(at_start_, false)) {
    // No UTF-8 or Windows-1252 command starts with either byte of a byte-order mark.
    if (const int first = input_->peek(); first == 0xFF || first == 0xFE) {
      decoded_.str(decode({std::istreambuf_iterator<char>(*input_), {}}).text);
      input_ = &decoded_;
    }
  }
  auto bytes = next_bytes();
  if (!bytes || looks_like_utf16(*bytes)) {
    return bytes;  // its zeros are refused as control characters
  }
  return decode(std::move(*bytes)).text;
}

std::optional<std::string> Script::next_bytes() {
  std::string line;
  for (int byte = input_->rdbuf()->sbumpc(); byte != std::istream::traits_type::eof();
       byte = input_->rdbuf()->sbumpc()) {
    const bool ends_crlf = std::exchange(after_return_, byte == '\r') && byte == '\n';
    if (ends_crlf) continue;
    if (byte == '\n' || byte == '\r') return line;
    // A little over the limit is enough for the parser to refuse the line.
    if (line.size() < longest_line + 8) line += static_cast<char>(byte);
  }
  if (line.empty()) return std::nullopt;
  return line;
}

}  // namespace adjutant
