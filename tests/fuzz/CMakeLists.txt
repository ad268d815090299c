# A project of its own, because everything in it is built with clang and the sanitizers. See scripts/fuzz.
cmake_minimum_required(VERSION 4.4)
project(lemmus_fuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_BUILD_TYPE Fuzz)
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS ${sanitizers} -fsanitize=fuzzer-no-link)
add_link_options(${sanitizers} -fsanitize=fuzzer)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
add_subdirectory(${root} lemmus EXCLUDE_FROM_ALL)
# Guiding the search through every pixel and update would only make it slow.
foreach(layer level video sim)
  target_compile_options(${layer} PRIVATE -fno-sanitize=fuzzer-no-link)
endforeach()

find_package(PkgConfig REQUIRED)
pkg_check_modules(fuzz_zip REQUIRED IMPORTED_TARGET libzip)
find_package(tomlplusplus REQUIRED)

# Of the game, only what reads files.
add_executable(lemmus_fuzz ${root}/game/play/attempt.cpp ${root}/game/play/save_states.cpp)
set_target_properties(lemmus_fuzz PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(folder game/files game/library game/profile game/controls tests/fuzz)
  file(GLOB sources CONFIGURE_DEPENDS ${root}/${folder}/*.cpp)
  target_sources(lemmus_fuzz PRIVATE ${sources})
  string(MAKE_C_IDENTIFIER ${folder} group)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endforeach()
foreach(helper arena made_dos_data made_ds_level places sound_checks)
  target_sources(lemmus_fuzz PRIVATE ${root}/tests/support/${helper}.cpp)
endforeach()
target_compile_definitions(lemmus_fuzz PRIVATE LEMMUS_SOURCE_DIR="${root}")
target_include_directories(lemmus_fuzz PRIVATE ${root} ${root}/tests)
target_link_libraries(lemmus_fuzz PRIVATE formats replay video audio assets PkgConfig::fuzz_zip
  tomlplusplus::tomlplusplus)
