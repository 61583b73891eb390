(* Short searches for a proof of \false from what is assumed. Each is a goal that must not prove. A
   search that finds nothing does not show that there is nothing to find. *)

open Cil_types
open Logic_const

let searches : (string, unit) Hashtbl.t = Hashtbl.create 7
let is_search p = List.exists (Hashtbl.mem searches) p.pred_name

let search kind loc message p =
  let goal = Insert.explained ~kind loc message p in
  Hashtbl.replace searches (List.hd goal.pred_name) ();
  goal

let impossible = "its preconditions contradict each other, so no caller can meet them"

let self_contradictory =
  "its postconditions prove, and so does their opposite: what it assumes is contradictory, or it \
   never returns"

(* Denying the postconditions gives the prover their terms, which a bare \false would not. *)
let in_function kf =
  let loc = Code.place kf in
  let promised =
    List.map snd
      (Formula.guarded (fun b -> if b.b_assumes = [] then Formula.on_return b else []) kf)
  in
  let promised = List.filter (fun p -> Insert.explanation p = None) promised in
  if Formula.requires kf <> [] then begin
    (* The first statement may hold facts of ours. *)
    let first = Kernel_function.find_first_stmt kf in
    let start =
      match first.skind with
      | Instr (Skip _) -> Insert.point_after kf first
      | _ -> Insert.point_at_start kf
    in
    Annotations.add_check Insert.emitter ~kf start (search Vacuous loc impossible pfalse)
  end;
  if not (List.exists Code.never_returns (Code.reached kf)) then
    let denied = if promised = [] then pfalse else pnot (pands promised) in
    Insert.ensures ~kind:Check kf (search Vacuous loc self_contradictory denied)

(* A new function that calls the assumed one, and claims that the call never comes back. An
   allocator that can only fail is as vacuous as one that cannot return. *)
let caller kf =
  let loc = Code.place kf and callee = Kernel_function.get_vi kf in
  let f = Cil.emptyFunction ("hf_search_" ^ callee.vname) in
  let formal i v = Cil.makeFormalVar f (Printf.sprintf "x%d" i) v.vtype in
  let arguments = List.map Cil.evar (List.mapi formal (Kernel_function.get_formals kf)) in
  let typ = Kernel_function.get_return_type kf in
  let result = if Cil.isPointerType typ then Some (Cil.makeLocalVar f "result" typ) else None in
  let call =
    Insert.statement (Instr (Call (Option.map Cil.var result, Cil.evar callee, arguments, loc)))
  in
  let return = Insert.statement (Return (None, loc)) in
  f.sbody.bstmts <- [ call; return ];
  f.svar.vdefined <- true;
  Globals.Functions.replace_by_definition (Cil.empty_funspec ()) f loc;
  let file = Ast.get () and probe = Globals.Functions.get f.svar in
  file.globals <- file.globals @ [ GFun (f, loc) ];
  Annotations.register_funspec probe;
  Insert.relink probe;
  let what, claim =
    match result with
    | Some v -> ("any result but null", prel (Req, Formula.of_variable v, term Tnull (Ctype typ)))
    | None -> ("a call", pfalse)
  in
  let message = Printf.sprintf "its assumed contract is contradictory: %s proves \\false" what in
  Annotations.add_check Insert.emitter ~kf:probe return (search Unsound loc message claim);
  probe

(* A failure handler rightly requires \false. *)
let can_be_called kf = not (List.exists (fun p -> p.pred_content = Pfalse) (Formula.requires kf))

let lemma_name = "hf_search_axioms"

(* WP gives a goal only the axioms whose symbols it uses, so this has an instance of each. *)
let among_axioms () =
  let axiom = function
    | Dlemma (name, labels, [], { tp_kind = Admit; tp_statement }, _, loc) when Code.is_users loc ->
        let one =
          match tp_statement.pred_content with
          | Pforall (xs, p) -> pexists (xs, p)
          | _ -> tp_statement
        in
        Some (name, loc, labels, match labels with first :: _ -> pat (one, first) | [] -> one)
    | _ -> None
  in
  match List.filter_map axiom (Formula.declarations ()) with
  | [] -> ()
  | (_, loc, _, _) :: _ as all ->
      let names = String.concat ", " (List.map (fun (name, _, _, _) -> name) all) in
      let labels = List.sort_uniq compare (List.concat_map (fun (_, _, labels, _) -> labels) all) in
      let message = Printf.sprintf "the axioms (%s), with the lemmas, prove \\false" names in
      Insert.lemma loc lemma_name labels
        (search Unsound loc message (pnot (pands (List.map (fun (_, _, _, p) -> p) all))))
