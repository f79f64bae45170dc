# Many Intel processors run a loop much more slowly if one of its jumps crosses a 32-byte boundary.
# Without padding, the speed of a search would change with the size of unrelated code.
include(CheckCXXCompilerFlag)
set(pad_jumps -Wa,-mbranches-within-32B-boundaries)
check_cxx_compiler_flag(${pad_jumps} GRIDROUTE_CAN_PAD_JUMPS)

# What every target of the project shares. None of it reaches those who link to us.
function(gridroute_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  # A fused multiply-add would round differently on different processors.
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno)
  if(GRIDROUTE_CAN_PAD_JUMPS)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${pad_jumps}>)
  endif()
  if(GRIDROUTE_WARNINGS)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Werror=switch
      $<$<BOOL:${GRIDROUTE_WERROR}>:-Werror>)
  endif()
endfunction()

# The same, for a target that may include the private headers. The fronts may not.
function(gridroute_configure_internal target)
  gridroute_configure(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()

# Adds to `target` the .cpp files in and below the folders that follow it. They compile as one
# batch, since each alone would spend most of its time on the same headers.
function(gridroute_batch target first_folder)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${first_folder}/*.cpp ${ARGN})
  target_sources(${target} PRIVATE ${files})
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
    POSITION_INDEPENDENT_CODE ON
    VISIBILITY_INLINES_HIDDEN ON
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
