#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>
#include <fmt/core.h>

#include "support/places.hpp"

int main(int argc, char** argv) {
  const int status = doctest::Context(argc, argv).run();
  if (!lemmus::test::hasReferenceData()) {
    fmt::print(
        "Skipped the tests that need reference data: none is in {}. LEMMUS_REFERENCE names its folder.\n",
        lemmus::test::referencePath("").string());
  }
  return status;
}
