/* What no result of the registry shows. It is compiled into this test, to be watched from inside. */
#include "support.h"

#include "../src/object.c" /* NOLINT(bugprone-suspicious-include) */

typedef struct node {
    hf_object base;
    struct node *next;
} node;

static const hf_field next = {offsetof(node, next), 0};
static const hf_class node_class = {"Node", sizeof(node), .fields = &next, .num_fields = 1};
static const hf_class wide_class = {"Wide", sizeof(node), .parent = &node_class, .align = 256};

/* The twin of hf_object_in reads the record. */
TEST(each_digest_gives_the_object_of_its_record)
{
    enum { OBJECTS = 300 };
    hf_registry *r = hf_registry_create(NULL, NULL);
    hf_object *last = NULL;
    for (int i = 0; i < OBJECTS; i++) {
        hf_object_spec spec = {i % 2 ? &node_class : &wide_class, i % 3 ? NULL : last,
                               .flags = i % 5 ? 0 : HF_MARK_AS_ROOT};
        last = hf_registry_new_object(r, spec, NULL);
    }
    hf_registry_mark_pending_kill(r, last);
    hf_mark(r, false);
    int with_holders = 0, without = 0;
    for (int32_t i = 0; i < last->index; i++) {
        int64_t digest = r->notes[i].digest;
        assert_ptr_equal(hf_object_in(r, i, digest), hf_record_at(r, i).object);
        with_holders += digest % 2 != 0, without += digest % 2 == 0;
    }
    assert_true(with_holders > 0 && without > 0);
    assert_true(r->notes[last->index].digest == HF_NOT_LIVE);
    assert_true(hf_registry_destroy(r));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_digest_gives_the_object_of_its_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
