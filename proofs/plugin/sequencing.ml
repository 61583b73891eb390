(* C leaves the order of most operands open, and Frama-C picks one. So no operand may write what
   another reads or writes. This reads the syntax, since the typed tree has lost the expressions. *)

open Cil_types

type effects = { reads : Effects.place list; writes : Effects.place list }

let none = { reads = []; writes = [] }
let both x y = { reads = x.reads @ y.reads; writes = x.writes @ y.writes }
let all = List.fold_left both none
let meets xs ys = List.exists (fun x -> List.exists (Effects.overlap x) ys) xs
let disturbs x y = meets x.writes (y.reads @ y.writes)

let function_named name =
  match Globals.Functions.find_by_name name with kf -> Some kf | exception Not_found -> None

(* A name stands for every variable of the function or the file that has it. *)
let variables kf name =
  let own = Kernel_function.(get_formals kf @ get_locals kf @ get_statics kf) in
  let has_it v = v.vorig_name = name in
  List.filter has_it own
  @ Globals.Vars.fold (fun v _ found -> if has_it v then v :: found else found) []

let element typ =
  match Cil.unrollType typ with TPtr (t, _) | TArray (t, _, _) -> [ t ] | _ -> []

let members name types =
  let rec named typ =
    List.concat_map
      (fun f ->
        if f.fname = name then [ f ] else if f.forig_name <> f.fname then named f.ftype else [])
      (Code.fields typ)
  in
  List.concat_map named types

(* The types that an expression may have, as far as they lead to objects. *)
let rec types kf (e : Cabs.expression) =
  match e.expr_node with
  | VARIABLE name -> List.map (fun v -> v.vtype) (variables kf name)
  | PAREN x | UNARY ((PREINCR | PREDECR | POSINCR | POSDECR), x) | CAST (_, SINGLE_INIT x) ->
      types kf x
  | UNARY (MEMOF, x) -> List.concat_map element (types kf x)
  | UNARY (ADDROF, x) -> List.map (fun t -> TPtr (t, [])) (types kf x)
  | INDEX (x, y) -> List.concat_map element (types kf x @ types kf y)
  | BINARY (_, x, y) | QUESTION (_, x, y) -> types kf x @ types kf y
  | COMMA parts -> List.concat_map (types kf) parts
  | MEMBEROF (x, name) -> List.map (fun f -> f.ftype) (members name (types kf x))
  | MEMBEROFPTR (x, name) ->
      List.map (fun f -> f.ftype) (members name (List.concat_map element (types kf x)))
  | CALL (f, _, _) -> List.map Kernel_function.get_return_type (callees kf f)
  | _ -> []

and callees kf (f : Cabs.expression) =
  match f.expr_node with
  | VARIABLE name when variables kf name = [] -> Option.to_list (function_named name)
  | PAREN x | UNARY (MEMOF, x) -> callees kf x
  | _ -> List.concat_map Code.functions_by_pointer (List.concat_map element (types kf f))

let is_array kf e = List.exists Cil.isArrayType (types kf e)

let rec places kf (e : Cabs.expression) : Effects.place list =
  let in_variable x otherwise =
    match places kf x with Variable _ :: _ as found -> found | _ -> otherwise
  in
  let as_members name types = List.map (fun f -> Effects.Member f) (members name types) in
  match e.expr_node with
  | VARIABLE name -> List.map (fun v -> Effects.Variable v) (variables kf name)
  | PAREN x -> places kf x
  | MEMBEROF (x, name) -> in_variable x (as_members name (types kf x))
  | MEMBEROFPTR (x, name) -> as_members name (List.concat_map element (types kf x))
  | INDEX (x, _) when is_array kf x -> places kf x
  | INDEX _ | UNARY (MEMOF, _) -> List.map (fun t -> Effects.Object t) (types kf e)
  | _ -> []

let report kf (e : Cabs.expression) =
  Finding.add Unsound e.expr_loc ~within:(Code.name kf)
    "one operand may write what another uses, and C leaves their order open: give each call or \
     assignment a statement of its own"

let unordered kf whole parts =
  let rec clash = function
    | [] -> false
    | x :: rest -> List.exists (fun y -> disturbs x y || disturbs y x) rest || clash rest
  in
  if clash parts then report kf whole;
  all parts

