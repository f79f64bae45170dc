# Many Intel processors run a loop much more slowly if one of its jumps crosses a 32-byte boundary.
# Without padding, the speed of a search would change with the size of unrelated code.
include(CheckCXXCompilerFlag)
set(pad_jumps -Wa,-mbranches-within-32B-boundaries)
check_cxx_compiler_flag(${pad_jumps} GRIDROUTE_CAN_PAD_JUMPS)

# Libraries may end up in shared ones, but not in the JavaScript package, where that costs bytes.
set(relocatable ON)
if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  set(relocatable OFF)
endif()

# What every target of the project shares. None of it reaches those who link to us.
function(gridroute_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
  endif()
  # A fused multiply-add would round differently on different processors.
  if(MSVC)
    target_compile_options(${target} PRIVATE /fp:precise /utf-8 /bigobj /permissive-)
    return()
  endif()
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno
    $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
  if(GRIDROUTE_CAN_PAD_JUMPS)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${pad_jumps}>)
  endif()
  if(GRIDROUTE_WARNINGS)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Werror=switch
      $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi> $<$<BOOL:${GRIDROUTE_WERROR}>:-Werror>)
  endif()
endfunction()

# The same, for a target that may include the private headers. The fronts may not.
function(gridroute_configure_internal target)
  gridroute_configure(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()

# For code whose speed matters less than its size or its time to compile. `level` is 1, s or
# for Clang z.
function(gridroute_optimize target level)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${MSVC}>,/O1,-O${level}>>)
endfunction()

# Adds to `target` the .cpp files in and below the folders that follow it. They compile as one
# batch, since each alone would spend most of its time on the same headers. A file whose name ends in
# _posix, _windows or _wasm is only for those systems.
function(gridroute_batch target first_folder)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${first_folder}/*.cpp ${ARGN})
  if(WIN32)
    list(FILTER files EXCLUDE REGEX "_posix\\.cpp$")
  else()
    list(FILTER files EXCLUDE REGEX "_windows\\.cpp$")
  endif()
  if(NOT EMSCRIPTEN)
    list(FILTER files EXCLUDE REGEX "_wasm\\.cpp$")
  endif()
  target_sources(${target} PRIVATE ${files})
  # The macros of <windows.h> would reach the rest of a batch.
  list(FILTER files EXCLUDE REGEX "_windows\\.cpp$")
  cmake_path(GET first_folder FILENAME name)
  set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${name})
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${GRIDROUTE_BATCHES} UNITY_BUILD_MODE GROUP)
endfunction()

# A library that others link to as gridroute::NAME, from a program or from a shared library.
function(gridroute_public_library name)
  add_library(gridroute_${name})
  add_library(gridroute::${name} ALIAS gridroute_${name})
  gridroute_configure_internal(gridroute_${name})
  set_target_properties(gridroute_${name} PROPERTIES
    EXPORT_NAME ${name}
    POSITION_INDEPENDENT_CODE ${relocatable}
    VISIBILITY_INLINES_HIDDEN ON
    WINDOWS_EXPORT_ALL_SYMBOLS ON
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  # Without this, position-independent code loses inlining.
  target_compile_options(gridroute_${name} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endfunction()

# Stops, and says what to install.
function(gridroute_missing what debian_package)
  message(FATAL_ERROR "gridroute needs ${what}. On Debian or Ubuntu:\n"
    "  apt-get install ${debian_package}\n" "docs/cpp.md lists all that it needs.")
endfunction()

macro(gridroute_require package debian_package)
  find_package(${package} QUIET)
  if(NOT ${package}_FOUND)
    gridroute_missing(${package} ${debian_package})
  endif()
endmacro()
