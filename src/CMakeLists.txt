find_package(Threads REQUIRED)

gridroute_public_library(core)
gridroute_batch(gridroute_core grid base points)
gridroute_batch(gridroute_core index)
gridroute_batch(gridroute_core search)
gridroute_batch(gridroute_core planner explain)
gridroute_batch(gridroute_core wires)
target_include_directories(gridroute_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(gridroute_core PRIVATE Threads::Threads)

if(NOT GRIDROUTE_IO)
  return()
endif()

gridroute_public_library(io)
gridroute_batch(gridroute_io formats)
gridroute_batch(gridroute_io picture)
target_link_libraries(gridroute_io PUBLIC gridroute::core PRIVATE ${io_libraries})

add_library(gridroute_judge STATIC EXCLUDE_FROM_ALL)
gridroute_configure_internal(gridroute_judge)
gridroute_batch(gridroute_judge judge)
target_link_libraries(gridroute_judge PUBLIC gridroute::io)

if(GRIDROUTE_GEO)
  add_executable(gridroute_geo)
  gridroute_configure_internal(gridroute_geo)
  gridroute_batch(gridroute_geo geo)
  set_target_properties(gridroute_geo PROPERTIES
    OUTPUT_NAME gridroute-geo RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_compile_options(gridroute_geo PRIVATE $<$<CONFIG:Release>:-O1>)
  target_link_libraries(gridroute_geo PRIVATE GDAL::GDAL nlohmann_json::nlohmann_json)
endif()
