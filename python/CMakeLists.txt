find_package(Python 3.10 QUIET COMPONENTS Interpreter Development.Module)
if(NOT Python_FOUND)
  gridroute_missing("Python 3.10 or later, with its headers" python3-dev)
endif()
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(gridroute_python NB_SUPPRESS_WARNINGS)
gridroute_configure(gridroute_python)
gridroute_batch(gridroute_python native)
target_include_directories(gridroute_python PRIVATE native)
target_compile_definitions(gridroute_python PRIVATE GRIDROUTE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridroute_python PRIVATE gridroute::io)
set_target_properties(gridroute_python PROPERTIES
  OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY gridroute)
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)

# With links to the Python files beside the module, this folder of the build goes on PYTHONPATH.
file(GLOB package_files CONFIGURE_DEPENDS gridroute/*.py)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/gridroute)
foreach(path IN LISTS package_files)
  cmake_path(GET path FILENAME name)
  file(CREATE_LINK ${path} ${CMAKE_CURRENT_BINARY_DIR}/gridroute/${name} SYMBOLIC COPY_ON_ERROR)
endforeach()

if(SKBUILD)
  install(TARGETS gridroute_python DESTINATION gridroute COMPONENT wheel EXCLUDE_FROM_ALL)
  install(TARGETS gridroute_command
    DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT wheel EXCLUDE_FROM_ALL)
endif()
