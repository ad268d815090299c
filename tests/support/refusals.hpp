#pragma once

#include <string>

#include "base/error.hpp"
#include "support/text_checks.hpp"

namespace lemmus::test {

/// The message of the Error that `work` throws, or "" if it throws none.
template <typename Work>
std::string refusalOf(Work work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

}  // namespace lemmus::test

#define CHECK_REFUSED(work, part) CHECK_TEXT(lemmus::test::refusalOf([&] { work; }), part)
