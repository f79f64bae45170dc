# A project that uses gridroute in one of the ways that docs/cpp.md shows; `check` tries them all.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(WAY STREQUAL "find_package")
  find_package(gridroute 0.1 REQUIRED COMPONENTS core ${COMPONENTS})
elseif(WAY STREQUAL "add_subdirectory")
  # FetchContent builds in this folder too, so the library is compiled once for both.
  add_subdirectory(${CHECKOUT} _deps/gridroute-build)
elseif(WAY STREQUAL "FetchContent")
  include(FetchContent)
  FetchContent_Declare(gridroute SOURCE_DIR ${CHECKOUT})
  FetchContent_MakeAvailable(gridroute)
endif()

if(TARGET gridroute_command OR TARGET model_tests)
  message(FATAL_ERROR "gridroute added its command or its tests to this project")
endif()

enable_testing()
include(examples.cmake)
