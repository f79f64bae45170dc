# What every target of the project shares. None of it reaches those who link to us.
function(gridroute_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  # A fused multiply-add would round differently on different processors.
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno)
  if(GRIDROUTE_WARNINGS)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wnon-virtual-dtor)
  endif()
endfunction()

# Sets `variable` to the .cpp files in the folders that follow it.
function(gridroute_sources variable)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${files} PARENT_SCOPE)
endfunction()
