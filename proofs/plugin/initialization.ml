(* Reads of a local, or a member of one, that may have no value yet. A data-flow analysis settles
   most reads, and finds what each function reads and writes through its parameters. What it cannot
   settle becomes a goal. An array counts as one member. *)

open Cil_types

(* A member of a local, or of what a parameter points to. *)
type place = { root : varinfo; path : fieldinfo list }

let order p = (p.root.vid, List.map (fun f -> f.forder) p.path)

(* The place has a value, or has one if a variable is true, or if it is false. *)
module Facts = Set.Make (struct
  type t = (int * bool) option * place
  let compare (c, p) (d, q) = compare (c, order p) (d, order q)
end)

let root_type v = if v.vformal then Option.get (Code.pointee v.vtype) else v.vtype
let type_of p = List.fold_left (fun _ f -> f.ftype) (root_type p.root) p.path

let rec leaves p =
  match Cil.unrollType (type_of p) with
  | TComp ({ cstruct = true; cfields = Some fields; _ }, _) ->
      List.concat_map (fun f -> leaves { p with path = p.path @ [ f ] }) fields
  | _ -> [ p ]

let offset_of path = List.fold_right (fun f rest -> Field (f, rest)) path NoOffset

let lvalue p =
  let host = if p.root.vformal then Mem (Cil.evar p.root) else Var p.root in
  (host, offset_of p.path)

(* Where a pointer or an lvalue may lead: to the whole of a place, or to somewhere in or
   beside it. *)
type target = { place : place; is_whole : bool }

let blurred = List.map (fun t -> { t with is_whole = false })

let rec extend t = function
  | NoOffset -> t
  | Field (f, rest)
    when t.is_whole && f.fcomp.cstruct && List.memq f (Code.fields (type_of t.place)) ->
      extend { t with place = { t.place with path = t.place.path @ [ f ] } } rest
  | _ -> { t with is_whole = false }

(* ---- What a function does through one pointer parameter, as paths from what that points
   to ---- *)

type summary = {
  needs : fieldinfo list list;
  fills : bool -> fieldinfo list list;  (* By whether the result is true. *)
}

let promises_initialized clauses formal =
  let about p =
    match p.pred_content with
    | Pinitialized (_, t) -> Formula.in_term ~term:(Formula.mentions (Cil.cvar_to_lvar formal)) t
    | _ -> false
  in
  List.exists (Formula.in_predicate ~predicate:about) clauses

let reads_all = { needs = [ [] ]; fills = (fun _ -> []) }
let does_nothing = { reads_all with needs = [] }

(* Without a body to read, a pointer to const is for reading and any other is for writing. *)
let from_prototype kf formal =
  let typ = Option.get (Code.pointee formal.vtype) in
  let name = Code.name kf in
  let is_written =
    List.exists
      (Formula.in_term ~term:(Formula.mentions (Cil.cvar_to_lvar formal)))
      (Code.assigned kf)
  in
  if promises_initialized (Formula.requires kf) formal then does_nothing
  else if Code.is_library kf && Container.of_type typ <> None then
    if Code.has_suffix [ "_init"; "_init_with" ] name then { needs = []; fills = (fun _ -> [ [] ]) }
    else reads_all
  else if Code.is_constant typ || not is_written then reads_all
  else if Code.is_library kf && Code.has_suffix [ "_remove_and_copy_value" ] name then
    { needs = []; fills = (fun found -> if found then [ [] ] else []) }
  else does_nothing

(* ---- One function ---- *)

type scope = {
  kf : kernel_function;
  aliases : target list Cil_datatype.Varinfo.Hashtbl.t;  (* Where each local pointer may lead. *)
}

let is_tracked v = not (v.vglob || v.vformal || v.vtemp || v.vghost || v.vname = "__retres")
let is_alias v = Cil.isPointerType v.vtype && not (v.vglob || v.vaddrof)

let rec pointed scope e =
  match e.enode with
  | Lval (Var v, NoOffset) ->
      Option.value (Cil_datatype.Varinfo.Hashtbl.find_opt scope.aliases v) ~default:[]
  | AddrOf lv -> designated scope lv
  | StartOf lv -> blurred (designated scope lv)
  | BinOp ((PlusPI | MinusPI), p, i, _) ->
      if Cil.isZero i then pointed scope p else blurred (pointed scope p)
  | CastE (_, x) when Cil.isPointerType (Cil.typeOf x) -> pointed scope x
  | _ -> []

