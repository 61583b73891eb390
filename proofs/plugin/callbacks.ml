(* Predicates and comparators. The library's contracts take one to be a function of its elements and
   its context alone, which may be called with any element and does nothing else. Here that becomes
   true of each call, and the user's contract comes to say what the function answers. *)

open Cil_types
open Logic_const

let is_callback v = Cil.isFunPtrType v.vtype
let last items = List.hd (List.rev items)
let all_but_last items = List.rev (List.tl (List.rev items))
let elements kf = all_but_last (Kernel_function.get_formals kf)
let context kf = last (Kernel_function.get_formals kf)
let element_type v = Cil.type_remove_qualifier_attributes (Option.get (Code.pointee v.vtype))

let named e =
  match (Cil.stripCasts e).enode with
  | AddrOf (Var f, NoOffset) when Cil.isFunctionType f.vtype -> Some (Globals.Functions.get f)
  | _ -> None

type site = { caller : kernel_function; call : Code.call; formal : varinfo; given : exp }

let sites () =
  let of_call caller (call : Code.call) =
    let site (formal, given) =
      if is_callback formal then Some { caller; call; formal; given } else None
    in
    if Code.is_library call.callee then List.filter_map site (Code.passed call) else []
  in
  List.concat_map (fun kf -> List.concat_map (of_call kf) (Code.calls kf)) (Code.own ())

let candidates site =
  match named site.given with
  | Some kf -> [ kf ]
  | None -> Code.functions_by_pointer (Option.get (Code.pointee site.formal.vtype))

(* ---- The context ---- *)

(* WP cannot follow a pointer through void *. So the context takes the type that it is read as. *)
let type_context kf =
  let v = context kf in
  let found = ref None in
  let rec is_context t =
    match t.term_node with
    | Tat (x, _) -> is_context x
    | _ -> Formula.mentions (Cil.cvar_to_lvar v) t
  in
  let note typ =
    let is_typed =
      Option.fold ~none:false ~some:(fun t -> not (Cil.isVoidType t || Code.is_char t))
    in
    if !found = None && is_typed (Code.pointee typ) then found := Some typ
  in
  let finder = object
    inherit Visitor.frama_c_inplace
    method! vexpr e =
      (match e.enode with
      | CastE (typ, { enode = Lval (Var w, NoOffset); _ }) when w == v -> note typ
      | _ -> ());
      Cil.DoChildren
    method! vterm t =
      (match t.term_node with TCastE (typ, x) when is_context x -> note typ | _ -> ());
      Cil.DoChildren
  end in
  let retype typ =
    if Code.is_own kf then Untyped.retype kf v typ else Cil.update_var_type v typ;
    let visitor = object
      inherit Visitor.frama_c_inplace
      method! vterm _ =
        Cil.DoChildrenPost (fun t ->
            if is_context t then { t with term_type = Ctype typ } else t)
    end in
    ignore (Visitor.visitFramacKf visitor kf)
  in
  if Cil.isVoidPtrType v.vtype then begin
    ignore (Visitor.visitFramacKf finder kf);
    Option.iter retype !found
  end

(* ---- What the function depends on ---- *)

(* Whether it reads nothing that can change but its elements themselves. *)
let is_pure kf =
  let is_harmless (host, _) =
    match host with
    | Var v -> (not v.vglob) || Code.is_constant v.vtype
    | Mem { enode = Lval (Var v, NoOffset); _ } -> List.memq v (elements kf)
    | Mem _ -> false
  in
  let is_constant = function Effects.Variable v -> Code.is_constant v.vtype | _ -> false in
  Kernel_function.is_definition kf
  && List.for_all is_harmless (List.concat_map Code.reads (Code.statements kf))
  && List.for_all is_constant (List.concat_map Effects.reads (Code.callees kf))

(* Equal elements would then get different answers. *)
let compares_addresses kf =
  let is_element e =
    match (Cil.stripCasts e).enode with
    | Lval (Var v, NoOffset) -> List.memq v (elements kf)
    | _ -> false
  in
  let rec uses e =
    match e.enode with
    | BinOp (_, x, y, _) ->
        ((is_element x || is_element y) && not (Code.is_null x || Code.is_null y))
        || uses x || uses y
    | CastE (typ, x) -> (is_element x && not (Cil.isPointerType typ)) || uses x
    | UnOp (_, x, _) -> uses x
    | _ -> false
  in
  Kernel_function.is_definition kf
  && List.exists (fun stmt -> List.exists uses (fst (Code.evaluated stmt))) (Code.statements kf)

(* ---- Its contract, at a call of the library ---- *)

(* It writes nothing, so all its states are one. *)
let in_one_state p =
  let visitor = object
    inherit Formula.copier
    method! vterm _ = Cil.DoChildrenPost (fun t -> match t.term_node with Tat (x, _) -> x | _ -> t)
    method! vlogic_label _ = Cil.ChangeTo here_label
  end in
  Cil.visitCilPredicate visitor p

let clauses select kf =
  List.map (fun (assumed, p) -> in_one_state (pimplies (assumed, p))) (Formula.guarded select kf)

let precondition kf = pands (clauses (fun b -> b.b_requires) kf)

(* The clause of the values that the pointers lead to. Raises Exit if it needs the pointers. *)
let of_values pairs p =
  let value t = List.find_map (fun (v, x) -> if Formula.mentions v t then Some x else None) pairs in
  let visitor = object
    inherit Formula.copier
    method! vterm_lhost = function
      | TMem t when value t <> None -> Cil.ChangeTo (TVar (Option.get (value t)))
      | _ -> Cil.DoChildren
    method! vterm t = if value t <> None then raise Exit else Cil.DoChildren
    method! vpredicate p =
      match p.pred_content with
      | Pvalid_read (_, t) when value t <> None -> Cil.ChangeTo ptrue
      | _ -> Cil.DoChildren
  end in
  Cil.visitCilPredicate visitor p

(* The prefix of the instance, or of the part of one, whose element the type is. *)
let instance = function
  | TNamed ({ tname; _ }, _) -> Filename.chop_suffix_opt ~suffix:"_element" tname
  | _ -> None

let instance_of site =
  let _, parameters, _, _ = Cil.splitFunctionType (Option.get (Code.pointee site.formal.vtype)) in
  let _, first, _ = List.hd (Cil.argsToList parameters) in
  Option.get (Option.bind (Code.pointee first) instance)

(* Whether the call may hand this value to the function. *)
let is_offered site value =
  let of_argument (formal, argument) =
    match Container.of_pointer formal.vtype with
    | Some container ->
        let is_key = instance_of site = container.prefix ^ "_key" in
        Container.word container (if is_key then "offers_key" else "offers_element")
        |> Option.fold ~none:ptrue ~some:(fun info ->
               Formula.apply info [ Formula.term argument; value ])
    | None when instance formal.vtype <> None ->
        let side t = if Sameness.is_float t then Sameness.opaque t else t in
        prel (Req, side value, side (Formula.term argument))
    | None -> pfalse
  in
  pors (List.map of_argument (Code.passed site.call))

let may_be_called site kf actual =
  let pointers = List.map (fun v -> (v, Formula.any v.vname (Ctype v.vtype))) (elements kf) in
  let is_element (v, p) =
    let value = Logic_const.term (TLval (TMem (tvar p), TNoOffset)) (Ctype (element_type v)) in
    pand (pvalid_read (here_label, tvar p), is_offered site value)
  in
  let pairs = List.map (fun (v, p) -> (Cil.cvar_to_lvar v, tvar p)) pointers in
  let needed = Formula.bind ((Cil.cvar_to_lvar (context kf), actual) :: pairs) (precondition kf) in
  pforall (List.map snd pointers, pimplies (pands (List.map is_element pointers), needed))

(* The library's word for the function's answer, if it has one over these elements. *)
let answer site values token =
  let word suffix = Formula.find_word (instance_of site ^ suffix) in
  let given = Formula.term site.given and terms = List.map tvar values in
  let fits info value =
    let key v = Code.key (Logic_utils.logicCType v.lv_type) in
    key (List.hd info.l_profile) = key value
  in
  match (word "_accepts", word "_given_before") with
  | Some info, _ when List.length values = 1 ->
      let says = Logic_const.term (Tapp (info, [], [ given; token ] @ terms)) boolean_type in
      Some (pif (says, ptrue, pfalse))
  | _, Some info when List.length values = 2 && fits info (List.hd values) ->
      Some (Formula.apply info (terms @ [ given; token ]))
  | _ -> None

(* Each postcondition that speaks of values alone holds of the answer. *)
let answers site kf actual token =
  let pairs =
    List.map
      (fun v -> (Cil.cvar_to_lvar v, Formula.any v.vname (Ctype (element_type v))))
      (elements kf)
  in
  let values = List.map snd pairs in
  let here p = Formula.bind [ (Cil.cvar_to_lvar (context kf), actual) ] (of_values pairs p) in
  let promised result =
    let is_result t = match t.term_node with TLval (TResult _, TNoOffset) -> true | _ -> false in
    let put t =
      if is_result t then Some (Formula.term (Cil.kinteger ~loc:t.term_loc IBool result))
      else None
    in
    let usable p = match here (Formula.replace put p) with q -> Some q | exception Exit -> None in
    pands (List.filter_map usable (clauses Formula.on_return kf))
  in
  match (answer site values token, here (precondition kf)) with
  | Some yes, needed ->
      Some
        (pforall
           ( values,
             pimplies (needed, pand (pimplies (yes, promised 1), pimplies (pnot yes, promised 0)))
           ))
  | None, _ | (exception Exit) -> None

let check_candidate site actual token kf =
  let at = site.call.at and name = Code.name kf in
  let refuse format =
    Finding.add Unsound (Cil_datatype.Stmt.loc at) ~within:(Code.name site.caller) format
  in
  let wanted = (context kf).vtype and got = Cil.typeOf actual in
  let pointee_key typ = Option.map Code.key (Code.pointee typ) in
  if
    List.exists
      (fun t -> not (List.for_all Effects.is_ghost (Effects.of_term t)))
      (Code.assigned kf)
  then
    refuse "%s is a predicate or a comparator, so it must assign \\nothing" name
  else if compares_addresses kf then
    refuse "%s must answer by the value of an element, and not by its address" name
  else if
    not (Cil.isVoidPtrType wanted || Code.is_null actual || pointee_key wanted = pointee_key got)
  then
    refuse "%s reads its context as %a, and is given %a" name
      Printer.pp_typ wanted Printer.pp_typ got
  else begin
    let actual = { (Formula.term actual) with term_type = Ctype wanted } in
    let callable = may_be_called site kf actual in
    let known = if named site.given = None then None else answers site kf actual token in
    Insert.goal site.caller at callable
      "the precondition of %s may not hold for an element, with this context" name;
    Option.iter (Insert.fact site.caller at) known;
    if Code.assigned site.call.callee <> [] && not (is_pure kf) then begin
      let after = Insert.point_after site.caller at in
      let message = Format.sprintf "%s may read what this call changes" name in
      let apart (v, container) =
        let argument = Formula.term (List.assq v (Code.passed site.call)) in
        let owns = Option.get (Container.word container "owns") in
        pand
          ( pnot (Formula.apply owns [ argument; Formula.block_of actual ]),
            pseparated [ argument; actual ] )
      in
      if not (Cil.isVoidPtrType wanted) then
        Insert.goal site.caller at
          (pands (List.map apart (Container.changed_by site.call.callee)))
          "%s" message;
      Option.iter (fun p -> Insert.goal site.caller after p "%s" message) known
    end
  end

let check site =
  let given = last site.call.arguments in
  let actual = Code.strip_pointer_casts given in
  let is_retyped = not (Cil.isVoidPtrType (Cil.typeOf actual) || Code.is_null actual) in
  (* To the library, a context of this call's own stands for all that the function reads. *)
  let token =
    if List.for_all is_pure (candidates site) && not is_retyped then given
    else begin
      let v =
        Cil.makeTempVar (Kernel_function.get_definition site.caller) ~name:"hf_context"
          Cil.charType
      in
      let token = Cil.mkCast ~newt:Cil.voidPtrType (Cil.mkAddrOf ~loc:given.eloc (Cil.var v)) in
      let others = all_but_last site.call.arguments in
      Code.redirect site.call.at (Kernel_function.get_vi site.call.callee) (others @ [ token ]);
      token
    end
  in
  if named site.given = None then
    Finding.assume ~own:true "callback"
      (Format.asprintf "%a of %s" Printer.pp_exp site.given (Code.name site.caller));
  List.iter (check_candidate site actual (Formula.term token)) (candidates site)

let check_all () =
  let all = sites () in
  List.iter type_context (List.concat_map candidates all);
  List.iter check all
