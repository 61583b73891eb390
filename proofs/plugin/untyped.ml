(* Gives each call of malloc, free, memcpy and their like the contract of user/untyped.acsl, for the
   type that the call is made with. *)

open Cil_types

let is_placeholder comp = comp.cname = "hf_any_"

let rec is_zero t typ =
  let member offset typ =
    match t.term_node with
    | TLval lv -> Logic_const.term (TLval (Logic_const.addTermOffsetLval offset lv)) (Ctype typ)
    | _ -> assert false
  in
  match Cil.unrollType typ with
  | TPtr _ -> Logic_const.prel (Req, t, Logic_const.term Tnull (Ctype typ))
  | TInt _ | TEnum _ -> Logic_const.prel (Req, Formula.integer t, Logic_const.tinteger 0)
  | TFloat (kind, _) ->
      Logic_const.prel (Req, t, Formula.term (Cil.kfloat ~loc:t.term_loc kind 0.))
  | TComp ({ cstruct = true; _ }, _) ->
      let zero f = is_zero (member (TField (f, TNoOffset)) f.ftype) f.ftype in
      Logic_const.pands (List.map zero (Code.fields typ))
  | TArray (element, Some length, _) ->
      let i = Formula.any "k" Linteger in
      let index = Logic_const.tvar i in
      let inside =
        Logic_const.(pand (prel (Rle, tinteger 0, index),
                           prel (Rlt, index, Formula.integer (Formula.term length))))
      in
      let zero = is_zero (member (TIndex (index, TNoOffset)) element) element in
      Logic_const.(pforall ([ i ], pimplies (inside, zero)))
  | _ -> Logic_const.ptrue

let retyping typ formals = object
  inherit Cil.genericCilVisitor (Visitor_behavior.refresh (Project.current ()))
  method! vtype = function
    | TComp (comp, attributes) when is_placeholder comp ->
        Cil.ChangeTo (Cil.typeAddAttributes attributes typ)
    | _ -> Cil.DoChildren
  method! vlogic_var_use v =
    match List.find_opt (fun w -> v.lv_origin <> None && w.vname = v.lv_name) formals with
    | Some formal -> Cil.ChangeTo (Cil.cvar_to_lvar formal)
    | None -> Cil.DoChildren
  method! vpredicate _ =
    Cil.DoChildrenPost (fun p ->
        match p.pred_content with
        | Papp ({ l_var_info = { lv_name = "hf_is_zero_"; _ }; _ }, _, [ t ]) -> is_zero t typ
        | _ -> p)
end

let copies : (string * string, kernel_function) Hashtbl.t = Hashtbl.create 7

(* The types that have been allocated or freed. *)
let heap_types = ref []

(* What a copy is a copy of. *)
let original kf =
  Hashtbl.fold (fun (name, _) copy found -> if copy == kf then Some name else found) copies None

let copy name typ =
  let template = Globals.Functions.find_by_name ("hf_typed_" ^ name) in
  let old = Kernel_function.get_vi template in
  let word =
    Str.global_replace (Str.regexp "[^A-Za-z0-9]") "_" (Format.asprintf "%a" Printer.pp_typ typ)
  in
  let f =
    Cil.makeGlobalVar (old.vname ^ "_" ^ word) (Cil.visitCilType (retyping typ []) old.vtype)
  in
  f.vdecl <- old.vdecl;
  Cil.setFormalsDecl f f.vtype;
  let spec = Cil.visitCilFunspec (retyping typ (Cil.getFormalsDecl f)) (Code.spec template) in
  Globals.Functions.replace_by_declaration spec f f.vdecl;
  let kf = Globals.Functions.get f in
  Annotations.register_funspec kf;
  let file = Ast.get () in
  file.globals <- file.globals @ [ GFunDecl (Cil.empty_funspec (), f, f.vdecl) ];
  Ast.clear_last_decl ();
  kf

