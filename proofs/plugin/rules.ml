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

(* Every rule for [word] that the predicate states. *)
let rec of_predicate word variables conditions p =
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
      match (strip left).term_node with
      | Tapp (info, labels, patterns) when is_word info -> rule labels patterns (`Term value)
      | TLval (TVar v, TNoOffset) when v.lv_id = word.l_var_info.lv_id -> rule [] [] (`Term value)
      | _ -> [])
  | _ -> []

(* A pattern that gives a variable its value: the argument, less so much. *)
let binder unbound pattern =
  let variable t = Option.bind (Formula.variable (strip t)) (fun v -> List.find_opt (( == ) v) unbound) in
  let shifted t amount = Option.bind (variable t) (fun v -> Option.map (fun n -> (v, n)) amount) in
  match (strip pattern).term_node with
  | TBinOp (PlusA, x, n) -> shifted x (Logic_utils.constFoldTermToInt n)
  | TBinOp (MinusA, x, n) -> shifted x (Option.map Integer.neg (Logic_utils.constFoldTermToInt n))
  | _ -> shifted pattern (Some Integer.zero)

let of_axioms word =
  let of_declaration = function
    | Dlemma (_, _, _, { tp_kind = Admit; tp_statement }, _, loc) when Code.is_users loc ->
        of_predicate word [] [] tp_statement
    | _ -> []
  in
  List.concat_map of_declaration (Formula.declarations ())
