(* A user's allocator is code that no contract describes. So a call that may reach one is taken to
   write all of the user's state that the function can name: the variables of the file, and what its
   parameters point to. It is taken to leave containers and allocators alone. *)

open Cil_types

let is_spared typ = Container.of_type typ <> None || Code.key typ = "struct hf_allocator"

let rec exposed lv =
  let typ = Cil.typeOfLval lv in
  if Code.is_constant typ || is_spared typ || not (Cil.isCompleteType typ) then []
  else if not (List.exists is_spared (Code.parts typ)) then [ lv ]
  else
    List.concat_map
      (fun f -> exposed (Cil.addOffsetLval (Field (f, NoOffset)) lv))
      (Code.fields typ)

let allocates_itself kf =
  let has_allocator (_, container) = Container.allocators container.Container.typ <> [] in
  Code.is_library kf && Code.changes_heap kf && Untyped.original kf = None
  && (Request.heap_is_replaced || List.exists has_allocator (Container.changed_by kf))

(* The allocators of the containers that the call is given, or None if it may reach others. *)
let allocators (call : Code.call) =
  let of_argument (formal, argument) =
    match Code.pointee formal.vtype with
    | Some typ when not (Code.is_constant typ) ->
        List.map (fun off -> Cil.mkMem ~addr:argument ~off) (Container.allocators typ)
    | _ -> []
  in
  let installs (inner : Code.call) = Code.has_suffix [ "_init_with" ] (Code.name inner.callee) in
  let holds_one typ = List.exists (fun t -> Container.allocators t <> []) (Code.parts typ) in
  let rec hides_one seen typ =
    let behind part =
      match Code.pointee part with
      | Some t when not (List.mem (Code.key t) seen) ->
          holds_one t || hides_one (Code.key t :: seen) t
      | _ -> false
    in
    List.exists behind (Code.parts typ)
  in
  let reaches_others () =
    let formals = Kernel_function.get_formals call.callee in
    List.exists installs (List.concat_map Code.calls (Code.reached call.callee))
    || List.exists (hides_one []) (List.filter_map (fun v -> Code.pointee v.vtype) formals)
    || List.exists (fun v -> holds_one v.vtype || hides_one [] v.vtype) (Code.variables ())
  in
  if Request.heap_is_replaced || (Code.is_own call.callee && reaches_others ()) then None
  else Some (List.concat_map of_argument (Code.passed call))

let advice =
  "a container's own allocator may write the file's variables, and what the function's parameters \
   point to. Require that the container's `allocator` is \\null, or list those in assigns"

let overwrite kf (call : Code.call) =
  let loc = Cil_datatype.Stmt.loc call.at in
  (* A function of the user's has answered for the variables, and for what it is given. *)
  let is_answered v =
    Code.is_own call.callee && (v.vglob || List.exists (Code.is_variable v) call.arguments)
  in
  let pointers = Code.data_pointer_formals kf in
  let root v = if v.vglob then Cil.var v else (Mem (Cil.evar v), NoOffset) in
  let roots = List.filter (fun v -> not (is_answered v)) (Code.writable_variables () @ pointers) in
  let places = List.concat_map (fun v -> exposed (root v)) roots in
  let writes () =
    let write lv =
      let f = Kernel_function.get_vi (Untyped.typed "overwrite" (Cil.typeOfLval lv)) in
      Insert.statement (Instr (Call (None, Cil.evar f, [ Cil.mkAddrOf ~loc lv ], loc)))
    in
    Cil.mkBlock (List.map write places)
  in
  let if_set allocator =
    Insert.statement (If (Cil.new_exp ~loc (Lval allocator), writes (), Cil.mkBlock [], loc))
  in
  if places <> [] then
    match allocators call with
    | Some [] -> ()
    | known ->
        let always = [ Insert.statement (Block (writes ())) ] in
        Insert.after kf call.at (Option.fold ~none:always ~some:(List.map if_set) known);
        Finding.advise kf advice

let add_effects kf =
  let may_allocate (call : Code.call) = List.exists allocates_itself (Code.reached call.callee) in
  List.iter (overwrite kf) (List.filter may_allocate (Code.calls kf))
