# The plain searches and the route checker, for tests and benchmarks.
add_library(gridroute_reference STATIC)
gridroute_configure_internal(gridroute_reference)
gridroute_batch(gridroute_reference ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(gridroute_reference PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(gridroute_reference PUBLIC gridroute::core)
