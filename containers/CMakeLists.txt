# For add_subdirectory and FetchContent. It needs only a C compiler.
#   holdfast::headers   every container but the object registry
#   holdfast::holdfast  those, and the registry's library
cmake_minimum_required(VERSION 3.16)

file(STRINGS holdfast/core/version.h holdfast_version REGEX "^#define HF_VERSION_")
string(REGEX MATCHALL "[0-9]+" holdfast_version "${holdfast_version}")
list(JOIN holdfast_version . holdfast_version)
project(holdfast VERSION ${holdfast_version} LANGUAGES C)

add_library(holdfast_headers INTERFACE)
add_library(holdfast::headers ALIAS holdfast_headers)
target_include_directories(holdfast_headers INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_features(holdfast_headers INTERFACE c_std_11)

find_package(Threads)
if(CMAKE_USE_PTHREADS_INIT)
  add_library(holdfast STATIC EXCLUDE_FROM_ALL src/object.c)
  add_library(holdfast::holdfast ALIAS holdfast)
  set_target_properties(holdfast PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_link_libraries(holdfast PUBLIC holdfast::headers Threads::Threads)
endif()
