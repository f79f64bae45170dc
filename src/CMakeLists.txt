find_package(Threads REQUIRED)

gridroute_sources(core_sources base grid points search search/* planner)
set(truth_sources ${core_sources})
list(FILTER truth_sources INCLUDE REGEX "/(plain_[a-z]+|route_checker)\\.cpp$")
list(REMOVE_ITEM core_sources ${truth_sources})

gridroute_public_library(core ${core_sources})
target_include_directories(gridroute_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(gridroute_core PRIVATE Threads::Threads)

# The plain searches and the route checker, for tests and benchmarks.
add_library(gridroute_truth STATIC EXCLUDE_FROM_ALL ${truth_sources})
gridroute_configure(gridroute_truth)
target_link_libraries(gridroute_truth PUBLIC gridroute::core)

if(NOT GRIDROUTE_IO)
  return()
endif()

gridroute_sources(io_sources formats picture)
gridroute_public_library(io ${io_sources})
target_link_libraries(gridroute_io PUBLIC gridroute::core PRIVATE ${io_libraries})

gridroute_sources(judge_sources judge)
add_library(gridroute_judge STATIC EXCLUDE_FROM_ALL ${judge_sources})
gridroute_configure(gridroute_judge)
target_link_libraries(gridroute_judge PUBLIC gridroute::io)
