#include "game/library/extract.hpp"

#include <algorithm>
#include <set>

#include "formats/dos/dat.hpp"
#include "formats/dos/editions.hpp"
#include "formats/image/png.hpp"
#include "game/files/file_names.hpp"
#include "game/library/shelves.hpp"
#include "level/compose.hpp"

namespace lemmus {
namespace {

/// One above the other, so that the sheet is no wider than a frame.
Bitmap sheetOf(std::span<const Bitmap> frames) {
  Bitmap sheet;
  for (const Bitmap& frame : frames) {
    sheet.width = frame.width;
    sheet.height += frame.height;
    sheet.pixels.insert(sheet.pixels.end(), frame.pixels.begin(), frame.pixels.end());
  }
  return sheet;
}

class PictureExtractor {
 public:
  explicit PictureExtractor(const FileSink& sink) : sink_(&sink) {}

  /// Whatever of the level's graphics has not been written yet.
  void addGraphics(const Level& level) {
    const Graphics& graphics = level.graphics;
    const std::string style =
        level.isDos() ? fmt::format("set-{}", level.style.set) : safeFileName(level.style.name);
    if (graphics.special) {
      // Such a level shows its set in the colours of its picture.
      add(fmt::format("graphics/special-{}", level.style.special), *graphics.special, level.palette);
      return;
    }
    if (graphics.textures) {
      addTextures(fmt::format("graphics/{}/piece", style), graphics.textures->shallow, level.palette);
      addTextures(fmt::format("graphics/{}/deep-piece", style), graphics.textures->deep, level.palette);
    }
    const auto firstColours = std::span(level.palette).first<16>();
    for (const auto& [id, art] : graphics.objects) {
      std::vector<Bitmap> frames(art->frames.size());
      std::ranges::transform(art->frames, frames.begin(), &ObjectFrame::picture);
      add(objectName(style, id, *art), sheetOf(frames),
          level.isDos() ? firstColours : std::span(art->palette));
    }
    for (std::size_t i = 0; graphics.lemmings && i < kActionCount; ++i) {
      const LemmingAnimation& animation = graphics.lemmings->actions[i];
      const std::string name = fmt::format("lemmings/{}", nameOf(static_cast<Action>(i)));
      add(name, sheetOf(animation.right), firstColours);
      add(name + "-left", sheetOf(animation.left), firstColours);
    }
  }

  void add(const std::string& name, const Bitmap& picture, std::span<const Colour> palette) {
    if (!picture.empty() && written_.insert(name).second)
      (*sink_)(name + ".png", encodePng(picture, palette, true));
  }

 private:
  static std::string objectName(std::string_view style, ObjectId id, const ObjectArt& art) {
    constexpr std::array<std::string_view, 7> kKinds{"entrance",   "exit",  "trap",  "hazard",
                                                     "decoration", "water", "object"};
    return fmt::format("graphics/{}/{}{}-{:02}-{}", style, id.custom ? "custom-" : "",
                       kKinds[static_cast<std::size_t>(id.kind)], id.number, safeFileName(art.name));
  }

  void addTextures(std::string_view name, const std::vector<Texture>& textures, const Palette& palette) {
    for (std::size_t i = 0; i < textures.size(); ++i)
      add(fmt::format("{}-{:02}", name, i), textures[i].picture, palette);
  }

  const FileSink* sink_;
  std::set<std::string> written_;
};

std::vector<const File*> packedFilesOf(Shelves& shelves, const Game& game) {
  const File& source = shelves.files.at(game.source);
  if (game.kind == GameKind::DosPack && kindInPassing(source) == FileKind::DosPack) return {&source};
  std::vector<const File*> files;
  if (game.kind != GameKind::Dos && game.kind != GameKind::DosDemo) return files;
  for (const std::string& name : shelves.edition(source)->files()) {
    if (!name.starts_with("GROUND") && name != dos::kOddTableFile) files.push_back(source.find(name));
  }
  std::erase(files, nullptr);
  return files;
}

/// Runs `read`, and notes an Error in place of passing it on.
template <typename Read>
auto unlessDamaged(std::vector<std::string>& problems, Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Error& error) {
    problems.emplace_back(error.what());
    return std::nullopt;
  }
}

}  // namespace

void extractSections(std::string_view fileName, ByteView content, const FileSink& sink) {
  const std::vector<dos::Section> sections = inFile(fileName, [&] { return dos::sectionsOf(content); });
  const std::string stem = safeFileName(std::filesystem::path(fileName).stem().native());
  for (std::size_t i = 0; i < sections.size(); ++i) {
    sink(fmt::format("sections/{}-{}.bin", stem, i),
         inFile(fileName, [&] { return dos::unpack(sections[i]); }));
  }
}

std::vector<std::string> extractGame(const Library& library, const Game& game, const FileSink& sink) {
  std::vector<std::string> problems;
  for (const File* file : packedFilesOf(library.shelves(), game)) {
    const auto content = unlessDamaged(problems, [&] {
      Bytes bytes = file->read();
      inFile(file->path(), [&] { return dos::sectionsOf(bytes); });
      return bytes;
    });
    if (content) extractSections(file->path(), *content, sink);
  }

  PictureExtractor pictures(sink);
  for (const Rating& rating : game.ratings) {
    for (std::size_t i = 0; i < rating.levels.size(); ++i) {
      const auto level = unlessDamaged(problems, [&] {
        Level loaded = library.loadUnfinished(rating.levels[i].id);
        library.attachAllGraphics(loaded);
        return loaded;
      });
      if (!level) continue;
      const std::string name =
          fmt::format("levels/{}{:02}-{}", rating.name.empty() ? "" : safeFileName(rating.name) + "-", i + 1,
                      safeFileName(level->title));
      if (level->record) sink(name + (level->isDos() ? ".lvl" : ".lds"), *level->record);
      pictures.add(name, composeTerrain(*level), level->palette);
      pictures.addGraphics(*level);
    }
  }
  return problems;
}

}  // namespace lemmus
