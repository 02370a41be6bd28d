find_package(hwy REQUIRED)

upcard_library(gin upcard::io hwy::hwy)
foreach(version 1 2 3)
  upcard_embed(upcard_gin champion_${version}_weights
               ${PROJECT_SOURCE_DIR}/data/champion.${version}.weights)
endforeach()
upcard_embed(upcard_gin luck_weights ${PROJECT_SOURCE_DIR}/data/luck.weights)
# Highway includes this file once for each instruction set.
set_source_files_properties(champion/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
