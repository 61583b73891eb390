/* Makes each line of a functions.h a case of a switch, which returns the call's result. */
#define CALL(name, call) \
    case name:           \
        return TRY(call);
#define VOID_CALL(name, call) \
    case name:                \
        return TRY_VOID(call), 0;
#define QUERY(name, call) \
    case name:            \
        return (int64_t)HF_FUZZ_QUERY(call);
