#include <spdlog/spdlog.h>

#include <algorithm>
#include <ranges>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/level_arguments.hpp"
#include "game/packs/pack.hpp"

namespace lemmus::cli {
namespace {

namespace fs = std::filesystem;

/// The options of all the `pack` commands. Each declares those that it takes.
struct PackOptions {
  std::string pack;
  std::vector<std::string> levels;
  std::optional<std::string> kind;
  std::optional<std::string> title;
  std::optional<std::string> destination;
  std::string rating;
  bool atStart = false;
  bool atEnd = false;
  std::optional<int> before;
  std::optional<int> after;
};

void addPlaceOptions(Subcommand& command, PackOptions& options) {
  command.flag("--start", options.atStart, "Put them before the first level");
  command.add("--before", options.before, "Put them before level N").shownAs("N");
  command.add("--after", options.after, "Put them after level N").shownAs("N");
  command.flag("--end", options.atEnd, "Put them after the last level, which is the default");
  command.add("--rating", options.rating, "Their rating in a native pack; by default their neighbour's")
      .shownAs("NAME");
}

void addKindOption(Subcommand& command, PackOptions& options) {
  command
      .add("--kind", options.kind, "Of a new pack; by default dat for a .dat file, and native for a folder")
      .oneOf({"dat", "set", "native"});
}

std::size_t placeOfNumber(const Pack& pack, int number) {
  if (number < 1 || std::cmp_greater(number, pack.items().size())) {
    throw Error("{}: has no level {}; it has {}, and `lemmus pack list` shows them", pack.path().string(),
                number, pack.items().size());
  }
  return number - 1;
}

std::size_t chosenPlace(const Pack& pack, const PackOptions& options) {
  const std::array given{options.atStart, options.atEnd, options.before.has_value(),
                         options.after.has_value()};
  if (std::ranges::count(given, true) > 1)
    throw Error("give only one of --start, --before, --after and --end");
  if (options.before) return placeOfNumber(pack, *options.before);
  if (options.after) return placeOfNumber(pack, *options.after) + 1;
  return options.atStart ? 0 : pack.items().size();
}

/// From words such as "3", "5-8" and "all", in rising order and each once.
std::vector<std::size_t> chosenLevels(const Pack& pack, const std::vector<std::string>& words) {
  std::vector<bool> chosen(pack.items().size());
  for (const std::string& word : words) {
    if (sameIgnoringCase(word, "all")) {
      chosen.assign(chosen.size(), true);
      continue;
    }
    const std::vector<std::string_view> ends = split(word, '-');
    const std::optional<int> first = parseInt(ends.front());
    const std::optional<int> last = parseInt(ends.back());
    if (!first || !last || *first > *last || ends.size() > 2) {
      throw Error("'{}' names no levels; write a number such as 3, a range such as 5-8, or all", word);
    }
    for (std::size_t i = placeOfNumber(pack, *first); i <= placeOfNumber(pack, *last); ++i) chosen[i] = true;
  }
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    if (chosen[i]) places.push_back(i);
  }
  return places;
}

Pack newPack(const std::string& path, const PackOptions& options) {
  const PackKind kind = !options.kind           ? Pack::kindFor(path)
                        : options.kind == "dat" ? PackKind::Dat
                        : options.kind == "set" ? PackKind::LevelSet
                                                : PackKind::Native;
  Pack pack = Pack::create(path, kind);
  if (options.title) pack.setTitle(*options.title);
  return pack;
}

Pack openOrCreate(const Library& library, const std::string& path, const PackOptions& options) {
  std::error_code unknown;
  const bool emptyFolder = fs::is_directory(path, unknown) && fs::is_empty(path, unknown);
  return emptyFolder || !namesGame(library, path) ? newPack(path, options) : Pack::open(library, path);
}

void saveAndTell(Library& library, Pack& pack) {
  pack.save(library);
  printPackSize(pack);
}

void insertLevels(const Library& library, Pack& pack, const std::vector<std::string>& ids,
                  const PackOptions& options) {
  std::size_t place = chosenPlace(pack, options);
  std::string rating = options.rating;
  if (options.after && rating.empty()) rating = pack.items()[place - 1].rating;
  LossReport report;
  for (const std::string& id : ids) {
    const Level level = library.loadUnfinished(id);
    report.add(id,
               inFile(id, [&] { return pack.insert(library, place++, level, rating, library.proofOf(id)); }));
  }
}

void eraseLevels(Pack& pack, const std::vector<std::size_t>& places) {
  for (const std::size_t place : std::views::reverse(places)) pack.erase(place);
}

void moveWithin(Pack& pack, const std::vector<std::size_t>& places, std::size_t to) {
  const auto firstBehind = std::ranges::lower_bound(places, to);
  std::size_t next = to;
  std::for_each(firstBehind, places.end(), [&](std::size_t place) { pack.move(place, next++); });
  std::for_each(std::reverse_iterator(firstBehind), places.rend(),
                [&](std::size_t place) { pack.move(place, --to); });
}

void moveLevels(Library& library, const PackOptions& options) {
  Pack pack = Pack::open(library, options.pack);
  const std::vector<std::size_t> places = chosenLevels(pack, options.levels);
  Pack target = options.destination ? openOrCreate(library, *options.destination, options) : pack;
  if (std::error_code absent;
      target.path() == pack.path() || fs::equivalent(target.path(), pack.path(), absent)) {
    if (!options.rating.empty())
      throw Error("within a pack, levels take the rating of their new place; leave out --rating");
    moveWithin(pack, places, chosenPlace(pack, options));
  } else {
    std::vector<std::string> ids(places.size());
    std::ranges::transform(places, ids.begin(),
                           [&](std::size_t place) { return pack.items()[place].origin; });
    eraseLevels(pack, places);
    insertLevels(library, target, ids, options);
    // The copies are safe on disk before the originals go.
    saveAndTell(library, target);
  }
  saveAndTell(library, pack);
}

void listPack(Library& library, const PackOptions& options) {
  const Pack pack = Pack::open(library, options.pack);
  fmt::print("{}{}\n", printable(pack.title()), pack.playOnly() ? " (play-only)" : "");
  int number = 0;
  for (const PackItem& item : pack.items()) {
    fmt::print("{:4}  {}{}\n", ++number, item.rating.empty() ? "" : printable(item.rating) + ": ",
               item.title);
  }
}

void addToPack(Library& library, const PackOptions& options) {
  Pack pack = openOrCreate(library, options.pack, options);
  insertLevels(library, pack, levelsNamed(library, options.levels), options);
  saveAndTell(library, pack);
}

void deleteFromPack(Library& library, const PackOptions& options) {
  Pack pack = Pack::open(library, options.pack);
  eraseLevels(pack, chosenLevels(pack, options.levels));
  saveAndTell(library, pack);
}

void makeEmptyPack(Library& library, const PackOptions& options) {
  Pack pack = newPack(options.pack, options);
  if (pack.kind() == PackKind::Dat)
    throw Error("a DAT pack cannot be empty; `lemmus pack add` makes one from its first levels");
  saveAndTell(library, pack);
}

template <bool kPlayOnly>
void markPack(Library& library, const PackOptions& options) {
  Pack pack = Pack::open(library, options.pack);
  pack.setPlayOnly(kPlayOnly);
  pack.save(library);
}

}  // namespace

