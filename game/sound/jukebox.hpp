#pragma once

#include <optional>
#include <string>
#include <vector>

#include "audio/score.hpp"
#include "audio/sound_types.hpp"

namespace lemmus {

class Library;

/// The tunes and effects of a game, for hearing one by itself. Its functions throw Error.
class Jukebox {
 public:
  struct Recording {
    /// Absent: a tune up to its loop point, or an effect to its end.
    std::optional<double> seconds;
    int sampleRate = kSampleRate;
  };

  /// `game` is a game's id or path. The library must outlive this.
  Jukebox(const Library& library, std::string_view game);

  /// Their names, which are empty in the DOS games.
  const std::vector<std::string>& tunes() const { return tunes_; }
  const std::vector<std::string>& effects() const { return effects_; }

  /// These take a number from 1, or a name.
  Samples recordTune(std::string_view which, Recording recording) const;
  Samples recordEffect(std::string_view which, Recording recording) const;

 private:
  std::size_t choose(const std::vector<std::string>& names, std::string_view which,
                     std::string_view what) const;

  const Library* library_;
  std::string game_;
  std::string adlibName_;
  std::shared_ptr<const AdlibImage> adlib_;
  std::vector<std::string> modules_;
  std::vector<std::string> tunes_;
  std::vector<std::string> effects_;
};

}  // namespace lemmus
