#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lemmus {

/// Letter case here is that of ASCII; other bytes stay as they are.
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);
bool sameIgnoringCase(std::string_view a, std::string_view b);

/// Without blanks at either end.
std::string_view trimmed(std::string_view text);

/// The parts between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The parts between runs of blanks.
std::vector<std::string_view> splitWords(std::string_view text);

/// The lines of a file as any editor saves it: no byte order mark, no line ends of any kind.
std::vector<std::string_view> splitLines(std::string_view text);

/// The whole text as a decimal number.
std::optional<int> parseInt(std::string_view text);

/// The place of `name` among `names`, ignoring case.
std::optional<std::size_t> indexOfName(std::span<const std::string_view> names, std::string_view name);

/// Valid UTF-8 that is safe on a terminal: control characters and stray bytes become '?'.
std::string printable(std::string_view text);
/// The same, but it keeps its line ends.
std::string printableLines(std::string_view text);

/// Minutes and seconds, such as 4:05.
std::string clockText(int seconds);

}  // namespace lemmus
