# Installs the solver, then builds and runs the example in docs/library.md against that copy, with Qt barred.
set(work ${BUILD}/install-test)
file(REMOVE_RECURSE ${work})
file(READ ${DOC} doc)

function(code_block language result)
    string(REGEX MATCH "```${language}\n([^`]*)```" ignored "${doc}")
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

code_block(cmake project)
code_block(cpp source)
code_block(text expected)
file(WRITE ${work}/CMakeLists.txt "${project}")
file(WRITE ${work}/example.cpp "${source}")

run(${CMAKE_COMMAND} --install ${BUILD} --component solver --prefix ${work}/prefix)
run(${CMAKE_COMMAND} -S ${work} -B ${work}/build -G ${GENERATOR} -DCMAKE_PREFIX_PATH=${work}/prefix
    -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_CXX_FLAGS=${FLAGS} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON)
run(${CMAKE_COMMAND} --build ${work}/build)
run(${work}/build/example)
if(expected STREQUAL "" OR NOT output STREQUAL expected)
    message(FATAL_ERROR "The example printed\n${output}but the manual shows\n${expected}")
endif()