(* The stores that an expression makes itself. They are not over until the next sequence point. *)
let rec stores kf (e : Cabs.expression) =
  match e.expr_node with
  | UNARY ((PREINCR | PREDECR | POSINCR | POSDECR), x) | BINARY (ASSIGN, x, _) -> places kf x
  | BINARY ((AND | OR), _, x) | PAREN x | UNARY (_, x) | CAST (_, SINGLE_INIT x) -> stores kf x
  | BINARY (_, x, y) | INDEX (x, y) -> stores kf x @ stores kf y
  | _ -> []

let rec value kf (e : Cabs.expression) =
  match e.expr_node with
  | VARIABLE _ | MEMBEROF _ | MEMBEROFPTR _ | INDEX _ | UNARY (MEMOF, _) ->
      both (address kf e) { none with reads = (if is_array kf e then [] else places kf e) }
  | UNARY (ADDROF, x) -> address kf x
  | UNARY ((PREINCR | PREDECR | POSINCR | POSDECR), x) ->
      both (value kf x) { none with writes = places kf x }
  | PAREN x | UNARY (_, x) -> value kf x
  | CAST (_, init) -> initialiser kf e init
  | BINARY ((AND | OR), x, y) -> all [ value kf x; value kf y ]
  | QUESTION (x, y, z) -> all (List.map (value kf) [ x; y; z ])
  | COMMA parts -> all (List.map (value kf) parts)
  | BINARY (op, x, y) -> (
      let assignment target =
        let is_variable = function Effects.Variable v -> Cil.isScalarType v.vtype | _ -> false in
        if meets (List.filter is_variable (places kf x)) (stores kf y) then report kf e;
        both (unordered kf e [ target; value kf y ]) { none with writes = places kf x }
      in
      match op with
      | ASSIGN -> assignment (address kf x)
      | ADD_ASSIGN | SUB_ASSIGN | MUL_ASSIGN | DIV_ASSIGN | MOD_ASSIGN | BAND_ASSIGN | BOR_ASSIGN
      | XOR_ASSIGN | SHL_ASSIGN | SHR_ASSIGN -> assignment (value kf x)
      | _ -> unordered kf e [ value kf x; value kf y ])
  | CALL (f, arguments, _) ->
      let of_callee callee = { reads = Effects.reads callee; writes = Effects.writes callee } in
      all
        (unordered kf e (List.map (value kf) (f :: arguments))
        :: List.map of_callee (callees kf f))
  | GNU_BODY block -> within kf (fun visitor -> ignore (Cabsvisit.visitCabsBlock visitor block))
  | _ -> none

and address kf (e : Cabs.expression) =
  match e.expr_node with
  | VARIABLE _ -> none
  | PAREN x | MEMBEROF (x, _) -> address kf x
  | MEMBEROFPTR (x, _) | UNARY (MEMOF, x) -> value kf x
  | INDEX (x, y) -> unordered kf e [ value kf x; value kf y ]
  | _ -> value kf e

and initialiser kf whole : Cabs.init_expression -> effects = function
  | NO_INIT -> none
  | SINGLE_INIT e -> value kf e
  | COMPOUND_INIT parts ->
      unordered kf whole (List.map (fun (_, part) -> initialiser kf whole part) parts)

(* The effects of all the full expressions that [visit] comes to. *)
and within kf visit =
  let found = ref none in
  let visitor = object
    inherit Cabsvisit.nopCabsVisitor
    method! vexpr e = found := both !found (value kf e); Cil.SkipChildren
    method! vinitexpr init =
      let whole = { Cabs.expr_loc = Cil.CurrentLoc.get (); expr_node = NOTHING } in
      found := both !found (initialiser kf whole init);
      Cil.SkipChildren
  end in
  visit (visitor :> Cabsvisit.cabsVisitor);
  !found

let check () =
  let definition (_, (definition : Cabs.definition)) =
    match definition with
    | FUNDEF (_, (_, (name, _, _, _)), body, _, _) -> (
        match function_named name with
        | Some kf when Code.is_proved kf ->
            ignore (within kf (fun visitor -> ignore (Cabsvisit.visitCabsBlock visitor body)))
        | _ -> ())
    | _ -> ()
  in
  List.iter (fun (_, definitions) -> List.iter definition definitions) (Ast.UntypedFiles.get ())
