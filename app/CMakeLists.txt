find_package(CLI11 REQUIRED)

# The command line's words and the terminal, which both programs use. No Qt.
add_library(fliphop_words STATIC)
fliphop_add_folders(fliphop_words cli)
target_compile_definitions(fliphop_words PUBLIC FLIPHOP_VERSION="${PROJECT_VERSION}")
target_link_libraries(fliphop_words PUBLIC FlipHop::solver PRIVATE CLI11::CLI11)

add_executable(fliphop-cli cli_main.cpp)
target_link_libraries(fliphop-cli PRIVATE fliphop_words)
fliphop_describe_program(fliphop-cli)

# The document and the jobs, with no widget.
if(FLIPHOP_WINDOW OR FLIPHOP_STUDY)
    add_library(fliphop_study STATIC)
    fliphop_add_folders(fliphop_study base study)
    set_target_properties(fliphop_study PROPERTIES AUTOMOC ON)
    target_link_libraries(fliphop_study PUBLIC FlipHop::solver Qt6::Gui)
endif()

if(NOT FLIPHOP_WINDOW)
    return()
endif()

pkg_check_modules(CGIF REQUIRED IMPORTED_TARGET cgif)
find_package(PNG REQUIRED)

add_library(fliphop_window STATIC)
fliphop_add_folders(fliphop_window widgets page match charts export chapters learn window ${FLIPHOP_GAMES})
set_target_properties(fliphop_window PROPERTIES AUTOMOC ON)
target_link_libraries(fliphop_window PUBLIC fliphop_words fliphop_study Qt6::Widgets Qt6::Charts Qt6::Svg
                      PkgConfig::CGIF PNG::PNG)
fliphop_precompile(fliphop_window <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QPainter> <QPushButton> <QTimer>)
include(${PROJECT_SOURCE_DIR}/resources/resources.cmake)

function(fliphop_add_program target)
    add_executable(${target} ${ARGN} main.cpp)
    target_link_libraries(${target} PRIVATE fliphop_window)
    fliphop_describe_program(${target})
endfunction()

fliphop_add_program(fliphop WIN32)
if(WIN32)
    target_link_libraries(fliphop_window PUBLIC Qt6::QOffscreenIntegrationPlugin)
    # A console waits only for a console program, and takes fliphop.com before fliphop.exe.
    fliphop_add_program(fliphop-console)
    set_target_properties(fliphop-console PROPERTIES OUTPUT_NAME fliphop SUFFIX .com IMPORT_SUFFIX .com.a)
    add_dependencies(fliphop fliphop-console)
endif()
