#include "text/encoding.h"

#include <doctest/doctest.h>

#include "text/bytes.h"
#include "text/unicode.h"

namespace adjutant {
namespace {

using namespace std::string_literals;

TEST_CASE("UTF-8 is kept, without its byte-order mark") {
  const Decoded decoded = decode("\xEF\xBB\xBFJäger 戦");
  CHECK(decoded.text == "Jäger 戦");
  CHECK(decoded.encoding == Encoding::utf8);
  CHECK(decoded.first_misfit == std::string::npos);
}

TEST_CASE("a byte is found and counted wherever it lies among the blocks") {
  const auto is_mark = [](char byte) { return byte == '!'; };
  const std::size_t size = (3 * bytes_at_once) + 5;
  CHECK(find_byte(std::string(size, '.'), is_mark) == size);
  for (std::size_t at = 0; at < size; ++at) {
    const std::string text = std::string(at, '.') + std::string(size - at, '!');
    REQUIRE(find_byte(text, is_mark) == at);
    REQUIRE(count_bytes(text, is_mark) == size - at);
  }
}

TEST_CASE("UTF-16 is read in either byte order, with or without a mark") {
  for (const std::string& bytes :
       {"\xFF\xFE<\0\xE4\0"s, "\xFE\xFF\0<\0\xE4"s, "<\0\xE4\0"s, "\0<\0\xE4"s}) {
    CHECK(decode(bytes).text == "<ä");
    CHECK(decode(bytes).encoding == Encoding::utf16);
  }
  CHECK(decode("\xFF\xFE\x3D\xD8\x00\xDE"s).text == "\U0001F600");
}

TEST_CASE("broken UTF-16 is marked where it breaks") {
  CHECK(decode("\xFF\xFEx\0y"s).first_misfit == 1);
  CHECK(decode("\xFF\xFEx\0y\0\x3D\xD8z\0"s).first_misfit == 2);
  CHECK(decode("\xFF\xFEx\0y\0"s).first_misfit == std::string::npos);
}

TEST_CASE("what is not UTF-8 is read as Windows-1252") {
  const Decoded decoded = decode("J\xE4ger \x93x\x94 \x80");
  CHECK(decoded.text == "Jäger “x” €");
  CHECK(decoded.encoding == Encoding::windows1252);
  CHECK(decoded.first_misfit == 1);
}

TEST_CASE("UTF-8 with one stray byte keeps its sound characters") {
  CHECK(decode("Jäger Größe \xE9").text == "Jäger Größe é");
}

TEST_CASE("a character knows its size, and a stray byte is not one") {
  CHECK(first_character("戦x").size == 3);
  CHECK(first_character("戦x").code == U'戦');
  CHECK_FALSE(first_character("\xE6\x88").valid);
  CHECK_FALSE(first_character("\xC0\x80").valid);
}

TEST_CASE("case folds in any script, however an accent is stored") {
  CHECK(folded("1BN.A") == "1bn.a");
  CHECK(folded("РОТА") == "рота");
  CHECK(folded("A\u0308") == folded("ä"));
  CHECK(folded("ä") != folded("a"));
  CHECK(folded(std::string(600, 'X') + "Ä") == std::string(600, 'x') + "ä");
}

TEST_CASE("letters, spaces and controls") {
  for (const char32_t code : {U'a', U'7', U'ß', U'Я', U'戦'}) CHECK(is_letter_or_digit(code));
  for (const char32_t code : {U'-', U' ', U'½', U'€'}) CHECK_FALSE(is_letter_or_digit(code));
  for (const char32_t code : {U'\t', U'\u00A0', U'\u200B'}) CHECK(is_space(code));
  for (const char32_t code : {U'\x1B', U'\x7F', U'\x9B'}) CHECK(is_control(code));
  CHECK_FALSE(is_control(U'\n'));
}

TEST_CASE("width is in terminal columns") {
  CHECK(width_of("Jäger") == 5);
  CHECK(width_of("戦車") == 4);
  CHECK(width_of("a\u0308") == 1);
}

}  // namespace
}  // namespace adjutant
