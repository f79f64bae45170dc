# Defines gridroute::core, and also gridroute::io if libpng and yaml-cpp can be found.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/gridroute-core.cmake)
set(gridroute_core_FOUND TRUE)

if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/gridroute-io.cmake)
  find_package(PNG QUIET)
  find_package(yaml-cpp QUIET)
  if(PNG_FOUND AND yaml-cpp_FOUND)
    include(${CMAKE_CURRENT_LIST_DIR}/gridroute-io.cmake)
    set(gridroute_io_FOUND TRUE)
  endif()
endif()

foreach(gridroute_component IN LISTS gridroute_FIND_COMPONENTS)
  if(gridroute_FIND_REQUIRED_${gridroute_component} AND NOT gridroute_${gridroute_component}_FOUND)
    set(gridroute_FOUND FALSE)
    string(CONCAT gridroute_NOT_FOUND_MESSAGE
      "gridroute has no component '${gridroute_component}' here. There are core and io, and io needs "
      "libpng and yaml-cpp. On Debian or Ubuntu: apt-get install libpng-dev libyaml-cpp-dev")
  endif()
endforeach()
