set(GRIDROUTE_GTEST_SOURCE "" CACHE PATH "GoogleTest's source, if the system has no build that fits")
if(GRIDROUTE_GTEST_SOURCE)
  set(INSTALL_GTEST OFF)
  add_subdirectory(${GRIDROUTE_GTEST_SOURCE} googletest EXCLUDE_FROM_ALL)
else()
  find_package(GTest REQUIRED)
endif()

add_library(test_support STATIC)
gridroute_configure_internal(test_support)
gridroute_batch(test_support support)
gridroute_optimize(test_support 1)
# libc++ has std::jthread only so, before its version 20.
target_compile_definitions(test_support PUBLIC _LIBCPP_ENABLE_EXPERIMENTAL)
target_link_libraries(test_support PUBLIC gridroute_reference GTest::gmock GTest::gtest_main)

# One program for the folders named.
function(gridroute_tests name library)
  add_executable(${name})
  gridroute_configure_internal(${name})
  gridroute_batch(${name} ${ARGN})
  gridroute_optimize(${name} 1)
  target_link_libraries(${name} PRIVATE test_support ${library})
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

gridroute_tests(model_tests gridroute::core base grid points index)
gridroute_tests(search_tests gridroute::core search)
gridroute_tests(planner_tests gridroute::core planner explain wires)
if(GRIDROUTE_C)
  gridroute_tests(c_tests gridroute::c c)
endif()
include(consumer/examples.cmake)

# The rest needs gridroute::io, and `judge stress`.
if(NOT GRIDROUTE_IO OR WIN32)
  return()
endif()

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
