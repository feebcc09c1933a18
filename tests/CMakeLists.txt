find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_library(test_support INTERFACE)
target_link_libraries(test_support INTERFACE FlipHop::solver GTest::gmock rapidcheck)
target_compile_definitions(test_support INTERFACE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
                           PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

function(fliphop_add_tests target)
    add_executable(${target})
    fliphop_add_folders(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE test_support)
    fliphop_describe_program(${target})
    fliphop_precompile(${target} <gmock/gmock.h>)
    # Assertions take long to optimise, and gain nothing.
    target_compile_options(${target} PRIVATE -O1)
    if(CMAKE_CROSSCOMPILING)
        # An emulator is slow to start, so it runs all the tests at once.
        add_test(NAME ${target} COMMAND ${target} --gtest_brief=1)
        set_tests_properties(${target} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=459" TIMEOUT 3600)
    else()
        gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                             PROPERTIES ENVIRONMENT "RC_PARAMS=seed=459")
    endif()
endfunction()

fliphop_add_tests(solver_tests solver reference)
target_link_libraries(solver_tests PRIVATE GTest::gtest_main)

if(TARGET fliphop_study)
    fliphop_add_tests(study_tests study)
    target_link_libraries(study_tests PRIVATE fliphop_study)
endif()

if(FLIPHOP_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    add_library(window_support STATIC)
    fliphop_add_folders(window_support support)
    target_link_libraries(window_support PUBLIC fliphop_window Qt6::Test)

    fliphop_add_tests(app_tests app)
    target_link_libraries(app_tests PRIVATE window_support)
    target_precompile_headers(app_tests PRIVATE <QApplication> <QMainWindow> <QTest>)
    add_dependencies(app_tests fliphop)
endif()

# The rest runs programs from a POSIX shell.
if(CMAKE_CROSSCOMPILING)
    return()
endif()
find_package(benchmark REQUIRED)

fliphop_add_tests(program_tests programs/cli)
target_sources(program_tests PRIVATE programs/shell.cpp)
target_link_libraries(program_tests PRIVATE GTest::gtest_main)
add_dependencies(program_tests fliphop-cli)

add_executable(solver_bench EXCLUDE_FROM_ALL)
fliphop_add_folders(solver_bench bench/solver)
target_link_libraries(solver_bench PRIVATE FlipHop::solver benchmark::benchmark_main)

add_executable(program_bench EXCLUDE_FROM_ALL)
fliphop_add_folders(program_bench bench/programs)
target_compile_definitions(program_bench PRIVATE PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(program_bench PRIVATE FlipHop::solver)

# Only the fuzz preset links these; elsewhere they are objects, so that the linters see them.
add_custom_target(fuzzers)
foreach(parser integer formula rule level table study)
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES fuzzer)
        add_executable(fuzz_${parser} fuzz/${parser}.cpp)
        target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${parser} OBJECT fuzz/${parser}.cpp)
    endif()
    target_link_libraries(fuzz_${parser} PRIVATE FlipHop::solver)
    add_dependencies(fuzzers fuzz_${parser})
endforeach()

add_test(NAME Layers.IncludesPointOneWay COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh ${FLIPHOP_GAMES})
add_test(NAME Source.IsPortable COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/portable.sh)
add_test(NAME Languages.EveryTextIsTranslated COMMAND ${PROJECT_SOURCE_DIR}/resources/translate.sh --check)
add_test(NAME Install.TheDocumentedExampleBuildsAgainstTheInstalledSolver
         COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DDOC=${PROJECT_SOURCE_DIR}/docs/library.md
                 -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} -DFLAGS=${CMAKE_CXX_FLAGS_RELEASE}
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/install/example.cmake)

if(NOT FLIPHOP_WINDOW)
    return()
endif()

add_dependencies(program_tests fliphop)
fliphop_add_folders(program_tests programs/window)

add_executable(app_bench EXCLUDE_FROM_ALL)
fliphop_add_folders(app_bench bench/app)
target_link_libraries(app_bench PRIVATE window_support benchmark::benchmark)
