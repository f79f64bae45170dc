# What `cmake --install` gives: headers, libraries, the command and a config package.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gridroute)

# Each library has its own file of targets, so that users of the core need not find libpng.
foreach(name core io)
  if(TARGET gridroute_${name})
    set_property(TARGET gridroute_${name} APPEND PROPERTY INSTALL_RPATH $ORIGIN)
    install(TARGETS gridroute_${name} EXPORT gridroute-${name}
      INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT gridroute-${name} NAMESPACE gridroute:: DESTINATION ${package_dir})
  endif()
endforeach()
install(DIRECTORY include/gridroute TYPE INCLUDE)

if(GRIDROUTE_COMMAND)
  if(BUILD_SHARED_LIBS)
    file(RELATIVE_PATH libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_property(TARGET gridroute_command APPEND PROPERTY INSTALL_RPATH $ORIGIN/${libraries})
  endif()
  install(TARGETS gridroute_command)
endif()
if(GRIDROUTE_GEO)
  install(TARGETS gridroute_geo)
endif()

write_basic_package_version_file(gridroute-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/gridroute-config.cmake ${PROJECT_BINARY_DIR}/gridroute-config-version.cmake
  DESTINATION ${package_dir})
