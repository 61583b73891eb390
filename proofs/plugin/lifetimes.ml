(* Use after free. In WP a block never stops being \valid. So \valid comes to mean also that the
   block is live, and that the place lies in no free slot, and each access has goals for both.

   A pointer leads only to objects of its own type, so this is done only for the types of what this
   file can free. *)

open Cil_types
open Logic_const

(* ---- What can be freed ---- *)

let freeable = ref Code.Names.empty
let vacatable = ref Code.Names.empty

let frees_slots_itself kf =
  let keeps = [ "_add"; "_emplace"; "_insert"; "_reserve"; "_init"; "_append" ] in
  if Code.is_library kf then
    let suffix container =
      Str.string_after (Code.name kf) (String.length container.Container.prefix)
    in
    let frees (_, container) =
      Container.has_slots container
      && not
           (suffix container = "_free"
           || List.exists (fun word -> Code.contains word (suffix container)) keeps)
    in
    List.exists frees (Container.changed_by kf)
  else
    Code.is_bodiless kf
    && Code.assigns_ghost "hf_drops" kf
    && List.exists Container.has_slots (Container.all ())

let frees_slots kf = List.exists frees_slots_itself (Code.reached kf)

let survey () =
  let callees = Code.all_callees () in
  let bodiless = List.filter (fun kf -> Code.is_bodiless kf && Code.changes_heap kf) callees in
  let may_free kf =
    let of_formal v = if Container.of_pointer v.vtype = None then Code.pointee v.vtype else None in
    let of_set t =
      match t.term_node with
      | Tcomprehension ({ term_type = Ctype typ; _ }, _, _) when Code.is_users t.term_loc ->
          Some typ
      | _ -> None
    in
    List.filter_map of_formal (Kernel_function.get_formals kf)
    @ List.filter_map of_set (Code.assigned kf)
  in
  let growing = List.filter (fun c -> not (Container.is_fixed c)) (Container.all ()) in
  freeable :=
    Code.keys
      (List.map Container.element growing
      @ !Untyped.heap_types
      @ List.concat_map may_free bodiless);
  let vacated kf =
    if not (frees_slots_itself kf) then []
    else if Code.is_library kf then List.map snd (Container.changed_by kf)
    else List.filter Container.has_slots (Container.all ())
  in
  vacatable := Code.keys (List.map Container.element (List.concat_map vacated callees))

let is_among keys typ = Code.Names.mem (Code.key typ) !keys

(* ---- The meaning of \valid ---- *)

let rec element_type = function
  | Ltype ({ lt_name = "set"; _ }, [ inside ]) -> element_type inside
  | other -> Logic_utils.unroll_type other

let pointee t = match element_type t.term_type with Ctype typ -> Code.pointee typ | _ -> None

(* A set of pointers as variables, their bounds, and one pointer into each block of the set. *)
let rec blocks set =
  let variables = ref [] and bounds = ref [] in
  let within low high t =
    let bound make = Option.fold ~none:ptrue ~some:(fun x -> make (Formula.integer x)) in
    pand (bound (fun x -> prel (Rle, x, t)) low, bound (fun x -> prel (Rle, t, x)) high)
  in
  let one = object
    inherit Formula.copier
    method! vterm _ =
      Cil.DoChildrenPost (fun t ->
          match t.term_node with
          | Trange (low, high) ->
              let i = Formula.any "i" Linteger in
              variables := i :: !variables;
              bounds := within low high (tvar i) :: !bounds;
              tvar i
          | _ ->
              { t with
                term_type =
                  (if is_set_type t.term_type then element_type t.term_type else t.term_type) })
  end in
  let under (more, condition) (variables, bounds, p) =
    (more @ variables, pand (condition, bounds), p)
  in
  match set.term_node with
  | Tunion sets -> List.concat_map blocks sets
  | Tempty_set -> []
  | TLogic_coerce (_, inside) -> blocks inside
  | Tcomprehension (inside, more, condition) ->
      List.map (under (more, Option.value condition ~default:ptrue)) (blocks inside)
  | TBinOp (PlusPI, p, { term_node = Trange (low, high); _ }) ->
      let some =
        match (low, high) with Some x, Some _ -> within None high (Formula.integer x) | _ -> ptrue
      in
      List.map (under ([], some)) (blocks p)
  | _ ->
      let p = Cil.visitCilTerm one set in
      [ (!variables, pands !bounds, p) ]

let is_live ~writes label typ p =
  if writes || not (Code.is_char typ) then Formula.live label p
  else papp (Formula.word "hf_readable", [ label ], [ Formula.block_at label p ])

let in_use label at = papp (Formula.word "hf_in_use", [ label ], [ at ])

let all_in_use label set =
  let at = Formula.any "at" (Ctype Cil.charPtrType) in
  pforall ([ at ], pimplies (pnot (pseparated [ tvar at; set ]), in_use label (tvar at)))

