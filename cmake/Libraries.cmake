# Everything comes from the system's packages; scripts/packages.txt names Debian's.
foreach(package CLI11 fmt GIF nlohmann_json PkgConfig PNG SDL2 SDL2_mixer spdlog Threads tomlplusplus utf8cpp ZLIB)
  find_package(${package} REQUIRED)
endforeach()
pkg_check_modules(adplug REQUIRED IMPORTED_TARGET adplug)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(md REQUIRED IMPORTED_TARGET libmd)
# libzip's own CMake package insists on programs that Debian ships separately.
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
