"""A plan as the C data that fuzz/contracts/plan.h declares."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from .. import paths
from .plans import Plan

_PLAIN = set(range(ord(" "), ord("~") + 1)) - set(b'"\\?')
_OF_MEMBER = ("is_unnamed", "is_constant", "offset")
_REMOVALS = {"sparse": "remove_at", **dict.fromkeys(("set", "map", "multimap"), "remove_by_id")}


def c_name(name: str) -> str:
    """The program has a main of its own."""
    return "hf_users_main" if name == "main" else name


def quoted(text: str) -> str:
    data = text.encode(errors="surrogateescape")
    return '"' + "".join(chr(each) if each in _PLAIN else f"\\{each:03o}" for each in data) + '"'


def _wide(text: str) -> str:
    high, low = divmod(int(text), 1 << 63)
    return text if abs(int(text)) < 1 << 31 else f"(hf_wide){high}LL * ((hf_wide)1 << 63) + {low}LL"


def _array(type_name: str, name: str, rows: Iterable[str]) -> str:
    """It has a spare row, so that it is never empty."""
    return (
        f"static const {type_name} {name}[] = {{\n" + "".join(f"{e},\n" for e in rows) + "{0}};\n"
    )


def _row(*values: object) -> str:
    return "{" + ", ".join(map(str, values)) + "}"


def _type(number: int) -> str:
    return f"&hf_types_[{number}]"


def _node(number: int) -> str:
    return f"&hf_nodes_[{number}]"


_SPELLINGS: dict[str, Callable[[Any], str]] = {
    "state": str, "type": _type, "text": quoted, "number": _wide, "real": str
}


def _node_row(node: Any) -> str:
    fields = {"op": f"HF_OP_{node['op'].upper()}", **dict(zip("abc", map(_node, node["operands"])))}
    fields |= {key: spell(node[key]) for key, spell in _SPELLINGS.items() if key in node}
    return "{" + ", ".join(f".{key} = {value}" for key, value in fields.items()) + "}"


def _container(number: int, described: Any, plan: Plan) -> str:
    kind, prefix = described["container"], described["prefix"]
    element = "_Bool" if kind == "bits" else f"{prefix}_element"
    has_pairs, is_table = kind.endswith("map"), kind in ("set", "map", "multimap")
    key = "e->key" if has_pairs else "*e"
    added = f"{prefix}_add(c, {'e->key, e->value' if has_pairs else '*e'})"
    is_there = {"sparse": "is_allocated(c, id)"}.get(kind, "is_valid_id(c, id)" * is_table)
    at = f"{prefix}_at_const(c, id)"
    if kind == "bits":
        at = f'{prefix}_get(c, id) ? "\\1" : ""'
    functions = {
        "add": f"int NAME(void *c, const void *given) {{ {element} const *e = given; return "
        + f"{prefix}_contains(c, {key}) ? -1 : " * (kind in ("set", "map"))
        + f"{added}; }}",
        "reserve": f"void NAME(void *c, int count) {{ (void){prefix}_reserve(c, count); }}",
        "at": f"const void *NAME(const void *c, int id) {{ return {at}; }}",
    }
    if removal := _REMOVALS.get(kind):
        functions["remove"] = f"void NAME(void *c, int id) {{ {prefix}_{removal}(c, id); }}"
    if is_table:
        functions["finds_its_keys"] = (
            f"_Bool NAME(const void *c) {{ for (int id = 0; id < {prefix}_max_index(c); id++) "
            f"if ({prefix}_{is_there}) {{ {element} const *e = {at}; "
            f"if (!{prefix}_contains(c, {key})) return 0; }} return 1; }}"
        )
    fields = {name: f"hf_{name}_{number}_" for name in functions}
    code = "".join(
        f"static {text.replace('NAME', fields[n], 1)}\n" for n, text in functions.items()
    )
    fields |= {"prefix": quoted(prefix), "has_pairs": str(int(has_pairs))}
    fields |= {name: str(described[name]) for name in ("count_at", "block_at", "inside_at")}
    fields |= {"removal": quoted(removal)} if removal else {}
    if (comparable := plan.data["comparables"].get(str(number))) is not None:
        fields["comparable"] = _node(comparable)
    listed = ", ".join(f".{name} = {value}" for name, value in fields.items())
    return f"{code}static const hf_container hf_container_{number}_ = {{{listed}}};\n"


def _types(plan: Plan) -> Iterator[str]:
    rows = []
    for number, each in enumerate(plan.data["types"]):
        fields = {"kind": f"HF_TYPE_{each['kind'].upper()}", "name": quoted(each["name"])}
        fields |= {
            key: str(each[key]) for key in ("size", "count", "shift", "width") if key in each
        }
        fields |= {"target": _type(each["target"])} if "target" in each else {}
        if each["kind"] in ("opaque", "void", "function"):
            fields["size"] = "0"
        if "members" in each:
            fields |= {"members": f"hf_members_{number}_", "count": str(len(each["members"]))}
            members = (
                _row(quoted(m["name"]), *(int(m[key]) for key in _OF_MEMBER), _type(m["type"]))
                for m in each["members"]
            )
            yield _array("hf_member", fields["members"], members)
        if "container" in each:
            fields["container"] = f"&hf_container_{number}_"
            yield _container(number, each, plan)
        rows.append("{" + ", ".join(f".{key} = {value}" for key, value in fields.items()) + "}")
    yield _array("hf_type", "hf_types_", rows)


def _layouts(plan: Plan) -> Iterator[str]:
    """Frama-C gave the offsets, so the compiler must agree with it."""
    types, seen = plan.data["types"], set()
    variables = [
        *plan.data["globals"],
        *(p for f in plan.data["functions"] for p in f["parameters"]),
    ]
    pending = [each["type"] for each in variables]
    while pending:
        if (number := pending.pop()) in seen:
            continue
        seen.add(number)
        each = types[number]
        pending += [m["type"] for m in each.get("members", [])] + [each.get("target", number)]
        if each["name"] and each["kind"] in ("struct", "union", "container"):
            message = quoted(f"{each['name']} is not to the compiler what it is to Frama-C")
            yield f"_Static_assert(sizeof({each['name']}) == {each['size']}, {message});\n"


def _caller(function: Any, number: int, types: Any) -> str:
    def argument(index: int, described: Any) -> str:
        name = "void *" if described["kind"] == "pointer" else described["name"]
        return f"*({name} *)hf_arguments[{index}]"

    passed = (argument(i, types[each["type"]]) for i, each in enumerate(function["parameters"]))
    call = f"{c_name(function['name'])}({', '.join(passed)});"
    if types[function["result"]]["kind"] != "void":
        call = f"__auto_type hf_own = {call} __builtin_memcpy(hf_result, &hf_own, sizeof hf_own);"
    return (
        f"static void hf_call_{number}_(void *const *hf_arguments, void *hf_result) {{ {call} }}\n"
    )


def _range(clauses: list[int]) -> str:
    return f".first_clause = {min(clauses, default=0)}, .clause_count = {len(clauses)}"


def _functions(plan: Plan) -> Iterator[str]:
    rows, sites = [], []
    for number, (each, known) in enumerate(zip(plan.data["functions"], plan.functions)):
        parameters = (f"{{{quoted(p['name'])}, {_type(p['type'])}}}" for p in each["parameters"])
        yield _array("hf_variable", f"hf_parameters_{number}_", parameters)
        # A proof of main, too, starts from their initial values.
        inputs = each["globals"] if each["has_contract"] and each["name"] != "main" else []
        yield _array("int", f"hf_inputs_{number}_", map(str, inputs))
        if not known.obstacle:
            yield _caller(each, number, plan.data["types"])
        rows.append(
            f"{{.name = {quoted(each['name'])}, .type = {_type(each['type'])}, "
            f".result = {_type(each['result'])}, .parameters = hf_parameters_{number}_, "
            f".globals = hf_inputs_{number}_, .parameter_count = {len(each['parameters'])}, "
            f".global_count = {len(inputs)}, {_range(each['clauses'])}, "
            f".address = (void (*)(void)){c_name(each['name'])}, "
            f".call = {'0' if known.obstacle else f'hf_call_{number}_'}, "
            f".is_pointed_to = {int(each['is_pointed_to'])}, "
            f".has_restrict = {int(each['has_restrict'])}}}"
        )
        for index, site in enumerate(each["sites"]):
            loop = sum(other["kind"] == "loop" for other in each["sites"][:index])
            sites.append(
                f"{{{_range(site['clauses'])}, .entry_state = {site['entry_state']}, "
                f".round_state = {site['round_state']}, .loop = {loop}, "
                f".is_loop = {int(site['kind'] == 'loop')}}}"
            )
    yield _array("hf_function", "hf_functions_", rows)
    yield _array("hf_site", "hf_sites_", sites)


def _clause_rows(plan: Plan) -> Iterator[str]:
    for each, clause in zip(plan.data["clauses"], plan.clauses):
        text = quoted(f"{paths.display(clause.file)}:{clause.line}: {clause.text}")
        needs_msan = int(each["needs_msan"])
        yield f"{{HF_CLAUSE_{clause.kind.upper()}, {_node(each['node'])}, {text}, {needs_msan}}}"


def text(plan: Plan, has_other_sources: bool) -> str:
    data = plan.data
    variables = (
        _row(quoted(e["name"]), _type(e["type"]), f"(void *)&{e['name']}", int(e["is_writable"]))
        for e in data["globals"]
    )
    declared = (each["name"] for each in data["globals"] if not each["is_defined"])
    counted = ("function", "clause", "global", "type", "constant", "string")
    counts = "".join(f".{name}_count = {len(data[f'{name}s'])}, " for name in counted)
    return "".join(
        [
            *_layouts(plan),
            *(f"__attribute__((weak)) __typeof__({name}) {name};\n" for name in declared),
            f"static const hf_type hf_types_[{len(data['types']) + 1}];\n",
            _array("hf_node", "hf_nodes_", map(_node_row, data["nodes"])),
            *_types(plan),
            *_functions(plan),
            _array("hf_clause", "hf_clauses_", _clause_rows(plan)),
            _array("hf_variable", "hf_globals_", variables),
            _array("hf_wide", "hf_constants_", map(_wide, data["constants"])),
            _array("char *const", "hf_strings_", map(quoted, data["strings"])),
            "const hf_plan hf_contract_plan = {.functions = hf_functions_, .clauses = hf_clauses_, "
            ".sites = hf_sites_, .globals = hf_globals_, .types = hf_types_, "
            f".strings = hf_strings_, .byte = {_type(data['byte'])}, "
            f".constants = hf_constants_, {counts}"
            f".has_hidden_state = {int(data['has_hidden_state'] or has_other_sources)}}};\n",
        ]
    )
