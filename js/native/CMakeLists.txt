# The WebAssembly module of the JavaScript package. It has no glue code: js/src/engine/ runs it.
add_executable(gridroute_wasm)
gridroute_configure(gridroute_wasm)
gridroute_batch(gridroute_wasm ${CMAKE_CURRENT_SOURCE_DIR})
gridroute_optimize(gridroute_wasm z)
target_include_directories(gridroute_wasm PRIVATE ${PROJECT_SOURCE_DIR}/c)
target_link_libraries(gridroute_wasm PRIVATE gridroute_hot gridroute_c_objects gridroute_text_io)
set_target_properties(gridroute_wasm PROPERTIES
  OUTPUT_NAME engine SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# It exports the functions that the TypeScript declares, and whatever they do not reach is left out.
set(declarations ${PROJECT_SOURCE_DIR}/js/src/engine/functions.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${declarations})
file(READ ${declarations} text)
string(REGEX MATCHALL "\n  [a-z][a-z_]+[(:]" names "${text}")
list(TRANSFORM names REPLACE "[^a-z_]" "")
list(TRANSFORM names PREPEND _)
list(JOIN names , names)

# At a higher level than -O1, Emscripten would run its own wasm-opt, which is too old for its output.
# -fno-lto only spares building its system libraries for that. The names serve to sort the functions.
target_link_options(gridroute_wasm PRIVATE -O1 -fno-lto --profiling-funcs -sASSERTIONS=0 --no-entry -sSTANDALONE_WASM
  -sEXPORTED_FUNCTIONS=${names} -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sINITIAL_HEAP=2MB
  -sSTACK_SIZE=1MB -sGLOBAL_BASE=1024)
