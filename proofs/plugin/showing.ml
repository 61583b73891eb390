(* The words by which a false clause tells the value of one of its terms. *)

open Cil_types

let bool_type () = Layout.number (TInt (IBool, []))

(* It leaves out the \old that Frama-C puts around a parameter, and gives p[i] its brackets back. *)
let printer = object (self)
  inherit Printer.extensible_printer () as super

  method! term out t =
    match t.term_node with
    | Tat (({ term_node = TLval (TVar { lv_origin = Some v; _ }, TNoOffset); _ } as x), label)
      when v.vformal && label = Logic_const.old_label ->
        self#term out x
    | _ -> super#term out t

  method! term_lval out = function
    | TMem { term_node = TBinOp (PlusPI, ({ term_node = TLval _ | Tat _; _ } as p), i); _ }, rest ->
        Format.fprintf out "%a[%a]%a" self#term p self#term i self#term_offset rest
    | lval -> super#term_lval out lval
end

(* [labels] are those that it is applied with. Other ones than [label] speak for themselves. *)
let node ?typ label labels text value =
  let name = Goals.one_line Printer.pp_logic_label label in
  let bare = Str.global_replace (Str.regexp_string ("{" ^ name ^ "}")) "" text in
  let text =
    match label with
    | _ when List.exists (( <> ) label) labels -> text
    | BuiltinLabel Here | FormalLabel "L" -> bare
    | BuiltinLabel Old -> Printf.sprintf "\\old(%s)" bare
    | FormalLabel _ when labels <> [] ->
        Str.replace_first (Str.regexp_string "(") ("{" ^ name ^ "}(") bare
    | _ -> Printf.sprintf "\\at(%s, %s)" bare name
  in
  Node.make ?typ ~text "show" [ value ]

let term label t =
  let typ =
    match Logic_utils.unroll_type t.term_type with
    | Ctype typ -> Some (Layout.number typ)
    | typ -> if Logic_const.is_boolean_type typ then Some (bool_type ()) else None
  in
  let label, labels =
    match t.term_node with
    | TLval (TVar { lv_origin = None; _ }, TNoOffset) -> (Logic_const.here_label, [])
    | TLval (TVar { lv_origin = Some v; _ }, _) when v.vformal && label = Logic_const.old_label ->
        (Logic_const.here_label, [])
    | Tapp (_, labels, _) -> (label, labels)
    | _ -> (label, [])
  in
  node ?typ label labels (Goals.one_line printer#term t)

let predicate label p =
  let labels = match p.pred_content with Papp (_, labels, _) -> labels | _ -> [] in
  node ~typ:(bool_type ()) label labels (Goals.one_line printer#predicate { p with pred_name = [] })
