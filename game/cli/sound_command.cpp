#include <fmt/core.h>

#include <memory>

#include "audio/wav.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "game/cli/commands.hpp"
#include "game/files/disk.hpp"
#include "game/library/library.hpp"
#include "game/sound/jukebox.hpp"

namespace lemmus::cli {
namespace {

constexpr int kLongestRecording = 1800;

struct SoundOptions {
  std::string game;
  std::optional<std::string> tune;
  std::optional<std::string> effect;
  Jukebox::Recording recording;
  std::string output;
  bool list = false;
};

void listSounds(std::string_view what, const std::vector<std::string>& names) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    fmt::print("{} {}{}{}\n", what, i + 1, names[i].empty() ? "" : "  ", names[i]);
  }
}

void checkSoundOptions(const SoundOptions& options) {
  if (options.tune.has_value() == options.effect.has_value()) {
    throw Error("give either --tune N or --effect N; --list shows what a game has");
  }
  // Insisting on the extension also keeps a slip from replacing a game's file.
  if (!lowerCase(options.output).ends_with(".wav"))
    throw Error("name the WAV file to write with -o FILE.wav");
  const double seconds = options.recording.seconds.value_or(1);
  const bool inRange = seconds > 0 && seconds <= kLongestRecording;
  if (!inRange) throw Error("--seconds must be above 0 and at most {}", kLongestRecording);
}

ExitStatus recordSound(const SoundOptions& options, const Common& common) {
  if (!options.list) checkSoundOptions(options);
  const Library library(common.data);
  const Jukebox jukebox(library, options.game);
  if (options.list) {
    listSounds("tune", jukebox.tunes());
    listSounds("effect", jukebox.effects());
    return ExitStatus::Success;
  }
  const Samples samples = options.tune ? jukebox.recordTune(*options.tune, options.recording)
                                       : jukebox.recordEffect(*options.effect, options.recording);
  writeFile(options.output, wavFile(samples, options.recording.sampleRate));
  return ExitStatus::Success;
}

}  // namespace

void addSoundCommand(Subcommand lemmus, const Common& common) {
  const auto options = std::make_shared<SoundOptions>();
  Subcommand sound = lemmus.command("sound", "Write a tune or an effect as a WAV file");
  sound.add("GAME", options->game, "A game's id, such as lemmings or builtin, or its folder").required();
  sound.add("--tune", options->tune, "A tune's number, from 1, or its name").shownAs("N");
  sound.add("--effect", options->effect, "An effect's number, from 1, or its name").shownAs("N");
  sound.add("--seconds", options->recording.seconds, "The length; by default, once through").shownAs("S");
  sound.add("--rate", options->recording.sampleRate, "Samples a second; 44100 by default")
      .shownAs("HZ")
      .between(22050, 96000);
  sound.add("-o,--output", options->output, "The file to write").shownAs("FILE.wav");
  sound.flag("--list", options->list, "List the game's tunes and effects instead");
  sound.examples({"lemmus sound builtin --tune meadow -o meadow.wav",
                  "lemmus --data ~/lemmings sound lemmings --effect 3 -o lets-go.wav"});
  sound.onRun([options, &common] { return recordSound(*options, common); });
}

}  // namespace lemmus::cli
