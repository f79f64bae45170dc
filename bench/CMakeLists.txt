# Static, so that it lends the programs that it starts none of its own memory.
add_executable(stopwatch stopwatch.cpp)
gridroute_configure(stopwatch)
if(GRIDROUTE_CAN_LINK_STATICALLY)
  target_link_options(stopwatch PRIVATE -static)
endif()

# Built as a judge would build a submission.
add_executable(plain_judge plain_judge.cpp)
gridroute_configure(plain_judge)
target_compile_options(plain_judge PRIVATE -O2)

find_path(GRIDROUTE_NANOFLANN nanoflann.hpp)
if(GRIDROUTE_NANOFLANN)
  add_executable(hop_race hop_race.cpp)
  gridroute_configure(hop_race)
  target_include_directories(hop_race SYSTEM PRIVATE ${GRIDROUTE_NANOFLANN})
  target_link_libraries(hop_race PRIVATE gridroute::core)
endif()

add_executable(plain_batch plain_batch.cpp)
gridroute_configure_internal(plain_batch)
target_link_libraries(plain_batch PRIVATE gridroute::io gridroute_reference)

foreach(name line_queries single_queries)
  add_executable(${name} ${name}.cpp)
  gridroute_configure(${name})
  target_link_libraries(${name} PRIVATE gridroute::io)
endforeach()

gridroute_require(benchmark libbenchmark-dev)
add_executable(short_queries short_queries.cpp)
gridroute_configure(short_queries)
target_link_libraries(short_queries PRIVATE gridroute::core benchmark::benchmark_main)
