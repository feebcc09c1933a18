find_package(CLI11 REQUIRED)

# The command line's words and the terminal, which both programs use. No Qt.
add_library(fliphop_words STATIC)
fliphop_add_folders(fliphop_words cli)
target_compile_definitions(fliphop_words PRIVATE FLIPHOP_VERSION="${PROJECT_VERSION}")
target_link_libraries(fliphop_words PUBLIC FlipHop::solver PRIVATE CLI11::CLI11)

add_executable(fliphop-cli cli_main.cpp cpu_targets.cpp)
target_link_options(fliphop-cli PRIVATE LINKER:--as-needed)
target_link_libraries(fliphop-cli PRIVATE fliphop_words)
