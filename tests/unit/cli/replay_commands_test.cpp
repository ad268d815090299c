#include <doctest/doctest.h>
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "game/files/disk.hpp"
#include "support/places.hpp"
#include "support/player.hpp"
#include "support/program.hpp"
#include "support/text_checks.hpp"

namespace lemmus {
namespace {

using test::runLemmus;

/// A folder in which replays of the first built-in level can be written.
struct ReplayFolder : test::TempFolder {
  std::string write(const std::string& name, std::string_view commands,
                    std::string_view level = "builtin/stroll/1") const {
    writeFile(path() / name, asBytes(fmt::format("lemmus-replay 1\nlevel {}\n{}", level, commands)));
    return path() / name;
  }
  std::string writeWin(const std::string& name) const { return write(name, "119 assign 0 digger\n"); }
};

TEST_CASE_FIXTURE(ReplayFolder,
                  "verify exits with 0 for wins, 1 for a loss and 2 for a fault, and plays the rest") {
  writeWin("a.replay");
  CHECK(runLemmus({"verify", path()}).status == 0);
  write("b.REPLAY", "");
  CHECK(runLemmus({"verify", path()}).status == 1);
  write("c.replay", "1 assign 0 plumber\n");

  const auto result = runLemmus({"verify", path(), "--json"});
  CHECK(result.status == 2);
  CHECK_TEXT(result.err, "c.replay: line 3");
  const auto rows = nlohmann::json::parse(result.out);
  REQUIRE(rows.size() == 3);
  CHECK(rows[0]["result"] == "won");
  CHECK(rows[0]["level"] == "builtin/stroll/1");
  CHECK(rows[0]["saved"] >= rows[0]["needed"]);
  CHECK(rows[1]["result"] == "lost");
  CHECK(rows[1]["saved"] == 0);
  CHECK(rows[2]["result"] == "error");
  CHECK(runLemmus({"verify", path(), "--json", "--jobs", "1"}).out == result.out);
}

TEST_CASE_FIXTURE(ReplayFolder, "coverage names each level of the game that has no winning replay") {
  const auto result = runLemmus({"verify", writeWin("a.replay"), "--coverage"});
  CHECK(result.status == 1);
  CHECK_TEXT(result.out, "no winning replay: builtin/stroll/2 ");
  CHECK(!result.out.contains("no winning replay: builtin/stroll/1 "));
}

TEST_CASE_FIXTURE(ReplayFolder, "coverage claims nothing for replays that cannot be played") {
  const auto result = runLemmus({"verify", write("a.replay", "1 assign 0 plumber\n"), "--coverage"});
  CHECK(result.status == 2);
  CHECK(!result.out.contains("Every level"));
}

TEST_CASE_FIXTURE(ReplayFolder, "verifying a win changes nothing in the player's folders") {
  const test::TempFolder home;
  CHECK(runLemmus({"verify", writeWin("a.replay")}, {"HOME=" + home.path().string()}).status == 0);
  CHECK(std::filesystem::is_empty(home.path()));
}

TEST_CASE_FIXTURE(ReplayFolder, "diverge prints the first tick that differs, and ignores a refused command") {
  const std::string win = writeWin("a.replay");
  CHECK(runLemmus({"diverge", win, write("b.replay", "1 assign 7 digger\n119 assign 0 digger\n")}).status ==
        0);
  const auto result = runLemmus({"diverge", win, write("c.replay", "125 assign 0 digger\n")});
  CHECK(result.status == 1);
  CHECK_TEXT(result.out, "diverge at tick 119");
}

TEST_CASE_FIXTURE(ReplayFolder,
                  "solve writes a replay that wins, and keeps the start of one that it goes on from") {
  const std::string out = path() / "found.replay";
  const std::string start = write("start.replay", "# mine\n10 rate 70\n400 nuke\n");
  CHECK(runLemmus({"solve", "builtin/stroll/1", "--from", start, "--tick", "60", "-o", out}).status == 0);
  CHECK(runLemmus({"verify", out}).status == 0);
  const std::string text(asText(readFile(out)));
  CHECK_TEXT(text, "# mine\n10 rate 70\n");
  CHECK(!text.contains("nuke"));
}

TEST_CASE_FIXTURE(ReplayFolder, "without a win, solve says how near it came and writes nothing") {
  const std::string out = path() / "found.replay";
  const auto result = runLemmus({"solve", "builtin/stroll/1", "--from", write("lost.replay", "0 nuke\n"),
                                 "--seconds", "0.1", "-o", out});
  CHECK(result.status == 1);
  CHECK_TEXT(result.out, "No win was found");
  CHECK(!std::filesystem::exists(out));
}

TEST_CASE_FIXTURE(ReplayFolder, "each limit can be reached, and one more is refused by name") {
  const auto levelWith = [&](std::string_view keys) {
    writeFile(path() / "a.toml", asBytes(fmt::format(R"(lemmus-level = 1
      style = "meadow"
      minutes = 0
      objects = [{{ name = "hatch", x = 50, y = 90 }}]
      pieces = [{{ material = "steel", outline = "box 0,80 99,30; cut box 9,70 80,30" }}]
      {})",
                                                     keys)));
    return runLemmus({"verify", write("a.replay", "10000000 nuke\n", "a.toml")});
  };
  CHECK_TEXT(levelWith("lemmings = 999\nwidth = 4096\nheight = 1024").out,
             "saved   0 of 999, needed   1, 10000");
  CHECK_TEXT(levelWith("lemmings = 1000").err, "to 999");
  CHECK_TEXT(levelWith("width = 4097").err, "to 4096");
  CHECK_TEXT(levelWith("height = 1025").err, "to 1024");
  CHECK_TEXT(runLemmus({"verify", write("b.replay", "10000001 nuke\n")}).err, "limit");
}

TEST_CASE_FIXTURE(ReplayFolder, "a folder that links to itself gives each level and replay once") {
  test::writeEasyLevel(path() / "one.toml", "One");
  write("one.replay", "", "one.toml");
  std::filesystem::create_directory_symlink(".", path() / "self");
  CHECK(nlohmann::json::parse(runLemmus({"levels", path(), "--json"}).out).size() == 1);
  CHECK(nlohmann::json::parse(runLemmus({"verify", path(), "--json"}).out).size() == 1);
}

}  // namespace
}  // namespace lemmus
