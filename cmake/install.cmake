# The headers, the libraries, the program, the manual, and the package files for CMake and pkg-config.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/twotri)

# Everything is found relative to where it lies, so `cmake --install --prefix` works and a prefix can be moved.
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
if(APPLE)
  set(origin @loader_path)
else()
  set(origin $ORIGIN)
endif()

# A static library's dependencies are public in its .pc file, so that pkg-config needs no --static.
function(twotri_install_library target export pc_name summary requires static_requires)
  install(TARGETS ${target} EXPORT ${export} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  set(libs "")
  if(BUILD_SHARED_LIBS)
    set_target_properties(${target} PROPERTIES INSTALL_RPATH ${origin})
  else()
    string(APPEND requires " ${static_requires}")
    if(NOT WIN32)
      set(libs " -lm")
    endif()
  endif()
  string(STRIP "${requires}" requires)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/twotri.pc.in ${pc_name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

twotri_install_library(twotri_core twotri-core twotri-core "without the file loaders" "" "")
twotri_install_library(twotri_reference twotri-core twotri-reference "the CPU reference" twotri-core "")
install(EXPORT twotri-core NAMESPACE twotri:: DESTINATION ${package_dir})
install(FILES src/include/twotri.h src/include/twotri_reference.h TYPE INCLUDE)

if(TARGET twotri)
  twotri_install_library(twotri twotri-load twotri "with the file loaders" twotri-core
                         "expat jansson libdeflate libzstd")
  install(EXPORT twotri-load NAMESPACE twotri:: DESTINATION ${package_dir})
  install(FILES cmake/parsers.cmake DESTINATION ${package_dir})
endif()

if(TARGET twotri_app)
  install(TARGETS twotri_app)
  if(BUILD_SHARED_LIBS)
    set_target_properties(twotri_app PROPERTIES INSTALL_RPATH ${origin}/${bin_to_lib})
  endif()
endif()

if(BUILD_SHARED_LIBS)
  set(shared ON)
else()
  set(shared OFF)
endif()
configure_file(cmake/twotri-config.cmake.in twotri-config.cmake @ONLY)
write_basic_package_version_file(twotri-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/twotri-config.cmake ${PROJECT_BINARY_DIR}/twotri-config-version.cmake
        DESTINATION ${package_dir})

install(FILES LICENSE README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/twotri)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/twotri)
