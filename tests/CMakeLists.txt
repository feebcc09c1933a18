find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_library(test_support INTERFACE)
target_link_libraries(test_support INTERFACE FlipHop::solver GTest::gmock rapidcheck)
target_compile_definitions(test_support INTERFACE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

function(fliphop_add_tests target)
    add_executable(${target})
    fliphop_add_folders(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE test_support)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES ENVIRONMENT "RC_PARAMS=seed=459")
endfunction()

fliphop_add_tests(solver_tests solver reference)
target_link_libraries(solver_tests PRIVATE GTest::gtest_main)

fliphop_add_tests(program_tests programs)
target_link_libraries(program_tests PRIVATE GTest::gtest_main)
target_compile_definitions(program_tests PRIVATE PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(program_tests fliphop-cli)

add_executable(solver_bench EXCLUDE_FROM_ALL)
fliphop_add_folders(solver_bench bench/solver)
target_link_libraries(solver_bench PRIVATE FlipHop::solver benchmark::benchmark_main)

if(NOT FLIPHOP_WINDOW)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
add_library(window_support STATIC)
fliphop_add_folders(window_support support)
target_link_libraries(window_support PUBLIC fliphop_window Qt6::Test)

fliphop_add_tests(app_tests app)
target_link_libraries(app_tests PRIVATE window_support)

add_executable(app_bench EXCLUDE_FROM_ALL)
fliphop_add_folders(app_bench bench/app)
target_link_libraries(app_bench PRIVATE window_support benchmark::benchmark)