void addPackCommand(Subcommand lemmus, const Common& common) {
  const auto options = std::make_shared<PackOptions>();
  Subcommand pack = lemmus.command("pack", "Change DAT packs, Lemmings DS level sets, ROMs and native packs");
  pack.examples({"lemmus pack add mine.dat one.lvl two.lvl", "lemmus pack add mine other.dat:3 --after 1",
                 "lemmus pack move mine.dat 3-5 --start", "lemmus pack move mine.dat all --to game.gba",
                 "lemmus pack delete mine 2 7"});
  const auto declare = [&](const std::string& name, const std::string& help,
                           void (*action)(Library&, const PackOptions&)) {
    Subcommand command = pack.command(name, help);
    command.add("PACK", options->pack, "A .dat or .gba file, or the folder of a level set or native pack")
        .required();
    command.onRun([options, action, &common] {
      Library library(common.data);
      action(library, *options);
      return ExitStatus::Success;
    });
    return command;
  };
  const std::string numbers = "Numbers such as 3, ranges such as 5-8, or all";

  declare("list", "List a pack's levels by number", listPack);
  Subcommand create = declare("new", "Make an empty native pack or level set", makeEmptyPack);
  addKindOption(create, *options);
  create.add("--title", options->title, "Of a native pack").shownAs("TEXT");
  Subcommand add = declare("add", "Copy levels into a pack, which is made if it is not there", addToPack);
  add.add("LEVEL", options->levels, "Levels, or whole packs and games").required();
  addPlaceOptions(add, *options);
  addKindOption(add, *options);
  Subcommand move = declare("move", "Move levels within a pack, or to another", moveLevels);
  move.add("LEVELS", options->levels, numbers).required();
  move.add("--to", options->destination, "Another pack, which is made if it is not there").shownAs("PACK");
  addPlaceOptions(move, *options);
  addKindOption(move, *options);
  declare("delete", "Take levels out of a pack", deleteFromPack)
      .add("LEVELS", options->levels, numbers)
      .required();
  declare("lock", "Mark a native pack play-only, which guards it against changes", markPack<true>);
  declare("unlock", "Clear the play-only mark", markPack<false>);
}

}  // namespace lemmus::cli
