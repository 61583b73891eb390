(* WP reads == on two floats as C does, so a NaN differs from itself. A contract that says that an
   element was stored, or kept, would then be contradictory of a NaN. Those compare values instead. *)

open Cil_types

let is_float t =
  match Logic_utils.unroll_type t.term_type with Ctype typ -> Cil.isFloatingType typ | _ -> false

(* The same term, of a type whose equality is identity. *)
let opaque t = Logic_const.term (Tif (Logic_const.tinteger 1, t, t)) (Lvar "value")

let timeless t =
  let visitor = object
    inherit Formula.copier
    method! vterm _ = Cil.DoChildrenPost (fun t -> match t.term_node with Tat (x, _) -> x | _ -> t)
    method! vlogic_label _ = Cil.ChangeTo Logic_const.here_label
  end in
  Cil.visitCilTerm visitor t

(* As in x == \old(x), but not x == x, which says that x is no NaN. *)
let is_one_place_twice x y =
  Cil_datatype.Term.(equal (timeless x) (timeless y) && not (equal x y))

(* These stand for a user's hook, which is C. *)
let is_hook_twin info =
  Code.has_suffix [ "_equal"; "_comparable"; "_before"; "_has_key" ] info.l_var_info.lv_name

let rewrite () =
  let visitor = object (self)
    inherit Visitor.frama_c_inplace
    val mutable in_library = false
    method private compares x y = is_float x && is_float y && (in_library || is_one_place_twice x y)
    method! vglob_aux global =
      let is_hook = match global with GFun (f, _) -> Code.is_hook (Globals.Functions.get f.svar) | _ -> false in
      let is_order = match global with GFun (f, _) -> Code.has_suffix [ "_less_" ] f.svar.vname | _ -> false in
      in_library <- Code.in_library (Cil_datatype.Global.loc global) && not (is_hook && is_order);
      Cil.DoChildren
    method! vannotation = function
      | Dfun_or_pred (info, _) when in_library && is_hook_twin info -> Cil.SkipChildren
      | _ -> Cil.DoChildren
    method! vterm _ =
      Cil.DoChildrenPost (fun t ->
          match t.term_node with
          | TBinOp (((Eq | Ne) as op), x, y) when self#compares x y ->
              { t with term_node = TBinOp (op, opaque x, opaque y) }
          | _ -> t)
    method! vpredicate _ =
      Cil.DoChildrenPost (fun p ->
          match p.pred_content with
          | Prel (((Req | Rneq) as op), x, y) when self#compares x y ->
              { p with pred_content = Prel (op, opaque x, opaque y) }
          | _ -> p)
  end in
  Visitor.visitFramacFileSameGlobals visitor (Ast.get ())
