# Builds the unit tests, and each target's replay program, with no sanitizer but what CFLAGS names.
#     make -f ci/deep/machine.mk OUT=build/machines/NAME CC=... CFLAGS=... tests replays

include ci/harness.mk

FLAGS := -std=gnu11 -Icontainers -Ifuzz $(CFLAGS)
objects = $(patsubst %.c,$(OUT)/%.o,$(wildcard $1))
HARNESS := $(call objects,$(call harness,runtime engine))
REPLAY := $(call objects,$(call harness,session replay))
TARGETS := $(patsubst fuzz/targets/%/target.c,%,$(wildcard fuzz/targets/*/target.c))
TESTS := $(patsubst %.c,$(OUT)/%,$(filter-out %_poison.c,$(wildcard */tests/test_*.c)))

.PHONY: tests replays
.SECONDARY:
.SECONDEXPANSION:
tests: $(TESTS)
replays: $(addprefix $(OUT)/replay-,$(TARGETS) twins)

$(OUT)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(FLAGS) -MMD -MP -c $< -o $@

$(filter $(OUT)/fuzz/%,$(TESTS)): $(HARNESS)
$(filter-out %_insides,$(filter %/test_costs $(OUT)/containers/tests/test_object%,$(TESTS))): \
	$(OUT)/containers/src/object.o
$(TESTS): %: %.o
	$(CC) $(FLAGS) $^ $(LDFLAGS) -lcmocka -pthread -o $@

$(OUT)/replay-twins: $(call objects,fuzz/tests/twins/*.c) $(HARNESS) $(REPLAY)
	$(CC) $(FLAGS) $^ -o $@

$(OUT)/replay-%: $$(call objects,fuzz/targets/$$*/*.c) $(HARNESS) $(REPLAY)
	$(CC) $(FLAGS) $^ -pthread -o $@

-include $(shell find $(OUT) -name '*.d' 2>/dev/null)
