(* Turns ACSL into the trees of node.ml. What cannot be run becomes a node whose value is unknown,
   with the reason, so the rest of its clause still runs. *)

open Cil_types

exception Cannot of string

let cannot format = Printf.ksprintf (fun why -> raise (Cannot why)) format
let or_unknown make = try make () with Cannot why -> Node.unknown "%s" why

(* A state is the index of a snapshot. *)
let now = 0

(* As in fuzz/contracts/plan.h. *)
let most_states = 12
let most_variables = 8

type scope = {
  bound : (logic_var * int) list;  (* The slot of each logic variable. *)
  depth : int;  (* The slots in use. *)
  deepest : int ref;
  label : logic_label;
  state_of : logic_label -> int;
  place_of : varinfo -> int -> Node.t;  (* Of a C variable, in a state. *)
  is_shown : bool;  (* Whether a failure tells the values of its terms. *)
  compares_as_c : bool;
}

let state scope = scope.state_of scope.label

let at scope label =
  if label = Logic_const.here_label then scope else { scope with label }

let take_slot scope =
  scope.deepest := max !(scope.deepest) (scope.depth + 1);
  (scope.depth, { scope with depth = scope.depth + 1 })

let bind scope v =
  let slot, scope = take_slot scope in
  { scope with bound = (v, slot) :: scope.bound }

let slot_of scope v =
  List.find_map (fun (w, slot) -> if v.lv_id = w.lv_id then Some slot else None) scope.bound

let bound slot = Node.numbered "bound" slot []

(* Evaluates [value] once, for [use]. *)
let sharing scope value use =
  let slot, inner = take_slot scope in
  Node.numbered "let" slot [ value; use inner (bound slot) ]

(* ---- Types ---- *)

let c_type typ = match Logic_utils.unroll_type typ with Ctype t -> Some t | _ -> None
let is_boolean t = Logic_const.is_boolean_type (Logic_utils.unroll_type t.term_type)
let is_aggregate typ = Cil.isStructOrUnionType typ || Cil.isArrayType typ
let has_type test t = Option.fold ~none:false ~some:test (c_type t.term_type)

let one_of_set t =
  if Logic_const.is_set_type t.term_type then Logic_const.type_of_element t.term_type
  else t.term_type

let pointee t =
  match Option.map Cil.unrollType (c_type (one_of_set t)) with
  | Some (TPtr (target, _) | TArray (target, _, _)) -> target
  | _ -> cannot "it takes something for a pointer that is none"

let size typ =
  if Cil.isVoidType typ then 1
  else if Layout.is_opaque typ then cannot "the layout of %s is not known" (Layout.name typ)
  else Layout.size typ

let times count typ = Node.make "multiply" [ count; Node.int (size typ) ]

(* ---- Variables and functions of the file, by their numbers ---- *)

let index_in table x =
  if not (List.memq x !table) then table := !table @ [ x ];
  let rec find i = function y :: rest when y != x -> find (i + 1) rest | _ -> i in
  find 0 !table

let globals : varinfo list ref = ref []
let functions : kernel_function list ref = ref []
let runs_ghosts = ref false

let global v state =
  if v.vghost && not (!runs_ghosts && Code.is_users v.vdecl) then
    cannot "%s is a ghost variable" v.vorig_name;
  if Code.in_libc v.vdecl || Layout.is_opaque v.vtype then
    cannot "the layout of %s is not known" v.vorig_name;
  Node.numbered ~state "global" (index_in globals v) []

let show_term scope t node =
  if scope.is_shown then Showing.term scope.label t node else node

let show_predicate scope p node =
  if scope.is_shown then Showing.predicate scope.label p node else node

(* ---- Terms and predicates ---- *)

let definitions : (int, Node.t) Hashtbl.t = Hashtbl.create 97
let name_of info = info.l_var_info.lv_name

