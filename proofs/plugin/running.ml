(* Describes a user's file for running its contracts: each function with its clauses, and the
   places in its body that have some. docs/running.md says what becomes of that. *)

open Cil_types
open Translation

let before = 1
let clauses : Json.t list ref = ref []
let ints numbers = `List (List.map (fun n -> `Int n) numbers)

let roots : (int, Node.t) Hashtbl.t = Hashtbl.create 97

let add_clause kind loc node =
  Hashtbl.add roots (List.length !clauses) node;
  clauses := `Assoc ([ ("kind", `String kind); ("node", `Int node); ("needs_msan", `Bool
    (Node.numbers_of "initialized" node <> [])) ] @ Finding.place loc) :: !clauses;
  List.length !clauses - 1

let is_static v = Cil.hasAttribute Cabs2cil.fc_local_static v.vattr

(* ---- Ghost code ---- *)

(* It is compiled if a clause needs it, and if it uses nothing that only proofs have. *)
let decide_on_ghosts () =
  let is_needed = ref false and is_possible = ref true in
  let visitor = object
    inherit Visitor.frama_c_inplace
    method! vglob_aux g =
      if Code.is_users (Cil_datatype.Global.loc g) then Cil.DoChildren else Cil.SkipChildren
    method! vlogic_var_use v =
      (match v.lv_origin with
      | Some v when v.vghost && Code.is_users v.vdecl -> is_needed := true
      | _ -> ());
      Cil.SkipChildren
    method! vlogic_label label =
      (match label with StmtLabel stmt when !stmt.ghost -> is_needed := true | _ -> ());
      Cil.SkipChildren
    method! vexpr e =
      (match e.enode with
      | Lval (Var v, _)
        when v.vghost && not (Code.is_users v.vdecl && (v.vdefined || not v.vglob)) ->
          is_possible := false
      | _ -> ());
      Cil.DoChildren
  end in
  Visitor.visitFramacFileSameGlobals visitor (Ast.get ());
  runs_ghosts := !is_needed && !is_possible

let exists v = !runs_ghosts || not v.vghost

(* ---- One function ---- *)

