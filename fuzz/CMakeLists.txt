# One program holds every target. With the tests it replays the seeds; the preset `fuzz` links it to
# libFuzzer instead.
add_executable(fuzz_targets targets.cpp choices.cpp search.cpp edits.cpp protocol.cpp libfuzzer.cpp)
gridroute_configure_internal(fuzz_targets)
set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD ${GRIDROUTE_BATCHES} UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(fuzz_targets PRIVATE $<$<CONFIG:Release>:-O0>)
target_link_libraries(fuzz_targets PRIVATE gridroute_commands gridroute_judge test_support ${io_libraries})

if(GRIDROUTE_LIBFUZZER)
  target_link_options(fuzz_targets PRIVATE -fsanitize=fuzzer)
else()
  target_sources(fuzz_targets PRIVATE replay.cpp)
  add_test(NAME fuzz_seeds COMMAND fuzz_targets ${CMAKE_CURRENT_SOURCE_DIR}/seeds)
endif()