(* The library gives some of its words a twin to run. That of a table takes no `integer` key. *)
let twin info =
  let fits other =
    List.equal (fun a b -> Logic_utils.is_same_type a.lv_type b.lv_type) other.l_profile
      info.l_profile
  in
  let twins = Logic_env.find_all_logic_functions (name_of info ^ "_run_") in
  Option.value (List.find_opt fits twins) ~default:info

let places = Hashtbl.create 97

let note_places () =
  let note = function
    | Dfun_or_pred (info, loc) -> Hashtbl.replace places info.l_var_info.lv_id loc
    | _ -> ()
  in
  List.iter note (Formula.declarations ())

let is_users info =
  Option.fold ~none:false ~some:Code.is_users (Hashtbl.find_opt places info.l_var_info.lv_id)

let operation = function
  | PlusA -> "add" | MinusA -> "subtract" | Mult -> "multiply" | Div -> "divide"
  | Mod -> "remainder" | Shiftlt -> "shift_left" | Shiftrt -> "shift_right" | BAnd -> "bit_and"
  | BOr -> "bit_or" | BXor -> "bit_xor" | LAnd -> "and" | LOr -> "or"
  | _ -> invalid_arg "Translation.operation"

let relation_of = function
  | Lt -> Some Rlt | Gt -> Some Rgt | Le -> Some Rle | Ge -> Some Rge | Eq -> Some Req
  | Ne -> Some Rneq | _ -> None

let constant_truth t =
  match t.term_node with
  | TDataCons ({ ctor_name = "\\true"; _ }, []) -> Some true
  | TDataCons ({ ctor_name = "\\false"; _ }, []) -> Some false
  | _ -> None

let rec strip t =
  match t.term_node with TCastE (_, x) | TLogic_coerce (_, x) -> strip x | _ -> t

let is_nonzero node = Node.negate (Node.make "equal" [ node; Node.int 0 ])

let literal = function
  | Integer (n, _) when Integer.lt (Integer.abs n) (Integer.two_power_of_int 126) ->
      Node.make ~number:n "number" []
  | LChr c -> Node.make ~number:(Cil.charConstToInt c) "number" []
  | LEnum item -> Node.make ~number:(Option.get (Cil.constFoldToInt item.eival)) "number" []
  | LReal r ->
      Node.make ~real:r.r_nearest ~number:(Integer.of_int (Bool.to_int (r.r_lower <> r.r_upper)))
        "real" []
  | LStr text -> Node.make ~text "text" []
  | _ -> cannot "a constant is too wide"

