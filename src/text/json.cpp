#include "text/json.hpp"

#include "text/utf8.hpp"

namespace triwizard {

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
