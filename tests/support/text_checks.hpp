#pragma once

#include <doctest/doctest.h>

#include <string>

/// Checks that a text holds some words, and shows both if it does not.
#define CHECK_TEXT(text, words)                                                                \
  [](std::string_view whole, std::string_view part) {                                          \
    CHECK_MESSAGE(whole.contains(part), "'", std::string(part), "' in: ", std::string(whole)); \
  }(text, words)
