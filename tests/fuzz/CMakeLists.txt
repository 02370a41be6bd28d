# The fuzz targets run on their kept inputs in every build, and under libFuzzer in the type Fuzz.

file(GLOB targets CONFIGURE_DEPENDS *_target.cpp *_targets.cpp)
add_library(fuzz_targets OBJECT support.cpp ${targets})
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz_targets PUBLIC upcard_app)
target_compile_options(fuzz_targets PRIVATE $<$<CONFIG:Release>:-O0>)
upcard_warnings(fuzz_targets)

# Other types cannot link this, but the linter reads it.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE fuzz_targets -fsanitize=fuzzer)
upcard_warnings(fuzzer)

add_executable(fuzz_tests inputs_test.cpp)
target_compile_definitions(fuzz_tests PRIVATE FUZZ_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/inputs")
target_link_libraries(fuzz_tests PRIVATE fuzz_targets GTest::gtest_main)
upcard_warnings(fuzz_tests)
add_test(NAME fuzz COMMAND fuzz_tests --gtest_brief=1)
