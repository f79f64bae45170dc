# The libraries of the JavaScript package, whose every byte is downloaded.

# The inner loops are compiled for speed, and all the rest for size.
set(hot_files
  "/grid/(bit_grid|costs|transpose)\\.|/index/(corners/|hierarchy/|regions|run_)|/search/(blocks|fields|shortest|weighted)/")
get_target_property(files gridroute_core SOURCES)
set(cold ${files})
list(FILTER cold EXCLUDE REGEX ${hot_files})
list(FILTER files INCLUDE REGEX ${hot_files})
set_target_properties(gridroute_core PROPERTIES SOURCES "${cold}")
gridroute_optimize(gridroute_core z)

add_library(gridroute_hot OBJECT ${files})
gridroute_configure_internal(gridroute_hot)
set_target_properties(gridroute_hot PROPERTIES UNITY_BUILD ${GRIDROUTE_BATCHES} UNITY_BUILD_MODE GROUP)
target_compile_options(gridroute_hot PRIVATE -Wno-pass-failed)
target_link_libraries(gridroute_hot PUBLIC gridroute::core)

# As much of gridroute::io as reads maps from text and draws SVG. It
# needs no library that is not headers alone, and takes those from the machine that builds it.
add_library(gridroute_text_io STATIC)
gridroute_configure_internal(gridroute_text_io)
gridroute_batch(gridroute_text_io formats)
gridroute_batch(gridroute_text_io picture)
gridroute_optimize(gridroute_text_io z)
target_compile_definitions(gridroute_text_io PRIVATE GRIDROUTE_TEXT_ONLY)
target_link_libraries(gridroute_text_io PUBLIC gridroute::core)

get_target_property(files gridroute_text_io SOURCES)
list(FILTER files EXCLUDE REGEX "/formats/(earth|ros)/|/(png|jpeg|bmp)_image\\.")
list(FILTER files EXCLUDE REGEX "/(child_process_posix|tmx|tile_data|png_by_libpng)\\.cpp$")
set_target_properties(gridroute_text_io PROPERTIES SOURCES "${files}")

# Links keep that machine's other headers out of sight.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(name nlohmann fast_float utf8.h utf8 stb_image_write.h)
  find_file(GRIDROUTE_HEADER_${name} ${name} REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/include PATH_SUFFIXES stb utf8cpp)
  file(CREATE_LINK ${GRIDROUTE_HEADER_${name}} ${headers}/${name} SYMBOLIC)
endforeach()
target_include_directories(gridroute_text_io SYSTEM PRIVATE ${headers})
