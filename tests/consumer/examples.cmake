# The programs of docs/cpp.md. Each NAME.cpp must print NAME.txt.
function(add_example name library)
  set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  add_executable(${name}_example ${here}/${name}.cpp)
  target_link_libraries(${name}_example PRIVATE ${library})
  add_test(NAME ${name}_example
    COMMAND sh -c "printed=$(\"$@\") && echo \"$printed\" | diff --strip-trailing-cr \"$0\" -"
            ${here}/${name}.txt ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${name}_example>
    WORKING_DIRECTORY ${here}/../..)
endfunction()

add_example(routes gridroute::core)
add_example(moves gridroute::core)
add_example(live gridroute::core)
if(TARGET gridroute::io)
  add_example(files gridroute::io)
endif()