(* A state that a clause looks back to, beside the function's start. *)
type mark = Loop_entry of int | Loop_round of int | At_label of int

type subject = { kf : kernel_function; formals : varinfo list; marks : (mark, int) Hashtbl.t }

let state_of subject stmt label =
  let marked mark =
    if not (Hashtbl.mem subject.marks mark) then (
      if Hashtbl.length subject.marks + 2 >= most_states then cannot "it has too many labels";
      Hashtbl.add subject.marks mark (Hashtbl.length subject.marks + 2));
    Hashtbl.find subject.marks mark
  in
  let loop stmt =
    try (Kernel_function.find_enclosing_loop subject.kf stmt).sid
    with Not_found -> cannot "it looks back to a loop that it is not in"
  in
  match (label, stmt) with
  | BuiltinLabel (Here | Post), _ -> now
  | BuiltinLabel (Pre | Old), _ -> before
  | BuiltinLabel LoopEntry, Some stmt -> marked (Loop_entry (loop stmt))
  | BuiltinLabel LoopCurrent, Some stmt -> marked (Loop_round (loop stmt))
  | StmtLabel target, _ -> marked (At_label !target.sid)
  | _ -> cannot "it looks back to the program's start"

(* Within the body, [stmt] is given, and [locals] gathers the variables that the place must pass. *)
let scope_of ?stmt ?(locals = ref []) subject =
  let place_of v state =
    if not (exists v) then cannot "%s is a ghost variable" v.vorig_name
    else if v.vformal && (stmt = None || state = before) then
      Node.numbered "argument" (index_in (ref subject.formals) v) []
    else if v.vglob && not (is_static v) then global v state
    else Node.numbered ~state "local" (index_in locals v) []
  in
  { bound = []; depth = 0; deepest = ref 0; label = Logic_const.here_label; place_of;
    state_of = state_of subject stmt; is_shown = true; compares_as_c = false }

let assumed scope behavior =
  Node.all_of (List.map (fun a -> predicate scope (Formula.statement a)) behavior.b_assumes)

let under scope behavior claim =
  if behavior.b_assumes = [] then claim else Node.implies (assumed scope behavior) claim

(* Whether the byte that has changed lies in one of an assigns clause's locations. *)
let covers scope written =
  let rec location scope t =
    match t.term_node with
    | TLval (TVar { lv_origin = Some v; _ }, _)
      when v.vghost && not (exists v && Code.is_users v.vdecl) ->
        Node.truth false
    | TLval (TResult _, TNoOffset) | Tempty_set -> Node.truth false
    | Tunion all -> Node.any_of (List.map (location scope) all)
    | Tat (inner, label) -> location (at scope label) inner
    | Tcomprehension ({ term_node = TLval (TMem p, TNoOffset); _ }, [ v ], Some guard)
      when Formula.mentions v p ->
        Node.numbered "let" scope.depth [ Node.make "written" []; predicate (bind scope v) guard ]
    | TLval lval ->
        let pointer typ = Ctype (TPtr (Logic_utils.logicCType typ, [])) in
        let address =
          Logic_const.term (TAddrOf lval) (Logic_const.transform_element pointer t.term_type)
        in
        spans ~all:false scope address (fun _ span -> Node.make ~state:before "covers" [ span ])
    | _ -> Node.unknown "it has a location of a kind that cannot be run"
  in
  Node.any_of (List.map (fun (t, _) -> or_unknown (fun () -> location scope t.it_content)) written)

let contract subject =
  let spec = Code.spec subject.kf and scope = scope_of subject in
  let earlier scope = at scope Logic_const.old_label in
  let clause kind loc make = add_clause kind loc (root scope make) in
  let of_predicate kind guard behavior p =
    let p = Formula.statement p in
    clause kind p.pred_loc (fun scope -> under (guard scope) behavior (predicate scope p))
  in
  let each make = List.concat_map make spec.spec_behavior in
  let assigns behavior =
    match behavior.b_assigns with
    | WritesAny -> []
    | Writes written ->
        let property = Property.ip_assigns_of_behavior subject.kf Kglobal ~active:[] behavior in
        [ clause "assigns" (Property.location (Option.get property)) (fun scope ->
              let scope = { (earlier scope) with is_shown = false } in
              under scope behavior (covers scope written)) ]
  in
  let among names =
    let named b = if names = [] then not (Cil.is_default_behavior b) else List.mem b.b_name names in
    List.filter named spec.spec_behavior
  in
  let complete names =
    clause "complete" (Code.place subject.kf)
      (fun scope -> Node.any_of (List.map (assumed scope) (among names)))
  in
  let disjoint names =
    let rec pairs scope = function
      | [] -> []
      | a :: rest ->
          List.map (fun b -> Node.negate (Node.conjoin (assumed scope a) (assumed scope b))) rest
          @ pairs scope rest
    in
    clause "disjoint" (Code.place subject.kf) (fun scope -> Node.all_of (pairs scope (among names)))
  in
  let decreases =
    function t, None -> [ clause "decreases" t.term_loc (fun scope -> term scope t) ] | _ -> []
  in
  let requires = each (fun b -> List.map (of_predicate "requires" Fun.id b) b.b_requires) in
  let ensures = each (fun b -> List.map (of_predicate "ensures" earlier b) (Formula.on_return b)) in
  requires
  @ List.map complete spec.spec_complete_behaviors
  @ List.map disjoint spec.spec_disjoint_behaviors
  @ List.concat_map decreases (Option.to_list spec.spec_variant)
  @ ensures @ each assigns

let annotation_place stmt annotation =
  Option.value (Cil_datatype.Code_annotation.loc annotation) ~default:(Cil_datatype.Stmt.loc stmt)

let in_body subject stmt locals annotation =
  let scope = scope_of ~stmt ~locals subject and loc = annotation_place stmt annotation in
  let claim kind names p =
    let applies scope =
      let chosen =
        List.filter (fun b -> List.mem b.b_name names) (Code.spec subject.kf).spec_behavior
      in
      Node.any_of (List.map (assumed (at scope Logic_const.pre_label)) chosen)
    in
    add_clause kind loc @@ root scope @@ fun scope ->
    let holds = predicate scope p.tp_statement in
    if names = [] then holds else Node.implies (applies scope) holds
  in
  match annotation.annot_content with
  | AAssert (names, p) -> Some (claim "assert" names p)
  | AInvariant (names, true, p) -> Some (claim "invariant" names p)
  | AVariant (t, None) -> Some (add_clause "variant" loc (root scope (fun scope -> term scope t)))
  | AVariant _ | AInvariant _ | AStmtSpec _ ->
      Some (add_clause "other" loc (root scope (fun _ -> cannot "it is of a kind that is not run")))
  | _ -> None

(* Frama-C adds these of its own accord. *)
let is_written annotation =
  match annotation.annot_content with
  | AAssert (_, { tp_statement = { pred_name = [ "alloca_bounds" | "missing_return" ]; _ }; _ }) ->
      false
  | _ -> true

let sites subject =
  let site kind stmt annotations =
    let locals = ref [] in
    let own = List.filter_map (in_body subject stmt locals) annotations in
    let loc =
      match annotations with a :: _ -> annotation_place stmt a | [] -> Cil_datatype.Stmt.loc stmt
    in
    let marked mark = `Int (Option.value (Hashtbl.find_opt subject.marks mark) ~default:0) in
    let label = function Label (name, _, true) -> Some (`String name) | _ -> None in
    (* A later clause may yet look back to it. *)
    fun () ->
      let entry = if kind = "label" then At_label stmt.sid else Loop_entry stmt.sid in
      let round = Loop_round stmt.sid in
      if kind = "label" && marked entry = `Int 0 then None
      else
        Some
          (`Assoc ([ ("kind", `String kind); ("clauses", ints own);
                     ("locals", `List (List.map (fun v -> `String v.vorig_name) !locals));
                     ("labels", `List (List.filter_map label stmt.labels));
                     ("entry_state", if kind = "assert" then `Int 0 else marked entry);
                     ("round_state", if kind = "loop" then marked round else `Int 0) ]
                   @ Finding.place loc))
  in
  let of_stmt stmt =
    let by_id a b = Int.compare a.annot_id b.annot_id in
    let all = List.sort by_id (List.filter is_written (Annotations.code_annot stmt)) in
    let of_loop, others = List.partition Logic_utils.is_loop_annot all in
    let is_loop = match stmt.skind with Loop _ -> of_loop <> [] | _ -> false in
    let kind_of a = match a.annot_content with AAssert _ -> "assert" | _ -> "other" in
    (if stmt.labels = [] then [] else [ site "label" stmt [] ])
    @ List.map (fun a -> site (kind_of a) stmt [ a ]) others
    @ if is_loop then [ site "loop" stmt of_loop ] else []
  in
  let compiled =
    List.filter (fun stmt -> !runs_ghosts || not stmt.ghost) (Code.statements subject.kf)
  in
  let in_order = List.sort (fun a b -> Int.compare a.sid b.sid) compiled in
  List.filter_map (fun finish -> finish ()) (List.concat_map of_stmt in_order)

let variables_used kf =
  let used = ref [] in
  let visitor = object
    inherit Cil.nopCilVisitor
    method! vvrbl v = used := v :: !used; Cil.SkipChildren
  end in
  let reached = List.concat_map Code.reached (kf :: Code.hooks ()) in
  let visit kf = ignore (Cil.visitCilFunction visitor (Kernel_function.get_definition kf)) in
  List.iter visit (List.filter Kernel_function.is_definition reached);
  !used

let inputs () =
  let is_input v = not (is_static v || Layout.is_opaque v.vtype || Layout.size v.vtype = 0) in
  List.filter is_input (Code.writable_variables ())

let names functions =
  let written kf = (Kernel_function.get_vi kf).vorig_name in
  let sorted = List.sort_uniq String.compare (List.map written functions) in
  `List (List.map (fun name -> `String name) sorted)

