(* Mends two faults of WP's that make true goals unprovable. *)

open Wp.Lang

let is_call name e = match F.repr e with Fun (f, _) -> name_of_lfun f = name | _ -> false

let rec depends_on_block_alone pointer e =
  let parts = ref [] in
  F.lc_iter (fun part -> parts := part :: !parts) e;
  (is_call "base" e && List.equal F.equal !parts [ pointer ])
  || ((not (F.equal e pointer)) && List.for_all (depends_on_block_alone pointer) !parts)

(* For a set such as HF_ARRAY_CHANGES, WP asks whether some one member holds all that is written,
   and no prover finds it. Where only a member's block matters, the block of what is written
   decides. *)
let by_block member body =
  let parts = match F.repr body with And parts -> parts | _ -> [ body ] in
  match List.partition (is_call "included") parts with
  | [ inclusion ], conditions
    when List.for_all (depends_on_block_alone (F.e_var member)) conditions -> (
      match F.repr inclusion with
      | Fun (_, [ place; _; within; _ ])
        when F.equal within (F.e_var member) && not (F.occurs member place) ->
          Some (F.QED.e_subst_var member place (F.e_and conditions))
      | _ -> None)
  | _ -> None

let rec strengthened goal =
  match F.repr goal with
  | And parts -> F.e_and (List.map strengthened parts)
  | Or parts -> F.e_or (List.map strengthened parts)
  | Imply (known, rest) -> F.e_imply known (strengthened rest)
  | Bind (Forall, _, _) ->
      let context, body = F.e_open ~pool:(get_pool ()) ~exists:false ~lambda:false goal in
      F.e_close context (strengthened body)
  | Bind (Exists, _, _) -> (
      match F.e_open ~pool:(get_pool ()) ~forall:false ~lambda:false goal with
      | [ (_, member) ], body -> Option.value (by_block member body) ~default:goal
      | _ -> goal)
  | _ -> goal

let is_about_initialization p =
  F.Vars.exists (fun v -> String.starts_with ~prefix:"Init" (F.Var.basename v)) (F.varsp p)

(* What has a value matters only to a goal that asks, and there is much of it. *)
let rec without_initialization p =
  match F.p_expr p with
  | And parts -> F.p_all without_initialization parts
  | _ -> if is_about_initialization p then F.p_true else p

let mend (known, goal) =
  let lighter = Wp.Conditions.map_sequence without_initialization in
  ((if is_about_initialization goal then known else lighter known),
    F.p_bool (strengthened (F.e_prop goal)))

(* WP drops what it knows of an initial value unless it sees a use, and misses that of a null
   pointer. The filter is worth having elsewhere: it also drops the file's constant tables. *)
let keep_initial_values kf =
  let has_a_pointer (v : Cil_types.varinfo) =
    v.vdefined && v.vaddrof && List.exists Cil.isPointerType (Code.parts v.vtype)
  in
  if List.exists has_a_pointer (Kernel_function.get_locals kf) then Wp.Wp_parameters.Filter.off ()

(* Nor does it always see that a goal is about \initialized. [mend] does, though more slowly. *)
let keep_initialization kf =
  let is_about p = match p.Cil_types.pred_content with Pinitialized _ -> true | _ -> false in
  let asks (_, annotation) =
    Formula.finds Cil.visitCilCodeAnnotation ~predicate:is_about annotation
  in
  let promises = Formula.finds Cil.visitCilFunspec ~predicate:is_about (Code.spec kf) in
  if promises || List.exists asks (Annotations.code_annot_of_kf kf) then
    Wp.Wp_parameters.FilterInit.off ()
