"""`holdfast mutate`: whether the fuzzer and the proof notice small faults."""
