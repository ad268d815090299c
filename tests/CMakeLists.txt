find_package(doctest REQUIRED)
# Under clang it includes <ciso646>, which the C++ library warns of.
target_compile_options(doctest::doctest INTERFACE "$<$<CXX_COMPILER_ID:Clang>:-Wno-#warnings>")
find_package(benchmark REQUIRED)

lemmus_layer(tests/support USES game ZLIB::ZLIB doctest::doctest PRIVATE PkgConfig::zip)
set_source_files_properties(support/places.cpp PROPERTIES COMPILE_DEFINITIONS LEMMUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(lemmus_tests main.cpp)
foreach(folder unit reference window)
  lemmus_sources(lemmus_tests ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
endforeach()
target_link_libraries(lemmus_tests PRIVATE support GIF::GIF nlohmann_json::nlohmann_json warnings)
# The time goes into the layers under test, so optimising the tests would only slow the build.
target_compile_options(lemmus_tests PRIVATE -O0)
add_dependencies(lemmus_tests lemmus)

add_executable(lemmus_bench EXCLUDE_FROM_ALL)
lemmus_sources(lemmus_bench ${CMAKE_CURRENT_SOURCE_DIR}/bench)
target_link_libraries(lemmus_bench PRIVATE support benchmark::benchmark_main warnings)

# scripts/fuzz builds these in a project of their own. They are named here for scripts/lint.
add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL)
lemmus_sources(fuzz_targets ${CMAKE_CURRENT_SOURCE_DIR}/fuzz)
target_include_directories(fuzz_targets PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fuzz_targets PRIVATE support warnings)

# The tests of the rules, the traces and the threads that run them, without the screens. It is quick to build,
# for scripts/compare-builds.
add_executable(lemmus_rule_tests EXCLUDE_FROM_ALL main.cpp support/arena.cpp support/places.cpp
  support/reference_files.cpp)
foreach(folder game/files game/library game/verify game/hints tests/reference/sim tests/unit/sim tests/unit/solve)
  lemmus_sources(lemmus_rule_tests ${PROJECT_SOURCE_DIR}/${folder})
endforeach()
set_target_properties(lemmus_rule_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(lemmus_rule_tests PRIVATE ${PROJECT_BINARY_DIR}/layers/game ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(lemmus_rule_tests PRIVATE formats solve assets PkgConfig::zip ZLIB::ZLIB doctest::doctest
  Threads::Threads warnings)
