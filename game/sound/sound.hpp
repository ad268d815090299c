#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "audio/score.hpp"
#include "audio/sound_types.hpp"
#include "sim/event.hpp"

namespace lemmus {

/// All that the player hears. The program has one, and calls it from one thread. Nothing here throws.
class Sound {
 public:
  enum class Output : std::uint8_t { None, Device };

  /// If the device does not open, it logs one warning and goes on as with `None`.
  explicit Sound(Output output = Output::None);
  Sound(const Sound&) = delete;
  Sound& operator=(const Sound&) = delete;
  ~Sound();

  /// Why there is no sound, for showing once. Absent if the device opened or none was asked for.
  const std::optional<std::string>& deviceFault() const;

  void setVolumes(Volumes volumes);
  Volumes volumes() const;

  /// For the menus. If it is playing already, it goes on.
  void playTitleMusic();
  /// Takes the result of `scoreFor`. An AdLib tune waits for its moment in the level, as in DOS. Other
  /// music starts now, or goes on if it is playing already, so this also suits a restart.
  void startLevel(const Score& score);
  /// Pass the events of each update that the player watches, and none of a seek, a shadow or a check.
  /// `view` is the part of the level that is on the screen; it places effects left and right.
  void hear(std::span<const Event> events, Rect view = {});
  void cue(Cue cue, int step = 0);
  /// Ends the music and the level's effects.
  void stop();

  /// The `Score::musicName` of what is playing; empty if nothing is.
  std::string musicPlaying() const;
  /// The latest effects, oldest first, by their names in `assets/sounds`, and forgets them.
  std::vector<std::string> takeEffectsHeard();
  /// With no device, the next frames that one would play. Modules need a device, so they are left out.
  Samples listen(int frames);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace lemmus
