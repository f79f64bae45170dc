# Defines gridroute::core and gridroute::c, and also gridroute::io if the libraries that it links to can be found.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/gridroute-core.cmake)
set(gridroute_core_FOUND TRUE)

if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/gridroute-c.cmake)
  include(${CMAKE_CURRENT_LIST_DIR}/gridroute-c.cmake)
  set(gridroute_c_FOUND TRUE)
endif()

if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/gridroute-io.cmake)
  find_package(PNG QUIET)
  find_package(JPEG QUIET)
  find_package(ZLIB QUIET)
  find_package(yaml-cpp QUIET)
  find_package(pugixml QUIET)
  if(PNG_FOUND AND JPEG_FOUND AND ZLIB_FOUND AND yaml-cpp_FOUND AND pugixml_FOUND)
    include(${CMAKE_CURRENT_LIST_DIR}/gridroute-io.cmake)
    set(gridroute_io_FOUND TRUE)
  endif()
endif()

foreach(gridroute_component IN LISTS gridroute_FIND_COMPONENTS)
  if(gridroute_FIND_REQUIRED_${gridroute_component} AND NOT gridroute_${gridroute_component}_FOUND)
    set(gridroute_FOUND FALSE)
    string(CONCAT gridroute_NOT_FOUND_MESSAGE
      "gridroute has no component '${gridroute_component}' here. There are core, c and io, and io needs "
      "libpng, libjpeg, zlib, yaml-cpp and pugixml. On Debian or Ubuntu: "
      "apt-get install libpng-dev libjpeg-dev zlib1g-dev libyaml-cpp-dev libpugixml-dev")
  endif()
endforeach()
