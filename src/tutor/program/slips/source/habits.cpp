#include "program/slips/source/habits.hpp"

#include <algorithm>

#include "syntax/tokens.hpp"
#include "text/strings.hpp"

namespace triwizard::program {

Habits::Habits(const Script& script) {
  for (const Name& name : script.names) variables_.insert(name.text);
  script.for_each([&](Node node) {
    if (node.parent()) return;
    for (const bool with_names : {false, true}) {
      for (const std::string& phrase : phrases_in(node.text(), with_names)) ++counts_[phrase];
    }
  });
}

std::vector<std::string> Habits::phrases_in(std::string_view text, bool with_names) const {
  std::vector<std::string> words;
  std::size_t sign_end = std::string::npos;
  for (const interpreter::RoughToken& token : interpreter::rough_tokens(text)) {
    const bool is_a_sign = is_one_of(token.text, "< > = ! & | + -");
    if (is_a_sign && token.begin == sign_end) {
      words.back() += token.text;
    } else if (!is_one_of(token.text, "( )")) {
      words.emplace_back(!with_names && variables_.contains(token.text) ? "_" : token.text);
    }
    sign_end = is_a_sign ? token.end() : std::string::npos;
  }
  std::vector<std::string> phrases;
  for (std::size_t at = 2; at < words.size(); ++at)
    phrases.push_back(
        join({with_names ? "=" : "~", words[at - 2], " ", words[at - 1], " ", words[at]}));
  return phrases;
}

double Habits::gain(std::string_view before, std::string_view after) const {
  double gain = 0;
  for (const bool with_names : {false, true}) {
    const std::vector<std::string> old = phrases_in(before, with_names);
    const std::vector<std::string> fresh = phrases_in(after, with_names);
    const auto count_odd = [&](const std::vector<std::string>& phrases) {
      return std::ranges::count_if(phrases, [&](const std::string& phrase) {
        const auto known = counts_.find(phrase);
        const auto elsewhere =
            (known == counts_.end() ? 0 : known->second) - std::ranges::count(old, phrase);
        return elsewhere <= 0 && std::ranges::count(phrases, phrase) == 1;
      });
    };
    const auto fewer = std::clamp<std::ptrdiff_t>(count_odd(old) - count_odd(fresh), -1, 1);
    gain += static_cast<double>(fewer) * (with_names ? 0.5 : 1);
  }
  return gain;
}

}  // namespace triwizard::program
