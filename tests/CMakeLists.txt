find_package(GTest REQUIRED)

add_library(test_support STATIC)
gridroute_configure_internal(test_support)
gridroute_batch(test_support support)
target_compile_options(test_support PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(test_support PUBLIC gridroute_reference GTest::gmock GTest::gtest_main)

# One program for the folders named.
function(gridroute_tests name library)
  add_executable(${name})
  gridroute_configure_internal(${name})
  gridroute_batch(${name} ${ARGN})
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  target_link_libraries(${name} PRIVATE test_support ${library})
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

gridroute_tests(model_tests gridroute::core base grid points index)
gridroute_tests(search_tests gridroute::core search)
gridroute_tests(planner_tests gridroute::core planner explain wires)
gridroute_tests(format_tests "gridroute::io;${io_libraries}" formats)
gridroute_tests(picture_tests "gridroute::io;${io_libraries}" picture)
gridroute_tests(judge_tests gridroute_judge judge)
gridroute_tests(released_tests gridroute::io released)

# The solutions that `judge stress` is tested on, built as a judge would build them.
add_executable(contestant contestant/contestant.cpp)
gridroute_configure(contestant)
target_compile_options(contestant PRIVATE -O2 -fno-sanitize=all)
target_link_options(contestant PRIVATE -fno-sanitize=all)
if(GRIDROUTE_CAN_LINK_STATICALLY)
  target_link_options(contestant PRIVATE -static)
endif()

include(consumer/examples.cmake)
