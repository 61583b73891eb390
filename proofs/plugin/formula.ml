(* Builds and searches ACSL. *)

open Cil_types
open Logic_const

let find_word name = List.nth_opt (Logic_env.find_all_logic_functions name) 0
let word name = Option.get (find_word name)
let ghost name = Cil.cvar_to_lvar (Globals.Vars.find_from_astinfo name VGlobal)
let term e = Logic_utils.expr_to_term ~coerce:false e
let of_variable v = tvar (Cil.cvar_to_lvar v)
let address lv = term (Cil.mkAddrOf ~loc:Cil_datatype.Location.unknown lv)
let at label t = Logic_const.term (Tat (t, label)) t.term_type
let integer t = if t.term_type = Linteger then t else Logic_utils.numeric_coerce Linteger t
let any name typ = Cil_const.make_logic_var_quant name typ
let block_at label t = Logic_const.term (Tbase_addr (label, t)) (Ctype Cil.charPtrType)
let block_of = block_at here_label

(* Applies a predicate, in the present state if it needs one. *)
let apply info arguments = papp (info, List.map (fun _ -> here_label) info.l_labels, arguments)
let state name label = integer (at label (tvar (ghost name)))
let live label p = papp (word "hf_live", [], [ state "hf_heap" label; block_at label p ])

(* ---- Copying ---- *)

(* A visitor whose result shares no binder with its input. *)
class copier = Cil.genericCilVisitor (Visitor_behavior.copy (Project.current ()))

let replace by p =
  let visitor = object
    inherit copier
    method! vterm t = match by t with Some other -> Cil.ChangeTo other | None -> Cil.DoChildren
  end in
  Cil.visitCilPredicate visitor p

let relabel ~from ~into p =
  let visitor = object
    inherit copier
    method! vlogic_label label = Cil.ChangeTo (if label = from then into else label)
  end in
  Cil.visitCilPredicate visitor p

(* \at leaves alone a label that is spelled out, as that of each predicate is. *)
let in_state label p = pat (relabel ~from:here_label ~into:label p, label)

let variable t =
  match t.term_node with TLval (TVar v, TNoOffset) -> Some v | _ -> None

(* Replaces each variable by its term, wherever it stands. *)
let binding pairs = object
  inherit copier
  method! vterm t =
    match t.term_node with
    | TLval (TVar v, offset) -> (
        let put other t =
          match (offset, t.term_node) with
          | TNoOffset, _ -> other
          | _, TLval (_, offset) -> (
              match other.term_node with
              | TLval lv -> { t with term_node = TLval (addTermOffsetLval offset lv) }
              | _ -> raise Exit)
          | _ -> t
        in
        match List.find_opt (fun (w, _) -> Cil_datatype.Logic_var.equal v w) pairs with
        | Some (_, other) -> Cil.DoChildrenPost (put other)
        | None -> Cil.DoChildren)
    | _ -> Cil.DoChildren
end

(* Raises Exit if a member is taken of a term that is no lvalue. *)
let bind pairs p = Cil.visitCilPredicate (binding pairs) p
let bind_in_term pairs t = Cil.visitCilTerm (binding pairs) t

(* ---- Searching ---- *)

class searcher ?(term = ignore) ?(predicate = ignore) () = object
  inherit Visitor.frama_c_inplace
  method! vterm t = term t; Cil.DoChildren
  method! vpredicate p = predicate p; Cil.DoChildren
end

let finds visit ?(term = fun _ -> false) ?(predicate = fun _ -> false) subject =
  let stop test x = if test x then raise Exit in
  match
    visit
      (new searcher ~term:(stop term) ~predicate:(stop predicate) () :> Cil.cilVisitor)
      subject
  with
  | _ -> false
  | exception Exit -> true

let in_predicate ?term ?predicate p = finds Cil.visitCilPredicate ?term ?predicate p
let in_term ?term ?predicate t = finds Cil.visitCilTerm ?term ?predicate t

(* Whether one of these functions or predicates is applied anywhere in the subject. *)
let applies visit words subject =
  let term t = match t.term_node with Tapp (f, _, _) -> List.memq f words | _ -> false in
  let predicate p = match p.pred_content with Papp (f, _, _) -> List.memq f words | _ -> false in
  finds visit ~term ~predicate subject

let mentions v t =
  match t.term_node with
  | TLval (TVar w, _) | TAddrOf (TVar w, _) | TStartOf (TVar w, _) ->
      Cil_datatype.Logic_var.equal v w
  | _ -> false

let statement (clause : identified_predicate) = clause.ip_content.tp_statement

let requires kf =
  List.concat_map (fun b -> List.map statement b.b_requires) (Code.spec kf).spec_behavior

(* Each clause under the assumptions of its behavior. *)
let guarded select kf =
  let of_behavior b =
    let assumed = pands (List.map statement b.b_assumes) in
    List.map (fun clause -> (assumed, statement clause)) (select b)
  in
  List.concat_map of_behavior (Code.spec kf).spec_behavior

let on_return b =
  List.filter_map (fun (kind, p) -> if kind = Normal then Some p else None) b.b_post_cond

(* The global annotations, with those of each axiomatic. *)
let declarations () =
  let rec flat = function
    | Daxiomatic (_, inside, _, _) -> List.concat_map flat inside
    | other -> [ other ]
  in
  List.concat_map (function GAnnot (a, _) -> flat a | _ -> []) (Code.globals ())
