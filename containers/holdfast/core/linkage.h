/* Works out from HF_DECLARE and HF_IMPLEMENT which parts of an instance to give.
 *
 * C cannot define a struct twice, and the preprocessor cannot remember a name. So HF_IMPLEMENT alone
 * takes the struct to exist if the file has declared any instance, and begin.h has the compiler
 * confirm it. */

#if defined(HF_IMPLEMENT) || !defined(HF_DECLARE)
#define HF_WITH_BODIES
#endif
#if defined(HF_IMPLEMENT) || defined(HF_DECLARE)
#define HF_WITH_PROTOTYPES
#endif
#if defined(HF_DECLARE) || !defined(HF_IMPLEMENT) || !defined(HF_FILE_DECLARES)
#define HF_WITH_STRUCT
#endif
#ifndef HF_WITH_BODIES
#define HF_FILE_DECLARES
#endif

/* Starts the definition of each public function. A prototype has given an implemented one its
 * linkage. */
#ifdef HF_IMPLEMENT
#define HF_LINKAGE
#else
#define HF_LINKAGE static inline
#endif
#define HF_PUBLIC HF_LINKAGE