let loop stmt =
  let has_invariant = List.exists Logic_utils.is_loop_invariant (Annotations.code_annot stmt) in
  match stmt.skind with
  | Loop (_, _, loc, _, _) ->
      Some (`Assoc (("has_invariant", `Bool has_invariant) :: Finding.place loc))
  | _ -> None

let describe kf =
  let subject =
    { kf; formals = List.filter exists (Kernel_function.get_formals kf); marks = Hashtbl.create 3 }
  in
  let v = Kernel_function.get_vi kf and own = contract subject in
  let sites = sites subject in
  let formal v =
    `Assoc [ ("name", `String v.vorig_name); ("type", `Int (Layout.number v.vtype)) ]
  in
  let _, _, is_variadic, _ = Cil.splitFunctionType v.vtype in
  let is_restricted v = Cil.typeHasQualifier "restrict" v.vtype in
  let named =
    List.concat_map (fun clause -> Node.numbers_of "global" (Hashtbl.find roots clause)) own
  in
  let used = List.map (List.nth !globals) named @ variables_used kf in
  let globals_used = List.filter (fun v -> List.memq v used) (inputs ()) in
  let is_users f = not (Code.is_library f || Code.is_libc f) in
  `Assoc
    ([ ("name", `String v.vorig_name); ("parameters", `List (List.map formal subject.formals));
       ("result", `Int (Layout.number (Kernel_function.get_return_type kf)));
       ("type", `Int (Layout.number v.vtype)); ("is_variadic", `Bool is_variadic);
       ("is_pointed_to", `Bool v.vaddrof);
       ("has_restrict", `Bool (List.exists is_restricted subject.formals));
       ("has_contract", `Bool (not (Cil.is_empty_funspec (Code.spec kf))));
       ("globals", ints (List.map (index_in globals) globals_used));
       ("loops", `List (List.filter_map loop (Code.statements kf)));
       ("callees", names (List.filter is_users (Code.callees kf))); ("clauses", ints own);
       ("sites", `List sites) ]
    @ Finding.place (Code.place kf))

(* ---- The file ---- *)

let closed label =
  { bound = []; depth = 0; deepest = ref 0; label; state_of = (fun _ -> now); place_of = global;
    is_shown = true; compares_as_c = false }

(* It is about every state, and so about the one in which the program starts. *)
let lemma = function
  | Dlemma (name, _, _, { tp_kind = Assert | Check; tp_statement }, _, loc)
    when Code.is_users loc ->
      let claim scope = predicate scope tp_statement in
      let clause = add_clause "lemma" loc (root (closed Logic_const.here_label) claim) in
      Some (`Assoc ([ ("name", `String name); ("clause", `Int clause) ] @ Finding.place loc))
  | _ -> None

(* What a table's hooks need of an element. *)
let comparable (number, container) =
  let of_word info = (string_of_int number, `Int (definition info)) in
  Option.map of_word (Container.word container "slots_comparable")

(* The numbers and the strings that the file names. *)
let constants () =
  let found = ref [] and texts = ref [] and is_own = ref false in
  let keep n = if !is_own && not (List.mem n !found) then found := n :: !found in
  let visitor = object
    inherit Visitor.frama_c_inplace
    method! vglob_aux g = is_own := Code.is_users (Cil_datatype.Global.loc g); Cil.DoChildren
    method! vexpr e =
      (match e.enode with
      | Const (CStr text) when !is_own ->
          texts := `String text :: !texts;
          String.iter (fun c -> keep (Integer.of_int (Char.code c))) text
      | _ -> Option.iter keep (Cil.constFoldToInt e));
      Cil.DoChildren
    method! vterm t =
      (match t.term_node with
      | TConst _ | TUnOp _ -> Option.iter keep (Logic_utils.constFoldTermToInt t)
      | _ -> ());
      Cil.DoChildren
  end in
  Visitor.visitFramacFileSameGlobals visitor (Ast.get ());
  [ ("constants", `List (List.rev_map (fun n -> `String (Integer.to_string n)) !found));
    ("strings", `List (List.sort_uniq Stdlib.compare !texts)) ]

let use_written_names kf =
  let restore v = v.vname <- v.vorig_name; (Cil.cvar_to_lvar v).lv_name <- v.vorig_name in
  List.iter restore (Kernel_function.get_formals kf @ Kernel_function.get_locals kf)

let main () =
  note_places ();
  decide_on_ghosts ();
  functions := List.filter (fun kf -> exists (Kernel_function.get_vi kf)) (Code.own ());
  List.iter use_written_names !functions;
  let byte = Layout.number Cil.ucharType and void = Layout.number Cil.voidType in
  let described = List.map describe !functions in
  let lemmas = List.filter_map lemma (Formula.declarations ()) in
  List.iter (fun v -> ignore (index_in globals v)) (inputs ());
  let variable v =
    `Assoc [ ("name", `String v.vorig_name); ("type", `Int (Layout.number v.vtype));
             ("is_writable", `Bool (not (Code.is_constant v.vtype)));
               ("is_defined", `Bool v.vdefined) ]
  in
  List.iter (fun v -> ignore (Layout.number v.vtype)) !globals;
  let comparables = List.filter_map comparable !Layout.containers in
  let variables = List.map variable !globals in
  let is_hidden v = not (Code.is_constant v.vtype || List.memq v !globals) in
  let is_used kf = (Kernel_function.get_vi kf).vaddrof || List.memq kf (Code.all_callees ()) in
  let bodiless =
    Globals.Functions.fold (fun kf all -> if Code.is_bodiless kf && is_used kf then kf :: all
      else all) []
  in
  Json.save_file (Filename.concat Request.out "plan.json")
    (`Assoc
      ([ ("functions", `List described); ("lemmas", `List lemmas); ("globals", `List variables);
         ("clauses", `List (List.rev !clauses)); ("comparables", `Assoc comparables);
         ("runs_ghosts", `Bool !runs_ghosts); ("bodiless", names bodiless);
         ("has_hidden_state", `Bool (List.exists is_hidden (Code.variables ())));
         ("byte", `Int byte); ("void", `Int void); ("types", Layout.all ());
         ("nodes", Node.all ()); ("findings", Finding.take ()) ]
      @ constants ()))
