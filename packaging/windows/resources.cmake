# Makes program.rc, with the icon that it names, in the build folder.
enable_language(RC)
foreach(size 16 24 32 48 64 256)
    list(APPEND pictures ${PROJECT_BINARY_DIR}/icon-${size}.png)
    execute_process(COMMAND rsvg-convert -w ${size} -h ${size} -o ${PROJECT_BINARY_DIR}/icon-${size}.png
                            ${PROJECT_SOURCE_DIR}/resources/fliphop.svg COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND icotool -c -o ${PROJECT_BINARY_DIR}/fliphop.ico ${pictures} COMMAND_ERROR_IS_FATAL ANY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/program.rc.in program.rc @ONLY)
