#include <doctest/doctest.h>
#include <gif_lib.h>

#include "formats/image/png.hpp"
#include "game/export/recording.hpp"
#include "game/files/disk.hpp"
#include "game/play/director.hpp"
#include "support/places.hpp"
#include "support/program.hpp"
#include "support/yard.hpp"

namespace lemmus {
namespace {

struct RenderFolder : test::TempFolder {
  std::string replay = *this / "win.replay";

  RenderFolder() {
    writeFile(replay, asBytes("lemmus-replay 1\nlevel builtin/stroll/1\n119 assign 0 digger\n"));
  }
  Size sizeOf(const std::string& name) const { return decodePng(readFile(*this / name)).size; }
};

}  // namespace

TEST_CASE("a GIF shows the film's frames exactly, at its pace") {
  const Level level = test::yard(Rules::Lemmings);
  Film film(level, "", {{100, Assign{0, Skill::Digger}}}, FilmView::Wide);
  const test::TempFolder folder;
  writeFile(folder / "a.gif", recordGif(film, {.from = 90, .frames = 34}));

  const std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(
      DGifOpenFileName((folder / "a.gif").c_str(), nullptr),
      [](GifFileType* file) { DGifCloseFile(file, nullptr); });
  REQUIRE(DGifSlurp(gif.get()) == GIF_OK);
  REQUIRE(gif->ImageCount == 34);
  Canvas shown(film.size());
  int hundredths = 0;
  film.seek(90);
  for (int i = 0; i < gif->ImageCount; ++i, film.step()) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif.get(), i, &control);
    hundredths += control.DelayTime;
    const GifImageDesc& area = gif->SavedImages[i].ImageDesc;
    for (int p = 0; p < area.Width * area.Height; ++p) {
      const int index = gif->SavedImages[i].RasterBits[p];
      const GifColorType c = area.ColorMap->Colors[index];
      const Point at{area.Left + p % area.Width, area.Top + p / area.Width};
      if (index != control.TransparentColor)
        shown.surface().plot(at, Colour::rgb(c.Red >> 3, c.Green >> 3, c.Blue >> 3));
    }
    REQUIRE(shown == film.frame());
  }
  CHECK(hundredths == 200);
}

TEST_CASE("a film's view follows the action") {
  Level level = test::yard(Rules::Ds);
  level.firstView = {100, 80};
  Film film(level, "", {{200, Assign{0, Skill::Digger}}}, FilmView::Screen);
  CHECK_FALSE(film.view().contains({600, 80}));
  for (int tick = 0; tick < 199; ++tick) film.step();
  const Events events = film.step();
  REQUIRE(events.size() == 1);
  CHECK(film.view().contains(events[0].at));
}

TEST_CASE("render draws levels and replays in each view") {
  const RenderFolder folder;
  CHECK(test::runLemmus({"render", "builtin/stroll/1", "-o", folder / "level.png"}).status == 0);
  CHECK(folder.sizeOf("level.png") == kNewLevelSize);
  CHECK(test::runLemmus({"render", folder.replay, "--tick", "200", "--view", "screen", "--scale", "2", "-o",
                         folder / "screen.PNG"})
            .status == 0);
  CHECK(folder.sizeOf("screen.PNG") == Size{512, 768});
  CHECK(
      test::runLemmus({"render", folder.replay, "--view", "physics", "-o", folder / "physics.png"}).status ==
      0);
  CHECK(readFile(folder / "physics.png") != readFile(folder / "level.png"));
}

TEST_CASE("render explains what it cannot make, and leaves no file") {
  const RenderFolder folder;
  const auto fault = [&](const std::string& subject, const std::string& output) {
    const test::ProgramResult result = test::runLemmus({"render", subject, "-o", folder / output});
    CHECK(result.status == 2);
    return doctest::String(result.err.c_str());
  };
  CHECK(fault(folder.replay, "a.bmp") == doctest::Contains(".png"));
  CHECK(fault("builtin/stroll/1", "a.gif") == doctest::Contains("needs a replay"));
  const test::ProgramResult noFfmpeg =
      test::runLemmus({"render", folder.replay, "-o", folder / "a.mp4"}, {"PATH=" + folder.path().string()});
  CHECK(noFfmpeg.status == 2);
  CHECK(doctest::String(noFfmpeg.err.c_str()) == doctest::Contains("apt install ffmpeg"));
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a video has picture and sound, whatever its name" *
          doctest::skip(!std::filesystem::exists("/usr/bin/ffmpeg"))) {
  const RenderFolder folder;
  const std::filesystem::path video = folder / "-a $name; with 'quotes' %d.mp4";
  REQUIRE(test::runLemmus({"render", folder.replay, "--seconds", "1", "--scale", "1", "-o", video}).status ==
          0);
  const Bytes file = readFile(video);
  // The handlers of the two kinds of track.
  CHECK(asText(file).contains("vide"));
  CHECK(asText(file).contains("soun"));
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("a video that is written through a link keeps the link" *
          doctest::skip(!std::filesystem::exists("/usr/bin/ffmpeg"))) {
  const RenderFolder folder;
  writeFile(folder / "real.mp4", asBytes("old"));
  std::filesystem::create_symlink("real.mp4", folder / "link.mp4");
  REQUIRE(
      test::runLemmus({"render", folder.replay, "--seconds", "1", "--scale", "1", "-o", folder / "link.mp4"})
          .status == 0);
  CHECK(std::filesystem::is_symlink(folder / "link.mp4"));
  CHECK(asText(readFile(folder / "real.mp4")).contains("vide"));
}

TEST_CASE("a view that is narrower than an entrance starts on it") {
  const Level level = test::yard(Rules::Ds);
  CHECK(play::firstViewOf(level, 16).x == level.releasePointOf(level.objects[0]).x);
}

}  // namespace lemmus
