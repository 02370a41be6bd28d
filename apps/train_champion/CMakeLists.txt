# The trainers are programs of their own, so that playing needs no Eigen. Under a sanitizer they
# would take minutes to build, and be too slow to learn anything.
find_package(Eigen3 QUIET NO_MODULE)  # Eigen 5 serves too, but declines a request for 3.4.
if(NOT Eigen3_FOUND OR Eigen3_VERSION VERSION_LESS 3.4 OR UPCARD_SANITIZED)
  return()
endif()
find_package(TBB REQUIRED)

add_library(learner OBJECT answers.cpp learner.cpp parameter.cpp)
target_link_libraries(learner PUBLIC Eigen3::Eigen TBB::tbb upcard::gin)
# GCC 12 warns about its own AVX-512 header when Eigen uses it.
target_compile_options(learner PRIVATE
                       $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized -Wno-uninitialized>)
add_executable(train_champion hindsight.cpp main.cpp student.cpp training.cpp)
target_link_libraries(train_champion PRIVATE upcard::stats)
add_executable(train_luck train_luck.cpp)
foreach(program train_champion train_luck)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(${program} PRIVATE learner)
  upcard_warnings(${program})
endforeach()
upcard_warnings(learner)

if(UPCARD_TESTS)
  file(GLOB tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/training/*.cpp)
  add_executable(training_tests ${tests})
  target_include_directories(training_tests PRIVATE . ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(training_tests PRIVATE learner GTest::gtest_main)
  upcard_warnings(training_tests)
  add_test(NAME training COMMAND training_tests --gtest_brief=1)
endif()
