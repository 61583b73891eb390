cmake_minimum_required(VERSION 3.16)
project(shop C)

add_library(shop src/containers/stack.c src/parsing/setting.c src/prices/discount.c)
target_include_directories(shop PUBLIC include)
target_compile_options(shop PRIVATE -Wall -Werror $<$<C_COMPILER_ID:GNU>:-fconserve-stack>)

add_executable(shop_app app/main.c)
target_link_libraries(shop_app shop)
