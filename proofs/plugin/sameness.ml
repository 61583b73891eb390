(* ACSL compares floats as reals, and says nothing of which real a NaN or an infinity is. That suits
   neither kind of comparison in the library's contracts. One that stands for a user's hook means
   what it does in C. Any other says that an element is the very value that was stored. *)

open Cil_types

let is_float t =
  match Logic_utils.unroll_type t.term_type with Ctype typ -> Cil.isFloatingType typ | _ -> false

let as_float t = match t.term_node with TLogic_coerce (_, x) when is_float x -> x | _ -> t

(* The same term, of a type whose equality is identity. *)
let opaque t = Logic_const.term (Tif (Logic_const.tinteger 1, t, t)) (Lvar "value")

type reading = Reals | C | Identity

(* An order that asks for finite elements is that of the reals, in which a sort does sort. *)
let asks_for_finite name =
  let comparable = Filename.chop_suffix name "_before" ^ "_comparable" in
  let is_finite p =
    match p.pred_content with
    | Papp (f, _, _) -> f.l_var_info.lv_name = "\\is_finite"
    | _ -> false
  in
  let asks = Formula.finds Cil.visitCilLogicInfo ~predicate:is_finite in
  List.exists asks (Logic_env.find_all_logic_functions comparable)

let reading_of name =
  if Code.has_suffix [ "_before" ] name && asks_for_finite name then Reals
  else if Code.has_suffix [ "_equal"; "_comparable"; "_before"; "_has_key"; "_less_" ] name then C
  else Identity

let rewrite () =
  let visitor = object (self)
    inherit Visitor.frama_c_inplace
    val mutable reading = Reals

    method private enter loc name =
      reading <- (if Code.in_library loc then reading_of name else Reals)

    method private sides ~is_equation x y =
      let a, b = (as_float x, as_float y) in
      let key t = Code.key (Logic_utils.logicCType t.term_type) in
      match reading with
      | _ when not (is_float a && is_float b && key a = key b) -> (x, y)
      | C -> (a, b)
      | Identity when is_equation -> (opaque a, opaque b)
      | _ -> (x, y)

    method! vglob_aux global =
      (match global with
      | GFun ({ svar = f; _ }, loc) | GFunDecl (_, f, loc) -> self#enter loc f.vname
      | _ -> reading <- Reals);
      Cil.DoChildren

    method! vannotation annotation =
      (match annotation with
      | Dfun_or_pred (info, loc) -> self#enter loc info.l_var_info.lv_name
      | Dlemma (name, _, _, _, _, loc) -> self#enter loc name
      | _ -> ());
      Cil.DoChildren

    method! vterm _ =
      Cil.DoChildrenPost (fun t ->
          match t.term_node with
          | TBinOp (((Eq | Ne | Lt | Le | Gt | Ge) as op), x, y) ->
              let a, b = self#sides ~is_equation:(op = Eq || op = Ne) x y in
              if a == x then t else { t with term_node = TBinOp (op, a, b) }
          | _ -> t)

    method! vpredicate _ =
      Cil.DoChildrenPost (fun p ->
          match p.pred_content with
          | Prel (op, x, y) ->
              let a, b = self#sides ~is_equation:(op = Req || op = Rneq) x y in
              if a == x then p else { p with pred_content = Prel (op, a, b) }
          | _ -> p)
  end in
  Visitor.visitFramacFileSameGlobals visitor (Ast.get ())

let advise kf =
  let orders_floats (call : Code.call) =
    let holds_floats (formal, _) =
      Container.of_pointer formal.vtype
      |> Option.fold ~none:false ~some:(fun c -> Cil.isFloatingType (Container.element c))
    in
    let name = Code.name call.callee in
    Code.is_library call.callee
    && List.exists (fun word -> Code.contains word name) [ "sort"; "heap"; "bound"; "search" ]
    && List.exists holds_floats (Code.passed call)
  in
  if List.exists orders_floats (Code.calls kf) then
    Finding.advise kf
      "a NaN has no place in an order: define HF_COMPARABLE_SPEC(x) as \\is_finite(x)"
