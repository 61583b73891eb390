(* WP takes a recursive definition as an axiom, and one that never bottoms out may be contradictory.
   So some integer must fall at each recursive use, and have a floor. *)

open Cil_types
open Logic_const

let uses info =
  let found = ref [] in
  let term t = match t.term_node with Tapp (f, _, _) -> found := f :: !found | _ -> () in
  let predicate p = match p.pred_content with Papp (f, _, _) -> found := f :: !found | _ -> () in
  ignore (Cil.visitCilLogicInfo (new Formula.searcher ~term ~predicate () :> Cil.cilVisitor) info);
  !found

let reached info =
  let rec visit seen f =
    if List.memq f seen then seen else List.fold_left visit (f :: seen) (uses f)
  in
  List.fold_left visit [] (uses info)

(* The definitions that use each other, this one among them. Empty if it is not recursive. *)
let cycle info = List.filter (fun f -> List.memq info (reached f)) (reached info)
let is_integer v = Logic_typing.is_integral_type v.lv_type
let binary op x y = term (TBinOp (op, Formula.integer x, Formula.integer y)) Linteger

let has_use group =
  (Formula.applies Cil.visitCilTerm group, Formula.applies Cil.visitCilPredicate group)

(* That [falls] holds at each recursive use, under the conditions that lead to it. A condition that
   is itself recursive is left out: the claim must not rest on the definition. *)
let at_each_use group falls body =
  let in_term, in_predicate = has_use group in
  let rec children visit =
    let claims = ref [] and depth = ref 0 in
    let child claim =
      incr depth;
      if !depth = 1 then Cil.DoChildren
      else (claims := claim () :: !claims; Cil.SkipChildren)
    in
    visit (object
      inherit Cil.nopCilVisitor
      method! vterm t = child (fun () -> of_term t)
      method! vpredicate p = child (fun () -> of_predicate p)
    end);
    pands !claims
  and use f arguments =
    pands
      ((if List.memq f group then falls f arguments else ptrue) :: List.map of_term arguments)
  and under_let info claim =
    match info.l_body with
    | LBterm t when not (in_term t) -> plet info claim
    | LBpred p when not (in_predicate p) -> plet info claim
    | LBterm t when info.l_profile = [] -> pand (of_term t, pforall ([ info.l_var_info ], claim))
    | _ -> pfalse
  and branch c yes no = if in_term c then pands [ of_term c; yes; no ] else pif (c, yes, no)
  and given c claim = if in_predicate c then claim else pimplies (c, claim)
  and of_term t =
    if not (in_term t) then ptrue
    else
      match t.term_node with
      | Tapp (f, _, arguments) -> use f arguments
      | Tif (c, x, y) -> branch c (of_term x) (of_term y)
      | TBinOp (LAnd, c, x) -> branch c (of_term x) ptrue |> with_operand c x
      | TBinOp (LOr, c, x) -> branch c ptrue (of_term x) |> with_operand c x
      | Tat (x, label) -> pat (of_term x, label)
      | Tlet (info, x) -> under_let info (of_term x)
      | Tlambda (variables, x) -> pforall (variables, of_term x)
      | Tcomprehension _ -> pfalse
      | _ -> children (fun visitor -> ignore (Cil.visitCilTerm visitor t))
  and with_operand c x claim = if in_term c then pand (of_term c, of_term x) else claim
  and of_predicate p =
    if not (in_predicate p) then ptrue
    else
      match p.pred_content with
      | Papp (f, _, arguments) -> use f arguments
      | Pif (c, x, y) -> branch c (of_predicate x) (of_predicate y)
      | Pand (x, y) | Pimplies (x, y) -> pand (of_predicate x, given x (of_predicate y))
      | Por (x, y) -> pand (of_predicate x, given (pnot x) (of_predicate y))
      | Pat (x, label) -> pat (of_predicate x, label)
      | Plet (info, x) -> under_let info (of_predicate x)
      | Pforall (variables, x) | Pexists (variables, x) -> pforall (variables, of_predicate x)
      | _ -> children (fun visitor -> ignore (Cil.visitCilPredicate visitor p))
  in
  match body with LBterm t -> of_term t | LBpred p -> of_predicate p | _ -> pfalse

(* Candidates, each as a function of the definition: a parameter, its size, or the sum of them all;
   and for one that uses only itself, the gap between the sides of each comparison that it makes. *)
