# Shared by the scripts in this folder. Everything here prints to stderr, so that a command's output stays clean.
# shellcheck shell=bash
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# need GROUP...: installs what is missing of those groups of packages.txt.
need() {
  local group package packages installed wanted=() missing=()
  need_toolchain
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed for you: $root/scripts/packages.txt lists what is needed." >&2
    return
  fi
  for group in "$@"; do
    read -r -d '' -a packages < <(sed -n "s/^$group://p" "$root/scripts/packages.txt") || true
    wanted+=("${packages[@]}")
  done
  installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "${wanted[@]}" 2>/dev/null || true)
  for package in "${wanted[@]}"; do
    [[ $'\n'$installed$'\n' == *$'\n'"$package installed"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  local as_root=()
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Some packages are missing, and there is no sudo. Run this as root, then try again:" >&2
      echo "  apt-get update && apt-get install --no-install-recommends ${missing[*]}" >&2
      exit 2
    fi
    as_root=(sudo)
  fi
  echo "Installing: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Debian 12's own compiler and CMake are too old, so these two cannot be installed for you.
need_toolchain() {
  local gcc cmake
  gcc=$("${CXX:-g++}" -dumpversion 2>/dev/null) || true
  cmake=$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p') || true
  printf '%s\n' 16 "$gcc" | sort -CV && printf '%s\n' 4.4 "$cmake" | sort -CV && return
  echo "Lemmus is built with GCC 16 and CMake 4.4, or later ones. Found: g++ ${gcc:-none}, cmake ${cmake:-none}." >&2
  echo "Put newer ones first on the PATH, or name the compiler in CXX." >&2
  exit 2
}

# The option with which clang uses the C++ library of GCC 16, and not that of the system.
gcc_library() { echo "--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")"; }

# configure FOLDER [NAME=VALUE...]: sets up a build folder, unless it has those settings already.
configure() {
  local folder=$1 setting ready=yes
  shift
  [[ -f $folder/build.ninja ]] || ready=
  for setting in "$@"; do
    [[ $ready ]] && sed 's/:[A-Z]*=/=/' "$folder/CMakeCache.txt" | grep -xF "$setting" >/dev/null || ready=
  done
  [[ $ready ]] && return
  # A unity build is much quicker from nothing; CMAKE_UNITY_BUILD=OFF in the cache suits work on the code.
  local first=()
  [[ -f $folder/CMakeCache.txt ]] || first=(-G Ninja -DCMAKE_UNITY_BUILD=ON)
  cmake -S "$root" -B "$folder" "${first[@]}" "${@/#/-D}" --log-level=WARNING >/dev/null
}

# build FOLDER TARGET...
build() {
  local folder=$1
  shift
  if [[ -t 2 ]]; then
    ninja -C "$folder" -j "$(nproc)" "$@" >&2
  else
    [[ -e $folder/$1 ]] || echo "Building $*, which takes a few minutes." >&2
    ninja -C "$folder" -j "$(nproc)" --quiet "$@" | sed '/^ninja: no work to do/d; /^-- /d' >&2
  fi
}
