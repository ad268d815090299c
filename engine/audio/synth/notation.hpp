#pragma once

#include <string_view>
#include <vector>

#include "audio/synth/tune.hpp"
#include "base/source_text.hpp"

namespace lemmus {

/// What one voice plays in one section, or the section's chords, as it is written.
struct Staff {
  struct Mark {
    std::string_view symbol;  ///< Without its length. It points into the tune's text.
    int length = 0;
  };

  std::vector<Mark> marks;
  int length = 0;
  bool repeats = false;  ///< It goes round until the section ends.

  /// Adds a line of marks, and checks that each bar line falls on a multiple of `bar`.
  void append(Words words, int bar, bool ofChords);
};

/// Such as 61 for "c#4". Throws an Error for anything else.
int pitchNamed(std::string_view name);

/// Adds the staff's notes to the section. A chord's root is the first one from the pitch `low` up.
void addNotes(Passage& section, int instrument, const Staff& staff, const Staff& chords, int low);

}  // namespace lemmus
