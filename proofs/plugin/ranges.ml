(* A set such as &p[0 .. n].x, as its member for some index within bounds. *)

open Cil_types

(* Gives a variable for each range, what bounds them, and the member. *)
let named set =
  let variables = ref [] and bounds = ref [] in
  let name t = function
    | Some low, Some high ->
        let v = Formula.any "i" Linteger in
        let i = Logic_const.tvar v in
        variables := v :: !variables;
        bounds := Logic_const.prel (Rle, low, i) :: Logic_const.prel (Rle, i, high) :: !bounds;
        { t with term_node = i.term_node; term_type = Linteger }
    | _ -> raise Exit
  in
  let single t =
    if not (Logic_const.is_set_type t.term_type) then t
    else { t with term_type = Logic_const.type_of_element t.term_type }
  in
  let rec in_term t =
    let changed node = single { t with term_node = node } in
    match t.term_node with
    | _ when not (Logic_const.is_set_type t.term_type) -> t
    | Trange (low, high) -> name t (low, high)
    | TBinOp (op, x, y) -> changed (TBinOp (op, in_term x, in_term y))
    | TLval lval -> changed (TLval (in_lval lval))
    | TAddrOf lval -> changed (TAddrOf (in_lval lval))
    | TStartOf lval -> changed (TStartOf (in_lval lval))
    | TCastE (typ, x) -> changed (TCastE (typ, in_term x))
    | Tat (x, label) -> changed (Tat (in_term x, label))
    | _ -> raise Exit
  and in_lval (host, offset) =
    ((match host with TMem p -> TMem (in_term p) | other -> other), in_offset offset)
  and in_offset = function
    | TField (field, rest) -> TField (field, in_offset rest)
    | TIndex (i, rest) -> TIndex (in_term i, in_offset rest)
    | other -> other
  in
  match in_term set with
  | member when !variables <> [] -> Some (!variables, Logic_const.pands !bounds, member)
  | _ | (exception Exit) -> None

(* For a member such as p->a[..], the address of the array. *)
let whole_array lval =
  let rec without_last = function
    | TIndex ({ term_node = Trange (_, None); _ }, TNoOffset) -> Some TNoOffset
    | TField (field, rest) -> Option.map (fun rest -> TField (field, rest)) (without_last rest)
    | _ -> None
  in
  let address offset =
    let array = (fst lval, offset) in
    match Cil.typeOfTermLval array with
    | Ctype typ -> Some (Logic_const.term (TAddrOf array) (Ctype (TPtr (typ, []))))
    | _ -> None
  in
  Option.bind (without_last (snd lval)) address

(* The members of a set that lists them, such as \old({ a, b }). *)
let rec listed set =
  match set.term_node with
  | _ when not (Logic_const.is_set_type set.term_type) -> Some [ set ]
  | Tempty_set -> Some []
  | TLogic_coerce (_, inner) -> listed inner
  | Tat (inner, label) -> Option.map (List.map (fun t -> Logic_const.tat (t, label))) (listed inner)
  | Tunion parts ->
      let known = List.filter_map listed parts in
      if List.compare_lengths known parts = 0 then Some (List.concat known) else None
  | _ -> None
