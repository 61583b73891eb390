(* What a call may read and write, told apart by variable, member and type. *)

open Cil_types

type place =
  | Variable of varinfo
  | Member of fieldinfo
  | Object of typ  (* Any that a pointer reaches. *)

let type_of = function Variable v -> v.vtype | Member f -> f.ftype | Object typ -> typ
let holds outer inner = Code.Names.mem (Code.key inner) (Code.keys [ outer ])
let has_member typ f = holds typ (TComp (f.fcomp, []))

let rec overlap x y =
  match (x, y) with
  | Variable v, Variable w -> v == w
  | Member f, Member g -> f == g || has_member f.ftype g || has_member g.ftype f
  | Variable v, Member f -> (v.vaddrof || v.vglob) && has_member v.vtype f
  | Variable v, Object typ -> (v.vaddrof || v.vglob) && holds v.vtype typ
  | Member f, Object typ -> has_member typ f || holds f.ftype typ
  | Object s, Object t -> holds s t || holds t s
  | _ -> overlap y x

let is_ghost = function Variable v -> v.vghost | _ -> false

(* A caller cannot see it. *)
let is_local = function Variable v -> not v.vglob | _ -> false

let rec last_member found = function
  | NoOffset -> found
  | Field (f, rest) -> last_member (Some f) rest
  | Index (_, rest) -> last_member found rest

let of_lvalue ((host, offset) as lv) =
  match (host, last_member None offset) with
  | Var v, _ -> Variable v
  | Mem _, Some f -> Member f
  | Mem _, None -> Object (Cil.typeOfLval lv)

let rec of_term t =
  let rec last found = function
    | TNoOffset -> found
    | TField (f, rest) -> last (Some f) rest
    | TIndex (_, rest) | TModel (_, rest) -> last found rest
  in
  match t.term_node with
  | TLval (TVar { lv_origin = Some v; _ }, _) -> [ Variable v ]
  | TLval (TMem _, offset) when last None offset <> None ->
      [ Member (Option.get (last None offset)) ]
  | Tat (x, _) | Tcomprehension (x, _, _) | TLogic_coerce (_, x) -> of_term x
  | Tunion sets -> List.concat_map of_term sets
  | _ -> ( match Lifetimes.element_type t.term_type with Ctype typ -> [ Object typ ] | _ -> [])

(* Every type of object that can be reached from a value of this one. *)
let reachable typ =
  let rec visit found typ =
    let follow found part =
      match Code.pointee part with
      | Some t when not (List.exists (fun u -> Cil_datatype.Typ.equal t u) found) ->
          visit (t :: found) t
      | _ -> found
    in
    List.fold_left follow found (Code.parts typ)
  in
  List.map (fun t -> Object t) (visit [] typ)

let reads_itself kf =
  if Kernel_function.is_definition kf && not (Code.is_ghost kf) then
    List.map of_lvalue (List.concat_map Code.reads (Code.statements kf))
  else
    let variables = if Code.is_bodiless kf then Code.writable_variables () else [] in
    let types = List.map (fun v -> v.vtype) (Kernel_function.get_formals kf @ variables) in
    List.map (fun v -> Variable v) variables @ List.concat_map reachable types

let reads kf =
  let hooks = if Code.is_library kf then Code.hooks () else [] in
  let in_hooks = List.concat_map reads_itself (List.concat_map Code.reached hooks) in
  List.concat_map reads_itself (Code.reached kf)
  @ List.filter (function Variable _ -> true | _ -> false) in_hooks
  |> List.filter (fun place -> not (is_local place || is_ghost place))

(* To free a block is to write all that it may hold. *)
let writes kf =
  let freed =
    if not (Code.changes_heap kf) then []
    else
      List.concat_map (fun v -> reachable v.vtype) (Kernel_function.get_formals kf)
      |> List.filter (fun place -> Lifetimes.is_among Lifetimes.freeable (type_of place))
  in
  List.filter (fun place -> not (is_ghost place)) (List.concat_map of_term (Code.assigned kf))
  @ freed
