/* The engine's side of holdfast/fuzz/handles.h. */
#ifndef HF_ENGINE_HANDLES_H
#define HF_ENGINE_HANDLES_H

/* Empties every set of handles. */
void hf_handles_reset(void);

#endif