let strengthen p =
  match p.pred_content with
  | Pvalid (label, set) | Pvalid_read (label, set) -> (
      let writes = match p.pred_content with Pvalid _ -> true | _ -> false in
      match pointee set with
      | Some typ when is_among freeable typ ->
          let live (variables, bounds, q) =
            pforall (variables, pimplies (bounds, is_live ~writes label typ q))
          in
          let used = if is_among vacatable typ then [ all_in_use label set ] else [] in
          let both = pands (({ p with pred_name = [] } :: List.map live (blocks set)) @ used) in
          { both with pred_name = p.pred_name; pred_loc = p.pred_loc }
      | _ -> p)
  | _ -> p

(* The clause as its author wrote it. *)
let plain p =
  let rec first p = match p.pred_content with Pand (x, _) -> first x | _ -> p in
  let is_ours = function
    | Papp ({ l_var_info = { lv_name = "hf_live" | "hf_readable" | "hf_in_use"; _ }; _ }, _, _) ->
        true
    | _ -> false
  in
  let visitor = object
    inherit Formula.copier
    method! vpredicate p =
      match (p.pred_content, (first p).pred_content) with
      | Pand (_, rest), (Pvalid _ | Pvalid_read _)
        when rest.pred_loc = Cil_datatype.Location.unknown
             && Formula.in_predicate ~predicate:(fun q -> is_ours q.pred_content) rest ->
          Cil.ChangeTo { (first p) with pred_name = p.pred_name }
      | _ -> Cil.DoChildren
  end in
  Cil.visitCilPredicate visitor p

let redefine_valid () =
  let visitor = object
    inherit Visitor.frama_c_inplace
    method! vannotation = function
      | Dfun_or_pred ({ l_var_info = { lv_name = "hf_readable"; _ }; _ }, _) -> Cil.SkipChildren
      | _ -> Cil.DoChildren
    method! vpredicate _ = Cil.DoChildrenPost strengthen
  end in
  if not (Code.Names.is_empty !freeable) then
    Visitor.visitFramacFileSameGlobals visitor (Ast.get ())

(* ---- Goals ---- *)

let advice =
  "a pointer is \\valid only until a call that may free its block. To keep one across a call on a \
   container, require NAME_foreign(container, \\base_addr(pointer)), and put HF_ARRAY_CHANGES or \
   its like in the assigns clause of each function and loop that changes the container"

(* A pointer that a call has given has no name but Frama-C's. *)
let pp_pointer out e =
  match e.enode with
  | Lval (Var { vtemp = true; vdescr = Some text; _ }, NoOffset) ->
      Format.pp_print_string out (String.trim text)
  | _ -> Printer.pp_exp out e

(* Where nothing is freed, what was \valid stays so, and WP's own goal is enough. *)
let check_accesses kf =
  let frees = List.exists Code.changes_heap (Code.callees kf) in
  let vacates = frees_slots kf in
  let check stmt p place =
    match Code.pointee (Cil.typeOf p) with
    | Some typ when is_among freeable typ ->
        if frees then
          Insert.goal kf stmt (is_live ~writes:false here_label typ (Formula.term p))
            "`%a` may point into a block that a call has moved or freed" pp_pointer p;
        if vacates && is_among vacatable typ then
          Insert.goal kf stmt (all_in_use here_label place)
            "`%a` may point to an element that a call has removed" pp_pointer p
    | _ -> ()
  in
  let in_statement stmt =
    let access = function (Mem p, _) as lv -> check stmt p (Formula.address lv) | _ -> () in
    List.iter access (List.sort_uniq Cil_datatype.LvalStructEq.compare (Code.accesses stmt))
  in
  (* No contract speaks of what follows the `...` of printf. *)
  let in_call (call : Code.call) =
    let named = List.length (Kernel_function.get_formals call.callee) in
    List.iteri (fun i p -> if i >= named then check call.at p (Formula.term p)) call.arguments
  in
  List.iter in_statement (Code.statements kf);
  List.iter in_call (Code.calls kf);
  if (frees || vacates) && not (Code.Names.is_empty !freeable) then Finding.advise kf advice

(* Nothing frees a variable, or an object of a type that no block holds. *)
let tell_what_lasts kf =
  let lasts t = Formula.apply (Formula.word "hf_lasting") [ Formula.block_of t ] in
  let f = Kernel_function.get_definition kf in
  let reachable = List.filter (fun v -> v.vaddrof) (Code.variables () @ f.sformals @ f.slocals) in
  let points_to_lasting v =
    match Code.pointee v.vtype with
    | Some typ ->
        Cil.isCompleteType typ
        && not (is_among freeable typ || Code.is_char typ || Cil.isFunctionType typ)
    | None -> false
  in
  let facts =
    List.map (fun v -> lasts (Formula.address (Cil.var v))) reachable
    @ List.map (fun v -> lasts (Formula.of_variable v)) (List.filter points_to_lasting f.sformals)
  in
  if facts <> [] && (Container.all () <> [] || not (Code.Names.is_empty !freeable)) then
    Insert.fact kf (Insert.point_at_start kf) (pands facts)
