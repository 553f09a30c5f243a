cmake_minimum_required(VERSION 3.20)
project(cornmaze VERSION 1.0.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
set(CMAKE_CXX_STANDARD 17 CACHE STRING "The C++ standard")
if(NOT CMAKE_BUILD_TYPE)
    add_compile_options(-O2) # as a judge does
endif()
add_compile_options(-Wall -Wextra -pedantic)

add_executable(main main.cpp)
add_executable(brute brute.cpp)
add_executable(gen gen.cpp)
install(PROGRAMS $<TARGET_FILE:main> DESTINATION bin RENAME cornmaze)

if(UNIX)
    find_package(Threads REQUIRED)
    add_executable(judge .judge/judge.cpp)
    target_link_libraries(judge Threads::Threads $<$<PLATFORM_ID:Darwin>:iconv>)

    # The checker finds its programs and samples beside itself, and follows the link to get there.
    file(CREATE_LINK ../share/cornmaze/checker.sh "${PROJECT_BINARY_DIR}/cornmaze-check" SYMBOLIC)
    install(FILES "${PROJECT_BINARY_DIR}/cornmaze-check" DESTINATION bin)
    install(PROGRAMS checker.sh DESTINATION share/cornmaze)
    install(FILES main.cpp brute.cpp gen.cpp README.md DESTINATION share/cornmaze)
    install(DIRECTORY samples DESTINATION share/cornmaze PATTERN invalid EXCLUDE)
    install(FILES .judge/README.md DESTINATION share/cornmaze/.judge)
    install(DIRECTORY .judge/given DESTINATION share/cornmaze/.judge)
    install(TARGETS brute gen judge DESTINATION share/cornmaze/.judge/bin)
endif()

set(CPACK_GENERATOR TGZ)
include(CPack)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(.ci/tests tests)
endif()
