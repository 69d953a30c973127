set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Most of a file's compile time goes on templates that its neighbours need too, so files are compiled in batches.
# Names in unnamed namespaces must therefore differ within a library.
option(CMAKE_UNITY_BUILD "Compile sources in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 14 CACHE STRING "Sources in a batch; 0 for a whole library")
# GCC takes each file of a batch for a header.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# Qt asks for -fPIC; giving it to every target lets them share precompiled headers.
add_compile_options(-fPIC -fno-semantic-interposition -fno-math-errno -Wall -Wextra -Wshadow)
add_compile_definitions(QT_NO_KEYWORDS EIGEN_MPL2_ONLY)
include_directories(${PROJECT_SOURCE_DIR})

# Every Highway kernel is compiled once an instruction set. Of x86's, SSSE3 adds nothing over SSE4.
add_compile_definitions(HWY_DISABLED_TARGETS=HWY_SSSE3)

set(LIKENESS_SANITIZERS "" CACHE STRING "Value for -fsanitize, such as address,undefined")
if(LIKENESS_SANITIZERS)
  add_compile_options(-fsanitize=${LIKENESS_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${LIKENESS_SANITIZERS})
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # These settings let several checkouts share one cache, precompiled headers included.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 CCACHE_INODECACHE=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD)
  add_link_options(-fuse-ld=mold)
endif()
add_link_options(LINKER:--as-needed)