let typed name typ =
  let typ = Cil.type_remove_qualifier_attributes (Cil.unrollType typ) in
  let typ = if Cil.isVoidType typ then Cil.charType else typ in
  let key = (name, Format.asprintf "%a" Printer.pp_typ typ) in
  if not (Hashtbl.mem copies key) then Hashtbl.add copies key (copy name typ);
  Hashtbl.find copies key

(* Gives a variable of type void * another type, and so the nulls that it is compared with. *)
let retype kf v typ =
  let is_it = Code.is_variable v in
  let null e = if Code.is_null e then Cil.mkCast ~newt:typ (Cil.stripCasts e) else e in
  let visitor = object
    inherit Cil.nopCilVisitor
    method! vexpr e =
      match e.enode with
      | BinOp (((Eq | Ne) as op), x, y, result) when is_it x || is_it y ->
          Cil.ChangeTo (Cil.new_exp ~loc:e.eloc (BinOp (op, null x, null y, result)))
      | _ -> Cil.DoChildren
  end in
  Cil.update_var_type v typ;
  ignore (Cil.visitCilBlock visitor (Kernel_function.get_definition kf).sbody)

(* A local of type void * that takes the result gets the type that it is converted to. *)
let type_local kf v =
  let types = ref [] in
  let visitor = object
    inherit Cil.nopCilVisitor
    method! vexpr e =
      match e.enode with
      | CastE (typ, { enode = Lval (Var w, NoOffset); _ }) when w == v && Cil.isPointerType typ ->
          types := typ :: !types; Cil.SkipChildren
      | _ -> Cil.DoChildren
  end in
  ignore (Cil.visitCilBlock visitor (Kernel_function.get_definition kf).sbody);
  match !types with typ :: _ -> retype kf v typ | [] -> ()

let pointee_of e = Code.pointee (Cil.typeOf e)

let rewrite kf (call : Code.call) =
  let name = Code.name call.callee in
  let arguments = List.map Code.strip_pointer_casts call.arguments in
  let of_result () =
    (match call.result with
    | Some (Var v, NoOffset) when (not (v.vglob || v.vformal)) && Cil.isVoidPtrType v.vtype ->
        type_local kf v
    | _ -> ());
    Option.to_list (Option.bind call.result (fun lv -> Code.pointee (Cil.typeOfLval lv)))
  in
  let of_arguments () =
    List.filter_map pointee_of (List.filter (fun e -> not (Code.is_null e)) arguments)
  in
  let use types =
    let known = List.filter (fun t -> not (Cil.isVoidType t)) types in
    let typ = Option.value (List.nth_opt known 0) ~default:Cil.charType in
    (* Where the types differ, the call stays as it is, and is refused. *)
    if List.for_all (fun t -> Code.key t = Code.key typ) known then begin
      let copy = typed name typ in
      if Code.changes_heap copy then heap_types := typ :: !heap_types;
      Code.redirect call.at (Kernel_function.get_vi copy) arguments
    end
  in
  let is_of_bytes t = Code.is_char t || Cil.isVoidType t in
  match name with
  | "malloc" | "calloc" | "realloc" | "free" -> use (of_result () @ of_arguments ())
  | ("memcpy" | "memmove" | "memset") when not (List.for_all is_of_bytes (of_arguments ())) ->
      use (of_arguments ())
  | _ -> ()

(* assert() passes on its file and line, which a comment must not change. *)
let drop_place (call : Code.call) =
  match (Code.name call.callee, call.arguments) with
  | "__FC_assert", [ holds; file; line; text ] ->
      let nowhere = Cil.mkString ~loc:file.eloc "" in
      Code.redirect call.at (Kernel_function.get_vi call.callee)
        [ holds; nowhere; Cil.zero ~loc:line.eloc; text ]
  | _ -> ()

let type_calls () =
  let in_function kf =
    let each (call : Code.call) =
      if Code.is_libc call.callee then (rewrite kf call; drop_place call)
    in
    List.iter each (Code.calls kf)
  in
  List.iter in_function (Code.own ())
