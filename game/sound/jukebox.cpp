#include "game/sound/jukebox.hpp"

#include <cmath>

#include "audio/adlib/player.hpp"
#include "audio/own_sounds.hpp"
#include "audio/sound_desk.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "game/library/library.hpp"
#include "game/sound/level_score.hpp"
#include "platform/mixer.hpp"

namespace lemmus {
namespace {

/// How long an effect may ring on after its last note.
constexpr double kRingingSeconds = 3;
constexpr int kQuietSample = 8;

double secondsOfBeats(int beats) { return static_cast<double>(beats * kTimerDivisor) / kTimerHertz; }

Samples silenceFor(Jukebox::Recording recording, double naturalSeconds) {
  return Samples(std::llround(recording.seconds.value_or(naturalSeconds) * recording.sampleRate) * kChannels);
}

}  // namespace

Jukebox::Jukebox(const Library& library, std::string_view game) : library_(&library), game_(printable(game)) {
  const GameRef found = library.game(game);
  const auto levels = found->levels();
  if (found->kind != GameKind::BuiltIn && !levels.empty()) {
    const Level level = library.loadUnfinished(levels.front()->id);
    const std::string folder = printable(found->source.string());
    adlibName_ = folder + ": ADLIB.DAT";
    adlib_ = inFile(folder, [&] { return adlibFor(library, level); });
    if (level.isDos() && !adlib_) throw Error("{} has no ADLIB.DAT; copy it there from the game", folder);
    modules_ = library.modulesOf(level);
  }
  if (adlib_) {
    tunes_.resize(adlib_->layout().tuneCount);
    effects_.resize(kAdlibEffects);
    return;
  }
  for (const std::filesystem::path path : modules_) tunes_.push_back(printable(path.filename().string()));
  if (modules_.empty()) tunes_.assign(kOwnTunes.begin(), kOwnTunes.end());
  for (const Passage& effect : ownEffects().sections) effects_.push_back(effect.name);
}

std::size_t Jukebox::choose(const std::vector<std::string>& names, std::string_view which,
                            std::string_view what) const {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (parseInt(which) == static_cast<int>(i + 1) || (!which.empty() && sameIgnoringCase(names[i], which)))
      return i;
  }
  throw Error("{} has no {} \"{}\": its {}s are 1 to {}", game_, what, printable(which), what, names.size());
}

Samples Jukebox::recordTune(std::string_view which, Recording recording) const {
  const std::size_t index = choose(tunes_, which, "tune");
  SoundDesk desk(recording.sampleRate);
  desk.setVolumes({kFullVolume, kFullVolume});
  Samples samples;
  if (adlib_) {
    const int tune = static_cast<int>(index) + 1;
    samples = silenceFor(recording,
                         secondsOfBeats(inFile(adlibName_, [&] { return adlibLength(*adlib_, tune, 0); })));
    desk.start({.adlib = adlib_, .adlibTune = tune});
    desk.startAdlibTune();
  } else if (!modules_.empty()) {
    const Bytes file = library_->read(modules_[index]);
    const Samples pass =
        inFile(printable(modules_[index]), [&] { return decodeModule(file, recording.sampleRate); });
    samples = silenceFor(recording, static_cast<double>(pass.size()) / kChannels / recording.sampleRate);
    for (std::size_t i = 0; i < samples.size() && !pass.empty(); ++i) samples[i] = pass[i % pass.size()];
  } else {
    const Tune tune = ownTune(tunes_[index]);
    samples = silenceFor(recording, tune.secondsOf(tune.whole.length));
    desk.start({.ownTune = tunes_[index]});
  }
  desk.mixInto(samples);
  return samples;
}

Samples Jukebox::recordEffect(std::string_view which, Recording recording) const {
  const std::size_t index = choose(effects_, which, "effect");
  const int number = adlib_ ? static_cast<int>(index) + 1 : 0;
  const double seconds =
      adlib_ ? secondsOfBeats(inFile(adlibName_, [&] { return adlibLength(*adlib_, 0, number); }))
             : ownEffects().secondsOf(ownEffects().sections[index].length);
  SoundDesk desk(recording.sampleRate);
  desk.start({.adlib = adlib_});
  desk.play({effects_[index], number});
  Samples samples = silenceFor(recording, seconds + kRingingSeconds);
  desk.mixInto(samples);
  if (!recording.seconds) {
    const auto last = std::find_if(samples.rbegin(), samples.rend(),
                                   [](int sample) { return std::abs(sample) > kQuietSample; });
    samples.resize((samples.rend() - last + 1) / kChannels * kChannels);
  }
  return samples;
}

}  // namespace lemmus
