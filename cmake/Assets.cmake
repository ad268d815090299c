# Compiles the text files of assets/ into the program, which therefore runs from anywhere.
if(CMAKE_SCRIPT_MODE_FILE)
  file(GLOB_RECURSE names RELATIVE ${ASSETS} ${ASSETS}/*)
  set(code "#include \"base/assets.hpp\"\nusing namespace std::literals;\nconstexpr lemmus::Asset kAssets[] = {\n")
  foreach(name ${names})
    file(READ ${ASSETS}/${name} text)
    string(APPEND code "{\"${name}\", R\"lemmus_asset(${text})lemmus_asset\"sv},\n")
  endforeach()
  file(WRITE ${OUTPUT} "${code}};\nstd::span<const lemmus::Asset> lemmus::allAssets() { return kAssets; }\n")
  return()
endif()

file(GLOB_RECURSE asset_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
add_custom_command(OUTPUT assets.cpp DEPENDS ${asset_files} ${CMAKE_CURRENT_LIST_FILE}
  COMMAND ${CMAKE_COMMAND} -DASSETS=${PROJECT_SOURCE_DIR}/assets -DOUTPUT=assets.cpp -P ${CMAKE_CURRENT_LIST_FILE}
  COMMENT "Embedding assets")
add_library(assets STATIC assets.cpp)
set_target_properties(assets PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(assets PUBLIC base)
