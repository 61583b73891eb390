#!/bin/sh
# Usage: provers.sh STEPS GOAL.smt2
# Why3 runs this as its one prover. Z3 goes first, because it proves most goals in less than half of
# CVC4's time. A goal that is long for it is usually short under other settings, so it has two tries
# that share the limit. Whatever else Z3 says, CVC4 then decides, and Why3 reads CVC4's answer.
limit=$1
goal=$2

# Z3 counts work in smaller units than CVC4 does.
units_per_step=4

# Usage: try_z3 STEPS SETTING ...
# Ends the script if Z3 proves the goal. Matching on triggers alone, with the older arithmetic
# solver, suits WP's goals best. On rare goals Z3 loops without counting, so it has a time limit too.
try_z3() {
    units=$(($1 * units_per_step))
    shift
    answer=$(z3 -smt2 -st -T:15 rlimit="$units" auto_config=false smt.mbqi=false \
        smt.arith.solver=2 "$@" "$goal" 2>/dev/null)
    case "
$answer" in
    *"(error"*) ;;
    *"
unsat
"*:rlimit-count*)
        units=${answer##*:rlimit-count}
        units=${units#"${units%%[0-9]*}"}
        echo unsat
        echo "smt::SmtEngine::resourceUnitsUsed, $((${units%%[!0-9]*} / units_per_step))"
        exit 0
        ;;
    esac
}

# In a user's file, a goal loses WP's axioms about how an array changes, which are false.
if [ -n "${HOLDFAST_SEARCH_STEPS:-}" ]; then
    awk '/^;; / { dropped = /^;; "?Q_Array.*_(update|eqmem|havoc)/ } !dropped' "$goal" >"$goal.cut" &&
        mv "$goal.cut" "$goal" || exit
fi
# A search for a contradiction also tries values that no term suggests.
if [ "$limit" = "${HOLDFAST_SEARCH_STEPS:-}" ]; then
    try_z3 "$limit" smt.mbqi=true
    echo unknown
    exit 0
fi
if [ -n "${HOLDFAST_Z3_ALONE:-}" ]; then
    try_z3 "$limit" smt.case_split=3
    echo unknown
    exit 0
fi
try_z3 $((limit / 2)) smt.case_split=3
try_z3 $((limit / 2)) smt.case_split=1 smt.qi.eager_threshold=4
# CVC4 cannot read a goal about floating point.
if grep -qE 'Float(32|64)' "$goal"; then
    echo unknown
    exit 0
fi
exec cvc4 --stats --rlimit="$limit" --lang=smt2 "$goal"