let rec term scope t = or_unknown @@ fun () ->
  let unary op x = Node.make ~state:(state scope) op [ term scope x ] in
  match t.term_node with
  | _ when Logic_const.is_set_type t.term_type -> cannot "it has a set for a value"
  | TConst c -> literal c
  | Tnull -> Node.int 0
  | TDataCons _ when constant_truth t <> None -> Node.truth (constant_truth t = Some true)
  | TSizeOf typ -> Node.int (size typ)
  | TSizeOfE x -> Node.int (size (Logic_utils.logicCType x.term_type))
  | TSizeOfStr text -> Node.int (String.length text + 1)
  | TLval lval ->
      let value = read scope lval in
      let is_quantified = match lval with TVar v, TNoOffset -> v.lv_kind = LVQuant | _ -> false in
      if has_type Cil.isPointerType t && not is_quantified then value else show_term scope t value
  | TAddrOf (TVar { lv_origin = Some v; _ }, TNoOffset) when Cil.isFunctionType v.vtype ->
      let kf = Globals.Functions.get v in
      if not (List.memq kf !functions) then cannot "%s is not a function of this file" v.vorig_name;
      Node.numbered "function" (index_in functions kf) []
  | TAddrOf lval | TStartOf lval -> Node.make "address" [ fst (place scope ~is_read:false lval) ]
  | TUnOp (Neg, x) -> Node.make "subtract" [ Node.int 0; term scope x ]
  | TUnOp (BNot, x) -> Node.make "subtract" [ Node.int (-1); term scope x ]
  | TUnOp (LNot, x) -> Node.negate (term scope x)
  | TBinOp (PlusPI, p, i) -> Node.make "add" [ term scope p; times (term scope i) (pointee p) ]
  | TBinOp (MinusPI, p, i) ->
      Node.make "subtract" [ term scope p; times (term scope i) (pointee p) ]
  | TBinOp (MinusPP, p, q) ->
      let bytes = Node.make "subtract" [ term scope p; term scope q ] in
      show_term scope t (Node.make "divide" [ bytes; Node.int (size (pointee p)) ])
  | TBinOp (op, x, y) -> (
      match relation_of op with
      | Some relation -> compare scope relation x y
      | None -> Node.make (operation op) [ term scope x; term scope y ])
  | TCastE (typ, x) when Cil.isArithmeticType typ ->
      Node.make ~typ:(Layout.number typ) "cast" [ term scope x ]
  | TLogic_coerce (Lreal, x) -> Node.make "to_real" [ term scope x ]
  | TLogic_coerce (_, x) when is_boolean t && not (is_boolean x) -> is_nonzero (term scope x)
  | TCastE (_, x) | TLogic_coerce (_, x) -> term scope x
  | Tif (condition, x, y) -> Node.make "if" (List.map (term scope) [ condition; x; y ])
  | Tat (x, label) -> term (at scope label) x
  | Tapp (info, labels, arguments) -> show_term scope t (apply scope info labels arguments)
  | Tbase_addr (label, p) -> Node.make ~state:(state (at scope label)) "base" [ term scope p ]
  | Tblock_length (_, p) -> show_term scope t (unary "block_length" p)
  | Toffset (_, p) -> Node.make "subtract" [ term scope p; unary "base" p ]
  | Tlet (info, body) -> define scope info (fun inner -> term inner body)
  | _ -> cannot "it has a term of a kind that cannot be run"

(* A pointer is shown only where it is compared. *)
and operand scope t =
  match (strip t).term_node with
  | TLval _ when has_type Cil.isPointerType (strip t) -> show_term scope (strip t) (term scope t)
  | _ -> term scope t

and compare scope relation x y =
  let sides () = [ operand scope x; operand scope y ] in
  let make op operands = Node.numbered op (Bool.to_int scope.compares_as_c) operands in
  let is_owner t = match t.term_node with Tapp (f, _, _) -> name_of f = "hf_owner" | _ -> false in
  match (relation, x.term_node, c_type x.term_type) with
  | Rneq, _, _ -> Node.negate (compare scope Req x y)
  | Req, Tapp (_, _, [ block ]), _ when is_owner x && (strip y).term_node <> Tnull ->
      Node.make ~state:(state scope) "owned" [ term scope block ]
  | Req, _, _ when Logic_const.is_set_type x.term_type ->
      Node.all_of [ is_subset scope x y; is_subset scope y x ]
  | Req, _, _ when is_boolean x -> (
      match constant_truth y with
      | Some true -> term scope x
      | Some false -> Node.negate (term scope x)
      | None -> Node.make "iff" (sides ()))
  | Req, _, Some typ when is_aggregate typ -> Node.make ~typ:(Layout.number typ) "same" (sides ())
  | Req, _, _ -> make "equal" (sides ())
  | Rlt, _, _ -> make "less" (sides ())
  | Rle, _, _ -> make "at_most" (sides ())
  | Rgt, _, _ -> make "less" (List.rev (sides ()))
  | Rge, _, _ -> make "at_most" (List.rev (sides ()))

