#include <doctest/doctest.h>

#include "formats/dos/level_record.hpp"
#include "formats/ds/level_file.hpp"
#include "game/editor/level_files.hpp"
#include "game/editor/model/effects.hpp"
#include "game/library/library.hpp"
#include "level/compose.hpp"
#include "support/driver.hpp"

namespace lemmus::editor {
namespace {

REFERENCE_TEST(
    "a real level keeps its bytes in the editor through two flips, and through tidying and undoing") {
  test::Driver driver({test::referencePath("dos"), test::referencePath("ds/real")});
  Workbench bench(driver.context());
  const auto bytes = [&] {
    return bench.level().isDos() ? dos::writeRecord(bench.level()) : ds::writeLevel(bench.level());
  };
  int count = 0;
  int steelAdded = 0;
  for (const GameRef& game : driver.context().library.all().games) {
    for (const LevelEntry* entry : game->levels()) {
      if (game->kind == GameKind::BuiltIn || ++count % 5 != 0) continue;
      CAPTURE(entry->id);
      openLevel(bench, entry->id);
      const Bytes record = *bench.level().record;
      const Bitmap terrain = bench.document.terrain();
      for (int i = 0; i < 2; ++i) bench.document.edit("Flip", [](Level& level, Selection&) { flip(level); });
      CHECK(bytes() == record);
      bench.document.edit("Tidy", [&](Level& level, Selection&) {
        removeIdlePieces(level);
        steelAdded += coverSteelPieces(level);
      });
      CHECK(bench.document.terrain() == terrain);
      CHECK(unprotectedSteelPieces(bench.level(), terrain).empty());
      while (bench.document.modified()) bench.document.undo();
      CHECK(bytes() == record);
    }
  }
  CHECK(count > 580);
  CHECK(steelAdded > 0);
}

}  // namespace
}  // namespace lemmus::editor
