(* C types as the evaluator of contracts needs them: sizes, members, and which are containers.
   Each becomes an hf_type of fuzz/contracts/plan.h, and is known by its number. *)

open Cil_types

let table : (int, Json.t) Hashtbl.t = Hashtbl.create 17
let numbers : (string, int) Hashtbl.t = Hashtbl.create 17
let size typ = try Cil.bytesSizeOf typ with Cil.SizeOfError _ -> 0

let length typ =
  match Cil.unrollType typ with
  | TArray (_, count, _) -> ( try Cil.lenOfArray count with Cil.LenOfArray _ -> 0)
  | _ -> 0

(* Frama-C's C library lays out its structs in its own way. *)
let rec is_opaque typ =
  match Cil.unrollType typ with
  | TComp ({ cfields = None; _ }, _) | TBuiltin_va_list _ | TVoid _ | TFun _ -> true
  | TComp _ -> List.exists (fun f -> Code.in_libc f.floc || is_opaque f.ftype) (Code.fields typ)
  | TArray (element, _, _) -> is_opaque element
  | TFloat (FLongDouble, _) -> true
  | _ -> false

let struct_name comp =
  let alias = function
    | GType ({ ttype = TComp (other, []); torig_name; _ }, _) when other == comp -> Some torig_name
    | _ -> None
  in
  match List.find_map alias (Code.globals ()) with
  | Some name -> name
  | None when comp.corig_name = "" -> ""
  | None -> (if comp.cstruct then "struct " else "union ") ^ comp.corig_name

(* As C spells it, without qualifiers. *)
let rec name typ =
  match Cil.unrollType typ with
  | TInt (kind, _) | TEnum ({ ekind = kind; _ }, _) -> Format.asprintf "%a" Printer.pp_ikind kind
  | TFloat (kind, _) -> Format.asprintf "%a" Printer.pp_fkind kind
  | TPtr (target, _) -> name target ^ " *"
  | TArray (element, _, _) -> Printf.sprintf "__typeof__(%s[%d])" (name element) (length typ)
  | TComp (comp, _) -> struct_name comp
  | _ -> "void"

let rec identity typ =
  match Cil.unrollType typ with
  | TComp (comp, _) -> string_of_int comp.ckey
  | TPtr (target, _) -> identity target ^ "*"
  | TArray (element, _, _) -> Printf.sprintf "%s[%d]" (identity element) (length typ)
  | TFun (result, formals, _, _) ->
      let each = List.map (fun (_, t, _) -> identity t) (Cil.argsToList formals) in
      Printf.sprintf "%s(%s)" (identity result) (String.concat "," each)
  | _ -> name typ

let offset field = fst (Cil.fieldBitsOffset field) / 8

let enter key describe =
  match Hashtbl.find_opt numbers key with
  | Some number -> number
  | None ->
      let number = Hashtbl.length numbers in
      Hashtbl.add numbers key number;
      Hashtbl.add table number (`Assoc (describe ()));
      number

let kind_of_container container =
  let element = Container.element container in
  let has name = Container.field container name <> None in
  if container.prefix = "hf_bit_array" then "bits"
  else if has "cells" then "sparse"
  else if not (has "slots") then "array"
  else if Code.typedef (container.prefix ^ "_pair") = None then "set"
  else if List.exists (fun f -> f.fname = "later_") (Code.fields element) then "multimap"
  else "map"

(* Where one of these members lies in a container, or in the sparse array that it starts with. *)
let rec offset_among names typ =
  let fields = Code.fields typ in
  match List.find_opt (fun f -> List.mem f.fname names) fields with
  | Some field -> offset field
  | None -> (
      match fields with
      | first :: _ when first.fname = "slots" -> offset_among names first.ftype
      | _ -> -1)

(* The containers that have been met, with their types' numbers. *)
let containers : (int * Container.t) list ref = ref []

let basics kind typ =
  [ ("kind", `String kind); ("name", `String (name typ)); ("size", `Int (size typ)) ]

let scalar_kind typ =
  match Cil.unrollType typ with
  | TInt (IBool, _) -> "bool"
  | TFloat _ -> "float"
  | _ -> if Cil.isSignedInteger typ then "signed" else "unsigned"

let rec number typ =
  let target t = [ ("target", `Int (number t)) ] in
  enter (identity typ) @@ fun () ->
  match (Cil.unrollType typ, Container.of_type typ) with
  | TFun _, _ -> basics "function" typ
  | TVoid _, _ -> basics "void" typ
  | _ when is_opaque typ -> basics "opaque" typ
  | _, Some container ->
      let kind = kind_of_container container and at names = `Int (offset_among names typ) in
      containers := (number typ, container) :: !containers;
      basics "container" typ
      @ target (if kind = "bits" then TInt (IBool, []) else Container.element container)
      @ [ ("container", `String kind); ("prefix", `String container.prefix);
          ("count_at", at [ "num"; "end" ]); ("inside_at", at [ "inside" ]);
          ("block_at", at [ "data"; "heap"; "cells"; "words" ]) ]
  | TPtr (t, _), _ -> basics "pointer" typ @ target t
  | TArray (t, _, _), _ -> basics "array" typ @ target t @ [ ("count", `Int (length typ)) ]
  | TComp (comp, _), _ ->
      let is_private f = Code.in_library f.floc && Code.has_suffix [ "_" ] f.fname in
      let is_padding f = f.fname = Cil.missingFieldName in
      let all = List.filter (fun f -> not (is_private f || is_padding f)) (Code.fields typ) in
      let larger a b = if size b.ftype > size a.ftype then b else a in
      let shown =
        match all with
        | first :: _ when not comp.cstruct -> [ List.fold_left larger first all ]
        | _ -> all
      in
      let member f =
        let is_unnamed = String.starts_with ~prefix:"__anonCompField" f.fname in
        let name = if is_unnamed then "_" ^ string_of_int f.forder else f.forig_name in
        `Assoc [ ("name", `String name); ("is_unnamed", `Bool is_unnamed);
                 ("is_constant", `Bool (Code.is_constant f.ftype && f.fbitfield = None));
                 ("offset", `Int (offset f)); ("type", `Int (of_field f)) ]
      in
      basics (if comp.cstruct then "struct" else "union") typ
      @ [ ("members", `List (List.map member shown)) ]
  | _ -> basics (scalar_kind typ) typ

(* A bit-field is a type of its own, which starts so many bits into its first byte. *)
and of_field field =
  match field.fbitfield with
  | None -> number field.ftype
  | Some width ->
      let shift = fst (Cil.fieldBitsOffset field) mod 8 in
      enter (Printf.sprintf "%s:%d+%d" (identity field.ftype) width shift) @@ fun () ->
      [ ("kind", `String (scalar_kind field.ftype)); ("name", `String (name field.ftype));
        ("size", `Int ((shift + width + 7) / 8)); ("shift", `Int shift); ("width", `Int width) ]

let all () : Json.t = `List (List.init (Hashtbl.length table) (Hashtbl.find table))
