#include "text/decode.hpp"

#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "text/utf8.hpp"

namespace triwizard {
namespace {

using namespace std::string_literals;

std::string text_of(std::string_view bytes) {
  const Decoded decoded = decode_text(bytes);
  return decoded.problem ? "refused: " + decoded.problem->cause : decoded.text;
}

template <typename Unit>
std::string bytes_of(std::basic_string_view<Unit> units, bool big_endian) {
  std::string bytes;
  for (const Unit unit : units) {
    for (std::size_t byte = 0; byte < sizeof unit; ++byte) {
      bytes += static_cast<char>(unit >> 8 * (big_endian ? sizeof unit - 1 - byte : byte));
    }
  }
  return bytes;
}

TEST(Decode, ReadsEveryLineEnd) {
  EXPECT_EQ(text_of("a\r\nb\rc\nd\r\r\ne\vf\u2028g"), "a\nb\nc\nd\ne\nf\ng");
  EXPECT_EQ(text_of("a\r\n\r\nb\r\rc"), "a\n\nb\n\nc");
}

TEST(Decode, ReadsUtf16AndUtf32FromEitherEnd) {
  for (const bool big : {false, true}) {
    EXPECT_EQ(text_of(bytes_of<char16_t>(u"\uFEFF#█🧱\r\nH C", big)), "#█🧱\nH C");
    EXPECT_EQ(text_of(bytes_of<char32_t>(U"\uFEFF#█🧱\r\nH C", big)), "#█🧱\nH C");
    EXPECT_EQ(text_of(bytes_of<char16_t>(u"###\r\nH C", big)), "###\nH C") << "without a mark";
  }
}

TEST(Decode, ReplacesHalfASurrogatePair) {
  EXPECT_EQ(text_of("\xFF\xFE\x3E\xD8#\0"s), "\uFFFD#");
}

TEST(Decode, ReadsOldCodePages) {
  EXPECT_EQ(text_of("H\xA0\xA0#\x80\xE9"), "H  #€é");
  EXPECT_EQ(text_of("\xDB\xDB\xB0\xFF\xDB\r\n\x1A"), "██░ █\n");
}

TEST(Decode, MakesTypographyPlain) {
  EXPECT_EQ(text_of("“#\u00A0\u2003\u3000＃Ｈ”"), "\"#   #H\"");
}

TEST(Decode, DropsWhatCannotBeSeen) {
  EXPECT_EQ(text_of("\uFEFF#\u200B#\x1B[1;32mH\x1B[0m⬜\uFE0F"), "##H⬜");
}

TEST(Decode, KeepsTabsAndShowsStrayControls) {
  EXPECT_EQ(text_of("#\t####################\x01"), "#\t####################\uFFFD");
}

TEST(Decode, TreatsAByteAlikeWhereverItStands) {
  const std::string filler(40, '#');
  for (int byte = 1; byte < 256; ++byte) {
    const std::string alone = text_of(filler + static_cast<char>(byte) + filler);
    const std::string meaning = alone.substr(filler.size(), alone.size() - 2 * filler.size());
    for (std::size_t before = 0; before < 9; ++before) {
      const std::string front(before, '#');
      ASSERT_EQ(text_of(front + static_cast<char>(byte) + filler), front + meaning + filler)
          << byte;
    }
  }
}

TEST(Decode, NamesWhatIsNotText) {
  const std::vector<std::pair<std::string, std::string>> files{
      {"{\\rtf1", "RTF"},          {"PK\x03\x04..", "Word"},        {"\xD0\xCF\x11\xE0", "Word"},
      {"\x89PNG\r\n", "picture"},  {"\xFF\xD8\xFF\xE0", "JPEG"},    {"%PDF-1.7", "PDF"},
      {"<!DOCTYPE html>", "HTML"}, {"BM\x01\x02\x03\x04", "binary"}};
  for (const auto& [bytes, name] : files) {
    const std::string text = text_of(bytes);
    EXPECT_TRUE(text.starts_with("refused: ") && text.find(name) != text.npos) << text;
  }
}

TEST(Decode, TakesTextUpToTheLimit) {
  EXPECT_EQ(decode_text(std::string(kMaxTextBytes, '#')).text.size(), kMaxTextBytes);
  EXPECT_EQ(text_of(std::string(kMaxTextBytes + 1, '#')),
            "refused: The text is longer than the limit of 16 MiB.");
}

TEST(Utf8, WritesAndReadsEveryLengthOfCharacter) {
  for (const auto& [code, length] : std::vector<std::pair<char32_t, std::size_t>>{{0x7F, 1},
                                                                                  {0x80, 2},
                                                                                  {0x7FF, 2},
                                                                                  {0x800, 3},
                                                                                  {0xFFFF, 3},
                                                                                  {0x10000, 4},
                                                                                  {0x10FFFF, 4}}) {
    std::string text;
    append_utf8(text, code);
    text += "#";
    EXPECT_EQ(first_character(text).size(), length);
    EXPECT_EQ(code_point(first_character(text)), code);
    EXPECT_EQ(count_characters(text), 2U);
  }
}

TEST(Utf8, RejectsMalformedSequences) {
  for (const char* bytes : {"\x80", "\xC0\xA0", "\xE0\x80\xA0", "\xED\xA0\x80", "\xF4\x90\x80\x80",
                            "\xE2\x96", "\xE2##"}) {
    EXPECT_EQ(sequence_length(bytes), 0U);
  }
}

}  // namespace
}  // namespace triwizard
