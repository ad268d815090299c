#include "platform/mixer.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <cstring>
#include <optional>

#include "base/error.hpp"

namespace lemmus {
namespace {

constexpr int kDeviceFrames = 1024;
constexpr int kDeviceChannels = 2;
constexpr int kLongestModuleMinutes = 20;

/// With no sound card, ALSA prints a screenful of its own faults. This mutes it while it lasts.
class QuietAlsa {
 public:
  QuietAlsa() {
    void* function = library_ ? SDL_LoadFunction(library_.get(), "snd_lib_error_set_handler") : nullptr;
    setHandler_ = reinterpret_cast<SetHandler>(function);
    if (setHandler_) setHandler_(ignore);
  }
  QuietAlsa(const QuietAlsa&) = delete;
  QuietAlsa& operator=(const QuietAlsa&) = delete;
  ~QuietAlsa() {
    if (setHandler_) setHandler_(nullptr);
  }

 private:
  static void ignore(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}
  using SetHandler = int (*)(decltype(&ignore));

  std::unique_ptr<void, decltype(&SDL_UnloadObject)> library_{SDL_LoadObject("libasound.so.2"),
                                                              SDL_UnloadObject};
  SetHandler setHandler_ = nullptr;
};

/// SDL_mixer while it is open.
class OpenAudio {
 public:
  /// A null `driver` leaves the choice to SDL and to the user's SDL_AUDIODRIVER.
  OpenAudio(int sampleRate, const char* driver) {
    const QuietAlsa quiet;
    if (driver) SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, driver, SDL_HINT_OVERRIDE);
    const bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (driver) SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    if (!started) throw Error("{}", SDL_GetError());
    // With no changes allowed, SDL converts for a device that wants another format.
    if (Mix_OpenAudioDevice(sampleRate, AUDIO_S16SYS, kDeviceChannels, kDeviceFrames, nullptr, 0) != 0) {
      const std::string reason = Mix_GetError();
      SDL_QuitSubSystem(SDL_INIT_AUDIO);
      throw Error("{}", reason);
    }
  }
  OpenAudio(const OpenAudio&) = delete;
  OpenAudio& operator=(const OpenAudio&) = delete;
  ~OpenAudio() {
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }
};

/// SDL_mixer guesses among all its formats, so anything but an `.xm` file is kept from it.
SDL_RWops* moduleStream(ByteView file) {
  if (!asText(file).starts_with("Extended Module:")) throw Error("it is not an .xm module");
  return SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
}

using Module = std::unique_ptr<Mix_Music, decltype(&Mix_FreeMusic)>;

Module loadModule(ByteView file) {
  Module module(Mix_LoadMUSType_RW(moduleStream(file), MUS_MOD, SDL_TRUE), Mix_FreeMusic);
  if (!module) throw Error("the module is damaged ({})", Mix_GetError());
  return module;
}

}  // namespace

struct Mixer::Parts {
  Finish finish;
  OpenAudio audio;
  Module module{nullptr, Mix_FreeMusic};

  Parts(int sampleRate, Finish onSamples) : finish(std::move(onSamples)), audio(sampleRate, nullptr) {}
};

Mixer::Mixer(int sampleRate, Finish finish) : parts_(std::make_unique<Parts>(sampleRate, std::move(finish))) {
  const auto onSamples = [](void* callback, Uint8* stream, int bytes) {
    (*static_cast<Finish*>(callback))(
        {reinterpret_cast<std::int16_t*>(stream), bytes / sizeof(std::int16_t)});
  };
  Mix_SetPostMix(onSamples, &parts_->finish);
}

Mixer::~Mixer() { Mix_SetPostMix(nullptr, nullptr); }

void Mixer::playModule(ByteView file) {
  stopModule();
  parts_->module = loadModule(file);
  if (Mix_PlayMusic(parts_->module.get(), -1) != 0) throw Error("{}", Mix_GetError());
}

void Mixer::stopModule() { parts_->module.reset(); }

std::vector<std::int16_t> decodeModule(ByteView file, int sampleRate) {
  std::optional<OpenAudio> audio;
  if (Mix_QuerySpec(nullptr, nullptr, nullptr) == 0) audio.emplace(sampleRate, "dummy");
  // A small file can play for hours, and all of it would be held in memory.
  if (Mix_MusicDuration(loadModule(file).get()) > kLongestModuleMinutes * 60) {
    throw Error("the module is longer than the limit of {} minutes", kLongestModuleMinutes);
  }
  const std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk(
      Mix_LoadWAV_RW(moduleStream(file), SDL_TRUE), Mix_FreeChunk);
  if (!chunk) throw Error("{}", Mix_GetError());
  std::vector<std::int16_t> samples(chunk->alen / sizeof(std::int16_t));
  std::memcpy(samples.data(), chunk->abuf, samples.size() * sizeof(std::int16_t));
  return samples;
}

}  // namespace lemmus
