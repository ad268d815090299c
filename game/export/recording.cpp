#include "game/export/recording.hpp"

#include <cmath>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <utility>

#include "base/error.hpp"
#include "formats/image/gif.hpp"
#include "game/export/ffmpeg.hpp"
#include "game/files/disk.hpp"
#include "game/sound/soundtrack.hpp"

namespace lemmus {
namespace {

/// A folder beside a file that is being made, so that the result can be renamed into place.
class WorkFolder {
 public:
  explicit WorkFolder(const std::filesystem::path& file) {
    const std::filesystem::path parent = absolute(file).parent_path();
    std::error_code ignored;
    create_directories(parent, ignored);
    std::string name = parent / ".lemmus-XXXXXX";
    if (!mkdtemp(name.data())) throw Error("{}: cannot write there: {}", file.string(), std::strerror(errno));
    path_ = name;
  }
  WorkFolder(const WorkFolder&) = delete;
  WorkFolder& operator=(const WorkFolder&) = delete;
  ~WorkFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// Raw samples.
void recordSound(Film& film, const Take& take, const Score& score, const std::filesystem::path& file) {
  std::ofstream out(file, std::ios::binary);
  Soundtrack soundtrack(score, take.ticksPerSecond);
  film.seek(take.from);
  Events events;
  for (int frame = 0; frame < take.frames; ++frame, events = film.step()) {
    const auto bytes = std::as_bytes(soundtrack.tick(events, film.view()));
    out.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  }
  if (!out.flush()) throw Error("{}: cannot write the sound; is the disk full?", file.string());
}

}  // namespace

Bytes recordGif(Film& film, const Take& take) {
  // Viewers slow down frames that are shorter than this.
  constexpr int kShortestFrame = 2;
  GifEncoder gif({film.size().width * take.scale, film.size().height * take.scale});
  film.seek(take.from);
  long shown = 0;
  for (int frame = 0; frame < take.frames; ++frame, film.step()) {
    const long until = std::lround(100 * (frame + 1) / take.ticksPerSecond);
    if (until - shown < kShortestFrame && frame > 0) continue;
    gif.add(film.frame(take.scale).pixels(), static_cast<int>(until - std::exchange(shown, until)));
    take.progress(frame);
  }
  return gif.finish();
}

void recordVideo(Film& film, const Take& take, const Score& score, const std::filesystem::path& file) {
  requireFfmpeg();
  const std::filesystem::path target = fileToReplace(file);
  const WorkFolder folder(target);
  const std::filesystem::path sound = folder.path() / "sound.raw";
  const std::filesystem::path video = folder.path() / ("video" + file.extension().string());
  recordSound(film, take, score, sound);

  const Size size = film.size();
  // "file:" keeps any name from being taken for an option or an address.
  Ffmpeg ffmpeg({"-f",
                 "rawvideo",
                 "-pixel_format",
                 "bgr555le",
                 "-video_size",
                 fmt::format("{}x{}", size.width, size.height),
                 "-framerate",
                 fmt::format("{:.4f}", take.ticksPerSecond),
                 "-i",
                 "pipe:0",
                 "-f",
                 "s16le",
                 "-ar",
                 std::to_string(kSampleRate),
                 "-ac",
                 std::to_string(kChannels),
                 "-i",
                 "file:" + sound.string(),
                 "-vf",
                 fmt::format("format=rgb24,scale=iw*{0}:ih*{0}:flags=neighbor,pad=ceil(iw/2)*2:ceil(ih/2)*2",
                             take.scale),
                 "-pix_fmt",
                 "yuv420p",
                 "-preset",
                 "veryfast",
                 "file:" + video.string()});
  film.seek(take.from);
  for (int frame = 0; frame < take.frames; ++frame, film.step()) {
    ffmpeg.write(std::as_bytes(film.frame().pixels()));
    take.progress(frame);
  }
  ffmpeg.finish();
  std::error_code fault;
  rename(video, target, fault);
  if (fault) throw Error("{}: cannot write it: {}", file.string(), fault.message());
}

}  // namespace lemmus
