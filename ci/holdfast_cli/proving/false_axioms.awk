# Drops the axioms of WP 25 that are false from a goal. A comment names each axiom.
#
# - Those about how an array changes take it to have one element.
# - Q_TL_f says that a logic function's value is within its C type. It leaves out that memory and
#   variables are within theirs, which f's definition needs if it reads them.
function flush(    symbol, is_defined) {
    symbol = "L_" substr(name, 6)
    is_defined = !(symbol in seen) || (symbol "'def") in seen
    if (name !~ /^Q_Array.*_(update|eqmem|havoc)/ &&
        !(name ~ /^Q_TL_/ && is_defined && text ~ /\(Array|:pattern \([ \n]*[^ (\n]/))
        printf "%s", text
    text = name = ""
}

/^;; / || /^\(declare/ && name ~ /^Q_/ { flush() }
/^;; / { seen[name = substr($0, 4)] }
{ text = text $0 "\n" }
END { flush() }
