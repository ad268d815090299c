#pragma once

#include <doctest/doctest.h>

#include <string>

/// Checks that a text holds some words, and shows both if it does not.
#define CHECK_TEXT(text, words) \
  CHECK(doctest::String(std::string(text).c_str()) == doctest::Contains(std::string(words).c_str()))
