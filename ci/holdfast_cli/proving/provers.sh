#!/bin/sh
# Usage: provers.sh STEPS GOAL.smt2
# Why3 runs this as its one prover. Z3 goes first, because it proves most goals in less than half of
# CVC4's time. Whatever else Z3 says, CVC4 then decides, and Why3 reads CVC4's answer.

# Z3 counts work in smaller units than CVC4 does.
units_per_step=4

# Matching on triggers alone, with the older arithmetic solver, suits WP's goals best.
# On rare goals Z3 loops without counting, so it has a third of the gate's backstop too.
answer=$(z3 -smt2 -st -T:40 rlimit=$(($1 * units_per_step)) auto_config=false smt.mbqi=false \
    smt.arith.solver=2 smt.case_split=3 "$2" 2>/dev/null)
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
if [ -n "${HOLDFAST_Z3_ALONE:-}" ]; then
    echo unknown
    exit 0
fi
exec cvc4 --stats --rlimit="$1" --lang=smt2 "$2"
