# A project with no C++ compiler. `../check-c` builds it.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES C)

find_package(gridroute 0.1 REQUIRED COMPONENTS c)
add_executable(route route.c)
target_link_libraries(route PRIVATE gridroute::c)
