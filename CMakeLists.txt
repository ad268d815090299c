cmake_minimum_required(VERSION 4.4)
project(lemmus VERSION 0.1.0 DESCRIPTION "An engine for Lemmings, exact to the tick" LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "Lemmus needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

option(LEMMUS_WERROR "Treat compiler warnings as errors" OFF)
option(LEMMUS_TESTS "Add the targets of the tests and benchmarks" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Only the layers that say FAST pay for -O3 in build time.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

include(cmake/Libraries.cmake)
include(cmake/Layers.cmake)
include(cmake/Assets.cmake)

# The design, from the bottom up. A layer can include only what it USES.
lemmus_layer(engine/base USES fmt::fmt PRIVATE PkgConfig::deflate utf8cpp)
lemmus_layer(engine/level FAST USES base)
lemmus_layer(engine/formats USES level replay
  PRIVATE assets tomlplusplus::tomlplusplus PNG::PNG GIF::GIF PkgConfig::md)
lemmus_layer(engine/sim FAST USES level)
lemmus_layer(engine/replay USES sim)
lemmus_layer(engine/video FAST USES sim PRIVATE assets)
lemmus_layer(engine/audio USES sim PRIVATE assets PkgConfig::adplug)
lemmus_layer(engine/solve FAST USES replay)
lemmus_layer(platform USES base PRIVATE SDL2::SDL2 SDL2_mixer::SDL2_mixer spdlog::spdlog PkgConfig::imgui)
lemmus_layer(game USES formats replay video audio solve platform assets spdlog::spdlog PkgConfig::imgui
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus PkgConfig::zip utf8cpp Threads::Threads)
set_source_files_properties(game/cli/command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS LEMMUS_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -O1 SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(lemmus game/main.cpp)
target_link_libraries(lemmus PRIVATE game warnings)
# The program must also run where the system's C++ library is older than the compiler's.
target_link_options(lemmus PRIVATE $<$<CONFIG:Release>:-static-libstdc++>)

include(cmake/Install.cmake)
if(LEMMUS_TESTS)
  add_subdirectory(tests)
endif()
