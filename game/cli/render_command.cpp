#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/image/png.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/progress_line.hpp"
#include "game/cli/replay_arguments.hpp"
#include "game/export/recording.hpp"
#include "game/files/disk.hpp"
#include "game/files/file_names.hpp"
#include "game/menus/campaign.hpp"
#include "game/play/pace.hpp"
#include "game/sound/level_score.hpp"
#include "level/compose.hpp"
#include "video/scenery.hpp"

namespace lemmus::cli {
namespace {

/// In the order of `FilmView`, and then one that only a level has.
constexpr std::array<std::string_view, 5> kFilmViews{"level", "physics", "screen", "wide", "terrain"};
constexpr std::array<std::string_view, 5> kVideoExtensions{".mp4", ".mkv", ".webm", ".mov", ".avi"};

struct RenderArguments {
  std::string subject;
  std::string output;
  std::optional<std::string> level;
  std::optional<std::string> view;
  std::optional<int> tick;
  std::optional<int> seconds;
  std::optional<int> scale;
};

enum class Medium : std::uint8_t { Png, Gif, Video };

Medium mediumOf(const std::filesystem::path& output) {
  const std::string extension = lowerCase(output.extension().string());
  if (extension == ".png") return Medium::Png;
  if (extension == ".gif") return Medium::Gif;
  if (indexOfName(kVideoExtensions, extension)) return Medium::Video;
  throw Error("{}: its name must end in .png, .gif, .mp4, .mkv, .webm, .mov or .avi", output.string());
}

int scaleFor(const RenderArguments& arguments, Size size, int usual) {
  constexpr int kLongestSide = 8192;
  const int scale = arguments.scale.value_or(usual);
  if (std::max(size.width, size.height) * scale > kLongestSide) {
    throw Error("at --scale {} the picture would pass the limit of {} pixels a side", scale, kLongestSide);
  }
  return scale;
}

/// A level before play, which need not be playable. A DOS level keeps its colour indices.
Bytes levelPng(const Level& level, int scale, bool onlyTerrain) {
  const Bitmap terrain = composeTerrain(level);
  if (onlyTerrain) {
    Palette palette = level.palette;
    palette[0] = kBlack;
    return encodePng(terrain, palette);
  }
  if (level.isDos() && scale == 1)
    return encodePng(dosLevelPicture(level, terrain), std::span(level.palette).first(16));
  Canvas canvas({level.size.width * scale, level.size.height * scale});
  drawScenery(canvas.surface(), {{}, scale}, level, terrain);
  return encodePng(canvas.size(), canvas.pixels());
}

void recordFilm(const RenderArguments& arguments, const Library& library, const OpenReplay& subject,
                Film& film, Medium medium) {
  const double pace = play::paceOf(subject.level, TickRate::Standard);
  const Tick from = std::min(arguments.tick.value_or(0), film.lastTick());
  // The last moment stays for as long as debris can fly.
  int frames = film.lastTick() - from + Debris::kLifetime;
  if (arguments.seconds) frames = std::min(frames, static_cast<int>(std::lround(*arguments.seconds * pace)));
  const int usualScale = medium == Medium::Video && film.size().width < kNewLevelSize.width / 2 ? 3 : 1;
  ProgressLine line;
  const Take take{from, frames, pace, scaleFor(arguments, film.size(), usualScale),
                  [&](int done) { line.show(fmt::format("Rendering: frame {} of {}", done + 1, frames)); }};
  if (medium == Medium::Gif) return writeFile(arguments.output, recordGif(film, take));
  recordVideo(film, take, scoreFor(library, subject.level, subject.levelId), arguments.output);
}

void render(const RenderArguments& arguments, const Library& library) {
  const Medium medium = mediumOf(arguments.output);
  const bool isReplay = arguments.level || isNamedLikeReplay(arguments.subject);
  if (!isReplay && medium != Medium::Png)
    throw Error("{}: a level gives a PNG; a GIF or a video needs a replay", arguments.subject);
  const auto view = static_cast<FilmView>(
      *indexOfName(kFilmViews, arguments.view.value_or(medium == Medium::Png ? "level" : "screen")));
  const bool onlyTerrain = arguments.view && sameIgnoringCase(*arguments.view, kFilmViews.back());
  if (onlyTerrain && (isReplay || arguments.tick || arguments.scale)) {
    throw Error("--view terrain shows a level before play, so it takes no replay, --tick or --scale");
  }
  if (onlyTerrain || (!isReplay && !arguments.tick && view == FilmView::Level)) {
    const Level level = library.loadUnfinished(arguments.subject);
    return writeFile(arguments.output, levelPng(level, scaleFor(arguments, level.size, 1), onlyTerrain));
  }

  const OpenReplay subject =
      isReplay ? openReplay(library, arguments.subject, arguments.level)
               : OpenReplay{{.levelId = library.idOf(arguments.subject)}, library.load(arguments.subject)};
  Film film(subject.level, captionOf(library.locate(subject.levelId)), subject.replay.commands, view);
  if (medium != Medium::Png) return recordFilm(arguments, library, subject, film, medium);
  film.seek(arguments.tick.value_or(isReplay ? film.lastTick() : 0));
  const Canvas canvas = film.frame(scaleFor(arguments, film.size(), 1));
  writeFile(arguments.output, encodePng(canvas.size(), canvas.pixels()));
}

}  // namespace

void addRenderCommand(Subcommand lemmus, const Common& common) {
  const auto arguments = std::make_shared<RenderArguments>();
  Subcommand command = lemmus.command("render", "Draw a level as a PNG, or a replay as a PNG, GIF or video");
  command.add("LEVEL-or-REPLAY", arguments->subject, "A level, or a .replay or .lrb file").required();
  command
      .add("-o,--output", arguments->output,
           "A .png or .gif; or, with sound and through ffmpeg, .mp4, .mkv, .webm, .mov or .avi")
      .required()
      .shownAs("FILE");
  command
      .add("--tick", arguments->tick,
           "The tick to draw, by default a replay's last; or the tick at which a film starts")
      .shownAs("T")
      .between(0, kMaxTicks);
  command
      .add("--view", arguments->view,
           "The whole level (the default of a PNG), its physics, the play screen in the DS or the wide "
           "layout, or the bare terrain")
      .oneOf({kFilmViews.begin(), kFilmViews.end()});
  command.add("--seconds", arguments->seconds, "End a film after this long")
      .shownAs("S")
      .between(1, kMaxTicks / kTicksPerSecond);
  command
      .add("--scale", arguments->scale,
           "Enlarge each pixel; by default 3 for a video of the screen, and else 1")
      .shownAs("N")
      .between(1, kMaxZoom);
  addLevelOverride(command, arguments->level);
  command.examples({"lemmus render lemmings/fun/1 -o level.png",
                    "lemmus render win.replay --tick 300 --view screen -o moment.png",
                    "lemmus render win.replay -o win.gif",
                    "lemmus render win.replay --view wide -o win.mp4"});
  command.onRun([arguments, &common] {
    render(*arguments, Library(common.data));
    return ExitStatus::Success;
  });
}

}  // namespace lemmus::cli