let measures group =
  let integers f = List.map tvar (List.filter is_integer f.l_profile) in
  let count = List.fold_left (fun least f -> min least (List.length (integers f))) max_int group in
  let nth k f = Formula.integer (List.nth (integers f) k) in
  let size k f =
    let x = nth k f in
    term
      (Tif (term (TBinOp (Lt, x, tinteger 0)) boolean_type, binary MinusA (tinteger 0) x, x))
      Linteger
  in
  let sum f = List.fold_left (binary PlusA) (tinteger 0) (integers f) in
  let gaps info =
    let found = ref [] in
    let is_foreign t =
      match t.term_node with
      | TLval (TVar v, _) -> v.lv_origin = None && not (List.memq v info.l_profile)
      | Tapp (f, _, _) -> f == info || f.l_var_info.lv_kind = LVLocal
      | _ -> false
    in
    let is_usable t =
      Logic_typing.is_integral_type t.term_type && not (Formula.in_term ~term:is_foreign t)
    in
    let note x y =
      if is_usable x && is_usable y then
        found := binary MinusA x y :: binary MinusA y x :: !found
    in
    let visitor = object
      inherit Cil.nopCilVisitor
      method! vterm t =
        match t.term_node with
        | Tat _ -> Cil.SkipChildren
        | TBinOp ((Lt | Le | Gt | Ge | Eq | Ne), x, y) -> note x y; Cil.DoChildren
        | _ -> Cil.DoChildren
      method! vpredicate p =
        match p.pred_content with
        | Pat _ -> Cil.SkipChildren
        | Prel (_, x, y) -> note x y; Cil.DoChildren
        | _ -> Cil.DoChildren
    end in
    ignore (Cil.visitCilLogicInfo visitor info);
    List.map (fun gap _ -> gap) !found
  in
  List.init count nth @ List.init count size @ [ sum ]
  @ match group with [ info ] when List.length info.l_labels <= 1 -> gaps info | _ -> []

let floor = tint (Integer.neg (Integer.two_power_of_int 64))

let is_well_founded group =
  let in_term, _ = has_use group in
  let by measure f =
    let falls callee arguments =
      match Formula.bind_in_term (List.combine callee.l_profile arguments) (measure callee) with
      | next when not (in_term next) ->
          pand (prel (Rlt, next, measure f), prel (Rle, floor, measure f))
      | _ | (exception Exit) -> pfalse
    in
    let claim = pforall (f.l_profile, at_each_use group falls f.l_body) in
    match f.l_labels with first :: _ -> pat (claim, first) | [] -> claim
  in
  pors (List.map (fun measure -> pands (List.map (by measure) group)) (measures group))

(* An inductive predicate needs no measure, if no case rests on its being false. *)
let is_positive info cases =
  let in_term, in_predicate = has_use [ info ] in
  let rec holds p =
    (not (in_predicate p))
    || match p.pred_content with
       | Papp (_, _, arguments) -> not (List.exists in_term arguments)
       | Pand (x, y) | Por (x, y) -> holds x && holds y
       | Pimplies (x, y) -> (not (in_predicate x)) && holds y
       | Pforall (_, x) | Pexists (_, x) | Pat (x, _) | Plet (_, x) -> holds x
       | _ -> false
  in
  let rec is_rule p =
    match p.pred_content with
    | Pforall (_, x) | Plet (_, x) -> is_rule x
    | Pimplies (x, y) -> holds x && is_rule y
    | Papp (f, _, _) -> f == info && holds p
    | _ -> false
  in
  List.for_all (fun (_, _, _, p) -> is_rule p) cases

let lemma_prefix = "hf_well_founded_"

let check () =
  let done_with = ref [] in
  let each = function
    | Dfun_or_pred (info, loc) when Code.is_users loc -> (
        let name = info.l_var_info.lv_name in
        match (info.l_body, cycle info) with
        | LBinductive cases, group ->
            if List.length group > 1 || not (is_positive info cases) then
              Finding.add Unsound loc
                "each case of %s must conclude it, and none may rest on its being false" name
        | _, (_ :: _ as group) when not (List.memq info !done_with) ->
            done_with := group @ !done_with;
            let labels = List.sort_uniq compare (List.concat_map (fun f -> f.l_labels) group) in
            let message =
              Printf.sprintf
                "the recursion of %s may never end, so its definition may be contradictory: some \
                 integer must fall at each use, and have a floor, as n does in \
                 `n <= 0 ? 0 : f(n - 1)`"
                name
            in
            Insert.lemma loc
              (Printf.sprintf "%s%s_%d" lemma_prefix name (List.length !done_with))
              labels
              (Insert.explained ~kind:Unsound loc message (is_well_founded group))
        | _ -> ())
    | _ -> ()
  in
  List.iter each (Formula.declarations ())
