#pragma once

#include <string_view>

namespace lemmus {

/// From 0, for nobody saved, to 8, for all of them, as the DOS games grade a result.
int gradeOf(int savedPercent, int neededPercent);

std::string_view commentOn(int grade);

}  // namespace lemmus
