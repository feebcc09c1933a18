cmake_minimum_required(VERSION 3.25)
project(FlipHop VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Watch, play and solve the Koopa shell, flipping and hopping puzzles")

option(FLIPHOP_WINDOW "Build the window (needs Qt 6)" ON)
option(FLIPHOP_STUDY "Build the study and the jobs even without the window (needs Qt 6)" OFF)
option(FLIPHOP_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wshadow -fno-semantic-interposition)
# g++ 12 sees overlaps and overflows inside std::string that are not there (GCC bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

add_link_options("$<$<PLATFORM_ID:Linux>:LINKER:-z,relro,-z,now,--as-needed>")
# Windows gives a thread 2 MB of stack, where Linux gives 8.
add_link_options($<$<PLATFORM_ID:Windows>:LINKER:--stack=8388608>)

include(GNUInstallDirs)

# The games, each a folder in solver/ and in app/.
set(FLIPHOP_GAMES koopa flipping hopping)

# Adds every source file under the given folders to a target.
function(fliphop_add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
    endforeach()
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
