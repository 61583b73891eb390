#!/bin/bash
# Usage: ci/build.sh [TARGET | FILE.c ...] [-- compiler flags and sources]
#
# Builds fuzzers as OSS-Fuzz and ClusterFuzzLite ask: with $CC, $CFLAGS, $CXX, $CXXFLAGS and
# $LIB_FUZZING_ENGINE, into $OUT, each beside its seed archive and its options. With nothing named it
# builds every target. It needs only bash, zip and clang, which is what their images are sure to have.
#
# In a folder that has holdfast.toml, the subjects and their flags come from there. That needs Python.
set -euo pipefail
shopt -s nullglob
root=$(cd "$(dirname "$0")/.." && pwd)
fuzz=$root/fuzz

stop() {
    echo "build.sh: $1" >&2
    exit 2
}

for variable in CC LIB_FUZZING_ENGINE OUT; do
    [ -n "${!variable:-}" ] || stop "\$$variable is not set"
done
command -v zip >/dev/null || stop "zip is missing: install the Debian package zip"
read -ra cc <<<"$CC"
read -ra cxx <<<"${CXX:-$CC --driver-mode=g++}"
read -ra cflags <<<"${CFLAGS:-}"
read -ra cxxflags <<<"${CXXFLAGS:-${CFLAGS:-}}"
read -ra engine <<<"$LIB_FUZZING_ENGINE"

subjects=()
while [ $# -gt 0 ] && [ "$1" != -- ]; do
    subjects+=("$1")
    shift
done

# Adds words to $words, with those of each @response file in its place.
words=()
expand() {
    local depth=$1 word inner
    for word in "${@:2}"; do
        if [[ $word != @* ]]; then
            words+=("$word")
            continue
        fi
        [ -r "${word#@}" ] || stop "cannot read ${word#@}"
        [ "$depth" -lt 32 ] || stop "the response file ${word#@} names itself"
        mapfile -d '' inner < <(tr -d '\r' <"${word#@}" | xargs -r printf '%s\0')
        wait $! || stop "cannot read the words of ${word#@}"
        expand $((depth + 1)) "${inner[@]}"
    done
}
expand 0 "${@:2}"
given=("${words[@]}")

# Sets the variables that holdfast.toml has values for: see ci/holdfast_cli/project/shell.py.
ask_project() {
    local answer
    python3 -c 'import tomllib' 2>/dev/null || stop "reading holdfast.toml needs Python 3.11 or later"
    answer=$(PYTHONPATH=$root/ci python3 -B -P -m holdfast_cli.project.shell "$@") || exit 2
    eval "$answer"
}

# Sorts $words into $extra_sources and $flags, and sets $tracking to the runtime's macros for them.
sort_words() {
    local word definition previous='' pin=(-DHF_HASH_SECRET=0) first=()
    extra_sources=() flags=() tracking=()
    for word in "${words[@]}"; do
        [ "$previous" = -D ] && definition=-D$word || definition=$word
        case $definition in
        -DHF_HASH_SECRET | -DHF_HASH_SECRET=*) pin=() ;;
        # An optimiser removes some allocations, which would change which of them is the k-th.
        -DHF_FUZZ_TRACK_MALLOC | -DHF_FUZZ_TRACK_MALLOC=*) tracking=(-DHF_FUZZ_TRACK_MALLOC) first=(-fno-builtin) ;;
        esac
        case $previous:$word in
        *:--std) ;;
        --std:* | *:--std=*) flags+=("-std=${word#--std=}") ;;
        -D:* | -I:* | -include:* | *:-*) flags+=("$word") ;;
        *.c | *.cc | *.cpp | *.cxx) extra_sources+=("$word") ;;
        *) flags+=("$word") ;;
        esac
        previous=$word
    done
    # The secret of the containers' hashes is fixed, so that a test case does the same in each process.
    [[ "${CFLAGS:-} ${CXXFLAGS:-}" != *HF_HASH_SECRET* ]] || pin=()
    flags=("${pin[@]}" "${first[@]}" "${flags[@]}")
}

