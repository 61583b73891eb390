(* What WP would pass over, or prove wrongly. Each is refused with its cause. *)

open Cil_types

let refuse kind kf ?(loc = Code.place kf) format =
  Finding.add kind loc ~within:(Code.name kf) format
let is_trivially truth clause = (Formula.statement clause).pred_content = truth
let use_the_recipe = "call malloc and free themselves, as the manual's page on proving shows"

let in_contract ?term ?predicate kf =
  Formula.finds Cil.visitCilFunspec ?term ?predicate (Code.spec kf)

let missing_clauses kf =
  let spec = Code.spec kf in
  let always = List.filter (fun b -> b.b_assumes = []) spec.spec_behavior in
  let never_exits b =
    List.exists (fun (k, p) -> k = Exits && is_trivially Pfalse p) b.b_post_cond
  in
  if Cil.is_empty_funspec spec then refuse Contract kf "has no contract"
  else if not (Code.is_libc kf) then begin
    if List.for_all (fun b -> b.b_assigns = WritesAny) spec.spec_behavior then
      refuse Contract kf "has no assigns clause";
    if not (Option.fold ~none:true ~some:(is_trivially Ptrue) spec.spec_terminates) then
      refuse Contract kf "needs `terminates \\true`";
    if Code.is_bodiless kf && not (List.exists never_exits always) then
      refuse Contract kf "needs `exits \\false`, without which a contradiction can hide"
  end

let allocation kf =
  let is_about_blocks p =
    match p.pred_content with
    | Pfresh _ | Pfreeable _ | Pallocable _ | Pdangling _ -> true
    | _ -> false
  in
  let rec is_valid p =
    match p.pred_content with
    | Pvalid _ | Pvalid_read _ -> true
    | Pat (q, _) -> is_valid q
    | _ -> false
  in
  let denies p = match p.pred_content with Pnot q -> is_valid q | _ -> false in
  let behaviors = (Code.spec kf).spec_behavior in
  let allocates b = not (List.mem b.b_allocation [ FreeAllocAny; FreeAlloc ([], []) ]) in
  let promises b = List.map Formula.statement (Formula.on_return b) in
  if in_contract ~predicate:is_about_blocks kf || List.exists allocates behaviors then
    refuse Ignored kf "WP ignores \\fresh, allocates and frees: %s" use_the_recipe
  else if
    (not (Code.is_own kf))
    && List.exists (Formula.in_predicate ~predicate:denies) (List.concat_map promises behaviors)
  then
    refuse Unsound kf
      "in WP a call never changes what is \\valid, so promising that a block is or was not valid \
       is contradictory: %s" use_the_recipe

let admits kf =
  let is_admitted (p : toplevel_predicate) = p.tp_kind = Admit in
  let in_behavior b =
    List.exists (fun p -> is_admitted p.ip_content) (b.b_requires @ List.map snd b.b_post_cond)
  in
  let in_code (_, annotation) =
    match annotation.annot_content with
    | AAssert (_, p) | AInvariant (_, _, p) -> is_admitted p
    | _ -> false
  in
  if List.exists in_behavior (Code.spec kf).spec_behavior
     || List.exists in_code (Annotations.code_annot_of_kf kf)
  then refuse Unsound kf "an admit is not a proof"

let is_private field =
  match Container.of_type (TComp (field.fcomp, [])) with
  | Some container ->
      Container.has_slots container && List.mem field.fname [ "cells"; "words"; "groups" ]
  | None -> false

(* Visits the members that code and annotations name. *)
class members report = object (self)
  inherit Visitor.frama_c_inplace
  method private member field =
    if not field.fcomp.cstruct then
      report (Printf.sprintf
        "uses the union member `%s`: WP takes the members of a union to be separate memory, and \
         so proves false things" field.fname)
  method! vterm_offset = function
    | TField (field, _) -> self#member field; Cil.DoChildren
    | _ -> Cil.DoChildren
  method! voffs = function
    | Field (field, _) ->
        self#member field;
        if is_private field then
          report (Printf.sprintf "uses `%s`, a private member of a container" field.fname);
        Cil.DoChildren
    | _ -> Cil.DoChildren
end

let members kf =
  let visitor = new members (refuse Unsound kf "%s") in
  if Code.is_own kf then
    ignore (Visitor.visitFramacFunction visitor (Kernel_function.get_definition kf))
  else ignore (Cil.visitCilFunspec (visitor :> Cil.cilVisitor) (Code.spec kf))

