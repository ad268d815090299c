#pragma once

#include <doctest/doctest.h>

#include <string>

/// Checks that a text holds some words, and shows both if it does not.
#define CHECK_TEXT(text, words)                                                       \
  do {                                                                                \
    const std::string whole(text);                                                    \
    const std::string part(words);                                                    \
    CHECK_MESSAGE(whole.find(part) != std::string::npos, "'", part, "' in: ", whole); \
  } while (false)
