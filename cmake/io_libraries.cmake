# Finds the libraries of gridroute::io and lists them in `io_libraries`. If their static archives are
# all there, it sets `io_has_static_libraries`, and a program with the property GRIDROUTE_STATIC gets
# those. Nothing else may: Debian's are not position-independent.
gridroute_require(PNG libpng-dev)
gridroute_require(JPEG libjpeg-dev)
gridroute_require(ZLIB zlib1g-dev)
gridroute_require(yaml-cpp libyaml-cpp-dev)
gridroute_require(pugixml libpugixml-dev)
gridroute_require(nlohmann_json nlohmann-json3-dev)
gridroute_require(utf8cpp libutfcpp-dev)
gridroute_require(FastFloat libfast-float-dev)
find_path(GRIDROUTE_STB_FOLDER stb_image.h PATH_SUFFIXES stb)
if(NOT GRIDROUTE_STB_FOLDER)
  gridroute_missing(stb_image libstb-dev)
endif()
add_library(gridroute_stb INTERFACE IMPORTED)
target_include_directories(gridroute_stb INTERFACE ${GRIDROUTE_STB_FOLDER})

if(TARGET yaml-cpp::yaml-cpp)
  set(yaml_library yaml-cpp::yaml-cpp)
else()
  set(yaml_library yaml-cpp)
endif()
set(io_libraries PNG::PNG JPEG::JPEG ZLIB::ZLIB ${yaml_library} pugixml::pugixml)

if(GRIDROUTE_COMMAND AND GRIDROUTE_STATIC_COMMAND AND NOT BUILD_SHARED_LIBS)
  find_library(GRIDROUTE_STATIC_PNG libpng.a)
  find_library(GRIDROUTE_STATIC_JPEG libjpeg.a)
  find_library(GRIDROUTE_STATIC_ZLIB libz.a)
  find_library(GRIDROUTE_STATIC_YAML libyaml-cpp.a)
  find_library(GRIDROUTE_STATIC_XML libpugixml.a)
  set(io_archives ${GRIDROUTE_STATIC_PNG} ${GRIDROUTE_STATIC_JPEG} ${GRIDROUTE_STATIC_ZLIB}
    ${GRIDROUTE_STATIC_YAML} ${GRIDROUTE_STATIC_XML})
  if(NOT io_archives MATCHES "-NOTFOUND")
    set(io_has_static_libraries ON)
    set(static "$<BOOL:$<TARGET_PROPERTY:GRIDROUTE_STATIC>>")
    list(TRANSFORM io_libraries REPLACE ".+" "$<$<NOT:${static}>:\\0>")
    foreach(archive ${io_archives})
      list(APPEND io_libraries $<BUILD_INTERFACE:$<${static}:${archive}>>)
    endforeach()
  endif()
endif()

# These are headers alone, so those who link to us do not need them. utfcpp's target has a
# namespace from version 4 on.
set(utf8_library $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)
foreach(library nlohmann_json::nlohmann_json FastFloat::fast_float ${utf8_library} gridroute_stb)
  list(APPEND io_libraries $<BUILD_INTERFACE:${library}>)
endforeach()
