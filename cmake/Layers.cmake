add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
  # g++ takes the sources of a unity build for headers.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
  # The macros of doctest and Google Benchmark use __COUNTER__.
  $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>
  $<$<BOOL:${LEMMUS_WERROR}>:-Werror>)

# Adds every source under FOLDER to TARGET. A unity build compiles each subfolder as one file.
function(lemmus_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(REMOVE_ITEM sources ${PROJECT_SOURCE_DIR}/game/main.cpp)
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH parent)
    cmake_path(RELATIVE_PATH parent BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${parent} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Makes FOLDER a library named after it, whose headers are included as "name/header.hpp".
# Its include directory holds a link to that one folder, so an undeclared dependency does not compile.
function(lemmus_layer folder)
  cmake_parse_arguments(arg "FAST" "" "USES;PRIVATE" ${ARGN})
  cmake_path(GET folder FILENAME name)
  set(include_dir ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${include_dir})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${include_dir}/${name} SYMBOLIC)

  add_library(${name} STATIC)
  lemmus_sources(${name} ${PROJECT_SOURCE_DIR}/${folder})
  target_include_directories(${name} PUBLIC ${include_dir})
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE} warnings)
  if(arg_FAST)
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O3>)
  endif()
endfunction()
