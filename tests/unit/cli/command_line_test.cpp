#include <doctest/doctest.h>

#include "game/files/disk.hpp"
#include "support/places.hpp"
#include "support/player.hpp"
#include "support/program.hpp"
#include "support/text_checks.hpp"

namespace lemmus {
namespace {

using test::runLemmus;

TEST_CASE("an argument too many is refused before anything is written") {
  const test::TempFolder folder;
  test::writeEasyLevel(folder / "one.toml", "One");
  test::writeEasyLevel(folder / "two.toml", "Two");
  const std::string surplus = folder / "three.toml";
  for (const std::vector<std::string>& words :
       {std::vector<std::string>{"convert", folder / "one.toml", folder / "two.toml", surplus},
        {"levels", "builtin", surplus},
        {surplus, "levels"},
        {"code", "make", "lemmings/fun/1", surplus}}) {
    const auto result = runLemmus(words);
    CHECK(result.status == 2);
    CHECK_TEXT(result.err, "not expected: " + surplus);
  }
  CHECK_TEXT(asText(readFile(folder / "two.toml")), "Two");
}

TEST_CASE("--data can stand before or after a command") {
  const test::TempFolder folder;
  test::writeEasyLevel(folder / "one.toml", "One");
  CHECK_TEXT(runLemmus({"--data", folder.path(), "levels"}).out, "one.toml");
  CHECK_TEXT(runLemmus({"levels", "--data", folder.path()}).out, "one.toml");
}

TEST_CASE("a command that only holds others asks for one") {
  for (const char* command : {"code", "pack", "rom"}) {
    const auto result = runLemmus({command});
    CHECK(result.status == 2);
    CHECK_TEXT(result.err, "--help");
  }
}

TEST_CASE("a number with leading zeros is decimal") {
  const std::string code =
      runLemmus({"code", "make", "lemmings/fun/2", "--percent", "010", "--salt", "08"}).out;
  CHECK(runLemmus({"code", "read", code.substr(0, 10)}).out == "lemmings/fun/2  10%  salt 8\n");
}

TEST_CASE("moving levels to a link to their own pack moves them within it") {
  const test::TempFolder folder;
  REQUIRE(runLemmus({"pack", "add", folder / "mine", "builtin/stroll/1", "builtin/stroll/2"}).status == 0);
  std::filesystem::create_directory_symlink("mine", folder / "link");
  CHECK(runLemmus({"pack", "move", folder / "mine", "1", "--to", folder / "link"}).status == 0);
  CHECK(runLemmus({"pack", "list", folder / "mine"}).out.ends_with("   2  Levels: The burrow below\n"));
}

}  // namespace
}  // namespace lemmus
