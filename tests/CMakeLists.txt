find_package(GTest REQUIRED)

gridroute_sources(support_sources support)
add_library(test_support STATIC ${support_sources})
gridroute_configure(test_support)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC gridroute_truth GTest::gmock GTest::gtest_main)

# One program for the folders named. Their files compile as one, since each would otherwise spend
# most of its time on GoogleTest's headers.
function(gridroute_tests name library)
  gridroute_sources(sources ${ARGN})
  add_executable(${name} ${sources})
  gridroute_configure(${name})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  target_link_libraries(${name} PRIVATE test_support ${library})
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()

gridroute_tests(model_tests gridroute::core base grid points)
gridroute_tests(search_tests gridroute::core search search/*)
gridroute_tests(planner_tests gridroute::core planner)
gridroute_tests(format_tests "gridroute::io;${io_libraries}" formats)
gridroute_tests(picture_tests "gridroute::io;${io_libraries}" picture)
gridroute_tests(judge_tests gridroute_judge judge)

# The solutions that `judge stress` is tested on, built as a judge would build them.
add_executable(contestant judge/contestant/contestant.cpp)
gridroute_configure(contestant)
target_compile_options(contestant PRIVATE -O2 -fno-sanitize=all)
target_link_options(contestant PRIVATE -fno-sanitize=all)
if(GRIDROUTE_CAN_LINK_STATICALLY)
  target_link_options(contestant PRIVATE -static)
endif()

include(consumer/examples.cmake)
