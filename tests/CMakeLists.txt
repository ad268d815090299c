find_package(doctest REQUIRED)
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
