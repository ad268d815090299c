# Runs at install time, and writes the manual page. Its list of commands is the program's own --help, so the
# two cannot disagree. It takes `program`, `version` and `manual_folder`.
cmake_policy(VERSION 4.4)

# Appends to `commands` the roff for one command, whose words are the arguments, and for those under it.
function(describe_command)
  execute_process(COMMAND ${program} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  set(children "")
  if(text MATCHES "\n[A-Za-z]*ommands:((\n  [^\n]*)+)")
    string(REGEX MATCHALL "\n  [a-z][a-z-]*" children "${CMAKE_MATCH_1}")
    list(TRANSFORM children STRIP)
    string(REGEX REPLACE "\n[A-Za-z]*ommands:(\n  [^\n]*)+" "" text "${text}")
  endif()

  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "~" "\\(ti" text "${text}")
  string(REPLACE "'" "\\(aq" text "${text}")
  string(REGEX REPLACE "\n  -h,--help[^\n]*" "" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE " REQUIRED" "" text "${text}")
  string(REGEX REPLACE "\n(Positionals|Options):" "" text "${text}")
  set(examples "")
  if(text MATCHES "\nExamples:(.*)")
    string(REPLACE "\n  " "\n" examples "\n.PP\n.RS\n.EX${CMAKE_MATCH_1}\n.EE\n.RE")
    string(REGEX REPLACE "\nExamples:.*" "" text "${text}")
  endif()
  # The help of a long option is on the next line.
  string(REGEX REPLACE "\n     +" "  " text "${text}")
  string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)  +" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&" text "${text}")
  string(REGEX REPLACE "\nUsage: ([^\n]*)" ".\n.PP\n\\\\fB\\1\\\\fR" text "${text}")
  string(REPLACE "..\n.PP" ".\n.PP" text "${text}")

  string(JOIN " " title lemmus ${ARGN})
  string(APPEND commands ".SS ${title}\n${text}${examples}\n")
  foreach(child ${children})
    describe_command(${ARGN} ${child})
  endforeach()
  set(commands "${commands}" PARENT_SCOPE)
endfunction()

set(commands "")
describe_command()
string(REGEX REPLACE "\n\n+" "\n" commands "${commands}")
string(STRIP "${commands}" commands)

cmake_path(ABSOLUTE_PATH manual_folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
set(page "$ENV{DESTDIR}${manual_folder}/lemmus.6")
message(STATUS "Installing: ${page}.gz")
configure_file("${CMAKE_CURRENT_LIST_DIR}/lemmus.6.in" "${page}" @ONLY)
# CMake 4.4 fails to write a raw archive itself.
execute_process(COMMAND gzip -9 --no-name --force "${page}" COMMAND_ERROR_IS_FATAL ANY)
file(CHMOD "${page}.gz" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${manual_folder}/lemmus.6.gz")