and designated scope (host, offset) =
  let whole root = [ { place = { root; path = [] }; is_whole = true } ] in
  let bases =
    match host with Var v -> if is_tracked v then whole v else [] | Mem e -> pointed scope e
  in
  List.map (fun t -> extend t offset) bases

(* A pointer that is set in more than one place leads to none for certain. *)
let find_aliases kf =
  let module Table = Cil_datatype.Varinfo.Hashtbl in
  let scope = { kf; aliases = Table.create 7 } in
  let sources stmt =
    match (Code.calls_at stmt, Code.evaluated stmt) with
    | [], ([ e ], Some (Var v, NoOffset)) when is_alias v -> [ (v, fun () -> pointed scope e) ]
    | call :: _, (_, Some (Var v, NoOffset)) when is_alias v ->
        [ (v, fun () -> blurred (List.concat_map (pointed scope) call.arguments)) ]
    | _ -> []
  in
  let given v = (v, fun () -> [ { place = { root = v; path = [] }; is_whole = not v.vaddrof } ]) in
  let all =
    List.map given (Code.data_pointer_formals kf) @ List.concat_map sources (Code.statements kf)
  in
  let update changed (v, source) =
    let is_only = List.length (List.filter (fun (w, _) -> w == v) all) = 1 in
    let before = Option.value (Table.find_opt scope.aliases v) ~default:[] in
    let now = before @ (if is_only then source () else blurred (source ())) in
    let now =
      List.sort_uniq
        (fun s t -> compare (order s.place, s.is_whole) (order t.place, t.is_whole))
        now
    in
    Table.replace scope.aliases v now;
    changed || List.length now > List.length before
  in
  while List.fold_left update false all do () done;
  scope

let below t paths = List.map (fun path -> extend t (offset_of path)) paths

let filled condition targets facts =
  let wholes = List.filter (fun t -> t.is_whole) targets in
  List.fold_right
    (fun p -> Facts.add (condition, p))
    (List.concat_map (fun t -> leaves t.place) wholes)
    facts

(* The variable that a condition tests, and whether the condition holds if the variable is true. *)
let rec tested e =
  match e.enode with
  | Lval (Var v, NoOffset) when not (v.vaddrof || v.vglob) -> Some (v, true)
  | CastE (typ, x)
    when Cil.bitsSizeOf typ >= Cil.bitsSizeOf (Cil.typeOf x) || Code.key typ = "bool" ->
      tested x
  | BinOp (Ne, x, zero, _) when Code.is_null zero -> tested x
  | BinOp (Eq, x, zero, _) when Code.is_null zero -> negated x
  | UnOp (LNot, x, _) -> negated x
  | _ -> None

and negated e = Option.map (fun (v, truth) -> (v, not truth)) (tested e)

let given_that v truth facts =
  Facts.fold
    (fun (c, p) all -> if c = Some (v.vid, truth) then Facts.add (None, p) all else all)
    facts facts

(* What memset or memcpy is given the whole size of. *)
let overwritten scope (call : Code.call) =
  let name = Option.value (Untyped.original call.callee) ~default:(Code.name call.callee) in
  match List.map Cil.stripCasts call.arguments with
  | [ start; _; size ] when List.mem name [ "memset"; "memcpy"; "memmove" ] ->
      let targets =
        match start.enode with StartOf lv -> designated scope lv | _ -> pointed scope start
      in
      let covers t bytes = Integer.ge bytes (Integer.of_int (Cil.bytesSizeOf (type_of t.place))) in
      List.filter
        (fun t -> Option.fold ~none:false ~some:(covers t) (Cil.constFoldToInt size))
        targets
  | _ -> []

let summaries = Kernel_function.Hashtbl.create 17

let rec analyse_once kf =
  if not (Kernel_function.Hashtbl.mem summaries kf) then begin
    (* For a recursive call. *)
    Kernel_function.Hashtbl.replace summaries kf (fun _ -> reads_all);
    Kernel_function.Hashtbl.replace summaries kf (analyse kf)
  end

and summary kf formal =
  if not (Code.is_own kf) then from_prototype kf formal
  else (analyse_once kf; Kernel_function.Hashtbl.find summaries kf formal)

