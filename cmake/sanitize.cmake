# Three build types for finding faults, each with the standard library's assertions:
#   Sanitize   ASan and UBSan
#   Fuzz       the same, optimised, with libFuzzer's coverage
#   Races      ThreadSanitizer

function(upcard_sanitize sanitizers)
  add_compile_options(-fsanitize=${sanitizers} -fno-sanitize-recover=undefined
                      -fno-omit-frame-pointer -g1 ${ARGN})
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${sanitizers})
  set(UPCARD_SANITIZED ON PARENT_SCOPE)
endfunction()

if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  upcard_sanitize(address,undefined)
elseif(CMAKE_BUILD_TYPE STREQUAL "Fuzz")
  upcard_sanitize(address,undefined,fuzzer-no-link -O1)
elseif(CMAKE_BUILD_TYPE STREQUAL "Races")
  upcard_sanitize(thread)
endif()

# Optimising under sanitizers is slow, so it is kept for the code in which the tests spend time.
function(upcard_optimise_when_sanitized)
  foreach(target ${ARGN})
    target_compile_options(${target} PRIVATE $<$<BOOL:${UPCARD_SANITIZED}>:-O1>)
  endforeach()
endfunction()
