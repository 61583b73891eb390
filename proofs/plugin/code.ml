(* Questions about the C program: whose a function is, what it calls, and what a type holds. *)

open Cil_types
module Names = Set.Make (String)

let name = Kernel_function.get_name
let file_of ((start, _) : location) = (start.pos_path :> string)
let lies_in folder loc = String.starts_with ~prefix:(folder ^ "/") (file_of loc)
let in_library = lies_in Request.library
let in_libc = lies_in Request.libc
let is_users loc = not (in_library loc || in_libc loc)
let has_suffix suffixes text = List.exists (fun suffix -> String.ends_with ~suffix text) suffixes
let contains part text = Str.string_match (Str.regexp (".*" ^ Str.quote part)) text 0

let place kf =
  match kf.fundec with Definition (_, loc) -> loc | Declaration (_, v, _, _) -> v.vdecl

let is_libc kf =
  (not (Kernel_function.is_definition kf)) && Cil.is_in_libc (Kernel_function.get_vi kf).vattr
let is_library kf = in_library (place kf) && not (is_libc kf)
let is_ghost kf = (Kernel_function.get_vi kf).vghost
let never_returns kf = Cil.hasAttribute "noreturn" (Kernel_function.get_vi kf).vattr
let is_own kf = Kernel_function.is_definition kf && is_users (place kf)