(* For each pointer that a call is given: where it may lead, and what the callee does there. *)
and through scope (call : Code.call) =
  let formals = Kernel_function.get_formals call.callee in
  let each i argument =
    let does = match List.nth_opt formals i with
      | Some formal when Cil.isPointerType formal.vtype -> summary call.callee formal
      | _ -> reads_all
    in
    List.map (fun t -> (t, does)) (pointed scope argument)
  in
  List.concat (List.mapi each call.arguments)

and after scope stmt facts =
  let values, stored = Code.evaluated stmt in
  let result =
    match stored with Some (Var v, NoOffset) when not (v.vaddrof || v.vglob) -> Some v | _ -> None
  in
  let is_stale (condition, _) =
    match (condition, result) with Some (id, _), Some v -> id = v.vid | _ -> false
  in
  let kept = Facts.filter (fun fact -> not (is_stale fact)) facts in
  let if_result truth more =
    match result with
    | Some v ->
        Facts.map
          (fun (_, p) -> (Some (v.vid, truth), p))
          (Facts.filter (fun (c, _) -> c = None) more)
    | None -> Facts.empty
  in
  let either f = Facts.union (if_result true (f true)) (if_result false (f false)) in
  let learnt =
    match (Code.calls_at stmt, values) with
    | [ call ], _ ->
        let fills truth =
          List.fold_right
            (fun (t, does) -> filled None (below t (does.fills truth)))
            (through scope call) Facts.empty
        in
        Facts.union
          (filled None (overwritten scope call) (Facts.inter (fills true) (fills false)))
          (either (fun truth -> Facts.union kept (fills truth)))
    | [], [ e ] -> (
        let everything =
          List.concat_map leaves (roots scope) |> List.map (fun p -> (None, p)) |> Facts.of_list
        in
        match (tested e, Cil.constFoldToInt e) with
        | Some (v, same), _ -> either (fun truth -> given_that v (truth = same) facts)
        (* Whatever is said of the other truth value holds, as the variable does not have it. *)
        | None, Some n ->
            either (fun truth -> if truth = Integer.is_zero n then everything else kept)
        | None, None -> either (fun _ -> kept))
    | _ -> Facts.empty
  in
  let written = Option.fold ~none:[] ~some:(designated scope) stored in
  filled None written (Facts.union kept learnt)

and roots scope =
  let pointers =
    List.filter (fun v -> Cil.isPointerType v.vtype) (Kernel_function.get_formals scope.kf)
  in
  List.map
    (fun root -> { root; path = [] })
    (pointers @ List.filter is_tracked (Kernel_function.get_locals scope.kf))

and solve scope =
  let module Table = Cil_datatype.Stmt.Hashtbl in
  let before = Table.create 17 in
  let meet xs ys =
    let holds_in others (c, p) = Facts.mem (c, p) others || Facts.mem (None, p) others in
    Facts.union (Facts.filter (holds_in ys) xs) (Facts.filter (holds_in xs) ys)
  in
  let pending = Queue.create () in
  let reach stmt facts =
    let old = Table.find_opt before stmt in
    let now = Option.fold ~none:facts ~some:(meet facts) old in
    if not (Option.fold ~none:false ~some:(Facts.equal now) old) then (
      Table.replace before stmt now;
      Queue.add stmt pending)
  in
  reach (Kernel_function.find_first_stmt scope.kf) Facts.empty;
  while not (Queue.is_empty pending) do
    let stmt = Queue.take pending in
    let facts = Table.find before stmt in
    match stmt.skind with
    | If (e, _, _, _) when tested e <> None && List.length stmt.succs = 2 ->
        let v, same = Option.get (tested e) in
        let yes, no = Cil.separate_if_succs stmt in
        reach yes (given_that v same facts);
        reach no (given_that v (not same) facts)
    | _ -> List.iter (fun next -> reach next (after scope stmt facts)) stmt.succs
  done;
  before

