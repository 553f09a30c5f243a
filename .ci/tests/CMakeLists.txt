add_executable(mistakes "${PROJECT_SOURCE_DIR}/samples/mistakes.cpp")
add_executable(exhaustive exhaustive.cpp)
add_executable(properties properties.cpp)

add_test(NAME exhaustive COMMAND exhaustive)

# One test for each row of the table in properties.cpp.
file(STRINGS properties.cpp rows REGEX "^ *{\"[a-z_]+\", [a-z_]+},$")
foreach(row IN LISTS rows)
    string(REGEX MATCH "[a-z_]+" name "${row}")
    add_test(NAME properties/${name} COMMAND properties ${name})
endforeach()

set(run_test bash "${CMAKE_CURRENT_SOURCE_DIR}/run.sh" "${PROJECT_BINARY_DIR}")

# One test for each sample.
file(GLOB_RECURSE samples CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/samples/*.in")
foreach(sample IN LISTS samples)
    add_test(NAME "${sample}" COMMAND ${run_test} solvers check_sample "${sample}")
endforeach()

# One test for each function test_NAME in these scripts.
foreach(suite solvers limits gen verdicts explaining safety install)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${suite}.sh properties.cpp)
    file(STRINGS ${suite}.sh functions REGEX "^test_[a-z0-9_]+\\(\\) {$")
    foreach(function IN LISTS functions)
        string(REGEX REPLACE "^test_([a-z0-9_]+).*" "\\1" name "${function}")
        add_test(NAME ${suite}/${name} COMMAND ${run_test} ${suite} test_${name})
    endforeach()
endforeach()
