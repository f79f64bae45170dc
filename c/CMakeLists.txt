# The JavaScript package is built on these objects too.
add_library(gridroute_c_objects OBJECT)
gridroute_configure(gridroute_c_objects)
gridroute_batch(gridroute_c_objects ${CMAKE_CURRENT_SOURCE_DIR})
gridroute_optimize(gridroute_c_objects $<IF:$<BOOL:${EMSCRIPTEN}>,z,s>)
set_target_properties(gridroute_c_objects PROPERTIES
  POSITION_INDEPENDENT_CODE ${relocatable} CXX_VISIBILITY_PRESET hidden)
target_compile_definitions(gridroute_c_objects PRIVATE
  GR_BUILDING GRIDROUTE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridroute_c_objects PUBLIC gridroute::core)

if(EMSCRIPTEN)
  return()
endif()

add_library(gridroute_c SHARED)
add_library(gridroute::c ALIAS gridroute_c)
target_link_libraries(gridroute_c PRIVATE gridroute_c_objects)
target_include_directories(gridroute_c INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(gridroute_c PROPERTIES EXPORT_NAME c VERSION ${PROJECT_VERSION} SOVERSION 0)

# It exports the names of its header and no others, and on Windows it is one file with one name.
if(MINGW)
  set_target_properties(gridroute_c PROPERTIES PREFIX "")
  target_link_options(gridroute_c PRIVATE -static)
elseif(APPLE)
  target_link_options(gridroute_c PRIVATE LINKER:-exported_symbol,_gr_*)
elseif(NOT WIN32)
  target_link_options(gridroute_c PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
