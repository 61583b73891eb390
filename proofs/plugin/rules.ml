(* Reads an axiom, or a case of an inductive predicate, as a rule for calculating a word. *)

open Cil_types

type t = {
  variables : logic_var list;
  conditions : predicate list;
  labels : logic_label list;  (* Those that the word is applied with. *)
  patterns : term list;  (* Its arguments. *)
  result : [ `Term of term | `Predicate of predicate ];
}

let rec strip t = match t.term_node with TLogic_coerce (_, x) -> strip x | _ -> t

(* Every rule for [word] that the predicate states. [backwards] reads equations from the right. *)
let rec of_predicate ?(backwards = false) word variables conditions p =
  let of_predicate = of_predicate ~backwards in
  let is_word info = Cil_datatype.Logic_info.equal info word in
  let rule labels patterns result = [ { variables; conditions; labels; patterns; result } ] in
  match p.pred_content with
  | Pforall (more, body) -> of_predicate word (variables @ more) conditions body
  | Pimplies (condition, body) -> of_predicate word variables (conditions @ [ condition ]) body
  | Pand (a, b) -> List.concat_map (of_predicate word variables conditions) [ a; b ]
  | Papp (info, labels, patterns) when is_word info ->
      rule labels patterns (`Predicate Logic_const.ptrue)
  | Pnot { pred_content = Papp (info, labels, patterns); _ } when is_word info ->
      rule labels patterns (`Predicate Logic_const.pfalse)
  | Piff ({ pred_content = Papp (info, labels, patterns); _ }, meaning) when is_word info ->
      rule labels patterns (`Predicate meaning)
  | Prel (Req, left, value) -> (
      let left, value = if backwards then (value, left) else (left, value) in
      match (strip left).term_node with
      | Tapp (info, labels, patterns) when is_word info -> rule labels patterns (`Term value)
      | TLval (TVar v, TNoOffset) when v.lv_id = word.l_var_info.lv_id -> rule [] [] (`Term value)
      | _ -> [])
  | _ -> []

(* A pattern that gives a variable its value: the argument, less so much. *)
let binder unbound pattern =
  let variable t =
    Option.bind (Formula.variable (strip t)) (fun v -> List.find_opt (( == ) v) unbound)
  in
  let shifted t amount = Option.bind (variable t) (fun v -> Option.map (fun n -> (v, n)) amount) in
  match (strip pattern).term_node with
  | TBinOp (PlusA, x, n) -> shifted x (Logic_utils.constFoldTermToInt n)
  | TBinOp (MinusA, x, n) -> shifted x (Option.map Integer.neg (Logic_utils.constFoldTermToInt n))
  | _ -> shifted pattern (Some Integer.zero)

let of_axioms word =
  let of_declaration backwards = function
    | Dlemma (_, _, _, { tp_kind = Admit; tp_statement }, _, loc) when Code.is_users loc ->
        of_predicate ~backwards word [] [] tp_statement
    | _ -> []
  in
  let each_way backwards = List.concat_map (of_declaration backwards) (Formula.declarations ()) in
  let is_equation rule = match rule.result with `Term _ -> true | `Predicate _ -> false in
  each_way false @ List.filter is_equation (each_way true)
