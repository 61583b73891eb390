(* A string literal is a string, and equals those with the same text. WP knows neither. *)

open Cil_types
open Logic_const

(* ACSL cannot name a literal of the code, so each becomes a constant. *)
let constants : (string, varinfo) Hashtbl.t = Hashtbl.create 7

let constant e text =
  if not (Hashtbl.mem constants text) then begin
    let name = "hf_literal_" ^ String.sub (Digest.to_hex (Digest.string text)) 0 12 in
    let v = Cil.makeGlobalVar name (Cil.typeAddAttributes [ Attr ("const", []) ] (Cil.typeOf e)) in
    let value = { init = Some (SingleInit e) } and file = Ast.get () in
    Globals.Vars.add v value;
    file.globals <- GVar (v, value, Cil_datatype.Location.unknown) :: file.globals;
    Hashtbl.add constants text v
  end;
  Hashtbl.find constants text

let up_to_null text = List.hd (String.split_on_char '\000' text)

let tell kf =
  let used = ref [] in
  let visitor = object (self)
    inherit Cil.nopCilVisitor
    method! vinst = function
      | Call (_, { enode = Lval (Var { vname = "__FC_assert"; _ }, _); _ }, _, _) ->
          Cil.SkipChildren
      | _ -> Cil.DoChildren
    method! vexpr e =
      match e.enode with
      | Const (CStr text) ->
          let v = constant e text in
          used := (Option.get self#current_stmt, up_to_null text, Formula.of_variable v) :: !used;
          Cil.ChangeTo (Cil.evar ~loc:e.eloc v)
      | SizeOfE _ -> Cil.SkipChildren
      | _ -> Cil.DoChildren
  end in
  let compared x y = term (Tapp (Formula.word "strcmp", [ here_label ], [ x; y ])) Linteger in
  let facts (stmt, text, literal) =
    let against (_, other, x) =
      prel ((if text = other then Req else Rneq), compared literal x, tinteger 0)
    in
    Insert.fact kf stmt
      (pands
         (Formula.apply (Formula.word "valid_read_string") [ literal ]
         :: List.map against !used))
  in
  let is_defined word = Option.is_some (Formula.find_word word) in
  if List.for_all is_defined [ "strcmp"; "valid_read_string" ] && Container.all () <> [] then begin
    ignore (Cil.visitCilBlock visitor (Kernel_function.get_definition kf).sbody);
    List.iter facts !used
  end
