cmake_minimum_required(VERSION 3.31...4.4)
project(FlipHop VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Watch, play and solve the Koopa shell, flipping and hopping puzzles")

# The builds for Windows and ARM are made from Debian 13's packages alone, which have GCC 14 and CMake 3.31.
if(NOT CMAKE_CROSSCOMPILING)
    cmake_minimum_required(VERSION 4.4)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
        message(FATAL_ERROR "FlipHop needs GCC 16, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}")
    endif()
endif()

option(CMAKE_UNITY_BUILD "Compile the files of each folder as one" ON)
option(FLIPHOP_WINDOW "Build the window (needs Qt 6)" ON)
option(FLIPHOP_STUDY "Build the study and the jobs even without the window (needs Qt 6)" OFF)
option(FLIPHOP_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wshadow -fno-semantic-interposition)
# Where files compile as one, GCC takes each for a header, and a Windows object outgrows its plain format.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage> "$<$<PLATFORM_ID:Windows>:-Wa,-mbig-obj>")

add_link_options("$<$<PLATFORM_ID:Linux>:LINKER:-z,relro,-z,now,--as-needed>")
# Windows gives a thread 2 MB of stack, where Linux gives 8.
add_link_options($<$<PLATFORM_ID:Windows>:LINKER:--stack=8388608>)

include(GNUInstallDirs)

# The games, each a folder in solver/ and in app/.
set(FLIPHOP_GAMES koopa flipping hopping)

# Adds every source file under the given folders to a target. The files of a folder compile as one, which is
# quicker, so their private names must differ. The linters still see each file alone.
function(fliphop_add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH group)
            cmake_path(RELATIVE_PATH group BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            cmake_path(NORMAL_PATH group)
            string(MAKE_C_IDENTIFIER ${group} group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# Reading these takes about half of a file's time.
function(fliphop_precompile target)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <cmath> <functional> <map> <memory> <optional>
                              <ranges> <stop_token> <string> <vector> <fmt/format.h> <gmpxx.h> ${ARGN})
endfunction()

# Gives a Windows program its icon, its version and UTF-8 as its code page.
function(fliphop_describe_program target)
    if(WIN32)
        target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/program.rc)
    endif()
endfunction()

if(WIN32)
    include(packaging/windows/resources.cmake)
endif()

find_package(PkgConfig REQUIRED)
if(FLIPHOP_WINDOW OR FLIPHOP_STUDY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg)
endif()

add_subdirectory(solver)
add_subdirectory(app)
add_subdirectory(packaging)
if(FLIPHOP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
