#include "game/menus/comments.hpp"

#include <array>

namespace lemmus {

int gradeOf(int savedPercent, int neededPercent) {
  if (savedPercent == 100) return 8;
  if (savedPercent == 0) return 0;
  const std::array bounds{neededPercent / 2, neededPercent - 5, neededPercent - 1,
                          neededPercent,     neededPercent + 1, neededPercent + 20};
  int grade = 1;
  for (const int bound : bounds) {
    if (savedPercent < bound) break;
    ++grade;
  }
  return grade;
}

std::string_view commentOn(int grade) {
  constexpr std::array<std::string_view, 9> kComments{
      "Not a whisker made it home. They trusted you completely, too.",
      "The burrow is very quiet tonight. Perhaps there is another way round?",
      "There is the start of a plan in there. Keep digging.",
      "They could smell the supper. Just a few more next time.",
      "Short by the width of a whisker! Nobody will blame you for shouting.",
      "Exactly enough, and not one to spare. Let us call it precision.",
      "Safely home, with a few in hand. The kettle is on.",
      "A crowded burrow and a job well done. They will squeak of this for days.",
      "Every last lemming is home. The fells have never seen the like!"};
  return kComments.at(grade);
}

}  // namespace lemmus
