add_executable(mistakes "${PROJECT_SOURCE_DIR}/samples/mistakes.cpp")
foreach(driver actor exhaustive marking messages mutate properties judge_properties)
    add_executable(${driver} ${driver}.cpp)
endforeach()

# CTest asks the drivers and the scripts for their tests each time that it runs, so none can be left out.
configure_file(find_tests.cmake.in find_tests.cmake @ONLY)
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_BINARY_DIR}/find_tests.cmake")
