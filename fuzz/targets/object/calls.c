/* Makes each call of functions.h, and writes it for a reproducer. */
#include "instances/common/heap.h"
#include "targets/object/fixture.h"

#include <holdfast/object.h>
#include <pthread.h>

#include "targets/object/classes.h"

void forget_everything(void)
{
    memset(events, 0, sizeof events);
    memset(handles, 0, sizeof handles);
    outside[0] = outside[1] = NULL;
    moment = 0;
}

static void bind_arguments(object_arguments arguments)
{
    static const char *const phrases[] = {"n0", "n1", "n2", "n3", "n4", "n5"};
    for (size_t i = 0; i < sizeof phrases / sizeof *phrases; i++)
        hf_fuzz_bind(phrases[i], "%d", (int)arguments.n[i]);
    if (arguments.text)
        hf_fuzz_bind("text", "\"%s\"", arguments.text);
    else
        hf_fuzz_bind("text", "NULL");
}

#include "instances/common/cases.h"

int64_t call(object_function function, object_arguments arguments)
{
    int n0 = (int)arguments.n[0], n1 = (int)arguments.n[1], n2 = (int)arguments.n[2];
    int n3 = (int)arguments.n[3], n4 = (int)arguments.n[4], n5 = (int)arguments.n[5];
    const char *text = arguments.text;
    HF_FUZZ_IF_WRITING(bind_arguments(arguments));
    switch (function) {
#include "targets/object/functions.h"
    }
    return 0;
}
