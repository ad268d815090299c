#include "base/source_text.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace lemmus {
namespace {

void checkFormatLine(Words words, std::string_view format, int version) {
  const auto found = words.size() == 2 && words[0] == format ? parseInt(words[1]) : std::nullopt;
  if (!found || *found < 1) throw Error("the file must begin with \"{} {}\"", format, version);
  if (*found > version) throw Error("version {} of this format needs a newer Lemmus", *found);
}

}  // namespace

void readSourceText(std::string_view text, std::string_view format, int version,
                    const std::function<void(Words)>& take) {
  bool begun = false;
  int number = 0;
  for (const std::string_view line : splitLines(text)) {
    ++number;
    auto words = splitWords(line);
    words.erase(std::ranges::find_if(words, [](auto word) { return word.starts_with('#'); }), words.end());
    if (words.empty()) continue;
    try {
      if (begun) {
        take(words);
      } else {
        checkFormatLine(words, format, version);
      }
    } catch (const Error& error) {
      throw Error("line {}: {}", number, error.what());
    }
    begun = true;
  }
  if (!begun) checkFormatLine({}, format, version);
}

int numberBetween(std::string_view word, int least, int most) {
  const auto number = parseInt(word);
  if (!number || *number < least || *number > most) {
    throw Error("\"{}\" is not a whole number from {} to {}", printable(word), least, most);
  }
  return *number;
}

}  // namespace lemmus