(* The command leaves a body to no function of the library but those that call a user's hook. *)
let is_hook kf = Kernel_function.is_definition kf && is_library kf && not (is_ghost kf)

let is_proved kf = is_own kf || is_hook kf

let is_bodiless kf =
  not (Kernel_function.is_definition kf || is_library kf || is_libc kf)

let globals () = (Ast.get ()).globals

let definitions () =
  let defined = function GFun (f, _) -> Some (Globals.Functions.get f.svar) | _ -> None in
  List.filter_map defined (globals ())

let own () = List.filter is_own (definitions ())
let proved () = List.filter is_proved (definitions ())
let hooks () = List.filter is_hook (definitions ())
let statements kf = (Kernel_function.get_definition kf).sallstmts
let spec kf = Annotations.funspec ~populate:false kf

let data_pointer_formals kf =
  let is_data v = Cil.isPointerType v.vtype && not (Cil.isFunPtrType v.vtype) in
  List.filter is_data (Kernel_function.get_formals kf)

let variables () =
  let declared = function
    | (GVar (v, _, loc) | GVarDecl (v, loc)) when is_users loc && not v.vghost -> Some v
    | _ -> None
  in
  List.sort_uniq Cil_datatype.Varinfo.compare (List.filter_map declared (globals ()))

let rec is_constant typ =
  match Cil.unrollType typ with
  | TArray (element, _, _) when is_constant element -> true
  | other -> Cil.typeHasQualifier "const" other

let writable_variables () = List.filter (fun v -> not (is_constant v.vtype)) (variables ())

(* ---- Calls ---- *)

type call = { at : stmt; callee : kernel_function; arguments : exp list; result : lval option }

let functions_by_pointer typ =
  let matches kf =
    let v = Kernel_function.get_vi kf in
    v.vaddrof && not (Cil.need_cast (Cil.unrollType v.vtype) (Cil.unrollType typ))
  in
  Globals.Functions.fold (fun kf all -> if matches kf then kf :: all else all) []

(* A call through a pointer counts as one to each function that it may reach. *)
let calls_at at =
  let each callees arguments result =
    List.map (fun callee -> { at; callee; arguments; result }) callees
  in
  match at.skind with
  | Instr (Call (result, f, arguments, _)) -> (
      match Kernel_function.get_called f with
      | Some kf -> each [ kf ] arguments result
      | None -> each (functions_by_pointer (Cil.typeOf f)) arguments result)
  | Instr (Local_init (v, ConsInit (f, arguments, _), _)) ->
      each [ Globals.Functions.get f ] arguments (Some (Cil.var v))
  | _ -> []

let calls kf =
  if Kernel_function.is_definition kf then List.concat_map calls_at (statements kf) else []

let callees kf = List.map (fun call -> call.callee) (calls kf)

(* Makes the statement call another function, or with other arguments. *)
let redirect at f arguments =
  match at.skind with
  | Instr (Call (result, _, _, loc)) ->
      at.skind <- Instr (Call (result, Cil.evar ~loc f, arguments, loc))
  | Instr (Local_init (v, ConsInit (_, _, kind), loc)) ->
      at.skind <- Instr (Local_init (v, ConsInit (f, arguments, kind), loc))
  | _ -> invalid_arg "Code.redirect"

(* Each parameter with its argument. *)
let passed call =
  let rec pair = function
    | formal :: formals, argument :: arguments -> (formal, argument) :: pair (formals, arguments)
    | _ -> []
  in
  pair (Kernel_function.get_formals call.callee, call.arguments)

(* The function and all that it may come to call. *)
let reached kf =
  let rec visit seen kf =
    if Kernel_function.Set.mem kf seen then seen
    else List.fold_left visit (Kernel_function.Set.add kf seen) (callees kf)
  in
  Kernel_function.Set.elements (visit Kernel_function.Set.empty kf)

let all_callees () = List.concat_map callees (proved ())

(* The terms of every assigns clause. *)
let assigned kf =
  let of_behavior b =
    match b.b_assigns with
    | WritesAny -> []
    | Writes all -> List.map (fun (written, _) -> written.it_content) all
  in
  List.filter
    (fun t -> not (Logic_utils.is_result t))
    (List.concat_map of_behavior (spec kf).spec_behavior)

let assigns_ghost ghost kf =
  let is_it t = match t.term_node with TLval (TVar v, _) -> v.lv_name = ghost | _ -> false in
  List.exists is_it (assigned kf)

let changes_heap = assigns_ghost "hf_heap"

(* ---- Statements ---- *)

let rec initial_values = function
  | SingleInit e -> [ e ]
  | CompoundInit (_, parts) -> List.concat_map (fun (_, part) -> initial_values part) parts

(* What a statement itself evaluates, and where it stores. *)
let evaluated stmt =
  match stmt.skind with
  | Instr (Set (target, e, _)) -> ([ e ], Some target)
  | Instr (Call (target, f, arguments, _)) -> (f :: arguments, target)
  | Instr (Local_init (v, AssignInit init, _)) -> (initial_values init, Some (Cil.var v))
  | Instr (Local_init (v, ConsInit (_, arguments, _), _)) -> (arguments, Some (Cil.var v))
  | If (e, _, _, _) | Switch (e, _, _, _) | Return (Some e, _) -> ([ e ], None)
  | _ -> ([], None)

let rec loads e =
  match e.enode with
  | Lval lv when Cil.isFunctionType (Cil.typeOfLval lv) -> loads_for_address lv
  | Lval lv -> lv :: loads_for_address lv
  | AddrOf lv | StartOf lv -> loads_for_address lv
  | UnOp (_, x, _) | CastE (_, x) -> loads x
  | BinOp (_, x, y, _) -> loads x @ loads y
  | _ -> []

and loads_for_address (host, offset) =
  let rec of_offset = function
    | NoOffset -> []
    | Field (_, rest) -> of_offset rest
    | Index (e, rest) -> loads e @ of_offset rest
  in
  (match host with Mem e -> loads e | Var _ -> []) @ of_offset offset

let reads stmt =
  let values, target = evaluated stmt in
  List.concat_map loads values @ Option.fold ~none:[] ~some:loads_for_address target

let accesses stmt = reads stmt @ Option.to_list (snd (evaluated stmt))

let statements_in block =
  let all = ref [] in
  let visitor = object
    inherit Cil.nopCilVisitor
    method! vstmt stmt = all := stmt :: !all; Cil.DoChildren
  end in
  ignore (Cil.visitCilBlock visitor block);
  List.rev !all

(* ---- Types ---- *)

let pointee typ = match Cil.unrollType typ with TPtr (t, _) -> Some t | _ -> None

(* Objects of types with different keys do not overlap, unless one holds the other. *)
let rec key typ =
  match Cil.unrollType typ with
  | TInt (IBool, _) -> "bool"
  | TInt (kind, _) | TEnum ({ ekind = kind; _ }, _) ->
      Printf.sprintf "%sint%d" (if Cil.isSigned kind then "" else "u") (Cil.bitsSizeOfInt kind)
  | TFloat _ as t -> Printf.sprintf "float%d" (Cil.bitsSizeOf t)
  | TComp (comp, _) -> "struct " ^ comp.cname
  | TArray (element, _, _) -> key element
  | TPtr _ -> "pointer"
  | _ -> "void"

let fields typ =
  match Cil.unrollType typ with TComp ({ cfields = Some all; _ }, _) -> all | _ -> []

(* The type, and those of all its members and elements. *)
let rec parts typ =
  match Cil.unrollType typ with
  | TArray (element, _, _) -> parts element
  | t -> t :: List.concat_map (fun field -> parts field.ftype) (fields t)

let keys types = Names.of_list (List.map key (List.concat_map parts types))
let is_char typ = key typ = key Cil.charType

let typedef name =
  match Globals.Types.find_type Logic_typing.Typedef name with
  | typ -> Some typ
  | exception Not_found -> None

let is_variable v e = match e.enode with Lval (Var w, NoOffset) -> v == w | _ -> false
let is_null e = Cil.isZero (Cil.stripCasts e)

let rec strip_pointer_casts e =
  match e.enode with
  | CastE (typ, x) when Cil.isPointerType typ && Cil.isPointerType (Cil.typeOf x) ->
      strip_pointer_casts x
  | _ -> e
