#include <doctest/doctest.h>

#include "level/level_code.hpp"
#include "support/places.hpp"
#include "support/reference_files.hpp"

using namespace lemmus;

REFERENCE_TEST("every reference level code is read and made") {
  const auto rows = test::referenceTable("golden/level-codes.tsv");
  CHECK(rows.size() == 564);
  for (const test::Row& row : rows) {
    CAPTURE(row.at("code"));
    const CodedLevel level = codedLevel(row.at("level")).value();
    const CodeContent content{level.index, std::stoi(row.at("percent")), std::stoi(row.at("salt"))};
    CHECK(readCode(*codedGame(row.at("game")), row.at("code")) == content);
    if (!row.at("origin").ends_with(":decode-only")) CHECK(makeCode(*level.game, content) == row.at("code"));
  }
}
