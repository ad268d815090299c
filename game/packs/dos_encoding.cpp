#include <algorithm>

#include "formats/dos/dat.hpp"
#include "formats/dos/graphics.hpp"
#include "formats/dos/level_record.hpp"
#include "game/library/dos_graphics.hpp"
#include "game/library/style_source.hpp"
#include "game/packs/encoding.hpp"

namespace lemmus {
namespace {

/// No original game has a set or picture with this number or a higher one.
constexpr int kFirstFreeNumber = 10;
constexpr int kLastNumber = 255;

/// A graphic set or a special picture, which a level names by a number.
struct Numbered {
  int StyleName::* number;
  std::vector<std::string> (*names)(int number);
  std::vector<const File*> (*find)(Shelves&, const Level&);
};

constexpr Numbered kGraphicSet{
    &StyleName::set, [](int set) { return std::vector{dos::groundFileName(set), dos::pixelFileName(set)}; },
    [](Shelves& shelves, const Level& level) {
      const DosSetFiles files = findDosSet(shelves, level);
      return std::vector{files.ground, files.pixels};
    }};

constexpr Numbered kSpecialPicture{
    &StyleName::special, [](int special) { return std::vector{dos::specialFileName(special)}; },
    [](Shelves& shelves, const Level& level) { return std::vector{&findDosSpecial(shelves, level)}; }};

std::vector<Bytes> contentsOf(const std::vector<const File*>& files) {
  std::vector<Bytes> contents(files.size());
  std::ranges::transform(files, contents.begin(), &File::read);
  return contents;
}

/// Sees to it that a level's numbers stand for the same files at its destination.
class NumberFitter {
 public:
  NumberFitter(const Library& library, const Level& level, const Destination& to)
      : shelves_(&library.shelves()), level_(&level), to_(&to), moved_(level) {
    moved_.style.source = std::filesystem::absolute(to.folder);
    moved_.record = std::make_shared<const Bytes>(dos::writeRecord(level));
  }

  bool fits(const Numbered& what) { return meaningThere(what) == contentsOf(what.find(*shelves_, *level_)); }

  void fit(const Numbered& what, std::optional<int> customNumber, Losses& losses) {
    if (fits(what)) return;
    const int old = level_->style.*what.number;
    if (customNumber) renumber(what, *customNumber);
    for (int number = kFirstFreeNumber; !fits(what); ++number) {
      if (number > kLastNumber)
        throw Error("no number is free for its graphics there; choose another folder");
      renumber(what, number);
      const bool taken = std::ranges::any_of(what.names(number), [&](const std::string& name) {
        return shelves_->files.find(to_->folder / name) || pendingFile(name);
      });
      if (taken) continue;
      const std::vector<Bytes> contents = contentsOf(what.find(*shelves_, *level_));
      for (std::size_t i = 0; i < contents.size(); ++i)
        companions.push_back({what.names(number)[i], contents[i]});
      losses.push_back(fmt::format("Its graphics are copied beside it as {}", what.names(number).back()));
      return;
    }
    losses.push_back(fmt::format("It now asks for {} in place of {}, which means other graphics there",
                                 what.names(moved_.style.*what.number).back(), what.names(old).back()));
  }

  const Bytes& record() const { return *moved_.record; }

  std::vector<Companion> companions;

 private:
  void renumber(const Numbered& what, int number) {
    moved_.style.*what.number = number;
    moved_.record = std::make_shared<const Bytes>(dos::writeRecord(moved_));
  }

  const Companion* pendingFile(const std::string& name) const {
    const auto found = std::ranges::find(to_->pending, name, &Companion::path);
    return found == to_->pending.end() ? nullptr : *found;
  }

  /// Empty if the number stands for nothing there.
  std::vector<Bytes> meaningThere(const Numbered& what) {
    std::vector<Bytes> contents;
    for (const std::string& name : what.names(moved_.style.*what.number)) {
      if (const Companion* file = pendingFile(name)) contents.push_back(file->content);
    }
    try {
      return contents.empty() ? contentsOf(what.find(*shelves_, moved_)) : contents;
    } catch (const Error&) {
      return {};
    }
  }

  Shelves* shelves_;
  const Level* level_;
  const Destination* to_;
  Level moved_;
};

}  // namespace

EncodedLevel encodeDosRecord(const Library& library, const Level& level, const Destination& to,
                             Numbering numbering, Losses& losses) {
  NumberFitter fitter(library, level, to);
  std::ranges::move(dos::lossesInWriting(level), std::back_inserter(losses));
  if (level.rules != Rules::Holiday) {
    losses.push_back(
        fmt::format("A custom DOS level is played under the holiday rules, and this one had the {} rules",
                    nameOf(level.rules)));
  }
  const bool special = level.style.special != 0;
  if (numbering != Numbering::Keep) {
    if (special) fitter.fit(kSpecialPicture, std::nullopt, losses);
    fitter.fit(kGraphicSet, customNumberOf(library.shelves(), findDosSet(library.shelves(), level)), losses);
    return {fitter.record(), std::move(fitter.companions)};
  }
  EncodedLevel encoded{fitter.record()};
  for (const Numbered* what : {&kGraphicSet, &kSpecialPicture}) {
    if ((what == &kSpecialPicture && !special) || fitter.fits(*what)) continue;
    for (const File* file : what->find(library.shelves(), level)) {
      losses.push_back(fmt::format(
          "It needs a copy of {} beside it, as {}", file->path(),
          what->names(level.style.*what->number)[file->lowerName().starts_with("vgagr") ? 1 : 0]));
    }
    const dos::Edition* edition = StyleSource::parse(level.style.source).edition;
    if (edition && library.shelves().installed(*edition)) encoded.idSuffix = fmt::format("@{}", edition->id);
  }
  return encoded;
}

EncodedLevel encodeDosSection(const Library& library, const Level& level, const Destination& to,
                              Numbering numbering, Losses& losses) {
  EncodedLevel encoded = encodeDosRecord(library, level, to, numbering, losses);
  encoded.bytes = dos::packSection(encoded.bytes);
  if (!dos::originalGameAccepts(dos::sectionsOf(encoded.bytes).front())) {
    losses.emplace_back("It is too dense for the original game to unpack, although Lemmus reads it");
  }
  return encoded;
}

}  // namespace lemmus
