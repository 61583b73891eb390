(* All that one proof reads, as text without comments, files or lines. *)

open Cil_types

type t = { text : Buffer.t; seen : (string, unit) Hashtbl.t; mutable words : logic_info list }

let once t name work =
  if not (Hashtbl.mem t.seen name) then (Hashtbl.add t.seen name (); work ())

let axiomatic_of info =
  let declares = function Dfun_or_pred (other, _) -> other == info | _ -> false in
  let holds = function
    | GAnnot ((Daxiomatic (_, inside, _, _) as a), _) when List.exists declares inside -> Some a
    | _ -> None
  in
  List.find_map holds (Code.globals ())

class reader t = object (self)
  inherit Visitor.frama_c_inplace

  method private write : 'a. (Format.formatter -> 'a -> unit) -> 'a -> unit =
    fun pp x -> Buffer.add_string t.text (Format.asprintf "%a\n" pp x)

  method annotation a =
    let text = Format.asprintf "%a" Printer.pp_global_annotation a in
    once t text (fun () ->
        Buffer.add_string t.text text;
        ignore (Cil.visitCilAnnotation (new reader t :> Cil.cilVisitor) a))

  method contract kf =
    let v = Kernel_function.get_vi kf in
    once t ("function " ^ v.vname) (fun () ->
        List.iter (self#write Printer.pp_vdecl) (v :: Kernel_function.get_formals kf);
        self#write Printer.pp_funspec (Code.spec kf);
        ignore (Cil.visitCilType (new reader t :> Cil.cilVisitor) v.vtype);
        ignore (Cil.visitCilFunspec (new reader t :> Cil.cilVisitor) (Code.spec kf)))

  method definition kf =
    let f = Kernel_function.get_definition kf in
    self#contract kf;
    self#write Printer.pp_global (GFun (f, Code.place kf));
    ignore (Visitor.visitFramacFunction (new reader t :> Visitor.frama_c_visitor) f)

  method! vvrbl v =
    if Cil.isFunctionType v.vtype then self#contract (Globals.Functions.get v)
    else if v.vglob then
      once t ("variable " ^ v.vname) (fun () ->
          let global = GVar (v, Globals.Vars.find v, v.vdecl) in
          self#write Printer.pp_global global;
          ignore (Cil.visitCilType (new reader t :> Cil.cilVisitor) v.vtype);
          Option.iter
            (fun init ->
              ignore (Cil.visitCilInit (new reader t :> Cil.cilVisitor) v NoOffset init))
            (Globals.Vars.find v).init);
    Cil.SkipChildren

  method! vlogic_var_use v =
    Option.iter (fun v -> ignore (self#vvrbl v)) v.lv_origin;
    if v.lv_kind = LVGlobal && v.lv_origin = None then
      List.iter
        (fun info -> ignore (self#vlogic_info_use info))
        (Logic_env.find_all_logic_functions v.lv_name);
    Cil.SkipChildren

  method! vlogic_info_use info =
    if info.l_var_info.lv_kind = LVGlobal && not (List.memq info t.words) then begin
      t.words <- info :: t.words;
      if not (Logic_env.is_builtin_logic_function info.l_var_info.lv_name) then
        self#annotation
          (Option.value (axiomatic_of info)
             ~default:(Dfun_or_pred (info, Cil_datatype.Location.unknown)))
    end;
    Cil.SkipChildren

  method! vlogic_type_info_use info =
    self#annotation (Dtype (info, Cil_datatype.Location.unknown));
    Cil.SkipChildren

  method! vexpr e =
    (match e.enode with
    | Const (CEnum item) -> ignore (self#vtype (TEnum (item.eihost, [])))
    | _ -> ());
    Cil.DoChildren

  method! vterm term =
    (match term.term_node with
    | TConst (LEnum item) -> ignore (self#vtype (TEnum (item.eihost, [])))
    | _ -> ());
    Cil.DoChildren

  method! vtype typ =
    let nowhere = Cil_datatype.Location.unknown in
    let define name global inner =
      once t name (fun () ->
          self#write Printer.pp_global global;
          List.iter
            (fun typ -> ignore (Cil.visitCilType (new reader t :> Cil.cilVisitor) typ))
            inner)
    in
    (match typ with
    | TNamed (info, _) -> define ("type " ^ info.tname) (GType (info, nowhere)) [ info.ttype ]
    | TComp (comp, _) when comp.cfields <> None ->
        define ("struct " ^ comp.cname)
          (GCompTag (comp, nowhere))
          (List.map (fun f -> f.ftype) (Code.fields typ))
    | TEnum (info, _) -> define ("enum " ^ info.ename) (GEnumTag (info, nowhere)) []
    | _ -> ());
    Cil.DoChildren
end

let start () = { text = Buffer.create 4096; seen = Hashtbl.create 97; words = [] }

(* WP gives every goal every lemma. Of the library's, a proof gets those that share a word with
   it. *)
let lemmas_for t =
  let shares_a_word = Formula.applies Cil.visitCilAnnotation t.words in
  let is_internal loc =
    Code.has_suffix
      [ "sparse_array"; "table"; "multimap"; "index" ]
      (Filename.dirname (Code.file_of loc))
  in
  let wanted = function
    | GAnnot ((Dlemma (_, _, _, { tp_kind = Assert | Admit; _ }, _, loc) as a), _)
      when (not (Code.in_library loc)) || (shares_a_word a && not (is_internal loc)) -> Some a
    | _ -> None
  in
  List.filter_map wanted (Code.globals ())

let key t = Digest.to_hex (Digest.string (Request.identity ^ Buffer.contents t.text))
