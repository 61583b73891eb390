(* The library's functions that call a user's hook are proved in the user's file, with that hook. *)

open Cil_types

let is_key_clone kf = Code.has_suffix [ "_key_clone_" ] (Code.name kf)

let owns_elements kf =
  Code.has_suffix [ "_drop_"; "_drop_held_"; "_clone_"; "_clone_held_" ] (Code.name kf)

(* The logs of drops and clones are made of these very calls, so no hook could prove them. What is
   left is the frame, and that the clone of a key equals the key. A hook need not say that it does
   not exit, unless it can reach a function that does. *)
let choose_clauses kf =
  let is_kept (kind, clause) =
    if kind = Exits then List.exists Code.never_returns (Code.reached kf)
    else
      (not (owns_elements kf))
      || (is_key_clone kf && (Formula.statement clause).pred_name = [ "done" ])
  in
  let visitor = object
    inherit Visitor.frama_c_inplace
    method! vbehavior b =
      Cil.ChangeTo { b with b_post_cond = List.filter is_kept b.b_post_cond }
  end in
  ignore (Visitor.visitFramacKf visitor kf)

(* A finding is told at the user's definition of the hook. *)
let where name =
  let hook = Json.field name (Request.field "hooks") in
  let text key = Json.string (Json.field key hook) in
  let start =
    { Cil_datatype.Position.unknown with
      pos_path = Filepath.Normalized.of_string (text "file");
      pos_lnum = Json.int (Json.field "line" hook) }
  in
  (text "macro", (start, start))

let describe kf _ text =
  let macro, loc = where (Code.name kf) in
  let starts prefix = String.starts_with ~prefix text in
  let text =
    if starts "ensures done" then "the clone of a key may not equal the key"
    else if starts "ensures" then Printf.sprintf "it may disagree with %s_SPEC" macro
    else if starts "assigns" && owns_elements kf then
      "it may write, allocate or free more than its own element"
    else if starts "assigns" then "it may write to memory"
    else if starts "precondition" && owns_elements kf then
      text ^ ": such a hook may require only that its elements are \\valid"
    else if starts "precondition" || starts "mem_access" then
      text ^ ": say what it needs of an operand in HF_COMPARABLE_SPEC"
    else text
  in
  (loc, text)

let laws =
  [ ("_key_hook_reflexive", ("_key_equal_", "a key may not equal itself"));
    ("_key_hook_symmetric", ("_key_equal_", "x may equal y, though y does not equal x"));
    ("_key_hook_transitive", ("_key_equal_", "x may equal y, and y z, though x does not equal z"));
    ("_key_hook_hash", ("_hash", "equal keys may have different hashes")) ]

(* For a lemma of user/identity.acsl: the function that calls its hook, and what its failure
   means. *)
let law name =
  let matches (suffix, (caller, text)) =
    if String.ends_with ~suffix name then Some (Filename.chop_suffix name suffix ^ caller, text)
    else None
  in
  List.find_map matches laws
