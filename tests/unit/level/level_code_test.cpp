#include "level/level_code.hpp"

#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "support/program.hpp"

using namespace lemmus;

TEST_CASE("the code of every level, percentage and salt reads back") {
  for (const CodedGame& game : codedGames()) {
    CAPTURE(game.id);
    int wrong = 0;
    for (int index = 0; index < game.levelCount(); ++index) {
      CHECK(codedLevel(game.levelId(index))->index == index);
      for (int both = 0; both < 101 * 16; ++both) {
        const CodeContent content{index, both / 16, both % 16};
        wrong += readCode(game, makeCode(game, content)) == content ? 0 : 1;
      }
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("codes are accepted and refused as in the real game") {
  const CodedGame& lemmings = *codedGame("lemmings");
  CHECK(makeCode(lemmings, {}) == "CAJJLDLBCS");
  CHECK(readCode(lemmings, "nhnlhgadgu").value().percent == 88);
  CHECK_MESSAGE(!readCode(lemmings, "NHNKHGADGU"), "a bad checksum");
  CHECK_MESSAGE(!readCode(lemmings, "CIJJLDLBCK"), "the two copies of the index differ");
  CHECK_MESSAGE(readCode(lemmings, "HMHLCMOMCR").value().index == 11, "a code that the game never prints");
  CHECK_MESSAGE(!readCode(*codedGame("ohno"), "TDIFAHTFGE"), "the index after the last");
  CHECK(!readCode(*codedGame("xmas91"), makeCode(lemmings, {.index = 4})));
  CHECK(!readCode(lemmings, "CAJJLDLBCSS"));
  CHECK(!readCode(lemmings, "3AJJLDLBCS"));
}

TEST_CASE("the built-in game shares no code with another game") {
  const CodedGame& builtin = *codedGame("builtin");
  int shared = 0;
  for (const CodedGame& other : codedGames().first(6)) {
    for (int both = 0; both < builtin.levelCount() * 101; ++both) {
      const CodeContent content{both / 101, both % 101};
      shared += readCode(other, makeCode(builtin, content)) ? 1 : 0;
      shared += readCode(builtin, makeCode(other, content)) ? 1 : 0;
    }
  }
  CHECK(shared == 0);
}

TEST_CASE("the code commands need no data and take any letter case") {
  CHECK(test::runLemmus({"code", "make", "Lemmings/FUN/2"}).out == "IJJLDLCCCL\n");
  const auto made = test::runLemmus({"code", "make", "builtin/summit/8", "--percent", "42", "--salt", "9"});
  const auto read = test::runLemmus({"code", "read", made.out.substr(0, 10), "--game", "BUILTIN", "--json"});
  CHECK(nlohmann::json::parse(read.out) ==
        nlohmann::json{{"level", "builtin/summit/8"}, {"percent", 42}, {"salt", 9}});

  const auto elsewhere = test::runLemmus({"code", "read", made.out.substr(0, 10)});
  CHECK(elsewhere.status == 1);
  CHECK(elsewhere.err.contains("--game builtin"));
  CHECK(test::runLemmus({"code", "read", "ijjldlcccl"}).status == 0);
  CHECK(test::runLemmus({"code"}).err.contains("required"));
  CHECK(test::runLemmus({"code", "read", "IJJ"}).status == 1);
  CHECK(test::runLemmus({"code", "read", "IJJLDLCCCL", "--game", "chess"}).status == 2);
  CHECK(test::runLemmus({"code", "make", "lemmings/fun/31"}).status == 2);
  CHECK(test::runLemmus({"code", "make", "lemmings/fun/1", "--percent", "101"}).status == 2);
}