(* An object, with its type's number. An index may be one past the end unless it [is_read]. *)
and place scope ~is_read (host, offset) =
  let rec within node typ number = function
    | TNoOffset -> (node, (typ, number))
    | TField (field, rest) ->
        ignore (size typ);
        let member = Node.make "member" [ node; Node.int (Layout.offset field) ] in
        within member field.ftype (Layout.of_field field) rest
    | TIndex (i, rest) ->
        let element = Cil.typeOf_array_elem typ in
        let limit = if is_read then Layout.length typ * size element else 0 in
        let member = Node.numbered "member" limit [ node; times (term scope i) element ] in
        within member element (Layout.number element) rest
    | TModel _ -> cannot "it has a model field"
  in
  let node, typ =
    match host with
    | TResult typ -> (Node.make "result" [], typ)
    | TMem p -> (Node.make ~state:(state scope) "dereference" [ term scope p ], pointee p)
    | TVar { lv_origin = Some v; _ } -> (scope.place_of v (state scope), v.vtype)
    | TVar v -> (
        match c_type v.lv_type with
        | Some typ -> (logic_variable scope v, typ)
        | None -> cannot "%s is of a type that C lacks" v.lv_name)
  in
  within node typ (Layout.number typ) offset

and logic_variable scope v =
  match slot_of scope v with
  | Some slot -> bound slot
  | None -> apply scope (Logic_env.find_logic_cons v) [] []

and read scope = function
  | TVar ({ lv_origin = None; _ } as v), TNoOffset -> logic_variable scope v
  | lval ->
      let node, (typ, number) = place scope ~is_read:true lval in
      ignore (size typ);
      if is_aggregate typ then node else Node.make ~typ:number "read" [ node ]

and define scope info use =
  let value =
    match (info.l_profile, info.l_body) with
    | [], LBterm t -> term scope t
    | [], LBpred p -> predicate scope p
    | _ -> cannot "it has a \\lambda"
  in
  Node.numbered "let" scope.depth [ value; use (bind scope info.l_var_info) ]

and definition info =
  match Hashtbl.find_opt definitions info.l_var_info.lv_id with
  | Some node -> node
  | None ->
      let node = Node.reserve () and name = name_of info in
      Hashtbl.add definitions info.l_var_info.lv_id node;
      let label = match info.l_labels with first :: _ -> first | [] -> Logic_const.here_label in
      let state_of wanted =
        let wanted = if wanted = Logic_const.here_label then label else wanted in
        let rec find i = function l :: rest when l <> wanted -> find (i + 1) rest | _ -> i in
        min (find 0 info.l_labels) (most_states - 1)
      in
      let is_told = is_users info && info.l_type = None in
      let scope =
        List.fold_left bind
          { bound = []; depth = 0; deepest = ref 0; label; state_of; place_of = global;
            is_shown = is_told;
            compares_as_c = (not (is_users info)) && Sameness.reading_of name = Sameness.C }
          info.l_profile
      in
      let body =
        match info.l_body with
        | LBterm t -> term scope t
        | LBpred p -> predicate scope p
        | LBinductive cases ->
            let of_case (_, _, _, p) =
              match Rules.of_predicate info [] [] p with
              | [ rule ] -> or_unknown (fun () -> by_rule scope info rule ~otherwise:None)
              | _ -> Node.unknown "a case of %s is of a form that cannot be run" name
            in
            Node.any_of (List.map of_case cases)
        | LBnone | LBreads _ ->
            let rules = if is_users info then Rules.of_axioms info else [] in
            let why =
              if rules = [] then "has no definition" else "has axioms that do not give its value"
            in
            let add rule rest =
              try by_rule scope info rule ~otherwise:(Some rest) with Cannot _ -> rest
            in
            List.fold_right add rules (Node.unknown "%s %s" name why)
      in
      Node.fill node (Node.numbered "definition" !(scope.deepest) [ body ]);
      node

(* In the scope of the word's definition, its value by one rule. An axiom that does not apply gives
   way to [otherwise]. A case of an inductive predicate is then false. *)
and by_rule scope info (rule : Rules.t) ~otherwise =
  if List.length (List.sort_uniq Stdlib.compare rule.labels) <> List.length info.l_labels then
    cannot "a rule for %s is about other states" (name_of info);
  let state_of wanted =
    let own = List.combine rule.labels info.l_labels in
    match (List.assoc_opt wanted own, own) with
    | Some label, _ -> scope.state_of label
    | None, ([] | [ _ ]) when wanted = Logic_const.here_label -> now
    | None, _ -> cannot "a rule for %s is about other states" (name_of info)
  in
  let label = match rule.labels with [ only ] -> only | _ -> Logic_const.here_label in
  let rec with_patterns scope unbound tests = function
    | (slot, pattern) :: rest -> (
        match Rules.binder unbound pattern with
        | None -> with_patterns scope unbound (tests @ [ `Equal (slot, pattern) ]) rest
        | Some (v, less) ->
            let value = Node.make "subtract" [ bound slot; Node.make ~number:less "number" [] ] in
            let inner =
              with_patterns (bind scope v) (List.filter (( != ) v) unbound) (tests @ [ `Fits v ])
                rest
            in
            Node.numbered "let" scope.depth
              [ (if Integer.is_zero less then bound slot else value); inner ])
    | [] -> (
        let applies scope =
          let test = function
            | `Equal (slot, pattern) ->
                Some (Node.numbered "equal" 0 [ bound slot; term scope pattern ])
            | `Fits v -> (
                match c_type v.lv_type with
                | Some typ when Cil.isIntegralType typ ->
                    let own = logic_variable scope v in
                    Some (Node.numbered "equal" 0
                      [ own; Node.make ~typ:(Layout.number typ) "cast" [ own ] ])
                | _ -> None)
          in
          Node.all_of (List.filter_map test tests @ List.map (predicate scope) rule.conditions)
        in
        let applies_somehow =
          if unbound = [] then applies scope
          else Node.negate (for_all scope unbound (fun inner -> Node.negate (applies inner)))
        in
        let is_open t = List.exists (fun v -> Formula.mentions v t) unbound in
        match (otherwise, rule.result) with
        | None, _ -> applies_somehow
        | Some rest, `Term t when not (Formula.in_term ~term:is_open t) ->
            Node.make "if" [ applies_somehow; term scope t; rest ]
        | Some rest, `Predicate p when not (Formula.in_predicate ~term:is_open p) ->
            Node.make "if" [ applies_somehow; predicate scope p; rest ]
        | _ -> cannot "its value is not fixed by its arguments")
  in
  with_patterns { scope with label; state_of; is_shown = false } rule.variables []
    (List.mapi (fun slot pattern -> (slot, pattern)) rule.patterns)

and apply scope info labels arguments =
  let values () = List.map (term scope) arguments in
  let state_at label = state (at scope label) in
  let own_state () = match labels with label :: _ -> state_at label | [] -> state scope in
  let primitive ?number op =
    Node.make ?number:(Option.map Integer.of_int number) ~state:(own_state ()) op (values ())
  in
  let choose pick x y =
    sharing scope (term scope x) @@ fun scope a ->
    sharing scope (term scope y) @@ fun _ b ->
      Node.make "if" (Node.make "less" [ a; b ] :: pick a b)
  in
  let name = name_of info in
  match (slot_of scope info.l_var_info, (if is_users info then "" else name), arguments) with
  | Some slot, _, _ -> bound slot
  | _, "\\min", [ x; y ] -> choose (fun a b -> [ a; b ]) x y
  | _, "\\max", [ x; y ] -> choose (fun a b -> [ b; a ]) x y
  | _, "\\abs", [ x ] ->
      sharing scope (term scope x) @@ fun _ a ->
      let zero = Node.int 0 in
      Node.make "if" [ Node.make "less" [ a; zero ]; Node.make "subtract" [ zero; a ]; a ]
  | _, ("\\sum" | "\\product" | "\\numof" | "\\min" | "\\max"),
    [ low; high; { term_node = Tlambda ([ v ], body); _ } ] ->
      let op =
        match name with "\\numof" -> "sum" | _ -> String.sub name 1 (String.length name - 1)
      in
      Node.numbered op scope.depth [ term scope low; term scope high; term (bind scope v) body ]
  | _, "\\subset", [ some; set ] -> is_subset scope some set
  | _, "\\is_finite", _ -> primitive "is_finite"
  | _, "\\is_NaN", _ -> primitive "is_nan"
  | _, "strlen", _ -> primitive "string_length"
  | _, ("strcmp" | "strncmp"), _ -> primitive "compare_strings"
  | _, "hf_may_run_out", _ -> primitive "may_run_out"
  | _, ("hf_in_use" | "hf_in_use_at"), _ -> Node.truth true
  | _, "hf_live", [ heap; block ] ->
      let label = match (strip heap).term_node with Tat (_, label) -> label | _ -> scope.label in
      Node.make ~state:(state_at label) "live" [ term scope block ]
  | _, word, [ table ] when Code.has_suffix [ "_finds_its_keys_" ] word ->
      Node.make ~typ:(Layout.number (pointee table)) ~state:(own_state ()) "finds_keys" (values ())
  | _ when name.[0] = '\\' -> cannot "%s cannot be run" name
  | _, word, _ ->
      let info = twin info in
      let states = if labels = [] then [ state scope ] else List.map state_at labels in
      let is_match = Code.has_suffix [ "_equal" ] word && List.length arguments = 2 in
      Node.make (if is_match then "match" else "call")
        [ definition info; Node.list (values ()); Node.list (List.map Node.int states) ]

and is_subset scope some set =
  let rec has x set =
    match (Ranges.listed set, set.term_node) with
    | Some members, _ -> Node.any_of (List.map (compare scope Req x) members)
    | None, TLogic_coerce (_, inner) -> has x inner
    | None, Tunion parts -> Node.any_of (List.map (has x) parts)
    | None, Trange (low, high) ->
        let limit relation = Option.map (compare scope relation x) in
        Node.all_of (List.filter_map Fun.id [ limit Rge low; limit Rle high ])
    | _ -> cannot "it has a set of a kind that cannot be run"
  in
  match Ranges.listed some with
  | Some members -> Node.all_of (List.map (fun x -> has x set) members)
  | None -> cannot "it has a set that does not list its members"

and for_all scope variables body =
  let variable v =
    match (c_type v.lv_type, v.lv_type) with
    | _, Linteger -> Node.make "variable_type" []
    | _ when Logic_const.is_boolean_type v.lv_type ->
        Node.make ~typ:(Showing.bool_type ()) "variable_type" []
    | Some typ, _ -> Node.make ~typ:(Layout.number typ) "variable_type" []
    | _ -> cannot "it ranges over a type that C lacks"
  in
  if List.length variables > most_variables then cannot "a quantifier has too many variables";
  Node.numbered "for_all" scope.depth
    [ body (List.fold_left bind scope variables); Node.list (List.map variable variables) ]

and predicate scope p = or_unknown @@ fun () ->
  let both op a b = Node.make op [ predicate scope a; predicate scope b ] in
  let of_each_span label set make =
    let claim = make (state (at scope label)) in
    show_predicate scope p (spans ~all:true { scope with is_shown = false } set claim)
  in
  let valid writes state _ span = Node.numbered ~state "valid" (Bool.to_int writes) [ span ] in
  match p.pred_content with
  | Ptrue -> Node.truth true
  | Pfalse -> Node.truth false
  | Prel (relation, x, y) -> compare scope relation x y
  | Pand (a, b) -> both "and" a b
  | Por (a, b) -> both "or" a b
  | Piff (a, b) -> both "iff" a b
  | Pxor (a, b) -> Node.negate (both "iff" a b)
  | Pimplies (a, b) -> Node.implies (predicate scope a) (predicate scope b)
  | Pnot a -> Node.negate (predicate scope a)
  | Pif (condition, a, b) ->
      Node.make "if" [ term scope condition; predicate scope a; predicate scope b ]
  | Plet (info, body) -> define scope info (fun inner -> predicate inner body)
  | Pforall (outer, { pred_content = Pforall (inner, body); _ }) ->
      predicate scope { p with pred_content = Pforall (outer @ inner, body) }
  | Pexists (outer, { pred_content = Pexists (inner, body); _ }) ->
      predicate scope { p with pred_content = Pexists (outer @ inner, body) }
  | Pforall (variables, body) -> for_all scope variables (fun inner -> predicate inner body)
  | Pexists (variables, body) ->
      Node.negate (for_all scope variables (fun inner -> Node.negate (predicate inner body)))
  | Pat (a, label) -> predicate (at scope label) a
  | Papp (info, labels, arguments) -> show_predicate scope p (apply scope info labels arguments)
  | Pvalid (label, set) -> of_each_span label set (valid true)
  | Pvalid_read (label, set) -> of_each_span label set (valid false)
  | Pinitialized (label, set) ->
      of_each_span label set (fun state _ span -> Node.make ~state "initialized" [ span ])
  | Pfreeable (label, x) -> Node.make ~state:(state (at scope label)) "owned" [ term scope x ]
  | Pvalid_function x -> is_nonzero (term scope x)
  | Pseparated sets ->
      let quiet = { scope with is_shown = false } in
      let apart a b =
        spans ~all:true quiet a @@ fun inner one ->
        spans ~all:true { quiet with depth = inner.depth } b @@ fun _ other ->
        Node.make ~state:(state scope) "separated" [ one; other ]
      in
      let rec pairs = function [] -> [] | a :: rest -> List.map (apart a) rest @ pairs rest in
      show_predicate scope p (Node.all_of (pairs sets))
  | _ -> cannot "it has a predicate of a kind that cannot be run"

(* Says [claim] of [all] the stretches of memory that a set of pointers covers, or of one. *)
and spans ~all scope set claim =
  let span typ operands = Node.make ~typ:(Layout.number typ) "span" operands in
  let is_set t = Logic_const.is_set_type t.term_type in
  let stretch start typ = function
    | Some low, Some high ->
        let low = term scope low in
        let count = Node.make "subtract" [ Node.make "add" [ term scope high; Node.int 1 ]; low ] in
        claim scope (span typ [ Node.make "add" [ start; times low typ ]; times count typ ])
    | _ -> claim scope (span typ [ start ])
  in
  let quantified variables guard member =
    let body inner =
      let held = spans ~all inner member claim in
      Node.implies (predicate inner guard) (if all then held else Node.negate held)
    in
    if all then for_all scope variables body else Node.negate (for_all scope variables body)
  in
  match set.term_node with
  | Tunion sets ->
      (if all then Node.all_of else Node.any_of) (List.map (fun s -> spans ~all scope s claim) sets)
  | Tempty_set -> Node.truth all
  | Tcomprehension (member, variables, guard) ->
      quantified variables (Option.value guard ~default:Logic_const.ptrue) member
  | TLogic_coerce (_, inner) -> spans ~all scope inner claim
  | Tat (inner, label) when is_set set ->
      spans ~all (at scope label) inner (fun within -> claim { scope with depth = within.depth })
  | TAddrOf (TMem p, TNoOffset) -> spans ~all scope p claim
  | TAddrOf lval when Ranges.whole_array lval <> None ->
      spans ~all scope (Option.get (Ranges.whole_array lval)) claim
  | TBinOp (PlusPI, p, { term_node = Trange (low, high); _ }) when not (is_set p) ->
      stretch (term scope p) (pointee p) (low, high)
  | _ when not (is_set set) ->
      claim scope (span (pointee set) [ term scope set; Node.int (size (pointee set)) ])
  | _ ->
      match Ranges.named set with
      | Some (variables, guard, member) -> quantified variables guard member
      | None -> cannot "it has a set of a kind that cannot be run"

let root scope make =
  let scope = { scope with deepest = ref 0 } in
  let body = or_unknown (fun () -> make scope) in
  Node.numbered "definition" !(scope.deepest) [ body ]
