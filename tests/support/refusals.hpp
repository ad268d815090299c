#pragma once

#include <string>

#include "base/error.hpp"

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

#define CHECK_MENTIONS(text, part) \
  CHECK(doctest::String(std::string(text).c_str()) == doctest::Contains(std::string(part).c_str()))
#define CHECK_REFUSED(work, part) CHECK_MENTIONS(lemmus::test::refusalOf([&] { work; }), part)
