# $(call harness,PARTS) gives the sources that fuzz/sources.txt lists for those parts.
harness = $(wildcard $(addprefix fuzz/,$(foreach part,$1,$(shell sed -n 's/^$(part) //p' fuzz/sources.txt))))
