# What `cmake --install` gives: headers, libraries, the command and a config package.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gridroute)
if(APPLE)
  set(own_folder @loader_path)
else()
  set(own_folder $ORIGIN)
endif()

# Each library has its own file of targets, so that users of the core need not find libpng.
foreach(name core io c)
  if(TARGET gridroute_${name})
    set_property(TARGET gridroute_${name} APPEND PROPERTY INSTALL_RPATH ${own_folder})
    install(TARGETS gridroute_${name} EXPORT gridroute-${name}
      INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT gridroute-${name} NAMESPACE gridroute:: DESTINATION ${package_dir})
  endif()
endforeach()
install(DIRECTORY include/gridroute TYPE INCLUDE)

if(TARGET gridroute_c)
  # Its paths are relative, so that the prefix may be moved.
  file(RELATIVE_PATH prefix_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
  file(RELATIVE_PATH lib_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
  file(RELATIVE_PATH include_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(c/gridroute.pc.in gridroute.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/gridroute.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

if(GRIDROUTE_COMMAND)
  if(BUILD_SHARED_LIBS)
    file(RELATIVE_PATH libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_property(TARGET gridroute_command APPEND PROPERTY INSTALL_RPATH ${own_folder}/${libraries})
  endif()
  install(TARGETS gridroute_command)
endif()
if(GRIDROUTE_GEO)
  install(TARGETS gridroute_geo)
endif()

write_basic_package_version_file(gridroute-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/gridroute-config.cmake ${PROJECT_BINARY_DIR}/gridroute-config-version.cmake
  DESTINATION ${package_dir})
