#include "formats/dos/editions.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/dos/graphics.hpp"

namespace lemmus::dos {

std::span<const Edition> editions() {
  static const std::vector<Edition> kEditions{
      {.id = "lemmings",
       .title = "Lemmings",
       .rules = Rules::Lemmings,
       .signatures = {0xbeeb8da8, 0x20f76780, 0xafc61dce, 0x29a91fca, 0x1794b373, 0x6e73c65b, 0xd7670b5c,
                      0xef9c7342, 0xa2c037be, 0x46077a99},
       .mainChecksum = 0x5cb968bf,
       .sets = {0, 1, 2, 3, 4},
       .specials = 4,
       .ratings =
           {{"fun", "Fun", 30}, {"tricky", "Tricky", 30}, {"taxing", "Taxing", 30}, {"mayhem", "Mayhem", 30}},
       .order = {73,  77,  78,  74,  75,  76,  79,  106, 110, 126, 134, 107, 14,  115, 118, 120, 123, 135,
                 141, 151, 168, 11,  133, 147, 148, 157, 138, 149, 153, 166, 0,   114, 117, 124, 125, 127,
                 128, 139, 150, 159, 163, 164, 167, 2,   173, 175, 176, 177, 179, 3,   5,   6,   7,   8,
                 9,   10,  12,  13,  16,  15,  18,  19,  20,  21,  22,  23,  24,  25,  26,  27,  28,  29,
                 30,  31,  1,   32,  33,  34,  35,  36,  37,  38,  39,  40,  41,  42,  43,  44,  17,  55,
                 45,  46,  47,  48,  49,  50,  51,  52,  53,  54,  155, 56,  57,  58,  59,  60,  61,  62,
                 63,  174, 64,  4,   65,  66,  67,  68,  69,  70,  71,  72}},
      {.id = "ohno",
       .title = "Oh No! More Lemmings",
       .rules = Rules::OhNo,
       .levelPrefix = "DLVEL",
       .signatures = {0x38950358, 0xc1220f2e, 0x723d2ba9, 0xca78b211, 0x9df7c54e, 0x2496e811, 0x51efcc91,
                      0x435a04a4, 0x74f62e60, 0xebe0a5d0, 0xa515be19, 0x3d79ad34, 0xb699d4f7},
       .mainChecksum = 0x0f8ea285,
       .sets = {0, 1, 2, 3},
       .ratings = {{"tame", "Tame", 20},
                   {"crazy", "Crazy", 20},
                   {"wild", "Wild", 20},
                   {"wicked", "Wicked", 20},
                   {"havoc", "Havoc", 20}},
       .order = {80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99,
                 1,  8,  12, 16, 17, 24, 25, 29, 41, 44, 47, 55, 4,  13, 14, 22, 28, 31, 35, 52,
                 74, 56, 57, 58, 59, 61, 70, 7,  18, 21, 27, 30, 32, 34, 36, 40, 51, 53, 54, 39,
                 78, 38, 72, 73, 5,  76, 49, 6,  10, 71, 33, 45, 48, 50, 63, 65, 79, 75, 64, 62,
                 60, 43, 26, 23, 20, 19, 42, 15, 9,  3,  2,  0,  37, 69, 11, 66, 67, 46, 68, 77}},
      {.id = "holiday93",
       .title = "Holiday Lemmings 1993",
       .rules = Rules::Holiday,
       .signatures = {0x979ce5be, 0x4ade8015, 0x89bb3d62, 0x47e7fc5a},
       .mainChecksum = 0x9f9a4528,
       .sets = {1, 2},
       .ratings = {{"flurry", "Flurry", 16}, {"blizzard", "Blitz", 16}}},
      {.id = "holiday94",
       .title = "Holiday Lemmings 1994",
       .rules = Rules::Holiday,
       .signatures = {0xd30092c4, 0x3771bcdb, 0x462611dc, 0x0a918470, 0x979ce5be, 0x4ade8015, 0x89bb3d62,
                      0x47e7fc5a},
       .mainChecksum = 0x1e0f04ab,
       .sets = {1, 2},
       .ratings = {{"frost", "Frost", 16},
                   {"hail", "Hail", 16},
                   {"flurry", "Flurry", 16},
                   {"blizzard", "Blitz", 16}}},
      {.id = "xmas91",
       .title = "Xmas Lemmings 1991",
       .rules = Rules::Holiday,
       .signatures = {0xffb94259},
       .mainChecksum = 0xc5ecfd1a,
       .sets = {0, 2},
       .ratings = {{"xmas", "Xmas", 4}}},
      {.id = "xmas92",
       .title = "Xmas Lemmings 1992",
       .rules = Rules::Holiday,
       .signatures = {0xac4de76a},
       .mainChecksum = 0xc5ecfd1a,
       .sets = {2},
       .ratings = {{"xmas", "Xmas", 4}}},
      {.id = "lemmings-demo",
       .title = "Lemmings demo",
       .rules = Rules::Lemmings,
       .signatures = {0x429f0911},
       .mainChecksum = 0x1c1dbf10,
       .sets = {0, 3},
       .ratings = {{"demo", "Demo", 4}}},
      {.id = "ohno-demo",
       .title = "Oh No! More Lemmings demo",
       .rules = Rules::OhNo,
       .levelPrefix = "DLVEL",
       .signatures = {0xa515be19},
       .mainChecksum = 0x0f8ea285,
       .sets = {0, 1},
       .ratings = {{"demo", "Demo", 5}}},
      {.id = "holiday93-demo",
       .title = "Holiday Lemmings 1993 demo",
       .rules = Rules::Holiday,
       .signatures = {0x979ce5be},
       .mainChecksum = 0x0ec8f609,
       .sets = {2},
       .ratings = {{"demo", "Demo", 4}}},
      {.id = "holiday94-demo",
       .title = "Holiday Lemmings 1994 demo",
       .rules = Rules::Holiday,
       .signatures = {0xd30092c4},
       .mainChecksum = 0x15f37242,
       .sets = {2},
       .ratings = {{"demo", "Demo", 4}}},
  };
  return kEditions;
}

const Edition* editionNamed(std::string_view id) {
  for (const Edition& edition : editions()) {
    if (sameIgnoringCase(edition.id, id)) return &edition;
  }
  return nullptr;
}

int Edition::levelCount() const { return static_cast<int>(ratings.size()) * ratings.front().levels; }

Slot Edition::slotOf(int index) const {
  constexpr int kOdd = 100;
  return order.empty() ? Slot{index} : Slot{order[index] % kOdd, order[index] >= kOdd};
}

std::string Edition::levelFile(int number) const { return fmt::format("{}{:03}.DAT", levelPrefix, number); }

std::vector<std::string> Edition::files() const {
  std::vector<std::string> names(signatures.size());
  for (int i = 0; i < std::ssize(signatures); ++i) names[i] = levelFile(i);
  if (id == "lemmings") names.emplace_back(kOddTableFile);
  for (const int set : sets) names.insert(names.end(), {groundFileName(set), pixelFileName(set)});
  for (int special = 1; special <= specials; ++special) names.push_back(specialFileName(special));
  names.insert(names.end(), {std::string(kMainFile), std::string(kSoundFile)});
  return names;
}

}  // namespace lemmus::dos
