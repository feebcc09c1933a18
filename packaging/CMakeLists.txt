# Two components: "programs", which is the .deb, and "solver", the library for other projects.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/FlipHop)
set_target_properties(fliphop_solver PROPERTIES EXPORT_NAME solver)
install(TARGETS fliphop_solver EXPORT FlipHopTargets COMPONENT solver)
install(EXPORT FlipHopTargets NAMESPACE FlipHop:: DESTINATION ${package_dir} COMPONENT solver)
install(DIRECTORY ../solver DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/fliphop COMPONENT solver
        FILES_MATCHING PATTERN *.h)
write_basic_package_version_file(FlipHopConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES FlipHopConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/FlipHopConfigVersion.cmake
        DESTINATION ${package_dir} COMPONENT solver)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
# windows/package.sh lays out a folder of its own.
if(WIN32)
    return()
endif()
set(doc_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/fliphop)

# Debian wants man pages and the changelog compressed, with no timestamp.
function(install_compressed source destination name)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    add_custom_command(OUTPUT ${compressed} COMMAND gzip -9nc ${source} > ${compressed} DEPENDS ${source}
                       WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    add_custom_target(compress-${name} ALL DEPENDS ${compressed})
    add_dependencies(fliphop-cli compress-${name})
    install(FILES ${compressed} DESTINATION ${destination})
endfunction()

# The system's C++ library may be older than the compiler's, so the programs bring their own.
set(own_libraries lib/fliphop/gcc)
foreach(name libstdc++.so.6 libgcc_s.so.1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name} OUTPUT_VARIABLE library
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(EXISTS ${library})
        file(REAL_PATH ${library} library)
        set(copy ${CMAKE_CURRENT_BINARY_DIR}/${name})
        execute_process(COMMAND ${CMAKE_STRIP} --strip-unneeded -o ${copy} ${library} COMMAND_ERROR_IS_FATAL ANY)
        install(FILES ${copy} DESTINATION ${own_libraries})
    endif()
endforeach()
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_CURRENT_BINARY_DIR})

set_target_properties(fliphop-cli PROPERTIES INSTALL_RPATH $ORIGIN/../${own_libraries})
install(TARGETS fliphop-cli)
install_compressed(man/fliphop-cli.1 ${CMAKE_INSTALL_MANDIR}/man1 fliphop-cli.1)
install_compressed(debian/changelog ${doc_dir} changelog)
install(FILES debian/copyright ../README.md ../CHANGELOG.md DESTINATION ${doc_dir})
install(DIRECTORY ../docs DESTINATION ${doc_dir})

# One script for each shell serves both programs, under the name by which that shell looks for it.
function(install_completion program)
    set(share ${CMAKE_INSTALL_DATAROOTDIR})
    install(FILES completion/fliphop.bash DESTINATION ${share}/bash-completion/completions RENAME ${program})
    install(FILES completion/fliphop.fish DESTINATION ${share}/fish/vendor_completions.d RENAME ${program}.fish)
endfunction()
install_completion(fliphop-cli)
install(FILES completion/_fliphop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/zsh/vendor-completions)

if(NOT FLIPHOP_WINDOW)
    return()
endif()

set(app_id org.fliphop.FlipHop)
set_target_properties(fliphop PROPERTIES INSTALL_RPATH $ORIGIN/../${own_libraries})
install(TARGETS fliphop)
install_completion(fliphop)
install_compressed(man/fliphop.1 ${CMAKE_INSTALL_MANDIR}/man1 fliphop.1)
install(FILES ${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES ${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
install(FILES ${app_id}.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
install(FILES ../resources/fliphop.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps
        RENAME ${app_id}.svg)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME fliphop)
set(CPACK_PACKAGE_CONTACT "FlipHop maintainers <maintainers@fliphop.example>" CACHE STRING "The .deb's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "watch, play and solve three mathematical puzzles")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"FlipHop animates a shell that bounces round a ring of bricks, and plays the
flipping game (Project Euler 459) and the hopping game (Project Euler 391)
perfectly. It shows why a move wins, charts the sequences, checks your own
results and exports pictures. A command-line solver is included.")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};FlipHop;programs;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins are not linked, so they are not found. Before Debian 13, those for SVG came with their library.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, qt6-wayland, qt6-svg-plugins | libqt6svg6 (<< 6.5)")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