and analyse kf =
  let scope = find_aliases kf in
  let before = solve scope in
  let needed = ref [] in
  let has_goals root = (not root.vformal) || promises_initialized (Formula.requires kf) root in
  let initialized t = Logic_const.pinitialized (Logic_const.here_label, t) in
  let check stmt facts =
    let lacking t = List.filter (fun p -> not (Facts.mem (None, p) facts)) (leaves t.place) in
    let goal p what =
      Insert.goal kf stmt p "`%a` may be read before it has a value%s" Printer.pp_lval what remedy
    in
    let need how t =
      match lacking t with
      | [] -> ()
      | places -> if has_goals t.place.root then how places else needed := places @ !needed
    in
    let whole places =
      let each p = initialized (Formula.address (lvalue p)) in
      goal (Logic_const.pands (List.map each places)) (lvalue (List.hd places))
    in
    let read lv t =
      let only_there _ =
        let root = Formula.block_of (Formula.address (lvalue { t.place with path = [] })) in
        let is_there = match fst lv with
          | Var _ -> Logic_const.ptrue
          | Mem p -> Logic_const.prel (Req, Formula.block_of (Formula.term p), root)
        in
        goal (Logic_const.pimplies (is_there, initialized (Formula.address lv))) lv
      in
      need (if t.is_whole then whole else only_there) t
    in
    List.iter (fun lv -> List.iter (read lv) (designated scope lv)) (Code.reads stmt);
    let passed call =
      List.iter
        (fun (t, does) -> List.iter (need whole) (below t does.needs))
        (through scope call)
    in
    match (Code.calls_at stmt, Code.evaluated stmt) with
    | [], (_, Some (Var v, NoOffset)) when is_alias v -> ()
    | [], (values, stored) ->
        (* A pointer that is stored or returned may be read through at any time. *)
        let escapes = stored <> None || match stmt.skind with Return _ -> true | _ -> false in
        if escapes then List.iter (need whole) (List.concat_map (pointed scope) values)
    | calls, _ -> List.iter passed calls
  in
  let tell stmt =
    let fills (t, does) =
      let both =
        List.filter
          (fun p -> List.exists (List.equal ( == ) p) (does.fills false))
          (does.fills true)
      in
      List.filter (fun t -> t.is_whole && not t.place.root.vformal) (below t both)
    in
    match Code.calls_at stmt with
    | [ call ] ->
        List.map (fun t -> (stmt, lvalue t.place)) (List.concat_map fills (through scope call))
    | _ -> []
  in
  let goals_before = List.length (Annotations.code_annot_of_kf kf) in
  let reached = List.filter (Cil_datatype.Stmt.Hashtbl.mem before) (Code.statements kf) in
  List.iter (fun stmt -> check stmt (Cil_datatype.Stmt.Hashtbl.find before stmt)) reached;
  (* WP forgets at a call that a place has a value. *)
  if List.length (Annotations.code_annot_of_kf kf) > goals_before then
    List.iter
      (fun (stmt, lv) ->
        Insert.fact kf (Insert.point_after kf stmt) (initialized (Formula.address lv)))
      (List.concat_map tell reached);
  let return = Kernel_function.find_return kf in
  let at_end =
    Option.value (Cil_datatype.Stmt.Hashtbl.find_opt before return) ~default:Facts.empty
  in
  fun formal ->
    let own places =
      List.filter_map (fun p -> if p.root == formal then Some p.path else None) places
    in
    let fills truth =
      let facts = match return.skind with
        | Return (Some e, _) ->
            Option.fold ~none:at_end
              ~some:(fun (v, same) -> given_that v (truth = same) at_end)
              (tested e)
        | _ -> at_end
      in
      own (List.filter_map (fun (c, p) -> if c = None then Some p else None) (Facts.elements facts))
    in
    { needs = own !needed; fills }

and remedy =
  ": give it one where it is declared, or say \\initialized of it in the invariant or the \
   postcondition of what fills it"

(* The library's functions that fill an array return how much of it. *)
let tell_of_exports kf =
  let is_out v = v.vname = "out" || v.vname = "values" in
  let formals = Kernel_function.get_formals kf in
  match (List.find_opt is_out formals, List.find_opt (fun v -> v.vname = "count") formals) with
  | Some out, Some count
    when Code.is_library kf
         && not
              (promises_initialized
                 (List.map snd (Formula.guarded Formula.on_return kf))
                 out) ->
      let open Logic_const in
      let given v = Formula.at old_label (Formula.of_variable v) in
      let size =
        if out.vname = "out" then tresult (Kernel_function.get_return_type kf) else given count
      in
      let last = term (TBinOp (MinusA, Formula.integer size, tinteger 1)) Linteger in
      let range =
        term
          (TBinOp (PlusPI, given out, trange (Some (tinteger 0), Some last)))
          (make_set_type (Ctype out.vtype))
      in
      Insert.ensures kf (pinitialized (here_label, range))
  | _ -> ()

let check () =
  List.iter tell_of_exports (Code.all_callees ());
  List.iter analyse_once (Code.own ())