(* Those of the sparse array and the tables speak of state that users' proofs do not see. *)
let private_calls kf =
  let is_sealed callee =
    let folders = [ "sparse_array"; "table"; "map"; "multimap"; "set"; "index" ] in
    let folder = Filename.basename (Filename.dirname (Code.file_of (Code.place callee))) in
    let is_of_a_loop = Code.has_suffix [ "_mark_"; "_resume_" ] (Code.name callee) in
    Code.is_library callee && List.mem folder folders && (not is_of_a_loop)
    && (Code.is_ghost callee || Code.has_suffix [ "_" ] (Code.name callee) || folder = "index")
  in
  let check (call : Code.call) =
    if is_sealed call.callee then
      refuse Unsound kf ~loc:(Cil_datatype.Stmt.loc call.at) "calls %s, which is private"
        (Code.name call.callee)
  in
  List.iter check (Code.calls kf)

(* A jump that closes a cycle other than a loop's own. *)
let goto_loop kf =
  let module Seen = Cil_datatype.Stmt.Hashtbl in
  let is_open = Seen.create 17 in
  let rec search path stmt =
    match (Seen.find_opt is_open stmt, stmt.skind) with
    | Some true, Loop (_, body, _, _, _)
      when List.memq (List.hd path) (stmt :: Code.statements_in body) ->
        None
    | Some true, _ ->
        let is_goto s = match s.skind with Goto _ -> true | _ -> false in
        Some (Option.value (List.find_opt is_goto path) ~default:stmt)
    | Some false, _ -> None
    | None, _ ->
        Seen.replace is_open stmt true;
        let found = List.find_map (search (stmt :: path)) stmt.succs in
        Seen.replace is_open stmt false;
        found
  in
  search [] (Kernel_function.find_first_stmt kf)

(* The compiler gives these a meaning, and Frama-C none. *)
let attributes () =
  let check v =
    let names = List.map Cil.attributeName (v.vattr @ Cil.typeAttrs v.vtype) in
    let refused =
      [ "cleanup"; "vector_size"; "alias"; "ifunc"; "weakref"; "scalar_storage_order" ]
    in
    let report = Finding.add Ignored v.vdecl "Frama-C ignores the attribute `%s` of %s" in
    List.iter (fun name -> if List.mem name refused then report name v.vorig_name) names
  in
  let of_function kf = Kernel_function.(get_vi kf :: get_formals kf @ get_locals kf) in
  List.iter check (Code.variables () @ List.concat_map of_function (Code.own ()))

let body kf =
  let is_assembly stmt = match stmt.skind with Instr (Asm _) -> true | _ -> false in
  admits kf;
  private_calls kf;
  if List.exists is_assembly (Code.statements kf) then
    refuse Ignored kf "WP does not read assembly: move it into an assumed function";
  let report jump =
    refuse Ignored kf ~loc:(Cil_datatype.Stmt.loc jump)
      "this `goto` makes a loop, which WP cannot prove: write it with `while` or `for`"
  in
  Option.iter report (goto_loop kf)

let logic declaration =
  let loc = Cil_datatype.Global_annotation.loc declaration in
  let ignored = Finding.add Ignored loc "WP ignores a `%s` annotation" in
  if Code.is_users loc then begin
    let visitor = new members (Finding.add Unsound loc "an annotation %s") in
    ignore (Cil.visitCilAnnotation (visitor :> Cil.cilVisitor) declaration);
    match declaration with
    | Dinvariant _ -> ignored "global invariant"
    | Dtype_annot _ -> ignored "type invariant"
    | Dmodel_annot _ -> ignored "model"
    | Dvolatile _ -> ignored "volatile"
    | Dlemma (name, _, _, { tp_kind = Admit; _ }, _, _) -> Finding.assume ~own:true "axiom" name
    | _ -> ()
  end

(* The functions outside the library that a proof takes from their contracts. *)
let assumed () =
  let is_named kf = Code.is_bodiless kf && (Kernel_function.get_vi kf).vaddrof in
  let named = Globals.Functions.fold (fun kf all -> if is_named kf then kf :: all else all) [] in
  let is_outside kf = Code.is_bodiless kf || Code.is_libc kf in
  List.sort_uniq Kernel_function.compare (List.filter is_outside (Code.all_callees ()) @ named)

let check () =
  let contract kf = missing_clauses kf; allocation kf; members kf in
  List.iter contract (Code.own () @ assumed ());
  List.iter body (Code.own ());
  List.iter logic (Formula.declarations ());
  attributes ()
