find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

if(NOT WIN32)
  set(stress stress)
endif()

# The judge's kit is no part of the library's interface, so its commands alone see private headers.
add_library(gridroute_judge_commands OBJECT)
gridroute_configure_internal(gridroute_judge_commands)
gridroute_batch(gridroute_judge_commands judge ${stress})
target_link_libraries(gridroute_judge_commands PUBLIC gridroute_judge)

# All the rest but `main`, so that a fuzzer can link to it too.
add_library(gridroute_commands OBJECT)
gridroute_configure(gridroute_commands)
gridroute_batch(gridroute_commands shell commands live options output)
target_compile_definitions(gridroute_commands PRIVATE GRIDROUTE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridroute_commands
  PUBLIC gridroute::io nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11 fmt::fmt-header-only)

add_executable(gridroute_command main.cpp)
gridroute_configure(gridroute_command)
set_target_properties(gridroute_command PROPERTIES
  OUTPUT_NAME gridroute RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(gridroute_command PRIVATE gridroute_judge_commands gridroute_commands)

if(MSVC)
  target_sources(gridroute_command PRIVATE shell/gridroute.manifest)
elseif(WIN32)
  enable_language(RC)
  target_sources(gridroute_command PRIVATE shell/gridroute.rc)
endif()

if(GRIDROUTE_GEO)
  add_dependencies(gridroute_command gridroute_geo)
endif()

foreach(target gridroute_judge_commands gridroute_commands gridroute_command)
  target_include_directories(${target} PUBLIC .)
  gridroute_optimize(${target} s)
endforeach()

# Loading shared libraries takes longer than many whole jobs.
if(GRIDROUTE_STATIC_COMMAND AND io_has_static_libraries AND NOT BUILD_SHARED_LIBS)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static GRIDROUTE_CAN_LINK_STATICALLY)
  if(GRIDROUTE_CAN_LINK_STATICALLY)
    target_link_options(gridroute_command PRIVATE -static)
    set_target_properties(gridroute_command PROPERTIES GRIDROUTE_STATIC ON)
  endif()
endif()
