# Finds the libraries of gridroute::io and lists them in `io_libraries`. For a static command it
# takes their static archives if all are there, and then sets `io_has_static_libraries`.
find_package(PNG REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(nlohmann_json REQUIRED)

if(TARGET yaml-cpp::yaml-cpp)
  set(io_libraries PNG::PNG yaml-cpp::yaml-cpp)
else()
  set(io_libraries PNG::PNG yaml-cpp)
endif()

if(GRIDROUTE_COMMAND AND GRIDROUTE_STATIC_COMMAND AND NOT BUILD_SHARED_LIBS)
  find_library(GRIDROUTE_STATIC_PNG libpng.a)
  find_library(GRIDROUTE_STATIC_ZLIB libz.a)
  find_library(GRIDROUTE_STATIC_YAML libyaml-cpp.a)
  if(GRIDROUTE_STATIC_PNG AND GRIDROUTE_STATIC_ZLIB AND GRIDROUTE_STATIC_YAML)
    set(io_has_static_libraries ON)
    set(io_libraries ${GRIDROUTE_STATIC_PNG} ${GRIDROUTE_STATIC_ZLIB} ${GRIDROUTE_STATIC_YAML})
  endif()
endif()

list(APPEND io_libraries $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
