find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

add_executable(gridroute_command)
gridroute_configure(gridroute_command)
gridroute_batch(gridroute_command ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(gridroute_command PRIVATE .)
set_target_properties(gridroute_command PROPERTIES
  OUTPUT_NAME gridroute RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(gridroute_command PRIVATE GRIDROUTE_VERSION="${PROJECT_VERSION}")
target_compile_options(gridroute_command PRIVATE $<$<CONFIG:Release>:-Os>)
target_link_libraries(gridroute_command PRIVATE
  gridroute_judge CLI11::CLI11 fmt::fmt-header-only)

# Loading shared libraries takes longer than many whole jobs.
if(GRIDROUTE_STATIC_COMMAND AND io_has_static_libraries AND NOT BUILD_SHARED_LIBS)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static GRIDROUTE_CAN_LINK_STATICALLY)
  if(GRIDROUTE_CAN_LINK_STATICALLY)
    target_link_options(gridroute_command PRIVATE -static)
    set_target_properties(gridroute_command PROPERTIES GRIDROUTE_STATIC ON)
  endif()
endif()
