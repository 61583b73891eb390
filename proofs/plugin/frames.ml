(* HF_ARRAY_CHANGES and its like, in assigns clauses. Each is a set of the objects outside some
   blocks, which are foreign to the function or the loop. That these stay foreign, and so live, is
   added to the contract or the invariant, where it is proved and callers can use it. *)

open Cil_types
open Logic_const

(* The pointer that a set of user/prelude.acsl ranges over, and when its block is foreign. *)
let foreign t =
  match t.term_node with
  | Tcomprehension (_, [ at ], Some { pred_name = [ "hf_outside" ]; pred_content = Pnot p; _ }) ->
      Some (at, p)
  | _ -> None

let of_block block (at, p) =
  let is_at t =
    match t.term_node with
    | Tbase_addr (_, x) -> Formula.in_term ~term:(Formula.mentions at) x
    | _ -> false
  in
  Formula.replace (fun t -> if is_at t then Some block else None) p
  |> Formula.relabel ~from:old_label ~into:here_label

(* A container that the clause lists member by member may change too. *)
let listed_container t =
  let word typ p =
    Option.bind (Container.of_type typ) (fun container -> Container.word container "foreign")
    |> Option.map (fun info block ->
           Formula.relabel ~from:old_label ~into:here_label (Formula.apply info [ p; block ]))
  in
  let whole lv =
    let typ = Logic_utils.logicCType (Cil.typeOfTermLval lv) in
    word typ (Logic_utils.mk_logic_AddrOf lv (Ctype typ))
  in
  match t.term_node with
  | TLval lv when not (is_set_type t.term_type) -> (
      match Logic_utils.remove_term_offset (snd lv) with
      | rest, TField (field, _) when Cil.isPointerType field.ftype -> whole (fst lv, rest)
      | _ -> whole lv)
  | _ -> None

let distinct show items =
  let seen = Hashtbl.create 7 in
  List.filter
    (fun x ->
      let text = show x in
      not (Hashtbl.mem seen text) && (Hashtbl.add seen text (); true))
    items

(* Each way of saying that a block is foreign, of which all must hold. *)
let conditions written =
  match List.filter_map foreign written with
  | [] -> None
  | sets ->
      let all =
        List.map (fun set block -> of_block block set) sets
        @ List.filter_map listed_container written
      in
      let show = Format.asprintf "%a" Printer.pp_predicate in
      Some (fun block -> pands (distinct show (List.map (fun condition -> condition block) all)))

let stay_foreign label is_foreign =
  let block = Formula.any "block" (Ctype Cil.charPtrType) in
  pforall
    ( [ block ],
      pimplies (Formula.in_state label (is_foreign (tvar block)), is_foreign (tvar block)) )

let stay_in_use label is_foreign =
  let at = Formula.any "at" (Ctype Cil.charPtrType) in
  let was =
    pand
      ( Formula.in_state label (is_foreign (Formula.block_of (tvar at))),
        Lifetimes.in_use label (tvar at) )
  in
  pforall ([ at ], pimplies (was, Lifetimes.in_use here_label (tvar at)))

let message =
  "a block that the assigns clause does not give it may be freed, or may become one of its own: \
   list each container with HF_ARRAY_CHANGES or its like, and each pointer from malloc with \
   HF_BLOCK_CHANGES"

let promises ~vacates label written =
  match conditions written with
  | None -> []
  | Some is_foreign ->
      stay_foreign label is_foreign :: (if vacates then [ stay_in_use label is_foreign ] else [])

(* In a postcondition, a parameter has the value that it came with. *)
let with_formals_as_given p =
  let given t =
    match Formula.variable t with
    | Some { lv_origin = Some v; _ } when v.vformal -> Some (Formula.at old_label t)
    | _ -> None
  in
  Formula.replace given p

let vacancies () = (new_identified_term (tvar (Formula.ghost "hf_vacancies")), FromAny)
let has_vacancies () = not (Code.Names.is_empty !Lifetimes.vacatable)

let loop_frees_slots loop =
  match loop.skind with
  | Loop (_, body, _, _, _) ->
      let calls = List.concat_map Code.calls_at (Code.statements_in body) in
      List.exists (fun (call : Code.call) -> Lifetimes.frees_slots call.callee) calls
  | _ -> false

let contents = List.map (fun (t, _) -> t.it_content)

(* WP checks a write against each set alone, and says what a set of structs leaves alone in a way
   that provers follow badly. So the sets become one for each type of member, with all
   conditions. *)
let joined in_its_state items =
  let sets, others = List.partition (fun (t, _) -> foreign t.it_content <> None) items in
  let scalars t =
    match t.term_node with
    | Tcomprehension ({ term_type = Ctype typ; _ }, _, _) ->
        List.filter Cil.isScalarType (Code.parts typ)
    | _ -> []
  in
  let of_type is_foreign scalar =
    let at = Formula.any "hf_at" (Ctype (TPtr (scalar, []))) in
    let each = term (TLval (TMem (tvar at), TNoOffset)) (Ctype scalar) in
    let outside = pnot (in_its_state (is_foreign (Formula.block_of (tvar at)))) in
    ( new_identified_term
        (term (Tcomprehension (each, [ at ], Some outside)) (make_set_type (Ctype scalar))),
      FromAny )
  in
  let types = distinct Code.key (List.concat_map scalars (contents sets)) in
  distinct (fun (t, _) -> Format.asprintf "%a" Printer.pp_term t.it_content) others
  @ Option.fold ~none:[]
      ~some:(fun is_foreign -> List.map (of_type is_foreign) types)
      (conditions (contents sets))

let rewrite kf =
  let vacates = has_vacancies () && Lifetimes.frees_slots kf in
  let invariants = ref [] in
  let written = Code.assigned kf in
  let visitor = object (self)
    inherit Visitor.frama_c_inplace
    method! vassigns = function
      | WritesAny -> Cil.SkipChildren
      | Writes items -> (
          let more vacates = if vacates then [ vacancies () ] else [] in
          match self#current_stmt with
          | Some loop ->
              let vacates = vacates && loop_frees_slots loop in
              let add p = invariants := (loop, p) :: !invariants in
              List.iter add (promises ~vacates loop_entry_label (contents items));
              Cil.ChangeTo
                (Writes (joined (Formula.in_state loop_entry_label) items @ more vacates))
          | None ->
              Cil.ChangeTo (Writes (joined (Formula.in_state old_label) items @ more vacates)))
  end in
  ignore (Visitor.visitFramacKf visitor kf);
  let add (loop, p) =
    Insert.invariant kf loop (Insert.explained (Cil_datatype.Stmt.loc loop) message p)
  in
  List.iter add (List.rev !invariants);
  let promised =
    if not (Code.is_library kf) then promises ~vacates old_label written
    else if vacates then
      (* It frees no slot but those of the containers that it is given. *)
      let is_foreign block =
        let of_one (v, container) =
          Formula.apply
            (Option.get (Container.word container "foreign"))
            [ Formula.of_variable v; block ]
        in
        pands (List.map of_one (Container.changed_by kf))
      in
      [ stay_in_use old_label is_foreign ]
    else []
  in
  List.iter
    (fun p ->
      Insert.ensures kf (Insert.explained (Code.place kf) message (with_formals_as_given p)))
    promised
