#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/verify/verify.hpp"
#include "replay/trace.hpp"
#include "support/places.hpp"
#include "support/reference_files.hpp"

using namespace lemmus;
using namespace lemmus::test;

namespace {

/// Every replay in the folder gives its reference trace, and `verify`, which passes over calm stretches, the
/// same end.
void checkTraces(const char* folder, std::size_t cases) {
  const Library library({referencePath("dos")});
  const auto files = findReplays(std::array{referencePath(folder).string()});
  REQUIRE(files.size() == cases);
  const auto results = verifyReplays(library, files, {.jobs = 2});
  for (const Verification& result : results) {
    INFO(result.file.string());
    const OpenReplay open = library.openReplay(result.file);
    std::string trace;
    writeTrace(Simulation(open.level), open.replay.commands, [&](std::string_view part) { trace += part; });
    const std::string expected = gunzip(std::filesystem::path(result.file).replace_extension(".trace.gz"));
    if (trace != expected) {
      const auto got = splitLines(trace);
      const auto wanted = splitLines(expected);
      const auto [ours, theirs] = std::ranges::mismatch(got, wanted);
      FAIL_CHECK("expected '", theirs == wanted.end() ? "" : std::string(*theirs), "', got '",
                 ours == got.end() ? "" : std::string(*ours), "'");
    }
    REQUIRE(result.outcome);
    CHECK(expected.rfind(fmt::format("end {} saved {} ", result.outcome->ticks, result.outcome->saved)) !=
          std::string::npos);
  }
}

}  // namespace

REFERENCE_TEST("every DOS conformance replay gives its reference trace") { checkTraces("conformance", 1714); }
REFERENCE_TEST("every recorded solution gives its reference trace") { checkTraces("solutions", 217); }
REFERENCE_TEST("every Lemmings DS conformance replay gives its reference trace") {
  checkTraces("conformance-ds", 393);
}
