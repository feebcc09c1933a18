find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_path(BOOST_HEADERS boost/json.hpp REQUIRED)
pkg_check_modules(MUPARSER REQUIRED IMPORTED_TARGET GLOBAL muparser>=2.3.3)
pkg_check_modules(GMPXX REQUIRED IMPORTED_TARGET GLOBAL gmpxx)

add_library(fliphop_solver STATIC)
add_library(FlipHop::solver ALIAS fliphop_solver)
fliphop_add_folders(fliphop_solver .)
target_compile_features(fliphop_solver PUBLIC cxx_std_23)
target_include_directories(fliphop_solver PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/fliphop>)
target_include_directories(fliphop_solver SYSTEM PRIVATE ${BOOST_HEADERS})
target_link_libraries(fliphop_solver PUBLIC PkgConfig::GMPXX fmt::fmt Threads::Threads hwy::hwy
                      PRIVATE PkgConfig::MUPARSER)
if(WIN32)
    # See packaging/windows/libraries.sh.
    find_library(WINDOWS_MATHS maths REQUIRED)
    target_link_libraries(fliphop_solver PUBLIC ${WINDOWS_MATHS})
    # Its pkg-config file does not say that it was built as a static library.
    set_source_files_properties(series/formula.cpp PROPERTIES COMPILE_DEFINITIONS MUPARSER_STATIC
                                SKIP_PRECOMPILE_HEADERS ON)
endif()
fliphop_precompile(fliphop_solver)
# A kernel includes itself once for each kind of processor.
set_source_files_properties(koopa/kernels.cpp flipping/solving/seen_kernel.cpp flipping/counting/runs.cpp
                            flipping/counting/match_kernel.cpp hopping/step_map.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Its pragma must come before every header.
set_source_files_properties(flipping/counting/match_kernel.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
