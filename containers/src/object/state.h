/* The registry's own types. Its table is a map: an object's id there is its index, and its key is
 * its outer and name, so the map is the name hash too. */
#ifndef HF_OBJECT_STATE_H
#define HF_OBJECT_STATE_H

typedef struct {
    int32_t outer;        /* below HF_NONE for a doomed object whose name another has taken */
    const hf_class *type; /* only for a default object, which is found by this alone */
    const char *text;
} hf_name;

/* Each fate from HF_DYING on is that of a condemned object, and says what is to be done next. */
enum { HF_LIVE, HF_PENDING_KILL, HF_DYING, HF_BEGUN, HF_FINISHED };

typedef struct {
    hf_object *object;
    const hf_class *type;
    uint64_t serial;
    uint64_t next_number; /* in a default object, for the next Class_N */
    int32_t outer, package;
    int32_t pins; /* the flags that make it a root */
    int32_t fate;
    int32_t copy;    /* where the notes may have its copy, while one is being made */
    int32_t earlier; /* the object that was made before it in the same call */
} hf_record;

static bool hf_same_name(hf_name x, hf_name y);
static uint64_t hf_hash_name(hf_name name);

/*@ axiomatic hf_names {
      logic boolean hf_same_name(hf_name x, hf_name y);
      logic integer hf_hash_name(hf_name name);
    }
*/

#define HF_NAME entries
#define HF_KEY hf_name
#define HF_VALUE hf_record
#define HF_EQUAL hf_same_name
#define HF_HASH hf_hash_name
#define HF_ALLOCATOR
#define HF_NO_SORT
#include <holdfast/map.h>

#define HF_NAME referencers
#define HF_T hf_referencer *
#define HF_SCALAR
#define HF_ALLOCATOR
#define HF_NO_SORT
#include <holdfast/set.h>

/* There is a note for every index, so a collection never allocates. While marking, `queued` is the
 * queue, and `from` says what led to the object with this index. While an object is being made, the
 * two are a new object and its original. holds.h uses them as marking does.
 *
 * A marking first sums up each record in a `digest`, and the queue carries a copy of that. So it
 * follows a reference without the target's record, and mostly scans an object without its own. */
typedef struct {
    int64_t from, digest;
    int64_t queued, carried;
} hf_note;

/* A live object's digest is twice this number, plus one if its outer or package may yet have to be
 * marked. Objects are aligned, so the number loses nothing of the address. */
#define HF_ADDRESS(object) ((int64_t)((uintptr_t)(object) / 4))

/* The digest of any other index. */
enum { HF_NOT_LIVE = -1 };

/* Other values of `from`. Each referencer has its own, counting down. */
enum { HF_FROM_PIN = -1, HF_UNMARKED = -2, HF_FROM_REFERENCER = -3 };

/* One that is no index either: the object that is being asked has reported this one already. */
enum { HF_REPORTED = INT32_MAX };

enum { HF_TRANSIENT_PACKAGE = 0 };

/* What the purge knows of an index. It is all zeros when an object takes that index. */
typedef struct {
    int64_t batch;         /* the number of the collection that condemned it */
    int64_t next;          /* in the queue of the listed, or of the freeable */
    int64_t next_waiting;  /* in the queue of those that have begun */
    int64_t first, second; /* what it reported as it was condemned */
    int64_t reported_in;   /* the first batch in which one that reported many reported this */
} hf_ticket;

/* Other values of `first`: it reported more than two; or it has finished, and none can reach it. */
enum { HF_MANY = -2, HF_SPENT = -3 };

/* It is empty if `first` is HF_NONE. */
typedef struct {
    int64_t first, last;
} hf_queue;

typedef struct {
    hf_queue listed;   /* the condemned that are not yet freeable, oldest batch first */
    hf_queue waiting;  /* those of them that have begun and not finished */
    hf_queue freeable; /* those that no callback can read any more */
    int64_t unbegun;   /* the first listed object that has not begun */
    int64_t batch;     /* the newest */
    int64_t may_wait;  /* some condemned object has had an is_ready callback */
    int64_t has_news;  /* an object has finished since the last review */
    int64_t debt;      /* what that review cost, less the budgets since */
    int64_t horizon;   /* in a review, the newest batch with a held object that reported many */
} hf_purging;

/* The sieve: its cells for each index, the indices in a group, and the sizes of block. */
enum { HF_CELLS_EACH = 32, HF_GROUP = 8, HF_LEVELS = 6 };

/* A cell that does not hold one tag. */
enum { HF_NO_TAG = 0, HF_ALL_TAGS = -1 };

/* The numbers are all of a type that the table's slots do not hold, so WP sees at once that writing
 * one leaves the table alone. */
struct hf_registry {
    entries table;
    hf_note *notes; /* their block goes on with as many tickets, and then the sieve */
    int64_t room;   /* of the notes */
    int64_t tail;   /* of their queue */
    int64_t next_serial;
    int64_t pool_is_open;
    int64_t stale; /* how many objects have died or moved since the sieve was filled */
    /* Marking. */
    int64_t scanning; /* what is reporting references, or HF_UNMARKED for a condemned object */
    int64_t clears;   /* whether to null those to doomed objects */
    /* Purging. */
    hf_purging purge;
    int64_t cleared; /* no object below this index is condemned */
};

/* What looking a name up has found, so that no later step need hash it or probe for it. */
typedef struct {
    hf_name name;
    uint64_t hash;
    int32_t holder; /* the object that has it, even a doomed one; or HF_NONE */
} hf_lookup;

/* One object to make. The numbers are indices, or HF_NONE. */
typedef struct {
    const hf_class *type;
    const char *name;
    int32_t outer, package, original, earlier;
    int32_t pins;
    bool resets_transients;
    int32_t defaults; /* the class's default object, if that has been looked up */
} hf_plan;

/* A cursor on the references in an object's listed fields. */
typedef struct {
    hf_object **at, **end; /* what is left of this field; null after the last */
    const hf_class *type;
    int32_t field, flags;
    int64_t number;
} hf_link;

typedef enum { HF_TO_READ, HF_TO_CHANGE, HF_TO_COLLECT } hf_intent;

typedef enum { HF_CONSTRUCT, HF_BEGIN_DESTROY, HF_IS_READY, HF_FINISH_DESTROY } hf_event;

#endif
