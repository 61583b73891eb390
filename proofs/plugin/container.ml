(* Recognises the library's containers by the words that each instance defines. *)

open Cil_types

type t = { prefix : string; typ : typ }

let word container suffix = Formula.find_word (container.prefix ^ "_" ^ suffix)

let of_type typ =
  match Cil.unrollType typ with
  | TComp ({ cname; cfields = Some (first :: _); _ }, _) when Code.in_library first.floc ->
      let container = { prefix = cname; typ } in
      Option.map (fun _ -> container) (word container "owns")
  | _ -> None

let of_pointer typ = Option.bind (Code.pointee typ) of_type
let field container name = List.find_opt (fun f -> f.fname = name) (Code.fields container.typ)

let all () =
  let defined = function GCompTag (comp, _) -> of_type (TComp (comp, [])) | _ -> None in
  List.filter_map defined (Code.globals ())

(* A sparse array or a table. *)
let has_slots container = field container "cells" <> None || field container "slots" <> None
let is_fixed container =
  List.for_all (fun f -> not (Cil.isPointerType f.ftype)) (Code.fields container.typ)

let element container =
  Option.value (Code.typedef (container.prefix ^ "_element")) ~default:Cil.ulongType

(* The way to each allocator that a value of this type holds. *)
let rec allocators typ =
  let in_field f =
    if f.fname = "allocator" && of_type typ <> None then [ Field (f, NoOffset) ]
    else List.map (fun rest -> Field (f, rest)) (allocators f.ftype)
  in
  List.concat_map in_field (Code.fields typ)

(* The containers that a function may change through its parameters. *)
let changed_by kf =
  let of_formal v =
    match (of_pointer v.vtype, Code.pointee v.vtype) with
    | Some container, Some typ when not (Code.is_constant typ) -> Some (v, container)
    | _ -> None
  in
  if Code.assigned kf = [] then [] else List.filter_map of_formal (Kernel_function.get_formals kf)
