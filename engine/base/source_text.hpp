#pragma once

#include <functional>
#include <span>
#include <string_view>

namespace lemmus {

using Words = std::span<const std::string_view>;

/// Reads one of the small formats of `assets/`, whose first line is `FORMAT VERSION` and in which a word
/// that starts with `#` starts a comment. `take` gets the words of each later line that has any. An Error
/// that it throws gets the line's number.
void readSourceText(std::string_view text, std::string_view format, int version,
                    const std::function<void(Words)>& take);

/// The word as a whole number within the bounds, or else an Error.
int numberBetween(std::string_view word, int least, int most);

}  // namespace lemmus
