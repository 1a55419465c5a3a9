#include "text/json.hpp"

namespace triwizard {
namespace {

// The length of the well-formed multi-byte UTF-8 sequence that starts the text, or 0.
std::size_t sequence_length(std::string_view text) {
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
  const unsigned lead = byte(0);
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const std::size_t length = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  if (text.size() < length) return 0;
  for (std::size_t at = 1; at < length; ++at) {
    if ((byte(at) & 0xC0U) != 0x80) return 0;
  }
  const bool overlong = (lead == 0xE0 && byte(1) < 0xA0) || (lead == 0xF0 && byte(1) < 0x90);
  const bool unassignable = (lead == 0xED && byte(1) > 0x9F) || (lead == 0xF4 && byte(1) > 0x8F);
  return overlong || unassignable ? 0 : length;
}

}  // namespace

std::string to_json(std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  std::string json = "\"";
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if (byte == '"' || byte == '\\') {
      json.append({'\\', text[at]});
    } else if (byte == '\n') {
      json += "\\n";
    } else if (byte < 0x20) {
      json.append("\\u00").append({kHex[byte >> 4U], kHex[byte & 15U]});
    } else if (byte < 0x80) {
      json += text[at];
    } else if (const std::size_t length = sequence_length(text.substr(at))) {
      json += text.substr(at, length);
      at += length - 1;
    } else {
      json += "\\ufffd";
    }
  }
  return json + '"';
}

std::string to_json(const JsonArray& array) {
  return array.text();
}

std::string to_json(const JsonObject& object) {
  return object.text();
}

JsonArray& JsonArray::add_written(const std::string& json) {
  items_.append(items_.empty() ? "" : ",").append(json);
  return *this;
}

JsonObject& JsonObject::add_written(std::string_view key, const std::string& json) {
  members_.append(members_.empty() ? "" : ",").append(to_json(key)).append(":").append(json);
  return *this;
}

}  // namespace triwizard