is_target() {
    [ -f "$fuzz/targets/$1/target.c" ]
}

[ ${#subjects[@]} -gt 0 ] || [ ! -f holdfast.toml ] || ask_project
if [ ${#subjects[@]} -eq 0 ]; then
    for target in "$fuzz"/targets/*/target.c; do
        subjects+=("$(basename "$(dirname "$target")")")
    done
fi
declare -A is_taken
for subject in "${subjects[@]}"; do
    name=$(basename "${subject%.*}")
    [ -z "${is_taken[$name]:-}" ] || stop "two subjects are called '$name'"
    is_taken[$name]=yes
    is_target "$subject" || [ -f "$subject" ] ||
        stop "'$subject' is neither a target nor an adapter's file"
done

mkdir -p "$OUT"
out=$(cd "$OUT" && pwd)
work=$(mktemp -d "${WORK:-${TMPDIR:-/tmp}}/holdfast-XXXXXX")
trap 'wait; rm -rf "$work"' EXIT

# The flags that the project's own build gives each source, quoted.
declare -A flags_of

compile_one() {
    local source=$1 object=$2 flag own=() its=()
    eval "its=(${flags_of[$source]:-})"
    case $source in
    *.c) own=("${cc[@]}" -std=gnu11 "${cflags[@]}") ;;
    *) own=("${cxx[@]}" -std=gnu++17 "${cxxflags[@]}") ;;
    esac
    for flag in "${its[@]}" "${@:3}"; do
        case $source:$flag in
        *.c:-std=*++*) ;;
        *.c:* | *:-std=*++*) own+=("$flag") ;;
        *:-std=*) ;;
        *) own+=("$flag") ;;
        esac
    done
    "${own[@]}" -Qunused-arguments -I"$fuzz" -I"$root/containers" -c "$source" -o "$object"
}

# Compiles $sources into a folder, one for each core at a time, with the flags that follow.
compile() {
    local folder=$work/$1 number=0 source
    mkdir "$folder"
    for source in "${sources[@]}"; do
        [ "$(jobs -rp | wc -l)" -lt "$(nproc)" ] || wait -n || true
        number=$((number + 1))
        compile_one "$source" "$folder/$number.o" "${@:2}" &
    done
    wait
    for ((; number > 0; number--)); do
        [ -f "$folder/$number.o" ] || stop "cannot compile ${sources[number - 1]}"
    done
}

# Sets $sources to those that fuzz/sources.txt lists for these parts.
list_harness() {
    local part pattern
    sources=()
    for part in "$@"; do
        while read -r pattern; do
            mapfile -t -O "${#sources[@]}" sources < <(cd "$fuzz" && compgen -G "$pattern")
        done < <(sed -n "s/^$part //p" "$fuzz/sources.txt" | xargs -n 1)
    done
    sources=("${sources[@]/#/"$fuzz"/}")
}

# The harness gets no coverage, which would reward its own paths.
compile_harness() {
    local subject standard=()
    for subject in "${subjects[@]}"; do
        case $subject in *.cc | *.cpp | *.cxx) standard=(standard) ;; esac
    done
    list_harness engine session kinds "${standard[@]}" hosted
    [ -d "$work/harness" ] || compile harness -fno-sanitize=fuzzer-no-link
}

# Links the subject $name. The arguments are the runtime's macros.
link() {
    local runtime=runtime$*
    list_harness runtime
    [ -d "$work/$runtime" ] || compile "$runtime" -fno-sanitize=fuzzer-no-link "$@"
    "${cxx[@]}" "${cxxflags[@]}" -Qunused-arguments "$work/subject-$name"/*.o "$work"/harness/*.o \
        "$work/$runtime"/*.o "${flags[@]}" "${engine[@]}" -o "$out/$name"
}

# Least alignment replaces malloc and operator new, so it does not link with code that has its own.
link_adapter() {
    if (link -DHF_HEAP_ALIGNS "${tracking[@]}") 2>"$work/errors"; then
        cat "$work/errors" >&2
    else
        link "${tracking[@]}" && echo "$name: least alignment does not cover plain malloc"
    fi
}

# Packs $seeds, which are files and folders. Two may have one name, so each gets its checksum.
pack_seeds() {
    local seed packed=$work/seeds-$name
    mkdir "$packed"
    while IFS= read -rd '' seed; do
        cp -- "$seed" "$packed/$(sha1sum <"$seed" | cut -c -40)"
    done < <([ ${#seeds[@]} -eq 0 ] || find -L "${seeds[@]}" -name regressions -prune -o -type f ! -name '.*' -print0)
    rmdir "$packed" 2>/dev/null || zip --quiet --junk-paths --recurse-paths "$out/${name}_seed_corpus.zip" "$packed"
}

# An ordinary target has LLVMFuzzerTestOneInput, and needs nothing of the harness.
finish_ordinary() {
    local stem folder
    stem=$(realpath --no-symlinks "${subject%.*}")
    "${cxx[@]}" "${cxxflags[@]}" -Qunused-arguments "$work/subject-$name"/*.o "${flags[@]}" \
        "${engine[@]}" -o "$out/$name" || stop "cannot link $name"
    for folder in "${stem%/*}/corpus/$name" "${stem}_seed_corpus" "${stem}_corpus"; do
        [ ! -d "$folder" ] || seeds+=("$folder")
    done
    [ ! -f "${stem}_seed_corpus.zip" ] || cp "${stem}_seed_corpus.zip" "$out/"
    pack_seeds
    [ -n "$dictionary" ] || [ ! -f "$stem.dict" ] || dictionary=$stem.dict
    [ -z "$dictionary" ] || cp "$dictionary" "$out/$name.dict"
    if [ -f "$stem.options" ]; then
        cp "$stem.options" "$out/"
    else
        echo '[libfuzzer]' >"$out/$name.options"
        [ "$max_len" -eq 0 ] || echo "max_len = $max_len" >>"$out/$name.options"
        [ "$timeout" -eq 0 ] || echo "timeout = $timeout" >>"$out/$name.options"
    fi
}

finish_with_harness() {
    compile_harness
    "$linker" || stop "cannot link $name"
    printf '[libfuzzer]\nmax_len = 8192\nlen_control = 0\nentropic = 0\n' >"$out/$name.options"
    # Engines read no text, and afl-fuzz needs a seed. This one sets a setting to its default.
    printf '\360\0' >"$work/starter"
    seeds=("$work/starter")
    for seed in "$corpus"/seeds/*; do
        [[ $seed == *.ops ]] || seeds+=("$seed")
    done
    zip --quiet --junk-paths --no-wild "$out/${name}_seed_corpus.zip" -- "${seeds[@]}"
}

for subject in "${subjects[@]}"; do
    words=() seeds=() dictionary='' max_len=0 timeout=0 flags_of=()
    if is_target "$subject"; then
        name=$subject corpus=$root/corpus/$subject linker=link
        sources=("$fuzz/targets/$subject"/*.c)
    else
        [ ! -f holdfast.toml ] || ask_project "$subject"
        name=$(basename "${subject%.*}")
        corpus=$(dirname "$subject")/corpus/$name sources=("$subject") linker=link_adapter
    fi
    words+=("${given[@]}")
    sort_words
    sources+=("${extra_sources[@]}")
    compile "subject-$name" "${flags[@]}"
    rm -f "$out/${name}_seed_corpus.zip"
    if grep -qa LLVMFuzzerTestOneInput "$work/subject-$name"/*.o; then
        finish_ordinary
    else
        finish_with_harness
    fi
    echo "built $out/$name"
done
