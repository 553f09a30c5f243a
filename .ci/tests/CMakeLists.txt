add_executable(mistakes "${PROJECT_SOURCE_DIR}/samples/mistakes.cpp")
foreach(driver actor exhaustive marking messages mutate properties judge_properties)
    add_executable(${driver} ${driver}.cpp)
endforeach()

# They are started thousands of times, and start twice as fast so.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_link_options(mistakes PRIVATE -static-libstdc++ -static-libgcc)
    target_link_options(marking PRIVATE -static-libstdc++ -static-libgcc)
endif()

# These take longer to optimise than to run.
foreach(driver actor messages mutate)
    target_compile_options(${driver} PRIVATE -O0)
endforeach()
target_compile_options(judge_properties PRIVATE -Og)

# The tests share this build of the checker, but for those of checker.sh's own building.
add_custom_target(installed ALL VERBATIM
    COMMAND "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --prefix "${CMAKE_CURRENT_BINARY_DIR}/installed")
add_dependencies(installed main brute gen judge)

# CTest asks the drivers and the scripts for their tests each time that it runs, so none can be left out.
configure_file(find_tests.cmake.in find_tests.cmake @ONLY)
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_BINARY_DIR}/find_tests.cmake")
