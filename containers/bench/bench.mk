# Builds the benchmark. Ours is compiled as C, with its checks on. From the top of the tree:
#     make -f containers/bench/bench.mk OUT=build/bench/gcc CC=gcc CXX=g++ FLAGS=-O2

SOURCES := $(wildcard containers/bench/*.cpp containers/bench/*/*.c containers/bench/*/*.cpp)
OBJECTS := $(patsubst %,$(OUT)/%.o,$(SOURCES) containers/src/object.c)
PACKAGES := benchmark absl_flat_hash_map glib-2.0 bdw-gc libhwy-contrib libhwy
COMMON := -Icontainers -DNDEBUG $(FLAGS) -MMD -MP $(shell pkg-config --cflags glib-2.0)

$(OUT)/bench: $(OBJECTS)
	$(CXX) $^ $(shell pkg-config --libs $(PACKAGES)) -pthread -o $@

$(OUT)/%.c.o: %.c
	@mkdir -p $(@D)
	$(CC) -std=c11 $(COMMON) -c $< -o $@

$(OUT)/%.cpp.o: %.cpp
	@mkdir -p $(@D)
	$(CXX) -std=c++17 $(COMMON) -c $< -o $@

-include $(OBJECTS:.o=.d)
